//! The Descent: eight pages, a few shared lives, and a pen for each page that is left behind.

mod fallen;
mod picking;

use super::chase::{HIM, Page, Setting};
use crate::engine::Seat;
use crate::games::stickster::rules::{
    Chase, ChaseMode, ChaseNews, Event, Hunt, Input, MAX_RUNNERS, PAGES, Picking, Plan, Player, Skill,
    Stance, State, TICKS_PER_SECOND, ThingKind, Trick, View,
};

const LIVES: u8 = 2;
const MAX_LIVES: u8 = 5;
/// This many blots show at once, and one more for each companion. The rest soak through as those are gathered.
const BLOTS_AT_ONCE: usize = 3;
/// From his last death to the ending.
const VICTORY_TICKS: u32 = 120;
const KILLS_TO_WIN: u8 = 3;

pub const POINTS_FOR_A_BLOT: i32 = 10;
pub const POINTS_FOR_A_PAGE: i32 = 100;
pub const POINTS_FOR_A_LIFE: i32 = 200;
/// A page also pays a point for each second that it takes less than this.
pub const QUICK_SECONDS: u32 = 150;

struct PagePlan {
    maze: Plan,
    /// For one player. After the first page, each companion adds half as many again, and one to his anger.
    blots: u8,
    anger: u8,
    has_stray: bool,
}

const fn planned(
    side: i32,
    rooms: usize,
    shortcuts: usize,
    blots: u8,
    anger: u8,
    has_stray: bool,
) -> PagePlan {
    PagePlan { maze: Plan { side, rooms, shortcuts }, blots, anger, has_stray }
}

/// Side, rooms, shortcuts, blots, his anger, and whether a stray waits there.
const PLANS: [PagePlan; PAGES as usize] = [
    planned(21, 2, 18, 10, 0, false),
    planned(21, 2, 18, 15, 1, false),
    planned(23, 2, 22, 15, 1, true),
    planned(25, 3, 24, 16, 1, true),
    planned(25, 3, 24, 16, 2, false),
    planned(27, 3, 28, 17, 3, true),
    planned(29, 4, 32, 18, 4, false),
    planned(21, 4, 30, 0, 6, false),
];

pub(super) fn begin(screens: u8, seed: u64) -> Hunt {
    Page::begin(Hunt::empty(Skill::Normal, screens, seed), ChaseMode::Descent, |page| {
        page.chase.lives = LIVES;
        begin_page(page, 1);
        // Following footprints is the first page's trick.
        page.chase.spares_until = u32::MAX;
    })
}

fn begin_page(page: &mut Page, floor: u8) {
    let plan = &PLANS[usize::from(floor) - 1];
    page.chase.floor = floor;
    page.chase.paper = floor;
    // Nobody is seated yet when the first page is laid out, so that one is always as for one player.
    let present = page.hunt.state.players.iter().filter(|player| !player.is_away()).count();
    let companions = present.clamp(1, MAX_RUNNERS.into()) as u8 - 1;
    let tricks = &Trick::ALL[..floor.into()];
    page.lay_out(Setting { plan: plan.maze, anger: plan.anger + companions, tricks });
    if page.chase.is_fight() {
        page.chase.needed = KILLS_TO_WIN + companions;
        return;
    }
    page.scatter(ThingKind::ShutLadder, 1);
    page.scatter(ThingKind::Blot, BLOTS_AT_ONCE + usize::from(companions));
    page.scatter(ThingKind::Stray, plan.has_stray.into());
    page.chase.needed = plan.blots + plan.blots / 2 * companions;
}

pub(super) fn tick(page: &mut Page, inputs: &[(Seat, Input)]) {
    if page.chase.is_picking() {
        if picking::gather(page, inputs) {
            begin_page(page, (page.chase.floor + 1).min(PAGES));
            page.hunt.tell(Event::RoundBegun);
        }
        return;
    }
    page.tick(inputs);
    let done = page.chase.done;
    for event in page.hunt.news() {
        follow(page, &event);
    }
    if page.chase.done > done && !page.chase.is_fight() {
        replace_blots(page, page.chase.done - done);
    }
    fallen::tend(page);
    if fallen::is_hopeless(page) {
        end_in(page, 1);
    }
    if let Some(by) = climber(page) {
        return leave_page(page, by);
    }
    page.hunt.advance_clock();
}

