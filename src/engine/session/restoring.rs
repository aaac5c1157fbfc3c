//! A record on its way to being a game again, a step at a time so that the caller can keep a page alive.

use super::Session;
use super::proof::Landmark;
use super::recorder::Recorder;
use super::screens::Screens;
use super::state::{Input, Notes, SessionState};
use crate::engine::record::{Record, Snapshot};
use crate::engine::seed::Seed;
use crate::engine::timeline::Timeline;
use crate::engine::{Assist, Game, GameDefinition, Opened, Purpose, Refusal, Restore, ensure};

/// One of a record's two snapshots.
struct Loading<T: GameDefinition> {
    game: T::Game,
    steps_left: u32,
    snapshot: Snapshot<T::Game, Notes<T>>,
}

impl<T: GameDefinition> Loading<T> {
    /// `played` is how many steps the record has before this state. It cannot have run for longer.
    fn begin(snapshot: Snapshot<T::Game, Notes<T>>, played: u32) -> Result<Self, Refusal> {
        let (game, steps_left) =
            T::Game::begin_load(snapshot.state.clone()).map_err(|refusal| refusal.within("state"))?;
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

    fn into_table(self) -> SessionState<T> {
        SessionState::load(self.game, self.snapshot)
    }
}

pub struct Restoring<T: GameDefinition> {
    purpose: Purpose,
    seed: Seed,
    options: <T::Game as Game>::Options,
    rules: u32,
    assisted: Vec<Assist>,
    earlier_steps: u32,
    timeline: Timeline<Input<T>>,
    start: Loading<T>,
    latest: Loading<T>,
}

impl<T: GameDefinition> Restoring<T> {
    /// Refuses at once all that can be judged without running the game.
    pub fn begin(text: &str, purpose: Purpose) -> Result<Self, Refusal> {
        let record = Record::<T::Game, Notes<T>>::read::<T>(text)?;
        let Record { seed, options, rules, assisted, earlier_steps, .. } = record;
        let timeline = Timeline::load(record.history).map_err(|refusal| refusal.within("history"))?;
        let start =
            Loading::<T>::begin(record.start, earlier_steps).map_err(|refusal| refusal.within("start"))?;
        let latest = Loading::<T>::begin(record.latest, start.steps_left + timeline.steps())
            .map_err(|refusal| refusal.within("latest"))?;
        ensure(start.screens() == latest.screens(), "latest", "has other players than the start")?;
        Ok(Self { purpose, seed, options, rules, assisted, earlier_steps, timeline, start, latest })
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

    /// Play resumes from the latest state, so a fault in the replay cannot lose the game.
    fn finish(mut self: Box<Self>) -> Opened {
        while self.advance()? > 0 {}
        let Self { purpose, seed, options, rules, assisted, earlier_steps, timeline, start, latest } = *self;
        let ends_on = Landmark::claimed(&latest.snapshot);
        let state = latest.into_table();
        let screens = Screens::new(&state);
        let recorder = Recorder::resume(start.into_table(), timeline, state, earlier_steps);
        let session = Session::<T> { seed, options, rules, assisted, screens, recorder, playback: None };
        Ok(Box::new(match purpose {
            Purpose::Play => session,
            Purpose::Watch => session.rewound(ends_on, false),
        }))
    }
}
