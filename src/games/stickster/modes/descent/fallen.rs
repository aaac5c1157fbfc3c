//! Who comes back after he has caught them, and at what cost.

use crate::games::stickster::modes::chase::Page;
use crate::games::stickster::rules::{Chase, ChaseNews, Fallen, Life, Player, REDRAW_TICKS, Runner, State};

/// How long the fallen wait for a friend, before a life is spent on them.
const RESCUE_TICKS: u32 = 900;
/// A life comes with at least these.
const DOTS_WITH_A_LIFE: u8 = 2;

pub fn tend(page: &mut Page) {
    for index in 0..page.hunt.state.players.len() {
        let Player { life: Life::Dead(until), body, .. } = page.hunt.state.players[index] else { continue };
        match page.chase.runners[index].fell_at {
            Some(fell_at) => bring_back(page, index, fell_at),
            // They were only away.
            None if page.now() >= until => page.stand_up(index, body.at),
            None => {}
        }
    }
}

fn bring_back(page: &mut Page, index: usize, fell_at: u32) {
    let Player { seat, body, .. } = page.hunt.state.players[index];
    let now = page.now();
    let friend = page.running().find(|it| it.body.at.steps_to(body.at) <= 1).map(|friend| friend.seat);
    let runner = &mut page.chase.runners[index];
    if let Some(friend) = friend {
        // Each redrawing on a page is slower than the last, or two who kept together could take turns to be eaten.
        runner.redrawing += u32::from(now.is_multiple_of(1 + u32::from(page.chase.redrawn)));
        if runner.redrawing < REDRAW_TICKS {
            return;
        }
        page.chase.redrawn = page.chase.redrawn.saturating_add(1);
        page.hunt.credit(friend, |tally| tally.rescues += 1);
    } else {
        runner.redrawing = 0;
        if now < end_of_wait(&page.hunt.state, fell_at) || page.chase.lives == 0 || page.chase.is_won {
            return;
        }
        page.chase.lives -= 1;
        let player = &mut page.hunt.state.players[index];
        player.dots = player.dots.max(DOTS_WITH_A_LIFE);
    }
    page.stand_up(index, body.at);
    page.tell(ChaseNews::Redrawn { seat, by: friend });
}

/// When a life is spent on someone who fell on that tick. With nobody left to help, that is soon.
fn end_of_wait(state: &State, fell_at: u32) -> u32 {
    let can_be_helped = state.players.iter().any(Player::is_alive);
    fell_at + if can_be_helped { RESCUE_TICKS } else { state.tuning.absence.into() }
}

/// Everyone has fallen, the last of them a moment ago, and there is no life to spend. In a room, a person who is only
/// away is given time to come back.
pub fn is_hopeless(page: &Page) -> bool {
    let now = page.now();
    let everyone = || page.hunt.state.players.iter().zip(&page.chase.runners);
    let present = everyone().filter(|(player, _)| !player.is_away());
    let Some(last_fall) = present.filter_map(|(_, runner)| runner.fell_at).max() else { return false };
    let may_yet_stand = |(player, runner): (&Player, &Runner)| match player.life {
        Life::Alive => true,
        Life::Dead(until) => now < until || runner.fell_at.is_none(),
        Life::Away(_) if player.bot || !page.hunt.state.is_in_a_room() => false,
        Life::Away(_) => runner.fell_at.is_none() && now < last_fall + RESCUE_TICKS,
    };
    page.chase.lives == 0 && !everyone().any(may_yet_stand)
}

pub fn in_view(state: &State, chase: &Chase) -> Vec<Fallen> {
    let fallen = |runner: &Runner| {
        let player = state.player(runner.seat).filter(|player| !player.is_away())?;
        let fell_at = runner.fell_at?;
        let ticks_left = (chase.lives > 0).then(|| end_of_wait(state, fell_at).saturating_sub(state.now));
        Some(Fallen { seat: player.seat, at: player.body.at, redrawing: runner.redrawing, ticks_left })
    };
    chase.runners.iter().filter_map(fallen).collect()
}
