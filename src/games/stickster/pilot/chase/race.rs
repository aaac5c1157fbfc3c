//! Which tiles the pilot can reach before he can. Costs here are ticks.

use super::Situation;
use super::map::Ground;
use crate::games::stickster::rules::{Location, Paths, PenKind, Stance, TrackerReading, Tuning, Way};

pub const STRIDE: u32 = Tuning::DEFAULT.stride as u32;
/// His stride while he is after someone, who is out of his sight for part of the way, and while he is not.
const PURSUING_STRIDE: u32 = 13;
const TRACKING_STRIDE: u32 = 17;
/// The least that it counts on him to lose by rearing, rising or being stunned.
const DELAY: u32 = 15;
/// He seizes from the next tile, so it must be this far ahead of him.
const LEAD: u32 = 16;
/// He cannot be everywhere, so nothing later than this is foreseen.
pub const HORIZON: u32 = 135;
/// From any place that it goes to, it wants to be able to run on for this long.
const GETAWAY: u32 = 90;
/// What it would give to keep the eraser for a better wall.
const ERASING_STEPS: u32 = 4;

pub struct Race<'a> {
    situation: &'a Situation<'a>,
    /// When he could be on each tile.
    his: Paths,
}

impl<'a> Race<'a> {
    /// There is none unless it has reason to think him near.
    pub fn new(situation: &'a Situation) -> Option<Self> {
        let view = situation.view;
        let places = Some(situation.suspected()).filter(|places| !places.is_empty())?;
        let stride = if situation.threat.is_some() { PURSUING_STRIDE } else { TRACKING_STRIDE };
        let delay = match situation.threat.and_then(|threat| threat.seen) {
            _ if view.me.figure.shielded => 3 * DELAY,
            Some(him) if him.stance == Stance::Charging => {
                him.body.arrives.saturating_sub(view.now).min(HORIZON)
            }
            Some(him) if him.stance == Stance::Feeding => 3 * DELAY,
            _ => DELAY,
        };
        let cost = |from, way, _| situation.map.beside(from, way).steps().map(|_| stride);
        Some(Self { situation, his: Paths::from_any(&places, delay, &cost) })
    }

    pub fn safe(&self) -> Paths {
        self.safe_from(self.situation.view.me.at, 0, HORIZON)
    }

    /// Whether a tile, once reached on that tick, is no trap.
    pub fn can_leave(&self, at: Location, arrival: u32) -> bool {
        let until = arrival + GETAWAY;
        arrival > HORIZON || self.safe_from(at, arrival, until).reached().any(|(_, ticks)| ticks >= until)
    }

    /// Of the safe tiles, the one that leaves it running longest, and then farthest ahead.
    pub fn refuge(&self, safe: &Paths) -> Option<Location> {
        let merit = |&(at, ticks): &(Location, u32)| {
            let lead = self.his.cost(at).map_or(HORIZON, |his| his.saturating_sub(ticks));
            (ticks.min(HORIZON), lead)
        };
        safe.reached().max_by_key(merit).map(|(at, _)| at)
    }

    fn safe_from(&self, start: Location, now: u32, until: u32) -> Paths {
        Paths::from_any(&[start], now, &|from, way, spent| {
            let ticks = self.situation.ticks(from, way)?;
            let is_ahead = self.his.cost(from.toward(way)).is_none_or(|his| his >= spent + STRIDE + LEAD);
            (is_ahead || spent >= until).then_some(ticks)
        })
    }
}

impl Situation<'_> {
    /// As if he were not there.
    pub fn heedless_paths(&self) -> Paths {
        Paths::new(self.view.me.at, |from, way| self.ticks(from, way))
    }

    fn ticks(&self, from: Location, way: Way) -> Option<u32> {
        let steps = match self.map.beside(from, way) {
            Ground::Wall if self.ready_pen() == Some(PenKind::Eraser) => ERASING_STEPS,
            ground => ground.steps()?,
        };
        Some(steps * STRIDE)
    }

    /// Where he is, or else every unseen tile that fits a close reading of the tracker.
    fn suspected(&self) -> Vec<Location> {
        const READING_STEPS: u32 = 5;
        let view = self.view;
        if let Some(threat) = self.threat {
            return view.monsters().map(|him| him.body.at).chain([threat.at]).collect();
        }
        let TrackerReading::Near(bearing, steps @ ..=10) = view.tracker else { return Vec::new() };
        let most = u32::from(steps);
        let fits = |&(at, steps): &(Location, u32)| {
            let is_as_far = steps + READING_STEPS > most;
            is_as_far && view.me.at.bearing(at) == Some(bearing) && !view.tiles.sees(at)
        };
        let cost = |from, way, spent| self.map.beside(from, way).steps().filter(|_| spent < most).map(|_| 1);
        Paths::from_any(&[view.me.at], 0, &cost).reached().filter(fits).map(|(at, _)| at).collect()
    }
}
