//! The last run as it looked at each moment, for the timeline to go back through. It never touches the game.

use serde::Serialize;
use ts_rs::TS;

use crate::games::group::rules::{Deed, Event, GoalState, View};
use crate::games::group::words::signs;

/// When the moments that are kept outgrow this, every other one is let go.
const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TimelineMark {
    Save,
    Loss,
    Victory,
    Defeat,
}

/// What the bar under the sheet shows. Position 0 is the level before the run.
#[derive(Serialize, TS)]
pub struct TimelineStatus {
    length: usize,
    position: usize,
    time: String,
    counts: String,
    /// Each with its position.
    marks: Vec<(usize, TimelineMark)>,
}

#[derive(Default)]
pub struct LastRun {
    moments: Vec<View>,
    bytes: usize,
    /// One tick in two to this power is kept.
    thinnings: u32,
    /// Each with its tick. A unit is saved or lost only once, so these are few.
    marks: Vec<(u32, TimelineMark)>,
    /// The moment on show, counted from 1, or 0 for none.
    position: usize,
}

fn bytes_of(view: &View) -> usize {
    let lists = [
        size_of_val(&view.units[..]),
        size_of_val(&view.statues[..]),
        size_of_val(&view.contacts[..]),
        size_of_val(&view.stock[..]),
        size_of_val(&view.finishes[..]),
        size_of_val(&view.gates[..]),
        size_of_val(&view.machines[..]),
        size_of_val(&view.goals[..]),
        size_of_val(&view.firings[..]),
    ];
    // The list of moments may have as much room again to grow into.
    2 * size_of::<View>() + lists.into_iter().chain(view.sheets.iter().map(bytes_of)).sum::<usize>()
}

impl LastRun {
    fn is_due(view: &View, thinnings: u32) -> bool {
        view.tally.tick.is_multiple_of(1 << thinnings)
    }

    /// Takes each tick of a run. The newest is always kept, so that the timeline reaches the very end.
    pub fn follow(&mut self, view: &View, events: &[Event]) {
        let tick = view.tally.tick;
        if tick <= self.moments.last().map_or(0, |last| last.tally.tick) {
            return;
        }
        if let Some(passing) = self.moments.pop_if(|last| !Self::is_due(last, self.thinnings)) {
            self.bytes -= bytes_of(&passing);
        }
        while self.bytes + bytes_of(view) > MAX_BYTES {
            self.thinnings += 1;
            self.moments.retain(|moment| Self::is_due(moment, self.thinnings));
            self.bytes = self.moments.iter().map(bytes_of).sum();
        }
        self.bytes += bytes_of(view);
        self.moments.push(view.clone());
        self.marks.extend(events.iter().filter_map(mark_of).map(|mark| (tick, mark)));
    }

    /// The moment that the timeline is at.
    pub fn moment(&self) -> Option<&View> {
        self.moments.get(self.position.checked_sub(1)?)
    }

    pub fn go_to(&mut self, position: usize) {
        self.position = position.min(self.moments.len());
    }

    /// By this many ticks, or by one kept moment if those lie farther apart.
    pub fn go_by(&mut self, ticks: isize) {
        let moments = (ticks.abs() >> self.thinnings).max(1) * ticks.signum();
        self.go_to(self.position.saturating_add_signed(moments));
    }

    pub fn status(&self) -> Option<TimelineStatus> {
        let end = self.moments.last()?;
        let position_of = |tick| 1 + self.moments.partition_point(|moment| moment.tally.tick < tick);
        let mut marks: Vec<_> = self.marks.iter().map(|&(tick, mark)| (position_of(tick), mark)).collect();
        marks.sort_unstable();
        marks.dedup();
        let (time, counts) = signs::timeline(self.moment(), end);
        Some(TimelineStatus { length: self.moments.len(), position: self.position, time, counts, marks })
    }
}

fn mark_of(event: &Event) -> Option<TimelineMark> {
    Some(match event {
        Event::Unit { deed: Deed::Saved, .. } => TimelineMark::Save,
        Event::Unit { deed: Deed::Spiked | Deed::Fell | Deed::Froze, .. } => TimelineMark::Loss,
        Event::Goal { index: 0, verdict: GoalState::Met } => TimelineMark::Victory,
        Event::Goal { index: 0, .. } => TimelineMark::Defeat,
        _ => return None,
    })
}
