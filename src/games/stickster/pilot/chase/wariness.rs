//! Where the pilot believes him to be. It needs a moment to notice him, and then follows him as he moves.

use serde::{Deserialize, Serialize};

use crate::games::stickster::pilot::reaction::reaction_ticks;
use crate::games::stickster::rules::{Location, Monster, TrackerReading, View};

/// Out of sight, he is taken to be where he was for this long.
const MEMORY_TICKS: u32 = 75;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Wariness {
    /// When he came into sight, and when and where he was last in it.
    sighting: Option<(u32, u32, Location)>,
}

#[derive(Clone, Copy)]
pub struct Threat {
    pub at: Location,
    /// Set while he is in sight.
    pub seen: Option<Monster>,
}

impl Wariness {
    pub fn update(&mut self, view: &View) -> Option<Threat> {
        let now = view.now;
        let seen = view.monsters().min_by_key(|him| him.body.at.steps_to(view.me.at)).copied();
        let is_dead = view.tracker == TrackerReading::NoSignal && seen.is_none();
        self.sighting.take_if(|(_, last, at)| {
            now.saturating_sub(*last) > MEMORY_TICKS || at.index().is_none() || is_dead
        });
        if let Some(him) = seen {
            self.sighting = Some((self.sighting.map_or(now, |(first, ..)| first), now, him.body.at));
        }
        let (first, _, at) = self.sighting?;
        (now.saturating_sub(first) >= reaction_ticks(view)).then_some(Threat { at, seen })
    }
}
