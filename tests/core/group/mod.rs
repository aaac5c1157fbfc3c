mod campaign;
#[cfg(not(target_arch = "wasm32"))]
mod chapters;
mod cheap;
mod examples;
mod formats;
mod generated;
mod machines;
mod medals;
mod pars;
#[cfg(not(target_arch = "wasm32"))]
mod properties;
mod rules;
mod screen;
mod sharing;
mod sheets;
mod sheets_on_screen;
#[cfg(not(target_arch = "wasm32"))]
mod solver;
mod timeline;
mod workshop;

use curio::engine::{Game, Refusal, Seat, json};
use curio::games::group::rules::{
    Deed, Event, GroupGame, Input, Level, LevelChoice, Options, Program, UnitView, View,
};
use serde_json::{Value, json};

use crate::contract::{Case, contract};

contract!(
    curio::games::group::GroupPuzzle,
    Case {
        options: &[
            r#"{"level": 12}"#,
            r#"{"level": 4}"#,
            r#"{"level": 16}"#,
            r#"{"level": "generated"}"#,
            "{}"
        ],
        record: include_str!("../../fixtures/group.json"),
        steps: 420,
        illegal: &[r#"{"group_size": 201}"#, r#"{"run": {"version": 2, "triggers": []}}"#],
    }
);

const EXTRAS: [&str; 9] =
    ["zone_entered", "signal", "timer", "in_zone", "flag", "number", "set_flag", "send_signal", "freeze"];

/// One unit just over a long flat floor, with every piece on offer. `changes` replace its fields.
fn flat(changes: Value) -> Value {
    let mut level = json!({
        "version": 1, "name": "Flat", "view": [0, -4, 18, 10], "kill_y": -5, "palette": EXTRAS,
        "engine": {"group_size": 1},
        "spawners": [{"at": [0, 0.5], "period": 2}],
        "terrain": [{"type": "polyline", "points": [[-200, 0], [200, 0]]}],
        "goals": [{"text": "Get home", "save": 1}],
    });
    level.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    level
}

/// One spawner a unit, all releasing on tick 1.
fn born_at(places: &[(f64, f64)]) -> Value {
    places.iter().map(|place| json!({"at": place, "period": 2})).collect()
}

fn when(event: &str, conditions: Value, actions: Value) -> Value {
    json!({"event": event, "conditions": conditions, "actions": actions})
}

fn always(event: &str, action: Value) -> Value {
    when(event, json!([]), json!([action]))
}

fn roll(direction: &str) -> Value {
    always("loop", json!({"type": "move", "direction": direction}))
}

fn program(triggers: &[Value]) -> Result<Program, Refusal> {
    json::read(&json!({"version": 1, "triggers": triggers}).to_string())
}

struct Trial {
    game: GroupGame,
    /// Each deed so far: its tick, its unit and itself.
    deeds: Vec<(u32, u32, Deed)>,
}

impl Trial {
    fn of(level: Level, group_size: Option<u32>, program: Program) -> Result<Self, Refusal> {
        let mut game =
            GroupGame::start(&Options { level: LevelChoice::Own(Box::new(level)) }, 0, GroupGame::RULES)?;
        for input in group_size.map(Input::GroupSize).into_iter().chain([Input::Run(program)]) {
            game.step(&[(Seat(0), input)])?;
        }
        Ok(Self { game, deeds: Vec::new() })
    }

    fn attempt(level: &Value, triggers: &[Value]) -> Result<Self, Refusal> {
        Self::of(json::read(&level.to_string())?, None, program(triggers)?)
    }

    fn new(changes: Value, triggers: &[Value]) -> Self {
        Self::attempt(&flat(changes), triggers).unwrap()
    }

    fn view(&self) -> View {
        self.game.view(Seat(0))
    }

    fn unit(&self) -> UnitView {
        self.view().units[0]
    }

    /// Runs to the end of `tick`, or of the run.
    fn until(&mut self, tick: u32) -> &mut Self {
        for tick in self.view().tally.tick + 1..=tick {
            self.game.step(&[]).unwrap();
            for event in self.game.events(Seat(0)) {
                if let Event::Unit { number, deed, .. } = event {
                    self.deeds.push((tick, number, deed));
                }
            }
        }
        self
    }

    fn ticks_of(&self, wanted: Deed) -> Vec<u32> {
        self.deeds.iter().filter(|(.., deed)| *deed == wanted).map(|(tick, ..)| *tick).collect()
    }
}
