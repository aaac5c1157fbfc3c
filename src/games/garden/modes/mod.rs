//! Picks the mode. The duel and the puzzles use Classic's steps, shifts and portals, and end a turn in their own ways.

pub mod duel;
pub mod forecast;
pub mod packed;
pub mod puzzle;

use serde::{Deserialize, Serialize};

use self::puzzle::Puzzle;
use super::rules::{Difficulty, Event, Garden, Illegal, Input, Outcome, Shade, Side, State, View};
use crate::engine::{Game, Pace, Refusal, Revision, Seat, Status, ensure};

/// More than any puzzle has use for.
pub const MOST_SLIDES: usize = 6;
/// More than a duel or a puzzle can give, and little enough for a search to multiply.
pub const MOST_POINTS: u32 = 9_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ModeName {
    Classic,
    Duel,
    Puzzle,
}

/// Each mode has only some of them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub mode: ModeName,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// With two, the second plays the Foe.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub foe: Option<u8>,
    /// 0 picks one from the bank by the seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<u8>,
}

impl Garden {
    /// Plays an input that has passed `check`, and all that follows from it.
    pub fn play(&mut self, input: Input) {
        self.events.clear();
        match (self.state.duel, self.state.puzzle) {
            (Some(_), _) => duel::play(self, input),
            (_, Some(terms)) => puzzle::play(self, terms, input),
            _ => self.play_classic(input),
        }
    }
}

fn validate_mode(state: &State) -> Result<(), Refusal> {
    ensure(state.slides.len() <= MOST_SLIDES, "slides", "must be at most 6")?;
    for slide in &state.slides {
        ensure(state.board.contains(slide.line.cell(0)), "slides", "must be lines of the board")?;
        let is_allowed = slide.shade == Shade::BLACK || slide.shade == Shade::WHITE && state.duel.is_some();
        ensure(is_allowed, "slides", "let in black, or in a duel white")?;
    }
    match (state.duel, state.puzzle) {
        (Some(_), Some(_)) => Err(Refusal::new("a game is a duel or a puzzle, and not both")),
        (Some(terms), _) => duel::validate(state, terms).map_err(|refusal| refusal.within("duel")),
        (_, Some(terms)) => puzzle::validate(state, terms).map_err(|refusal| refusal.within("puzzle")),
        _ => {
            ensure(state.slides.is_empty(), "slides", "are not announced in Classic")?;
            let is_of_a_mode = matches!(state.outcome, Some(Outcome::FoeCaught(_) | Outcome::Dusk(_)));
            ensure(!is_of_a_mode, "outcome", "is not one of Classic's")
        }
    }
}

impl Game for Garden {
    const PACE: Pace = Pace::Turns;
    const RULES: Revision = Revision(1);

    type Options = Options;
    type Input = Input;
    type Event = Event;
    type View = View;
    type Saved = State;
    type Refused = Illegal;

    fn start(options: &Options, seed: u64, _: Revision) -> Result<Self, Refusal> {
        let Options { mode, difficulty, players, lesson, foe, puzzle } = *options;
        ensure(matches!(players, None | Some(1 | 2)), "players", "must be 1 or 2")?;
        let state = match (mode, difficulty, foe, puzzle) {
            (ModeName::Classic, Some(difficulty), None, None) => State::generate(difficulty, seed),
            (ModeName::Duel, None, Some(foe), None) if lesson.is_none() => duel::lay_out(foe, seed)?,
            (ModeName::Puzzle, None, None, Some(number)) if lesson.is_none() && players.is_none() => {
                Puzzle::picked(number, seed)?.state
            }
            _ => return Err(Refusal::new("these options are not all of one mode")),
        };
        Ok(Self::new(State { two_players: players == Some(2), lesson: lesson == Some(true), ..state }))
    }

    fn step(&mut self, inputs: &[(Seat, Input)]) -> Result<(), Illegal> {
        let mover = self.state.mover;
        let input = match *inputs {
            _ if self.is_over() => Err(Illegal::Over),
            [(seat, input)] if seat == mover.seat() => self.check(input).map(|()| input),
            [_] => Err(Illegal::OutOfTurn(mover)),
            _ => Err(Illegal::NotOneInput),
        }?;
        self.play(input);
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        self.state.view(self.side_of(seat))
    }

    fn events(&self, seat: Seat) -> Vec<Event> {
        let other = self.side_of(seat).other();
        let secret = |event: &Event| matches!(event, Event::ClueChanged { side, .. } if *side == other);
        self.events.iter().filter(|event| !secret(event)).cloned().collect()
    }

    fn status(&self) -> Status {
        match self.state.outcome.map(Outcome::winner) {
            None => Status::Playing,
            Some(Side::Keeper) => Status::Won,
            Some(Side::Foe) => Status::Lost,
        }
    }

    fn hash(&self) -> u64 {
        self.state.hash()
    }

    fn save(&self) -> State {
        self.state.clone()
    }

    fn load(state: State, _: Revision) -> Result<Self, Refusal> {
        state.validate()?;
        validate_mode(&state)?;
        Ok(Self::new(state))
    }

    fn screen_seats(&self) -> Vec<Seat> {
        vec![self.state.mover.seat()]
    }
}
