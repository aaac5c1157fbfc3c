//! The Descent: eight pages, a few shared lives, and a pen for each page that is left behind.

mod fallen;

use super::chase::{Page, Setting};
use crate::engine::Seat;
use crate::games::stickster::rules::{
    Chase, ChaseMode, ChaseNews, Event, Hunt, Input, MAX_RUNNERS, PAGES, PenKind, Picking, Plan, Player,
    Skill, Stance, State, TICKS_PER_SECOND, ThingKind, Trick, View,
};

const LIVES: u8 = 2;
const MAX_LIVES: u8 = 5;
/// This many blots show at once, and one more for each companion. The rest soak through as those are gathered.
const BLOTS_AT_ONCE: usize = 3;
const OFFERED: usize = 3;
/// In a room, a pick is made for anyone who takes this long.
const PICK_TICKS: u32 = 20 * TICKS_PER_SECOND;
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

const fn page(side: i32, rooms: usize, shortcuts: usize, blots: u8, anger: u8, has_stray: bool) -> PagePlan {
    PagePlan { maze: Plan { side, rooms, shortcuts }, blots, anger, has_stray }
}

/// Side, rooms, shortcuts, blots, his anger, and whether a stray waits there.
const PLANS: [PagePlan; PAGES as usize] = [
    page(21, 2, 18, 10, 0, false),
    page(21, 2, 18, 15, 1, false),
    page(23, 2, 22, 15, 1, true),
    page(25, 3, 24, 16, 1, true),
    page(25, 3, 24, 16, 2, false),
    page(27, 3, 28, 17, 3, true),
    page(29, 4, 32, 18, 4, false),
    page(21, 4, 30, 0, 6, false),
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
        return wait_for_picks(page, inputs);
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
    page.chase.stalkers[0].stance = Stance::Under;
    page.chase.stalkers[0].free_at = u32::MAX;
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
    page.chase.waited = 1;
    for runner in &mut page.chase.runners {
        let mut pens: Vec<PenKind> = PenKind::ALL.into_iter().filter(|&pen| !runner.has(pen)).collect();
        while runner.offer.len() < OFFERED
            && let Some(pen) = page.hunt.state.random.take(&mut pens)
        {
            // A second pen for the hand would only replace the first, so one such is enough to offer.
            if pen.is_held() {
                pens.retain(|other| !other.is_held());
            }
            runner.offer.push(pen);
        }
    }
}

fn wait_for_picks(page: &mut Page, inputs: &[(Seat, Input)]) {
    page.chase.waited = page.chase.waited.saturating_add(1);
    let is_late = ticks_to_pick(&page.hunt.state, page.chase) == Some(0);
    for index in 0..page.chase.runners.len() {
        let player = &page.hunt.state.players[index];
        let pick = Input::of(player.seat, inputs).pick.or((is_late || player.is_away()).then_some(0));
        if let Some(&pen) = pick.and_then(|pick| page.chase.runners[index].offer.get(usize::from(pick))) {
            give_pen(page, index, pen);
        }
    }
    let state = &mut page.hunt.state;
    if page.chase.runners.iter().all(|runner| runner.offer.is_empty()) {
        begin_page(page, (page.chase.floor + 1).min(PAGES));
        page.hunt.tell(Event::RoundBegun);
    } else if state.tuning.ticks_left(state.now) > 1 {
        // The clock runs on for the screens' sake, but a page that has been left cannot run out.
        state.now += 1;
    }
}

fn give_pen(page: &mut Page, index: usize, pen: PenKind) {
    let runner = &mut page.chase.runners[index];
    runner.offer.clear();
    runner.pens.retain(|old| !(old.is_held() && pen.is_held()));
    runner.pens.push(pen);
    let seat = runner.seat;
    page.tell(ChaseNews::Picked { seat, pen });
}

fn ticks_to_pick(state: &State, chase: &Chase) -> Option<u32> {
    let is_room = state.is_in_a_room();
    is_room.then(|| PICK_TICKS.saturating_sub(chase.waited.saturating_sub(1)))
}

pub(super) fn add_to_view(view: &mut View, state: &State, chase: &Chase) {
    let Some(seen) = &mut view.chase else { return };
    seen.fallen = fallen::listed(state, chase);
    if chase.is_picking() {
        let undecided = chase.runners.iter().filter(|runner| !runner.offer.is_empty());
        let waiting_for = undecided.map(|runner| runner.seat).collect();
        seen.picking = Some(Picking { waiting_for, ticks_left: ticks_to_pick(state, chase) });
        seen.trick = Trick::ALL.get(usize::from(chase.floor)).copied().unwrap_or(Trick::Fury);
    }
}
