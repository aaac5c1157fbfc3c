//! Picotéras's rules. Distances are in squares and times in years; y points down.

mod awards;
mod combat;
mod feature;
pub mod flight;
mod forecast;
mod generate;
mod habitat;
mod lesson;
mod moves;
mod numbers;
pub mod odyssey;
mod sky;
mod state;
mod swarm;
mod task;
pub mod trial;
mod tuning;
mod turn;
mod victory;
mod view;

pub use awards::SURVIVAL_YEARS;
pub use combat::SWARM_RADIUS;
pub use feature::{Feature, FeatureKind, Rail, bearing};
pub use forecast::{FORECAST_STEPS, Forecast, IMMINENT_STEPS, Mark, Pass};
pub use habitat::Habitat;
pub use moves::{Decision, Defeat, Event, Illegal, Input, Outcome};
pub use numbers::least;
pub use sky::{Body, Kind, Sky, Star, Well, WellFinder};
pub use state::{Sentry, State, Tally};
pub use swarm::Swarm;
pub use task::{Lesson, Task};
pub use tuning::{DT, MAX_SENTRIES, ModeName, Options, PARKING, RADAR, RING, STEPS_A_YEAR, Tuning, WELL};
pub use turn::STAR_POINTS;
pub use victory::Victory;
pub use view::{Blip, LOW_LEVEL, Stance, View, radar_distance};

use self::odyssey::Odyssey;
use self::trial::{Course, Trial};
use crate::engine::{Game, Pace, Refusal, Revision, Seat, Status, ensure};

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
        let State { outcome, fresh_victories, habitat, trial, odyssey, .. } = &self.state;
        let tale = odyssey.as_ref().and_then(|odyssey| Some((odyssey, odyssey.tale()?)));
        match (input.decision, tale) {
            (Some(Decision::Retry), _) if trial.is_some() && *outcome != Some(Outcome::Won) => Ok(()),
            _ if outcome.is_some() => Err(Illegal::Over),
            (Some(Decision::Choose(index)), Some((odyssey, tale))) => {
                match tale.choices.get(usize::from(index)) {
                    Some(choice) if odyssey.can_afford(habitat, choice) => Ok(()),
                    Some(_) => Err(Illegal::TooCostly),
                    None => Err(Illegal::NoSuchChoice),
                }
            }
            (_, Some(_)) => Err(Illegal::ChoiceNeeded),
            (Some(Decision::Continue | Decision::End), _) if !fresh_victories.is_empty() => Ok(()),
            _ if !fresh_victories.is_empty() => Err(Illegal::DecisionNeeded),
            (Some(_), _) => Err(Illegal::NothingToDecide),
            (None, _) if input.assist && trial.is_some() => Err(Illegal::NoAssist),
            (None, _) => Ok(()),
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
        let Options { mode, size, lesson, trial } = *options;
        let state = match (mode, size, lesson, trial) {
            (ModeName::Classic, _, Some(true), None) => State::first_flight(),
            (ModeName::Classic, Some(size), _, None) => State::generate(size, seed),
            (ModeName::Trial, None, None, Some(number)) => {
                Trial::start(number, Course::picked(number, seed)?)
            }
            (ModeName::Odyssey, None, None, None) => Ok(Odyssey::start(seed)),
            _ => Err(Refusal::new("these options are not all of one mode")),
        };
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
            None if let Some(trial) = self.state.trial.take() => self.fly_trial(trial, input.thrust()),
            None if let Some(odyssey) = self.state.odyssey.take() => self.sail_on(odyssey, input),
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
        if let Some(trial) = &state.trial {
            let flown = trial.flown_again().map_err(|refusal| refusal.within("trial"))?;
            let is_true = State { trial: None, ..flown.clone() } == State { trial: None, ..state };
            ensure(is_true, "trial", "its course and its flight do not lead to this state")?;
            return Ok(Self::new(flown));
        }
        state.validate()?;
        Ok(Self::new(state))
    }
}
