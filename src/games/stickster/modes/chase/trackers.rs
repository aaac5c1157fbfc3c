//! How far he is from each player, for their trackers, his patience and `curio sim`.

use super::{HIM, Page, is_running};
use crate::games::stickster::rules::{
    Chase, Location, Paths, Stance, TICKS_PER_SECOND, TrackerReading, Trick,
};

/// Twice as often as in Classic, since the pages are small.
const READING_TICKS: u32 = 15;
/// He presses a player who is within this many steps.
const NEAR_STEPS: u32 = 7;
/// Beyond this many he is no concern of theirs.
const IDLE_STEPS: u32 = 13;

/// Somewhere that he is, or seems to be.
struct Source {
    at: Location,
    paths: Paths,
}

impl Source {
    /// A scream can be thrown into a wall, and a wall can be drawn across the only way.
    fn steps_to(&self, other: Location) -> u32 {
        self.paths.cost(other).unwrap_or(2 * self.at.steps_to(other) as u32)
    }
}

impl Page<'_> {
    pub(super) fn read_trackers(&mut self) {
        let now = self.now();
        if !now.is_multiple_of(READING_TICKS) {
            return;
        }
        let source = |at| Source { at, paths: Paths::over_floor(&self.hunt.state.maze, at) };
        let stalkers = self.chase.stalkers.iter().filter(|him| him.stance != Stance::Under);
        let real: Vec<Source> = stalkers.map(|him| source(him.body.at)).collect();
        let thrown = self.chase.thrown_to.filter(|_| self.is_playing(Trick::ThrownScream)).map(source);
        let is_masked = matches!(self.chase.stalkers[HIM].stance, Stance::Masked(_));
        let shown = match &thrown {
            _ if is_masked || self.is_playing(Trick::Silence) => &[],
            Some(thrown) => std::slice::from_ref(thrown),
            None => &real[..],
        };
        for player in &mut self.hunt.state.players {
            let here = player.body.at;
            let signal = if self.chase.monster == Some(player.seat) {
                self.chase.last_noise.map(|noise| (noise, here.distance(noise) as u32))
            } else {
                shown.iter().map(|source| (source.at, source.steps_to(here))).min_by_key(|&(_, steps)| steps)
            };
            player.tracker = signal
                .map_or(TrackerReading::NoSignal, |(at, steps)| TrackerReading::toward(here, at, steps));
        }

        let players = self.hunt.state.players.iter().filter(|player| is_running(self.chase, player));
        let nearest =
            players.flat_map(|player| real.iter().map(|source| source.steps_to(player.body.at))).min();
        self.note_distance(nearest.filter(|_| self.chase.stalkers[HIM].stance.is_on_the_page()));
    }

    fn note_distance(&mut self, steps: Option<u32>) {
        let is_within = |most| steps.is_some_and(|steps| steps <= most);
        if is_within(NEAR_STEPS) {
            self.chase.hunger = 0;
            self.renew_patience();
        } else if steps.is_some() {
            self.chase.hunger += READING_TICKS;
            if !is_within(IDLE_STEPS) {
                self.lose_patience();
            }
        }
        let pressure = &mut self.chase.pressure;
        pressure.ticks += READING_TICKS;
        if is_within(NEAR_STEPS) {
            pressure.near += READING_TICKS;
            pressure.gap = 0;
        } else {
            pressure.gap += READING_TICKS;
        }
        if !is_within(IDLE_STEPS) {
            pressure.idle += READING_TICKS;
        }
        pressure.longest_gap = pressure.longest_gap.max(pressure.gap);
    }
}

pub fn measures(chase: &Chase) -> [(&'static str, u32); 4] {
    let pressure = chase.pressure;
    let percent =
        |ticks: u32| (100 * u64::from(ticks)).checked_div(pressure.ticks.into()).unwrap_or(0) as u32;
    [
        ("floor", chase.floor.into()),
        ("near_percent", percent(pressure.near)),
        ("idle_percent", percent(pressure.idle)),
        ("longest_gap_seconds", pressure.longest_gap.div_ceil(TICKS_PER_SECOND)),
    ]
}
