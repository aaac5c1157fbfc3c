//! A bot's slow reactions: it acts on where the figures were a moment ago.

use serde::{Deserialize, Serialize};

use super::reaction::reaction_ticks;
use crate::games::stickster::rules::{Location, TrackerReading, View};

/// From each tick on which the figures in sight changed, oldest first: that tick, the Stickster and the
/// companions. The bot acts on the first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sightings(Vec<(u32, Option<Location>, Vec<Location>)>);

/// Whether the bot has had time to take in what it saw on that tick.
fn is_noticed(tick: u32, view: &View) -> bool {
    view.now.saturating_sub(tick) >= reaction_ticks(view)
}

impl Sightings {
    pub fn update(&mut self, view: &View) {
        let him = view.stickster.map(|him| him.body.at);
        let others: Vec<Location> = view.figures.iter().map(|figure| figure.body.at).collect();
        if self.0.last().is_none_or(|(_, last_him, last_others)| *last_him != him || *last_others != others) {
            self.0.push((view.now, him, others));
        }
        let latest_noticed = self.0.iter().rposition(|&(tick, ..)| is_noticed(tick, view));
        self.0.drain(..latest_noticed.unwrap_or(0));
    }

    /// Where the bot believes him to be, if that is on its own level. Once it has noticed him, its eyes follow him.
    pub fn stickster(&self, view: &View) -> Option<Location> {
        let &(tick, him, _) = self.0.first()?;
        let is_believed = is_noticed(tick, view) && view.tracker != TrackerReading::NoSignal;
        let him = him.map(|noticed| view.stickster.map_or(noticed, |seen| seen.body.at));
        him.filter(|him| is_believed && him.level == view.me.at.level && him.index().is_some())
    }

    pub fn has_companion_at(&self, location: Location) -> bool {
        self.0.first().is_some_and(|(.., others)| others.contains(&location))
    }
}
