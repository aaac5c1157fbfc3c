//! How far he is from each player, for their trackers, his patience and `curio sim`.

use super::{HIM, Page, is_running};
use crate::games::stickster::rules::{
    Chase, Location, Paths, Stance, TICKS_PER_SECOND, TrackerReading, Trick,
};

/// Twice as often as in Classic, since the pages are small.
const READING_TICKS: u32 = 15;
/// He presses a player who is within this many steps.
const NEAR_STEPS: u32 = 7;
/// Within this many he does not lose patience.
const WARM_STEPS: u32 = 9;
/// Beyond this many he is no concern of theirs.
const IDLE_STEPS: u32 = 15;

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
        if is_within(WARM_STEPS) {
            self.chase.stalkers[HIM].last_near = self.now();
        }
        let pressure = &mut self.chase.pressure;
        pressure.samples += 1;
        pressure.near += u32::from(is_within(NEAR_STEPS));
        pressure.idle += u32::from(!is_within(IDLE_STEPS));
        pressure.gap = if is_within(NEAR_STEPS) { 0 } else { pressure.gap + 1 };
        pressure.longest_gap = pressure.longest_gap.max(pressure.gap);
    }
}

pub fn measures(chase: &Chase) -> [(&'static str, u32); 4] {
    let pressure = chase.pressure;
    let percent = |samples: u32| (100 * samples).checked_div(pressure.samples).unwrap_or(0);
    [
        ("floor", chase.floor.into()),
        ("near_percent", percent(pressure.near)),
        ("idle_percent", percent(pressure.idle)),
        ("longest_gap_seconds", (pressure.longest_gap * READING_TICKS).div_ceil(TICKS_PER_SECOND)),
    ]
}
