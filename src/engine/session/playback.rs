//! A session that is watched rather than played: a replay, or a demo that the pilot plays as it goes.

use serde::Serialize;

use super::Session;
use super::proof::Landmark;
use super::screens::Screens;
use crate::engine::results::Moment;
use crate::engine::{Game, GameDefinition, Pace, Pilot, Redraw, Refusal, Status};

/// Ticks for which a turn-based game rests between moves.
const REST: u32 = 14;
/// More than any timeline can show. It keeps a contrived record from filling the memory.
const MAX_MOMENTS: usize = 1000;

/// Where a replay stands. Positions count steps from the start of its record.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ReplayInfo {
    pub position: u32,
    pub length: u32,
    /// Each with the position at which it has just happened.
    pub moments: Vec<(u32, Moment)>,
    /// Why it is not the game that its record claims.
    pub fault: Option<String>,
    /// What its record cannot prove.
    pub caveat: Option<String>,
}

pub struct Playback {
    /// At the end of the recorder, the pilot plays on.
    piloted: bool,
    rested: u32,
    /// How far it has been played through once, after which any seek is quick.
    surveyed: u32,
    ends_on: Landmark,
    moments: Vec<(u32, Moment)>,
    fault: Option<String>,
    caveat: Option<String>,
}

impl<T: GameDefinition> Session<T> {
    /// A copy at the start, with everything played so far ahead of it.
    pub(super) fn rewound(&self, ends_on: Landmark, piloted: bool) -> Self {
        let recorder = self.recorder.rewound();
        let mut start = self.check_start();
        if !recorder.has_future() {
            start = start.and_then(|start| ends_on.check_end(&recorder.state.game).map(|()| start));
        }
        let fault = start.as_ref().err().map(Refusal::to_string);
        let caveat = start.ok().and_then(|start| start.caveat);
        Self {
            options: self.options.clone(),
            assisted: self.assisted.clone(),
            screens: Screens::new(&recorder.state),
            recorder,
            playback: Some(Playback {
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
        let piloted = self.playback.as_ref().is_some_and(|playback| playback.piloted);
        self.recorder.has_future() || (piloted && self.recorder.state.game.status() == Status::Playing)
    }

    pub(super) fn tick_viewing(&mut self) {
        let Some(playback) = &mut self.playback else { return };
        if T::Game::PACE == Pace::Turns && playback.rested < REST {
            playback.rested += u32::from(self.screens.redraw != Redraw::Busy);
        } else {
            playback.rested = 0;
            self.show_next_step();
        }
    }

    fn show_next_step(&mut self) {
        if self.goes_on() && self.next_step() {
            self.screens.observe(&mut self.recorder.state);
        } else {
            // These steps have all been replayed once, so they replay again.
            self.recorder.seek(self.recorder.timeline.steps()).ok();
            self.screens.reset(&self.recorder.state);
        }
    }

    /// Takes one step unseen. If it cannot, the replay now ends here, says why, and is back at a checkpoint.
    fn next_step(&mut self) -> bool {
        let (replays, before) = (self.recorder.has_future(), self.recorder.position);
        let stepped = if replays {
            self.recorder.replay_step()
        } else {
            let seat_state = self.first();
            let input =
                seat_state.pilot.choose(&seat_state.view).map(|advice| (seat_state.seat, advice.input));
            self.record(input.into_iter().collect())
        };
        let (Some(playback), recorder) = (&mut self.playback, &mut self.recorder) else { return false };
        if let Err(refusal) = stepped {
            (playback.fault, playback.piloted) = (Some(refusal.to_string()), false);
            recorder.cut_at(before);
            return false;
        }
        if recorder.position > playback.surveyed {
            playback.surveyed = recorder.position;
            let seat_state = &recorder.state.people[0];
            for moment in seat_state.events.iter().filter_map(|event| T::moment(&seat_state.view, event)) {
                if playback.moments.len() < MAX_MOMENTS {
                    playback.moments.push((recorder.position, moment));
                }
            }
            if replays
                && !recorder.has_future()
                && let Err(refusal) = playback.ends_on.check_end(&recorder.state.game)
            {
                playback.fault.get_or_insert_with(|| refusal.to_string());
            }
        }
        true
    }

    /// What has not been surveyed is played through for its moments, which moves the replay on.
    pub(super) fn prepare_viewing(&mut self, position: u32) -> u32 {
        let Some(Playback { surveyed, .. }) = self.playback else { return 0 };
        let target = position.min(self.recorder.timeline.steps());
        if target <= surveyed {
            return self.recorder.prepare(target);
        }
        if self.recorder.position < surveyed {
            let left = self.recorder.prepare(surveyed);
            let is_stuck = left == 0 && self.recorder.seek(surveyed).is_err();
            return if is_stuck { 0 } else { left + target - surveyed };
        }
        self.next_step();
        target - surveyed
    }

    pub(super) fn seek_viewing(&mut self, position: u32) -> Result<(), Refusal> {
        let playback = self.playback.as_mut().ok_or_else(|| Refusal::new("Only a replay can seek."))?;
        playback.rested = 0;
        if position == self.recorder.position + 1 {
            self.show_next_step();
            return Ok(());
        }
        while self.prepare_viewing(position) > 0 {}
        self.recorder.seek(position.min(self.recorder.timeline.steps()))?;
        self.screens.reset(&self.recorder.state);
        Ok(())
    }

    pub(super) fn reel_now(&self) -> Option<ReplayInfo> {
        let Playback { moments, fault, caveat, .. } = self.playback.as_ref()?;
        Some(ReplayInfo {
            position: self.recorder.position,
            length: self.recorder.timeline.steps(),
            moments: moments.clone(),
            fault: fault.clone(),
            caveat: caveat.clone(),
        })
    }
}
