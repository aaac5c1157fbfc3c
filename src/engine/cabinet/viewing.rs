//! A cabinet that is watched rather than played: a replay, or a demo that the pilot plays as it goes.

use serde::Serialize;

use super::Cabinet;
use super::proof::Landmark;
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
    /// Why it is not the game that its record claims.
    pub fault: Option<String>,
    /// What its record cannot prove.
    pub caveat: Option<String>,
}

pub struct Viewing {
    /// At the end of the tape, the pilot plays on.
    piloted: bool,
    rested: u32,
    /// How far it has been played through once, after which any seek is quick.
    surveyed: u32,
    ends_on: Landmark,
    moments: Vec<(u32, Moment)>,
    fault: Option<String>,
    caveat: Option<String>,
}

impl<T: Title> Cabinet<T> {
    /// A copy at the start, with everything played so far ahead of it.
    pub(super) fn rewound(&self, ends_on: Landmark, piloted: bool) -> Self {
        let tape = self.tape.rewound();
        let mut start = self.check_start();
        if !tape.has_future() {
            start = start.and_then(|start| ends_on.check_end(&tape.table.game).map(|()| start));
        }
        let fault = start.as_ref().err().map(Refusal::to_string);
        let caveat = start.ok().and_then(|start| start.caveat);
        Self {
            options: self.options.clone(),
            assisted: self.assisted.clone(),
            stage: Stage::new(&tape.table),
            tape,
            viewing: Some(Viewing {
                piloted,
                rested: 0,
                surveyed: 0,
                ends_on,
                moments: Vec::new(),
                fault,
                caveat,
            }),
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
        if self.goes_on() && self.next_step() {
            self.stage.observe(&mut self.tape.table);
        } else {
            // These steps have all been replayed once, so they replay again.
            self.tape.seek(self.tape.timeline.steps()).ok();
            self.stage.reset(&self.tape.table);
        }
    }

    /// Takes one step unseen. If it cannot, the replay now ends here, says why, and is back at a checkpoint.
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
            if replays
                && !tape.has_future()
                && let Err(refusal) = viewing.ends_on.check_end(&tape.table.game)
            {
                viewing.fault.get_or_insert_with(|| refusal.to_string());
            }
        }
        true
    }

    /// What has not been surveyed is played through for its moments, which moves the replay on.
    pub(super) fn prepare_viewing(&mut self, position: u32) -> u32 {
        let Some(Viewing { surveyed, .. }) = self.viewing else { return 0 };
        let target = position.min(self.tape.timeline.steps());
        if target <= surveyed {
            return self.tape.prepare(target);
        }
        if self.tape.position < surveyed {
            let left = self.tape.prepare(surveyed);
            let is_stuck = left == 0 && self.tape.seek(surveyed).is_err();
            return if is_stuck { 0 } else { left + target - surveyed };
        }
        self.next_step();
        target - surveyed
    }

    pub(super) fn seek_viewing(&mut self, position: u32) -> Result<(), Refusal> {
        let viewing = self.viewing.as_mut().ok_or_else(|| Refusal::new("Only a replay can seek."))?;
        viewing.rested = 0;
        if position == self.tape.position + 1 {
            self.show_next_step();
            return Ok(());
        }
        while self.prepare_viewing(position) > 0 {}
        self.tape.seek(position.min(self.tape.timeline.steps()))?;
        self.stage.reset(&self.tape.table);
        Ok(())
    }

    pub(super) fn reel_now(&self) -> Option<Reel> {
        let Viewing { moments, fault, caveat, .. } = self.viewing.as_ref()?;
        Some(Reel {
            position: self.tape.position,
            length: self.tape.timeline.steps(),
            moments: moments.clone(),
            fault: fault.clone(),
            caveat: caveat.clone(),
        })
    }
}
