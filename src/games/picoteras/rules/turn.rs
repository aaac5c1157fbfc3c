//! One step, in order.

use std::rc::Rc;

use super::flight::{self, FlightStep};
use super::{
    DT, Decision, Defeat, Event, Habitat, Input, Kind, MAX_SENTRIES, Outcome, Voyage, Well, WellFinder,
};

pub const STAR_POINTS: i32 = 10;
const CRITICAL: f64 = 10.0;

impl Voyage {
    pub(super) fn play(&mut self, input: Input) {
        let before = self.state.habitat;
        self.state.clock += 1;
        let flown = self.fly(input);
        if flown.crashed {
            return self.lose(Defeat::Crash);
        }
        let ring = flown.well.filter(Well::in_ring);
        if let Some(ring) = ring {
            self.visit(ring.star);
        }
        self.harvest(ring);
        self.move_swarms();
        self.launch();
        self.move_sentries();
        self.move_attackers(&|life| life / 2.0);
        self.remove_dead_swarms();
        if let Some(defeat) = self.read_gauges(&before) {
            self.lose(defeat);
        } else if self.state.lesson.is_some() {
            self.teach(flown.well);
        } else {
            self.award_victories();
        }
    }

    /// Warns of a gauge that has just fallen low, and gives the defeat if one has run out.
    pub(super) fn read_gauges(&mut self, before: &Habitat) -> Option<Defeat> {
        let habitat = &self.state.habitat;
        for kind in [Kind::Yellow, Kind::Blue] {
            if habitat.level(kind) < CRITICAL && before.level(kind) >= CRITICAL {
                self.events.push(Event::Critical(kind));
            }
        }
        if habitat.biosphere < 1.0 {
            Some(Defeat::Biosphere)
        } else {
            (habitat.energy <= 0.0).then_some(Defeat::Energy)
        }
    }

    pub(super) fn fly(&mut self, input: Input) -> FlightStep {
        let sky = &self.state.sky;
        let tuning = &self.state.tuning;
        let habitat = &mut self.state.habitat;
        let assisted = habitat.assist != input.assist && !input.steers();
        habitat.assist = assisted;
        habitat.alert = input.alert;
        let Habitat { body, assist, .. } = habitat;
        let flown =
            flight::fly(sky, tuning, &mut self.well_finder, body, assist, input.thrust(), self.state.clock);
        let thrusters = flown.thrust.x.abs() + flown.thrust.y.abs();
        habitat.energy = (habitat.energy - thrusters * tuning.thrust_cost * DT).max(0.0);
        habitat.thrust = flown.thrust;
        if assisted && !habitat.assist && flown.well.is_some_and(|well| well.in_ring()) {
            self.events.push(Event::Parked);
        }
        flown
    }

    pub(super) fn visit(&mut self, star: usize) {
        if !self.state.sky.stars[star].visited {
            Rc::make_mut(&mut self.state.sky.stars)[star].visited = true;
            self.state.tally.score += STAR_POINTS;
            self.events.push(Event::Visited(star));
        }
    }

    fn harvest(&mut self, ring: Option<Well>) {
        let habitat = &mut self.state.habitat;
        let mut growth = -self.state.tuning.decay * DT;
        if let Some(ring) = ring {
            let star = &self.state.sky.stars[ring.star];
            let gain = star.bounty / ring.distance * DT;
            match star.kind {
                Kind::Red => {
                    let built = habitat.sentries.floor();
                    habitat.sentries = (habitat.sentries + gain).min(MAX_SENTRIES.into());
                    if habitat.sentries.floor() > built {
                        self.events.push(Event::SentryBuilt);
                    }
                }
                Kind::Yellow if habitat.poison == 0 => growth = gain,
                Kind::Yellow => {}
                Kind::Blue => habitat.energy = (habitat.energy + gain).min(100.0),
            }
        }
        habitat.biosphere = (habitat.biosphere + growth).clamp(0.0, 100.0);
        habitat.poison = habitat.poison.saturating_sub(1);
    }

    fn lose(&mut self, defeat: Defeat) {
        if self.state.lesson.is_some() { self.rewind(defeat) } else { self.end(Outcome::Lost(defeat)) }
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.state.outcome = Some(outcome);
        self.events.push(Event::Ended(outcome));
    }

    pub(super) fn decide(&mut self, decision: Decision) {
        match decision {
            Decision::Continue => self.state.fresh_victories.clear(),
            Decision::End => self.end(Outcome::Won),
            Decision::Retry => self.retry(),
            Decision::Choose(choice) => {
                self.choose(choice);
                // The sky may be a new one.
                self.well_finder = WellFinder::default();
            }
        }
    }
}
