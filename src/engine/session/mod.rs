//! Runs any game and records it.

mod assists;
mod inspect;
mod interactive;
mod playback;
mod proof;
mod recorder;
mod restoring;
mod retracing;
mod review;
mod screens;
mod state;
mod transcribing;

pub use self::inspect::{Setup, Summary};
pub use self::playback::ReplayInfo;
pub use self::proof::Verification;
use self::recorder::Recorder;
pub use self::restoring::Restoring;
pub use self::retracing::Retracing;
use self::screens::Screens;
use self::state::{Input, SeatState, SessionState};
pub use self::transcribing::{Transcribed, Transcribing};
use super::json::{self, Object};
use super::results::{Assist, GameResult, StageReport};
use super::seed::Seed;
use super::start::StartRequest;
use super::{
    Assists, DynSession, Game, GameDefinition, Inspect, Pace, Pilot, Refusal, Revision, Seat, Status,
};

pub struct Session<T: GameDefinition> {
    origin: Origin<T::Game>,
    assisted: Vec<Assist>,
    /// The share of its usual speed that a real-time game runs at.
    slowing: f64,
    /// A game that is only watched has no undo.
    is_watched: bool,
    recorder: Recorder<T>,
    screens: Screens<T>,
}

/// What a game was begun with, which never changes.
#[derive(Clone)]
struct Origin<G: Game> {
    seed: Seed,
    options: G::Options,
    revision: Revision,
}

impl<G: Game> Origin<G> {
    fn start(&self) -> Result<G, Refusal> {
        G::start(&self.options, self.seed.0, self.revision)
    }

    fn options_by_name(&self) -> Object {
        json::read(&json::write(&self.options)).unwrap_or_default()
    }
}

impl<T: GameDefinition> Session<T> {
    pub fn start(options: &str, fresh_seed: u64) -> Result<Self, Refusal> {
        let StartRequest { seed, revision, options } =
            StartRequest::read(options, &T::describe(), T::Game::RULES)?;
        let options = json::read(&json::write(&options))?;
        let origin = Origin::<T::Game> { seed: seed.unwrap_or(Seed(fresh_seed)), options, revision };
        let recorder = Recorder::new(SessionState::new(origin.start()?), 0);
        Ok(Self::new(origin, Vec::new(), recorder))
    }

    fn new(origin: Origin<T::Game>, assisted: Vec<Assist>, recorder: Recorder<T>) -> Self {
        let screens = Screens::new(&recorder.state);
        Self { origin, assisted, slowing: 1.0, is_watched: false, recorder, screens }
    }

    /// Has some other player than the game's pilot take the first screen's seat.
    pub fn play_as(&mut self, mut player: impl Pilot<T::Game>, max_steps: u32) -> Result<(), Refusal> {
        while self.status() == Status::Playing && self.recorder.steps() < max_steps {
            let SeatState { seat, view, events, .. } = self.first();
            player.observe(view, events);
            let input = player.choose(view).map(|advice| (*seat, advice.input));
            self.record(input.into_iter().collect())?;
        }
        Ok(())
    }

    fn first(&self) -> &SeatState<T> {
        &self.recorder.state.people[0]
    }

    fn is_puzzle(&self) -> bool {
        T::describe().mode_of(&self.origin.options_by_name()).puzzle
    }

    fn can_rewind(&self) -> bool {
        T::Game::PACE == Pace::Turns && !self.is_watched
    }

    /// Adds the bots' inputs to people's, and steps unseen.
    fn record(&mut self, mut inputs: Vec<(Seat, Input<T>)>) -> Result<(), Refusal> {
        let bots = self.recorder.state.bots.iter();
        inputs.extend(bots.filter_map(|bot| Some((bot.seat, bot.pilot.choose(&bot.view)?.input))));
        // The sort is stable, so a person's input stands before a bot's for the same seat.
        inputs.sort_by_key(|(seat, _)| *seat);
        inputs.dedup_by_key(|(seat, _)| *seat);
        self.recorder.play(inputs)
    }

    fn play(&mut self, inputs: Vec<(Seat, Input<T>)>) -> Result<(), Refusal> {
        self.record(inputs)?;
        if self.recorder.state.game.begins_afresh() {
            self.assisted.clear();
        }
        self.screens.observe(&mut self.recorder.state);
        Ok(())
    }
}

impl<T: GameDefinition> DynSession for Session<T> {
    fn step(&mut self, input: &str, seat: Option<Seat>) -> Result<String, Refusal> {
        let seat = seat.unwrap_or(self.first().seat);
        let input: Option<Input<T>> = json::read(input).map_err(|refusal| refusal.within("input"))?;
        self.play(input.map(|input| (seat, input)).into_iter().collect())?;
        Ok(json::write(&self.recorder.state.game.events(seat)))
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        if !self.summary().can_undo {
            return Err(Refusal::new("There is nothing to undo."));
        }
        self.recorder.seek(self.recorder.position - 1)?;
        self.screens.reset(&self.recorder.state);
        self.mark(Assist::Undo);
        Ok(())
    }

    fn prepare_undo(&mut self) -> u32 {
        if self.summary().can_undo { self.recorder.prepare(self.recorder.position - 1) } else { 0 }
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        if !self.summary().can_redo {
            return Err(Refusal::new("There is nothing to redo."));
        }
        self.recorder.seek(self.recorder.position + 1)?;
        self.screens.observe(&mut self.recorder.state);
        Ok(())
    }

    fn result(&self) -> Option<GameResult> {
        let score = T::score(&self.first().view)?;
        let Summary { seed, status, assisted, repeatable, .. } = self.summary();
        Some(GameResult {
            game: T::ID,
            seed,
            rules: self.origin.revision,
            options: self.setup().options,
            won: status == Status::Won,
            value: score.value,
            verdict: json::write(&score.verdict).trim_matches('"').into(),
            trophies: score.trophies,
            assisted,
            repeatable,
        })
    }

    fn stage_report(&self) -> StageReport {
        let view = &self.first().view;
        let win = T::score(view).filter(|_| self.status() == Status::Won);
        let is_unaided = self.assisted.is_empty();
        StageReport {
            goals_met: T::goals_met(view, self.status()),
            figure: win.as_ref().filter(|_| is_unaided).map(|score| score.value),
            trophies: win.map(|score| score.trophies).unwrap_or_default(),
            is_unaided,
            is_hinted: self.assisted.contains(&Assist::Hint),
        }
    }
}
