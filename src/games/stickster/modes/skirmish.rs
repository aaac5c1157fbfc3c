//! The Skirmish: two minutes on one small page from a bank, for points.

use super::chase::{HIM, Page, Setting};
use crate::engine::{Bank, Seat};
use crate::games::stickster::rules::{
    Chase, ChaseMode, ChaseNews, Event, Hunt, Input, Life, Location, PAGES, Paths, PenKind, Plan, Skill,
    TICKS_PER_SECOND, ThingKind, Trick,
};

/// A line for each level: its seed and its par. `examples/stickster_bank.rs` writes it.
pub const BANK: Bank = Bank(include_str!("../../../../assets/stickster/bank.txt"));
const TICKS: u16 = 120 * TICKS_PER_SECOND as u16;
const PLAN: Plan = Plan { side: 19, rooms: 2, shortcuts: 14 };
/// There are always this many.
const BLOTS: usize = 4;
/// Those that need nothing of the Descent.
const TRICKS: [Trick; 4] = [Trick::ThrownScream, Trick::Tar, Trick::Erasing, Trick::Silence];
/// These would not fool someone who plays him.
const DECEITS: [PenKind; 3] = [PenKind::Decoy, PenKind::InvisibleInk, PenKind::FeltTip];

pub const POINTS_FOR_A_BLOT: i32 = 1;
pub const POINTS_FOR_A_KILL: i32 = 2;
/// Taken from whoever he catches, down to none.
pub const COST_OF_A_DEATH: i32 = 5;
/// For whoever plays him.
pub const POINTS_FOR_A_CATCH: i32 = 5;

/// Its seed decides the maze, the paper, his trick and the players' pen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    pub seed: u64,
    pub par: i32,
}

impl Level {
    /// Any game's seed picks one from the bank.
    pub fn of(seed: u64) -> Self {
        let (seed, par) = BANK.pick(seed);
        Self { seed: seed.into(), par: par.parse().expect("the bank is sound") }
    }
}

/// What a player who is alone needs to win.
pub fn winning_score(par: i32) -> i32 {
    (par + 1) / 2
}

pub(super) fn begin(level: Level, skill: Skill, screens: u8, monster: Option<Seat>) -> Hunt {
    Page::begin(Hunt::empty(skill, screens, level.seed), ChaseMode::Skirmish, |page| {
        let state = &mut page.hunt.state;
        state.tuning.round = TICKS;
        page.chase.par = Some(level.par);
        page.chase.monster = monster;
        page.chase.paper = state.random.roll(1..=i32::from(PAGES) - 1) as u8;
        let is_of_use = |pen: &PenKind| monster.is_none() || !DECEITS.contains(pen);
        let pens: Vec<PenKind> = PenKind::ALL.into_iter().filter(is_of_use).collect();
        page.chase.pen_for_all = state.random.pick(&pens).copied();
        // Someone who plays him has only their own tricks.
        let trick = state.random.pick(&TRICKS).copied().filter(|_| monster.is_none());
        page.lay_out(Setting { plan: PLAN, anger: 0, tricks: &[trick.unwrap_or(Trick::Footprints)] });
        page.scatter(ThingKind::Blot, BLOTS);
    })
}

pub(super) fn tick(page: &mut Page, inputs: &[(Seat, Input)]) {
    for index in 0..page.hunt.state.players.len() {
        let player = &page.hunt.state.players[index];
        if matches!(player.life, Life::Dead(until) if page.now() >= until) {
            page.stand_up(index, place_to_stand(page, player.body.at));
        }
    }
    page.tick(inputs);
    for event in page.hunt.news() {
        score(page, &event);
    }
    page.hunt.advance_clock();
}

/// Where they fell, unless someone plays him: then it is as far from him as can be, so that neither can lie in wait.
fn place_to_stand(page: &Page, fell_at: Location) -> Location {
    let Some(him) = page.chase.monster.and_then(|seat| page.hunt.state.player(seat)) else { return fell_at };
    let paths = Paths::over_floor(&page.hunt.state.maze, him.body.at);
    paths.reached().max_by_key(|&(_, steps)| steps).map_or(fell_at, |(at, _)| at)
}

fn score(page: &mut Page, event: &Event) {
    match *event {
        Event::Chase { news: ChaseNews::Gathered { by } } => {
            page.hunt.credit(by, |tally| tally.score += POINTS_FOR_A_BLOT);
            page.scatter(ThingKind::Blot, 1);
        }
        Event::Slain { by, .. } => {
            page.hunt.credit(by, |tally| tally.score += POINTS_FOR_A_KILL);
            if let Some(monster) = page.chase.monster {
                page.hunt.credit(monster, |tally| tally.deaths += 1);
            }
        }
        Event::Killed { seat, .. } => {
            page.hunt.credit(seat, |tally| tally.score = (tally.score - COST_OF_A_DEATH).max(0));
            if let Some(monster) = page.chase.monster.filter(|&seat| page.hunt.state.is_in_maze(seat)) {
                page.hunt.credit(monster, |tally| {
                    tally.score += POINTS_FOR_A_CATCH;
                    tally.kills += 1;
                });
                let him = &mut page.chase.stalkers[HIM];
                him.health = him.full_health;
            }
        }
        _ => {}
    }
}

/// In company the top score wins. Alone, it is set against the par.
pub(super) fn is_won(hunt: &Hunt, chase: &Chase) -> bool {
    match (&hunt.state.players[..], chase.par) {
        ([only], Some(par)) => only.tally.score >= winning_score(par),
        _ => hunt.is_first_ahead(),
    }
}
