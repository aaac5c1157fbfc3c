//! Crystal Garden's rules. A cell's `x` is its column and `y` its row.

mod board;
mod breach;
pub mod dark;
pub mod foe;
mod moves;
mod notebook;
mod state;
mod tuning;
mod turn;
mod view;

pub use board::{Board, Line, Shade, Side, carried, rotate_row};
pub use breach::Breach;
pub use dark::{Odds, Rampage};
pub use moves::{Event, Illegal, Input, Outcome, Phase};
pub use notebook::{Clue, Notebook};
pub use state::{Figure, State};
pub use tuning::{Difficulty, Options, Span, Tuning};
pub use view::View;

use crate::engine::{Game, Pace, Refusal, Revision, Seat, Status, ensure};

#[derive(Clone, Debug)]
pub struct Garden {
    state: State,
    /// Of the last step.
    events: Vec<Event>,
    /// Each side's notebook as events last gave it.
    shown: [Option<Notebook>; 2],
}

impl Garden {
    fn new(state: State) -> Self {
        Self { shown: Side::BOTH.map(|side| state.notebook(side)), events: Vec::new(), state }
    }

    /// Any seat that is not a second player's sees what the Keeper sees.
    fn side_of(&self, seat: Seat) -> Side {
        if self.state.two_players && seat == Side::Foe.seat() { Side::Foe } else { Side::Keeper }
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
        ensure((1..=2).contains(&options.players), "players", "must be 1 or 2")?;
        Ok(Self::new(State::generate(options, seed)))
    }

    fn step(&mut self, inputs: &[(Seat, Input)]) -> Result<(), Illegal> {
        let mover = self.state.mover;
        let input = match *inputs {
            _ if self.state.outcome.is_some() => Err(Illegal::Over),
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
        Ok(Self::new(state))
    }

    fn screen_seats(&self) -> Vec<Seat> {
        vec![self.state.mover.seat()]
    }
}
