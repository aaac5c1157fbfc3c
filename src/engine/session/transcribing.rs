//! A game that was played in a room, played through again to make one player's result and record.

use serde::Serialize;
use ts_rs::TS;

use super::recorder::Recorder;
use super::state::{Input, SessionState};
use super::{Origin, Restoring, Session};
use crate::engine::json::Object;
use crate::engine::mode::MODE;
use crate::engine::ranking::ONLINE;
use crate::engine::results::GameResult;
use crate::engine::seed::Seed;
use crate::engine::{DynSession, Game, GameDefinition, Inspect, Purpose, Refusal, Seat};

#[derive(Serialize, TS)]
pub struct Transcribed {
    pub result: GameResult,
    pub record: String,
    /// Tells it from any other game of the same seed.
    pub id: String,
}

pub struct Transcribing<T: GameDefinition>(Session<T>);

impl<T: GameDefinition> Transcribing<T> {
    /// `game` is as it stood after `earlier_steps`, which the record leaves out.
    pub fn begin(options: <T::Game as Game>::Options, seed: u64, game: T::Game, earlier_steps: u32) -> Self {
        let origin = Origin { seed: Seed(seed), options, revision: T::Game::RULES };
        Self(Session::new(origin, Vec::new(), Recorder::new(SessionState::new(game), earlier_steps)))
    }

    pub fn game(&self) -> &T::Game {
        &self.0.recorder.state.game
    }

    pub fn step(&mut self, inputs: Vec<(Seat, Input<T>)>) -> Result<(), Refusal> {
        self.0.recorder.play(inputs)
    }

    /// A game among friends earns no trophy, since it may be a gift, and is no challenge to anyone else.
    pub fn finish(self, seat: Seat) -> Result<Transcribed, Refusal> {
        let Self(session) = self;
        let alone = session.result().ok_or_else(|| Refusal::new("the game is not over"))?;
        let mut options = Object::new();
        options.insert(MODE.into(), session.setup().mode.into());
        options.insert(ONLINE.into(), true.into());
        let result = GameResult { options, trophies: Vec::new(), repeatable: false, ..alone };
        let record = session.save();
        // Nothing is stored that would not open again.
        Restoring::<T>::begin(&record, Purpose::Watch)?;
        let id = format!("{}-online-{}-{}-{}", T::ID, result.seed.0, session.hash(), seat.0);
        Ok(Transcribed { result, record, id })
    }
}
