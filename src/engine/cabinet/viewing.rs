//! A cabinet that is watched rather than played: a replay, or a demo that the pilot plays as it goes.

use serde::Serialize;

use super::Cabinet;
use super::stage::Stage;
use crate::engine::results::Moment;
use crate::engine::{Game, Pace, Pilot, Redraw, Refusal, Status, Title};

/// Ticks for which a turn-based game rests between moves.
const REST: u32 = 14;
/// More than any timeline can show. It keeps a contrived record from filling the memory.
const MAX_MOMENTS: usize = 1000;

/// Where a replay stands. Positions count steps from the start of its record.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Reel {
    pub position: u32,
    pub length: u32,
    /// Each with the position at which it has just happened.
    pub moments: Vec<(u32, Moment)>,
    /// Why it is not the game that its record ends on.
    pub fault: Option<String>,
}

#[derive(Default)]
pub struct Viewing {
    /// At the end of the tape, the pilot plays on.
    piloted: bool,
    rested: u32,
    /// How far it has been played through once, after which any seek is quick.
    surveyed: u32,
    /// The hash that the record ends on.
    ends_on: u64,
    moments: Vec<(u32, Moment)>,
    fault: Option<String>,
}

impl<T: Title> Cabinet<T> {
    /// A copy at the start, with everything played so far ahead of it.
    pub(super) fn rewound(&self, piloted: bool) -> Self {
        let tape = self.tape.rewound();
        Self {
            options: self.options.clone(),
            assisted: self.assisted.clone(),
            stage: Stage::new(&tape.table),
            tape,
            viewing: Some(Viewing { piloted, ends_on: self.tape.table.game.hash(), ..Viewing::default() }),
            ..*self
        }
    }

    pub(super) fn goes_on(&self) -> bool {
        let piloted = self.viewing.as_ref().is_some_and(|viewing| viewing.piloted);
        self.tape.has_future() || (piloted && self.tape.table.game.status() == Status::Playing)
    }

    pub(super) fn tick_viewing(&mut self) {
        let Some(viewing) = &mut self.viewing else { return };
        if T::Game::PACE == Pace::Turns && viewing.rested < REST {
            viewing.rested += u32::from(self.stage.redraw != Redraw::Busy);
        } else {
            viewing.rested = 0;
            self.show_next_step();
        }
    }

    fn show_next_step(&mut self) {
        match self.goes_on().then(|| self.next_step()) {
            Some(true) => self.stage.observe(&mut self.tape.table),
            _ => self.stage.reset(&self.tape.table),
        }
    }

    /// Takes one step unseen. If it cannot, the replay now ends here, and says why.
    fn next_step(&mut self) -> bool {
        let (replays, before) = (self.tape.has_future(), self.tape.position);
        let stepped = if replays {
            self.tape.replay_step()
        } else {
            let place = self.first();
            let input = place.pilot.choose(&place.view).map(|advice| (place.seat, advice.input));
            self.record(input.into_iter().collect())
        };
        let (Some(viewing), tape) = (&mut self.viewing, &mut self.tape) else { return false };
        if let Err(refusal) = stepped {
            (viewing.fault, viewing.piloted) = (Some(refusal.to_string()), false);
            tape.cut_at(before);
            return false;
        }
        if tape.position > viewing.surveyed {
            viewing.surveyed = tape.position;
            let place = &tape.table.people[0];
            for moment in place.events.iter().filter_map(|event| T::moment(&place.view, event)) {
                if viewing.moments.len() < MAX_MOMENTS {
                    viewing.moments.push((tape.position, moment));
                }
            }
            if replays && !tape.has_future() && tape.table.game.hash() != viewing.ends_on {
                viewing.fault.get_or_insert_with(|| "its steps do not lead to its latest state".into());
            }
        }
        true
    }

    pub(super) fn seek_viewing(&mut self, position: u32) -> Result<(), Refusal> {
        let Some(Viewing { surveyed, rested, .. }) = &mut self.viewing else {
            return Err(Refusal::new("Only a replay can seek."));
        };
        *rested = 0;
        if position == self.tape.position + 1 {
            self.show_next_step();
            return Ok(());
        }
        let position = position.min(self.tape.timeline.steps());
        self.tape.seek(position.min(*surveyed))?;
        while self.tape.position < position && self.next_step() {}
        self.stage.reset(&self.tape.table);
        Ok(())
    }

    pub(super) fn reel_now(&self) -> Option<Reel> {
        let Viewing { moments, fault, .. } = self.viewing.as_ref()?;
        Some(Reel {
            position: self.tape.position,
            length: self.tape.timeline.steps(),
            moments: moments.clone(),
            fault: fault.clone(),
        })
    }
}