/// Someone whose stride onto the open ladder is ending.
fn climber(page: &Page) -> Option<Seat> {
    let is_down = |player: &&Player| {
        page.chase.lies_at(ThingKind::Ladder, player.body.at) && page.now() + 1 >= player.body.arrives
    };
    page.running().find(is_down).map(|player| player.seat)
}

fn follow(page: &mut Page, event: &Event) {
    let now = page.now();
    let chase = &mut *page.chase;
    match *event {
        Event::Chase { news: ChaseNews::Gathered { by } } => {
            chase.done = chase.done.saturating_add(1);
            chase.points += POINTS_FOR_A_BLOT;
            page.hunt.credit(by, |tally| tally.score += 1);
        }
        Event::Chase { news: ChaseNews::StrayFound { .. } } => {
            chase.lives = chase.lives.saturating_add(1).min(MAX_LIVES);
        }
        Event::Killed { seat, .. } => {
            if let Some(index) = page.hunt.state.index_of(seat) {
                chase.runners[index].fell_at = Some(now);
            }
        }
        Event::Slain { .. } if chase.is_fight() => {
            chase.done = chase.done.saturating_add(1);
            if chase.done == chase.needed {
                win(page);
            }
        }
        _ => {}
    }
}

/// With others, while the page has more to give. After the last, the ladder opens.
fn replace_blots(page: &mut Page, gathered: u8) {
    let left = usize::from(page.chase.needed.saturating_sub(page.chase.done));
    let showing = page.chase.places_of(ThingKind::Blot).count();
    if left == 0 {
        open_ladder(page);
    } else {
        page.scatter(ThingKind::Blot, left.saturating_sub(showing).min(gathered.into()));
    }
}

fn open_ladder(page: &mut Page) {
    for ladder in page.chase.things.iter_mut().filter(|thing| thing.kind == ThingKind::ShutLadder) {
        ladder.kind = ThingKind::Ladder;
    }
    page.tell(ChaseNews::LadderOpened);
}

fn pay_for_page(page: &mut Page) {
    let seconds_saved = QUICK_SECONDS.saturating_sub(page.now() / TICKS_PER_SECOND);
    page.chase.points += POINTS_FOR_A_PAGE + seconds_saved as i32;
}

fn win(page: &mut Page) {
    pay_for_page(page);
    page.chase.is_won = true;
    page.chase.points += POINTS_FOR_A_LIFE * i32::from(page.chase.lives);
    page.chase.stalkers.truncate(1);
    page.chase.stalkers[HIM].stance = Stance::Under;
    page.chase.stalkers[HIM].free_at = u32::MAX;
    end_in(page, VICTORY_TICKS);
}

/// Cuts the round short.
fn end_in(page: &mut Page, ticks: u32) {
    let state = &mut page.hunt.state;
    state.tuning.round = u32::from(state.tuning.round).min(state.now + ticks) as u16;
}

/// One player takes everyone down, the fallen too.
fn leave_page(page: &mut Page, by: Seat) {
    pay_for_page(page);
    page.tell(ChaseNews::PageLeft { by });
    picking::offer_pens(page);
}

pub(super) fn add_to_view(view: &mut View, state: &State, chase: &Chase) {
    let Some(seen) = &mut view.chase else { return };
    seen.fallen = fallen::in_view(state, chase);
    if chase.is_picking() {
        let undecided = chase.runners.iter().filter(|runner| !runner.offer.is_empty());
        let waiting_for = undecided.map(|runner| runner.seat).collect();
        seen.picking = Some(Picking { waiting_for, ticks_left: picking::ticks_left(state, chase) });
        seen.trick = Trick::ALL.get(usize::from(chase.floor)).copied().unwrap_or(Trick::Fury);
    }
}
