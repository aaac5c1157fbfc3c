//! Picotéras's rules. Distances are in squares and times in years; y points down.

mod combat;
pub mod flight;
mod forecast;
mod generate;
mod lesson;
mod moves;
mod sky;
mod state;
mod swarm;
mod tuning;
mod turn;
mod victory;
mod view;

pub use forecast::{FORECAST_STEPS, Forecast, Mark, Pass};
pub use lesson::{Lesson, Stage};
pub use moves::{Decision, Defeat, Event, Input, Outcome};
pub use sky::{Body, Kind, Lookout, Sky, Star, Well, least};
pub use state::{Habitat, Sentry, State, Tally};
pub use swarm::Swarm;
pub use tuning::{DT, MAX_SENTRIES, Options, RADAR, RING, STEPS_A_YEAR, Tuning, WELL};
pub use victory::Victory;
pub use view::{Blip, Stance, View};

use crate::engine::{Game, Pace, Refusal, Revision, Seat, Status, ensure};

#[derive(Clone, Debug)]
pub struct Voyage {
    state: State,
    /// Of the last step.
    events: Vec<Event>,
    lookout: Lookout,
}

impl Voyage {
    fn new(state: State) -> Self {
        Self { state, events: Vec::new(), lookout: Lookout::default() }
    }

    fn check(&self, input: &Input) -> Result<(), &'static str> {
        match (self.state.fresh_victories.is_empty(), input.decision) {
            _ if self.state.outcome.is_some() => Err("The voyage is over."),
            (true, Some(_)) => Err("There is no victory to decide on."),
            (false, None) => Err("A victory waits for your decision: continue or end."),
            _ => Ok(()),
        }
    }
}

impl Game for Voyage {
    const PACE: Pace = Pace::Ticks;
    const RULES: Revision = Revision(1);

    type Options = Options;
    type Input = Input;
    type Event = Event;
    type View = View;
    type Saved = State;
    type Refused = Refusal;

    fn start(options: &Options, seed: u64, _: Revision) -> Result<Self, Refusal> {
        let state = if options.lesson { State::first_flight() } else { State::generate(options.size, seed) };
        state.map(Self::new)
    }

    fn step(&mut self, inputs: &[(Seat, Input)]) -> Result<(), Refusal> {
        ensure(inputs.iter().all(|(seat, _)| seat.0 == 0), "seat", "only seat 0 flies the habitat")?;
        let input = inputs.first().map(|(_, input)| *input).unwrap_or_default();
        self.check(&input).map_err(Refusal::new)?;
        self.events.clear();
        match input.decision {
            Some(decision) => self.decide(decision),
            None => self.play(input),
        }
        Ok(())
    }

    fn view(&self, _: Seat) -> View {
        self.state.view(self.lookout)
    }

    fn events(&self, _: Seat) -> Vec<Event> {
        self.events.clone()
    }

    fn status(&self) -> Status {
        match self.state.outcome {
            None => Status::Playing,
            Some(Outcome::Lost(_)) => Status::Lost,
            Some(Outcome::Won | Outcome::Graduated) => Status::Won,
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
}
