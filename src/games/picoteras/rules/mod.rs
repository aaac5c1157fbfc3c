//! Picotéras's rules. Distances are in squares and times in years; y points down.

mod awards;
mod combat;
pub mod flight;
mod forecast;
mod generate;
mod habitat;
mod lesson;
mod moves;
mod sky;
mod state;
mod swarm;
mod task;
mod tuning;
mod turn;
mod victory;
mod view;

pub use awards::SURVIVAL_YEARS;
pub use combat::SWARM_RADIUS;
pub use forecast::{FORECAST_STEPS, Forecast, IMMINENT_STEPS, Mark, Pass};
pub use habitat::Habitat;
pub use moves::{Decision, Defeat, Event, Illegal, Input, Outcome};
pub use sky::{Body, Kind, Sky, Star, Well, WellFinder, least};
pub use state::{Sentry, State, Tally};
pub use swarm::Swarm;
pub use task::{Lesson, Task};
pub use tuning::{DT, MAX_SENTRIES, Options, RADAR, RING, STEPS_A_YEAR, Tuning, WELL};
pub use turn::STAR_POINTS;
pub use victory::Victory;
pub use view::{Blip, LOW_LEVEL, Stance, View, radar_distance};

use crate::engine::{Game, Pace, Refusal, Revision, Seat, Status};

#[derive(Clone, Debug)]
pub struct Voyage {
    state: State,
    /// Of the last step.
    events: Vec<Event>,
    well_finder: WellFinder,
}

impl Voyage {
    fn new(state: State) -> Self {
        Self { state, events: Vec::new(), well_finder: WellFinder::default() }
    }

    fn check(&self, input: &Input) -> Result<(), Illegal> {
        match (self.state.fresh_victories.is_empty(), input.decision) {
            _ if self.state.outcome.is_some() => Err(Illegal::Over),
            (true, Some(_)) => Err(Illegal::NothingToDecide),
            (false, None) => Err(Illegal::DecisionNeeded),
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
    type Refused = Illegal;

    fn start(options: &Options, seed: u64, _: Revision) -> Result<Self, Refusal> {
        let state = if options.lesson { State::first_flight() } else { State::generate(options.size, seed) };
        state.map(Self::new)
    }

    fn step(&mut self, inputs: &[(Seat, Input)]) -> Result<(), Illegal> {
        if inputs.iter().any(|&(seat, _)| seat != Seat(0)) {
            return Err(Illegal::NotSeatZero);
        }
        let input = inputs.first().map(|(_, input)| *input).unwrap_or_default();
        self.check(&input)?;
        self.events.clear();
        match input.decision {
            Some(decision) => self.decide(decision),
            None => self.play(input),
        }
        Ok(())
    }

    fn view(&self, _: Seat) -> View {
        self.state.view(self.well_finder)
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
