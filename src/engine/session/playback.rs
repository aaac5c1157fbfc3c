//! A session that is watched rather than played: a replay, or a demo that the pilot plays as it goes.

use serde::Serialize;
use ts_rs::TS;

use super::Session;
use super::proof::ExpectedState;
use super::review::Review;
use crate::engine::control::Control;
use crate::engine::cue::Cue;
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::Painter;
use crate::engine::panel::Panel;
use crate::engine::results::{Assist, Moment};
use crate::engine::{
    Assists, DynReplay, DynSession, Frame, Game, GameDefinition, Inspect, Interactive, Pace, Pilot, Redraw,
    Refusal, Status,
};

/// Ticks for which a turn-based game rests between moves.
const REST: u32 = 14;
/// More than any timeline can show. It keeps a contrived record from filling the memory.
const MAX_MOMENTS: usize = 1000;

/// Where a replay stands. Positions count steps from the start of its record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReplayInfo {
    pub position: u32,
    pub length: u32,
    /// Each with the position at which it has just happened.
    pub moments: Vec<(u32, Moment)>,
    /// Why it is not the game that its record claims.
    pub fault: Option<String>,
    /// What its record cannot prove.
    pub caveat: Option<String>,
    pub can_take_over: bool,
}

pub struct Playback<T: GameDefinition> {
    session: Session<T>,
    /// At the end of the record, the pilot plays on.
    piloted: bool,
    is_puzzle: bool,
    rested: u32,
    /// How far it has been played through once, after which any seek is quick.
    surveyed: u32,
    ends_on: ExpectedState,
    moments: Vec<(u32, Moment)>,
    fault: Option<String>,
    caveat: Option<String>,
    review: Option<Review<T>>,
}

impl<T: GameDefinition> Playback<T> {
    /// Begins at a game's start, with everything played so far ahead of it.
    pub fn new(played: &Session<T>, ends_on: ExpectedState, piloted: bool) -> Self {
        let recorder = played.recorder.rewound();
        let mut proof = played.check_start();
        if !recorder.has_future() {
            proof = proof.and_then(|proof| ends_on.check_end(&recorder.state.game).map(|()| proof));
        }
        let session = Session::new(played.origin.clone(), played.assisted.clone(), recorder);
        Self {
            session: Session { is_watched: true, ..session },
            piloted,
            is_puzzle: played.is_puzzle(),
            rested: 0,
            surveyed: 0,
            ends_on,
            moments: Vec::new(),
            fault: proof.as_ref().err().map(Refusal::to_string),
            caveat: proof.ok().and_then(|proof| proof.caveat),
            review: None,
        }
    }

    fn length(&self) -> u32 {
        self.session.recorder.timeline.steps()
    }

    fn goes_on(&self) -> bool {
        self.session.recorder.has_future() || (self.piloted && self.session.status() == Status::Playing)
    }

    fn show_next_step(&mut self) {
        if self.goes_on() && self.next_step() {
            self.session.screens.observe(&mut self.session.recorder.state);
            self.show_review();
        } else {
            // These steps have all been replayed once, so they replay again.
            self.jump_to(self.length()).ok();
        }
    }

    fn jump_to(&mut self, position: u32) -> Result<(), Refusal> {
        self.session.recorder.seek(position)?;
        self.session.screens.reset(&self.session.recorder.state);
        self.show_review();
        Ok(())
    }

    fn show_review(&mut self) {
        if let Some(review) = self.review.as_ref().filter(|_| T::Pilot::CAN_REVIEW) {
            review.show(&mut self.session);
        }
    }

    /// Takes one step unseen. If it cannot, the replay now ends here, says why, and is back at a checkpoint.
    fn next_step(&mut self) -> bool {
        let is_recorded = self.session.recorder.has_future();
        let before = self.session.recorder.position;
        let stepped = if is_recorded { self.session.recorder.replay_step() } else { self.let_pilot_step() };
        if let Err(refusal) = stepped {
            self.fault = Some(refusal.to_string());
            self.piloted = false;
            self.session.recorder.cut_at(before);
            return false;
        }
        if self.session.recorder.position > self.surveyed {
            self.survey(is_recorded);
        }
        true
    }

