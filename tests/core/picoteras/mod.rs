mod examples;
mod memories;
mod odyssey;
#[cfg(not(target_arch = "wasm32"))]
mod properties;
mod rules;
mod screen;
mod trials;
mod voyages;

use std::rc::Rc;

use curio::engine::{Game, Seat};
use curio::games::picoteras::Picoteras;
use curio::games::picoteras::rules::{Body, Event, Input, Kind, Star, State, Swarm, View, Voyage};
use kurbo::Vec2;

use crate::contract::{Case, contract};

contract!(
    Picoteras,
    Case {
        options: &[
            r#"{"seed": "18"}"#,
            r#"{"size": 80}"#,
            r#"{"size": 100, "seed": "2"}"#,
            r#"{"lesson": true}"#
        ],
        record: include_str!("../../fixtures/picoteras.json"),
        steps: 2400,
        illegal: &[r#"{"decision": "end"}"#],
    }
);

mod trial_contract {
    use crate::contract::{Case, contract};

    contract!(
        curio::games::picoteras::Picoteras,
        Case {
            options: &[r#"{"mode": "trial", "trial": 24}"#, r#"{"mode": "trial", "seed": "9"}"#],
            record: include_str!("../../fixtures/picoteras-trial.json"),
            steps: 900,
            illegal: &[r#"{"decision": "end"}"#, r#"{"assist": true}"#],
        }
    );
}

mod odyssey_contract {
    use crate::contract::{Case, contract};

    contract!(
        curio::games::picoteras::Picoteras,
        Case {
            options: &[r#"{"mode": "odyssey", "seed": "1"}"#],
            record: include_str!("../../fixtures/picoteras-odyssey.json"),
            steps: 4800,
            illegal: &[r#"{"decision": "retry"}"#, r#"{"decision": {"choose": 7}}"#],
        }
    );
}

const ASSIST: Input = Input { assist: true, ..COAST };
const COAST: Input = Input {
    left: false,
    right: false,
    up: false,
    down: false,
    alert: false,
    assist: false,
    drive: false,
    decision: None,
};
const ALERT: Input = Input { alert: true, ..COAST };
const RIGHT: Input = Input { right: true, ..COAST };

/// The stars of a scene: one of each kind in the order of `Kind::ALL`, and two more.
const STARS: [(Kind, f64, f64); 5] = [
    (Kind::Red, 10.0, 10.0),
    (Kind::Yellow, 25.0, 10.0),
    (Kind::Blue, 40.0, 10.0),
    (Kind::Red, 55.0, 10.0),
    (Kind::Yellow, 10.0, 25.0),
];
const VOID: Vec2 = Vec2::new(35.0, 40.0);

/// Builds a position on side 60. At first the habitat rests in the void, and there is no swarm.
struct Scene(State);

impl Scene {
    fn void() -> Self {
        let mut state = State::generate(60, 1).unwrap();
        state.sky.stars = Rc::new(STARS.map(|(kind, x, y)| Star::new(kind, Vec2::new(x, y))).into());
        state.swarms.clear();
        state.habitat.body = Body::resting(VOID);
        Self(state)
    }

    fn beside(kind: Kind, distance: f64, velocity: Vec2) -> Self {
        Self::void().with(|state| {
            let at = state.sky.stars[kind as usize].at + Vec2::new(distance, 0.0);
            state.habitat.body = Body { at, velocity };
        })
    }

    fn circling(kind: Kind) -> Self {
        Self::beside(kind, 1.5, Vec2::new(0.0, (Star::new(kind, VOID).mass / 1.5).sqrt()))
    }

    fn swarm(self, hostile: bool, drones: u32, offset: Vec2) -> Self {
        self.with(|state| {
            let at = state.sky.wrap(state.habitat.body.at + offset);
            state.swarms.push(Swarm::new(state.next_swarm_id, hostile, drones, at));
            state.next_swarm_id += 1;
        })
    }

    fn armed(self) -> Self {
        self.with(|state| state.habitat.sentries = 32.0)
    }

    fn with(mut self, change: impl FnOnce(&mut State)) -> Self {
        change(&mut self.0);
        self
    }

    fn play(self) -> Play {
        Play(Voyage::load(self.0, Voyage::RULES).unwrap())
    }
}

struct Play(Voyage);

impl Play {
    fn generated(size: u32, seed: u64) -> Self {
        Scene(State::generate(size, seed).unwrap()).play()
    }

    fn view(&self) -> View {
        self.0.view(Seat(0))
    }

    fn events(&self) -> Vec<Event> {
        self.0.events(Seat(0))
    }

    fn hold(&mut self, input: Input, steps: u32) -> View {
        (0..steps).for_each(|_| self.0.step(&[(Seat(0), input)]).unwrap());
        self.view()
    }

    /// Panics if the voyage halts first, as it must by year 2,000.
    fn until(&mut self, input: Input, done: impl Fn(&View) -> bool) -> View {
        loop {
            let view = self.hold(input, 1);
            if done(&view) {
                return view;
            }
        }
    }
}

/// The worked examples allow a hundredth, and one step.
#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 0.01, "{found} should be {expected}");
}

#[track_caller]
fn assert_at_step(view: &View, expected: u32) {
    assert!(view.clock.abs_diff(expected) <= 1, "step {} should be {expected}", view.clock);
}
