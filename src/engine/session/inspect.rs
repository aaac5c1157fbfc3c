//! What a session says of itself.

use serde::Serialize;
use ts_rs::TS;

use super::Session;
use super::playback::Playback;
use super::proof::{ExpectedState, Verification};
use crate::engine::checksum::Check;
use crate::engine::json::{self, Object};
use crate::engine::record::Record;
use crate::engine::results::{Assist, Score};
use crate::engine::seed::Seed;
use crate::engine::{DynReplay, Game, GameDefinition, Inspect, Pilot, Refusal, Revision, Seat, Status};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub seed: Seed,
    pub steps: u32,
    pub status: Status,
    pub assisted: Vec<Assist>,
    /// It follows from its seed alone, as a later round does not.
    pub repeatable: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// It is lost, and its replay can look for the move that mattered most.
    pub can_review: bool,
}

/// What a game's options come to.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    pub mode: &'static str,
    /// The number of its stage, if that is one of the mode's list.
    pub stage: Option<u32>,
    /// A stage's par and best are for its other options as they usually are.
    pub is_as_usual: bool,
    /// Set if it is played under an earlier revision than the newest.
    pub earlier_rules: Option<Revision>,
    /// Those that last from one game to the next.
    #[ts(type = "Record<string, unknown>")]
    pub options: Object,
    /// Those in words.
    pub list_name: String,
}

impl<T: GameDefinition> Inspect for Session<T> {
    fn setup(&self) -> Setup {
        let description = T::describe();
        let options = self.origin.options_by_name();
        let mode = description.mode_of(&options);
        Setup {
            mode: mode.name,
            stage: mode.stage(&options).map(|stage| stage.number),
            is_as_usual: mode.is_as_usual(&options),
            earlier_rules: Some(self.origin.revision).filter(|&revision| revision < T::Game::RULES),
            options: description.lasting_options(&options),
            list_name: description.list_name(&options),
        }
    }

    fn options(&self) -> String {
        json::write(&self.origin.options)
    }

    fn summary(&self) -> Summary {
        Summary {
            seed: self.origin.seed,
            steps: self.recorder.steps(),
            status: self.status(),
            assisted: self.assisted.clone(),
            repeatable: self.recorder.earlier_steps == 0,
            can_undo: self.can_rewind() && self.recorder.position > 0,
            can_redo: self.can_rewind() && self.recorder.has_future(),
            can_review: self.can_review(),
        }
    }

    fn status(&self) -> Status {
        self.recorder.state.game.status()
    }

    fn view(&self, seat: Option<Seat>) -> String {
        #[derive(Serialize)]
        struct Counted<View> {
            steps: u32,
            #[serde(flatten)]
            view: View,
        }
        let view = self.recorder.state.game.view(seat.unwrap_or(self.first().seat));
        json::write(&Counted { steps: self.recorder.steps(), view })
    }

    fn suggest(&self) -> String {
        let first = self.first();
        json::write(&first.pilot.choose(&first.view).map(|advice| advice.input))
    }

    fn hash(&self) -> Check {
        Check(self.recorder.state.game.hash())
    }

    fn measures(&self) -> Vec<(&'static str, u32)> {
        self.recorder.state.game.measures()
    }

    fn score(&self) -> Option<Score<String>> {
        let Score { value, verdict, trophies } = T::score(&self.first().view)?;
        Some(Score { value, verdict: verdict.to_string(), trophies })
    }

    fn save(&self) -> String {
        json::write(&Record {
            format: T::FORMAT,
            game: T::ID.into(),
            rules: self.origin.revision,
            seed: self.origin.seed,
            options: self.origin.options.clone(),
            assisted: self.assisted.clone(),
            earlier_steps: self.recorder.earlier_steps,
            start: self.recorder.start().save(),
            history: self.recorder.timeline.save(self.recorder.position),
            latest: self.recorder.state.save(),
        })
    }

    fn verify(&self) -> Result<Verification, Refusal> {
        self.prove()
    }

    fn replay(&self, piloted: bool) -> Box<dyn DynReplay> {
        Box::new(Playback::new(self, ExpectedState::of(&self.recorder.state.game), piloted))
    }
}
