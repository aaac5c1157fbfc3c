//! A record on its way to being a game again, a step at a time so that the caller can keep a page alive.

use super::playback::Playback;
use super::proof::ExpectedState;
use super::recorder::Recorder;
use super::state::{Input, Notes, SessionState};
use super::{Origin, Session};
use crate::engine::json::{self, Object};
use crate::engine::record::{Record, Snapshot};
use crate::engine::results::Assist;
use crate::engine::timeline::Timeline;
use crate::engine::{Game, GameDefinition, Purpose, Refusal, Restore, Revision, Running, ensure};

/// One of a record's two snapshots.
struct Loading<T: GameDefinition> {
    game: T::Game,
    steps_left: u32,
    snapshot: Snapshot<T::Game, Notes<T>>,
}

impl<T: GameDefinition> Loading<T> {
    /// `played` is how many steps the record has before this state. It cannot have run for longer.
    fn begin(
        snapshot: Snapshot<T::Game, Notes<T>>,
        revision: Revision,
        played: u32,
    ) -> Result<Self, Refusal> {
        let (game, steps_left) = T::Game::begin_load(snapshot.state.clone(), revision)
            .map_err(|refusal| refusal.within("state"))?;
        let too_long = format!("claims a run of {steps_left} steps, but only {played} come before it");
        ensure(steps_left <= played, "state", &too_long)?;
        let loading = Self { game, steps_left, snapshot };
        loading.check_hash()?;
        ensure(
            loading.snapshot.notes.len() == loading.screens(),
            "notes",
            "there must be one for each screen",
        )?;
        Ok(loading)
    }

    fn screens(&self) -> usize {
        self.game.screen_seats().len()
    }

    fn check_hash(&self) -> Result<(), Refusal> {
        let matches = self.steps_left > 0 || self.game.hash() == self.snapshot.hash.0;
        ensure(matches, "state", "does not match its hash; the record is damaged")
    }

    fn advance(&mut self) -> Result<(), Refusal> {
        self.game.step(&[]).map_err(Into::into)?;
        self.steps_left -= 1;
        self.check_hash()
    }

    fn into_state(self) -> SessionState<T> {
        SessionState::load(self.game, self.snapshot)
    }
}

pub struct Restoring<T: GameDefinition> {
    purpose: Purpose,
    origin: Origin<T::Game>,
    assisted: Vec<Assist>,
    earlier_steps: u32,
    timeline: Timeline<Input<T>>,
    start: Loading<T>,
    latest: Loading<T>,
}

impl<T: GameDefinition> Restoring<T> {
    /// Refuses at once all that can be judged without running the game.
    pub fn begin(text: &str, purpose: Purpose) -> Result<Self, Refusal> {
        let record = Record::<T::Game, Notes<T>, Object>::read::<T>(text)?;
        let Record { seed, options, rules, assisted, earlier_steps, .. } = record;
        let options = json::write(&T::describe().with_defaults(options));
        let options = json::read(&options).map_err(|refusal| refusal.within("options"))?;
        let timeline = Timeline::load(record.history).map_err(|refusal| refusal.within("history"))?;
        let start = Loading::<T>::begin(record.start, rules, earlier_steps)
            .map_err(|refusal| refusal.within("start"))?;
        let latest = Loading::<T>::begin(record.latest, rules, start.steps_left + timeline.steps())
            .map_err(|refusal| refusal.within("latest"))?;
        ensure(start.screens() == latest.screens(), "latest", "has other players than the start")?;
        let origin = Origin { seed, options, revision: rules };
        Ok(Self { purpose, origin, assisted, earlier_steps, timeline, start, latest })
    }

    /// Play resumes from the latest state, so a fault in the replay cannot lose the game.
    pub fn into_session(mut self) -> Result<Session<T>, Refusal> {
        while self.advance()? > 0 {}
        let start = self.start.into_state();
        let recorder = Recorder::resume(start, self.timeline, self.latest.into_state(), self.earlier_steps);
        Ok(Session::new(self.origin, self.assisted, recorder))
    }

    fn steps_left(&self) -> u32 {
        match self.purpose {
            Purpose::Play => self.start.steps_left + self.latest.steps_left,
            // A replay comes to its latest state by itself, and checks it then.
            Purpose::Watch => self.start.steps_left,
        }
    }
}

impl<T: GameDefinition> Restore for Restoring<T> {
    fn advance(&mut self) -> Result<u32, Refusal> {
        if self.start.steps_left > 0 {
            self.start.advance().map_err(|refusal| refusal.within("start"))?;
        } else if self.steps_left() > 0 {
            self.latest.advance().map_err(|refusal| refusal.within("latest"))?;
        }
        Ok(self.steps_left())
    }

    fn finish(self: Box<Self>) -> Result<Running, Refusal> {
        Ok(match self.purpose {
            Purpose::Play => Running::Live(Box::new(self.into_session()?)),
            Purpose::Watch => {
                let ends_on = ExpectedState::claimed(&self.latest.snapshot);
                Running::Replay(Box::new(Playback::new(&self.into_session()?, ends_on, false)))
            }
        })
    }
}
