//! One try at a course. The rules, the ghosts, the pilot and the search for a par all fly with this.

use kurbo::Vec2;

use super::{Course, FlightPlan, thrusters};
use crate::games::picoteras::rules::flight::fly;
use crate::games::picoteras::rules::{Body, Defeat, Outcome, SWARM_RADIUS, Tuning, WellFinder};

pub const TUNING: Tuning = Tuning::with_swarm_cap(1);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Run {
    pub body: Body,
    /// What fired in the last step.
    pub thrust: Vec2,
    pub clock: u32,
    /// Steps of one thruster.
    pub burnt: u32,
    /// Gates.
    pub passed: usize,
    pub swarm: Option<Body>,
    pub outcome: Option<Outcome>,
    well_finder: WellFinder,
}

impl Run {
    pub fn new(course: &Course) -> Self {
        Self { body: course.start, swarm: course.swarm.map(|(at, _)| Body::resting(at)), ..Self::default() }
    }

    /// The run at the start, and after each step of a flight until it ends.
    pub fn trace(course: &Course, plan: &FlightPlan) -> Vec<Self> {
        let mut run = Self::new(course);
        let mut trace = vec![run];
        for thrust in plan.thrusts() {
            run.step(course, thrust);
            trace.push(run);
            if run.outcome.is_some() {
                break;
            }
        }
        trace
    }

    /// Gives the swarm its step toward that place.
    pub(super) fn is_caught_at(&mut self, course: &Course, at: Vec2) -> bool {
        match (&mut self.swarm, course.swarm) {
            (Some(swarm), Some((_, speed))) => course.sky.pursue(swarm, at, speed, 0.0) <= SWARM_RADIUS,
            _ => false,
        }
    }

    pub fn step(&mut self, course: &Course, thrust: Vec2) {
        self.clock += 1;
        self.thrust = thrust;
        self.burnt += thrusters(thrust);
        let Self { body, well_finder, clock, .. } = self;
        let flown = fly(&course.sky, &TUNING, well_finder, body, &mut false, thrust, *clock);
        let is_caught = self.is_caught_at(course, self.body.at);
        if flown.crashed {
            self.outcome = Some(Outcome::Lost(Defeat::Crash));
        } else if flown.is_in_a_beam {
            self.outcome = Some(Outcome::Lost(Defeat::Beam));
        } else if is_caught {
            self.outcome = Some(Outcome::Lost(Defeat::Caught));
        } else if course.gates.get(self.passed).is_some_and(|gate| gate.admits(self.body, self.clock)) {
            self.passed += 1;
            self.outcome = (self.passed == course.gates.len()).then_some(Outcome::Won);
        }
    }
}
