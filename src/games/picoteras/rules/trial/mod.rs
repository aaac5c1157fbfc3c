//! Flight trials: gates to be flown in order, against the clock and on a small tank.

mod course;
mod flight_plan;
mod medals;
mod run;
pub mod sketch;

use std::rc::Rc;

use kurbo::Vec2;
use serde::{Deserialize, Serialize};

pub use self::course::{Course, Gate, GateKind, HEADING};
pub use self::flight_plan::{FlightPlan, Hold, thrusters};
pub use self::medals::{Effort, Medal};
pub use self::run::Run;
use super::{DT, Defeat, Event, Habitat, Outcome, State, Swarm, Voyage};
use crate::engine::{Bank, Refusal, ensure};

pub const COUNT: u8 = 24;
pub const IN_A_CHAPTER: u8 = 4;
const LISTED: &str = include_str!("../../../../../assets/picoteras/trials.txt");
/// A line for each course: the number of its sketch, and its flight.
pub const BANK: Bank = Bank(include_str!("../../../../../assets/picoteras/bank.txt"));
const MOST_TRIES: u32 = 1_000_000;
/// In steps.
const LONGEST_PAR: u32 = 5400;
const DRONES: u32 = 20;
/// The energy that a thruster burns in a step.
pub const ENERGY_A_STEP: f64 = run::TUNING.thrust_cost * DT;

impl Course {
    pub fn listed() -> Vec<Self> {
        Self::read_all(LISTED).expect("the shipped trials are sound")
    }

    /// Number 0 picks one from the bank by the seed.
    pub fn picked(number: u8, seed: u64) -> Result<Self, Refusal> {
        let missing = || Refusal::new("must be from 0 to 24").within("trial");
        if let Some(index) = number.checked_sub(1) {
            return Self::listed().into_iter().nth(index.into()).ok_or_else(missing);
        }
        let (number, flight) = BANK.pick(seed);
        Self::try_from(format!("{}flight: {flight}", sketch::sketch(number)))
    }

    pub fn par(&self) -> Effort {
        Effort::of(&self.flight)
    }

    /// The stored flight, step by step. It is refused unless it ends at the last gate.
    pub fn par_line(&self) -> Result<Vec<Run>, Refusal> {
        let line = Run::trace(self, &self.flight);
        let Effort { steps, burnt } = self.par();
        let finishes = line.last().is_some_and(|run| run.outcome == Some(Outcome::Won) && run.clock == steps);
        ensure(finishes, "flight", "must pass every gate, and end at the last")?;
        ensure(
            burnt > 0 && steps <= LONGEST_PAR,
            "flight",
            "must use some thrust, and last at most 90 seconds",
        )?;
        Ok(line)
    }
}

/// The rest of a trial's state follows from its course and its flight so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// 0 for one from the bank.
    pub number: u8,
    pub course: Rc<Course>,
    /// Counting this one.
    pub tries: u32,
    pub flown: FlightPlan,
    #[serde(skip)]
    pub run: Run,
    #[serde(skip)]
    pub par_line: Rc<Vec<Run>>,
}

impl Trial {
    pub fn effort(&self) -> Effort {
        Effort { steps: self.run.clock, burnt: self.run.burnt }
    }

    pub fn limit(&self, medal: Medal) -> Effort {
        medal.limit(self.course.par())
    }

    /// The best medal that this try has not yet missed.
    pub fn medal_in_reach(&self) -> Option<Medal> {
        Medal::within_reach(self.effort(), self.course.par())
    }

    pub fn medal(&self) -> Option<Medal> {
        self.medal_in_reach().filter(|_| self.run.outcome == Some(Outcome::Won))
    }

    pub fn gates_left(&self) -> &[Gate] {
        &self.course.gates[self.run.passed..]
    }

    /// Whether the tank holds enough for a thrust.
    pub fn can_afford(&self, thrust: Vec2) -> bool {
        self.run.burnt + thrusters(thrust) <= self.limit(Medal::Bronze).burnt
    }

    /// The first step of a path from here on which the swarm would catch the habitat, or that is past the time allowed.
    pub fn overtaken_on(&self, path: &[Vec2]) -> usize {
        let too_late = (self.limit(Medal::Bronze).steps + 1).saturating_sub(self.run.clock) as usize;
        let mut run = self.run;
        let mut steps = path.iter().enumerate().take(too_late).skip(1);
        steps.find(|&(_, &at)| run.is_caught_at(&self.course, at)).map_or(too_late, |(step, _)| step)
    }

    fn step(&mut self, wanted: Vec2) {
        let thrust = if self.can_afford(wanted) { wanted } else { Vec2::ZERO };
        self.flown.add(thrust, 1);
        self.run.step(&self.course, thrust);
        if self.run.outcome.is_none() && self.run.clock >= self.limit(Medal::Bronze).steps {
            self.run.outcome = Some(Outcome::Lost(Defeat::Late));
        }
    }

    pub fn start(number: u8, course: Course) -> Result<State, Refusal> {
        let par_line = Rc::new(course.par_line()?);
        let run = Run::new(&course);
        let trial =
            Self { number, course: Rc::new(course), tries: 1, flown: FlightPlan::default(), run, par_line };
        Ok(trial.into_state())
    }

    /// Flies a saved trial again, which is what a loaded state must then match.
    pub(super) fn flown_again(&self) -> Result<State, Refusal> {
        ensure(self.number <= COUNT, "number", "must be from 0 to 24")?;
        ensure((1..=MOST_TRIES).contains(&self.tries), "tries", "must be from 1 to 1,000,000")?;
        let par_line = Rc::new(self.course.par_line()?);
        let mut trial = Self { par_line, ..self.afresh() };
        for thrust in self.flown.thrusts() {
            ensure(trial.run.outcome.is_none(), "flown", "goes on after the try has ended")?;
            trial.step(thrust);
        }
        Ok(trial.into_state())
    }

    fn afresh(&self) -> Self {
        Self { flown: FlightPlan::default(), run: Run::new(&self.course), ..self.clone() }
    }

    fn into_state(self) -> State {
        let Run { body, thrust, clock, burnt, swarm, outcome, .. } = self.run;
        let energy = f64::from(self.limit(Medal::Bronze).burnt - burnt) * ENERGY_A_STEP;
        let hunter =
            |centre| Swarm { centre, contacted: true, hunting: true, ..Swarm::new(0, true, DRONES, body.at) };
        let habitat = Habitat { body, thrust, energy, biosphere: 100.0, ..Habitat::default() };
        let sky = self.course.sky.clone();
        let swarms = Vec::from_iter(swarm.map(hunter));
        State { clock, swarms, outcome, trial: Some(self), ..State::new(run::TUNING, sky, habitat) }
    }
}

impl Voyage {
    pub(super) fn fly_trial(&mut self, mut trial: Trial, thrust: Vec2) {
        let next_gate = trial.run.passed;
        trial.step(thrust);
        self.events.extend((trial.run.passed > next_gate).then_some(Event::Gate(next_gate)));
        self.events.extend(trial.run.outcome.map(Event::Ended));
        self.state = trial.into_state();
    }

    pub(super) fn retry(&mut self) {
        if let Some(trial) = &self.state.trial {
            self.state = Trial { tries: (trial.tries + 1).min(MOST_TRIES), ..trial.afresh() }.into_state();
            self.events.push(Event::Retried);
        }
    }
}