    fn let_pilot_step(&mut self) -> Result<(), Refusal> {
        let first = self.session.first();
        let input = first.pilot.choose(&first.view).map(|advice| (first.seat, advice.input));
        self.session.record(input.into_iter().collect())
    }

    /// Notes the moments of a step that is seen for the first time, and holds the last step to the record's end.
    fn survey(&mut self, is_recorded: bool) {
        let recorder = &self.session.recorder;
        let first = self.session.first();
        self.surveyed = recorder.position;
        let moments = first.events.iter().filter_map(|event| T::moment(&first.view, event));
        let room = MAX_MOMENTS - self.moments.len();
        self.moments.extend(moments.take(room).map(|moment| (recorder.position, moment)));
        if is_recorded
            && !recorder.has_future()
            && let Err(refusal) = self.ends_on.check_end(&recorder.state.game)
        {
            self.fault.get_or_insert_with(|| refusal.to_string());
        }
    }
}

impl<T: GameDefinition> DynReplay for Playback<T> {
    fn game(&self) -> &dyn Inspect {
        &self.session
    }

    fn info(&self) -> ReplayInfo {
        ReplayInfo {
            position: self.session.recorder.position,
            length: self.length(),
            moments: self.moments.clone(),
            fault: self.fault.clone(),
            caveat: self.caveat.clone(),
            can_take_over: self.is_puzzle || self.session.status() == Status::Playing,
        }
    }

    fn seek(&mut self, position: u32) -> Result<(), Refusal> {
        self.rested = 0;
        if position == self.session.recorder.position + 1 {
            self.show_next_step();
            return Ok(());
        }
        while self.prepare_seek(position) > 0 {}
        self.jump_to(position.min(self.length()))
    }

    /// What has not been surveyed is played through for its moments, which moves the replay on.
    fn prepare_seek(&mut self, position: u32) -> u32 {
        let target = position.min(self.length());
        let surveyed = self.surveyed;
        let recorder = &mut self.session.recorder;
        if target <= surveyed {
            return recorder.prepare(target);
        }
        if recorder.position < surveyed {
            let left = recorder.prepare(surveyed);
            let is_stuck = left == 0 && recorder.seek(surveyed).is_err();
            return if is_stuck { 0 } else { left + target - surveyed };
        }
        self.next_step();
        target - surveyed
    }

    fn review(&mut self) -> u32 {
        if !T::Pilot::CAN_REVIEW || self.review.is_none() && self.seek(self.length()).is_err() {
            return 0;
        }
        let review = self.review.get_or_insert_with(|| Review::new(&self.session));
        if review.moves_left() > 0 {
            review.judge_next(&mut self.session);
        }
        let (left, position) = (review.moves_left(), review.position());
        if left == 0 {
            // These steps have all been replayed once, so they replay again.
            self.jump_to(position).ok();
        }
        left
    }

    fn take_over(&self) -> Box<dyn DynSession> {
        let Session { origin, assisted, recorder, .. } = &self.session;
        let mut live = Session::new(origin.clone(), assisted.clone(), recorder.without_future());
        live.mark(Assist::TakenOver);
        Box::new(live)
    }
}

impl<T: GameDefinition> Interactive for Playback<T> {
    fn set_frame(&mut self, frame: Frame) -> Result<(), Refusal> {
        self.session.set_frame(frame)
    }

    fn control(&mut self, _: usize, _: &Control) {}

    /// Any input that the screen gives in reply is dropped.
    fn request(&mut self, request: &str) -> Result<String, Refusal> {
        Ok(self.session.ask(request)?.answer)
    }

    fn speed(&self) -> f64 {
        if self.goes_on() { 1.0 } else { 0.0 }
    }

    fn tick(&mut self) {
        if T::Game::PACE == Pace::Turns && self.rested < REST {
            self.rested += u32::from(self.session.screens.redraw != Redraw::Busy);
        } else {
            self.rested = 0;
            self.show_next_step();
        }
    }

    fn render(&mut self, to: &mut dyn Painter) -> Redraw {
        self.session.render(to)
    }

    fn panel(&mut self) -> Panel {
        self.session.panel()
    }

    fn music(&self) -> Option<&'static Composition> {
        self.session.music()
    }

    fn mood(&self) -> Mood {
        self.session.mood()
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        self.session.take_cues()
    }
}
