//! What the shell needs to know to offer the game: its story, options, keys and help.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::action::Action;
use super::medals::Measure;
use super::rules::{CAMPAIGN, GroupGame, Par};
use super::words::help::{HELP, STORY};
use super::words::{chapters, medals};
use crate::engine::description::{Binding, Description, GamepadButton};
use crate::engine::mode::{Mode, Stage, Stages};
use crate::engine::options::{Choice, OptionValue};
use crate::engine::{Game, json};

/// The `level` that the seed picks from the bank.
const GENERATED: &str = "generated";

fn bindings() -> Vec<Binding> {
    vec![
        Binding::new(Action::Run, "Run the program, or restart it", &["r"]).with(&[GamepadButton::X]),
        Binding::new(Action::Edit, "Back to the editor", &["e"]).with(&[GamepadButton::B]),
        Binding::new(Action::Hold, "Hold the run, or let it go on", &["Space"]).with(&[GamepadButton::A]),
        Binding::new(Action::Tick, "Step forward one tick", &["t"]).with(&[GamepadButton::Rt]),
        Binding::new(Action::Slower, "Slower", &["BracketLeft", "Minus"]).with(&[GamepadButton::Lb]),
        Binding::new(Action::Faster, "Faster", &["BracketRight", "Equal"]).with(&[GamepadButton::Rb]),
        Binding::new(Action::Inspect, "Inspect the next unit", &["n"]).with(&[GamepadButton::Lt]),
        Binding::new(Action::Earlier, "Earlier in the last run", &["Comma"]),
        Binding::new(Action::Later, "Later in the last run", &["Period"]),
        Binding::new(Action::UndoEdit, "Undo an edit", &["u"]).with(&[GamepadButton::AimLeft]),
        Binding::new(Action::RedoEdit, "Redo an edit", &["y"]).with(&[GamepadButton::AimRight]),
    ]
}

/// All that the list needs of a level.
#[derive(Deserialize)]
struct Heading {
    id: String,
    name: String,
    goals: Vec<IgnoredAny>,
}

fn levels() -> Mode {
    let stage = |(number, text)| {
        let Heading { id, name, goals } =
            json::read(text).expect("the tests read every level of the campaign");
        Stage {
            number,
            id,
            name,
            chapter: chapters::of_level(number),
            goals: goals.len() as u8,
            par: Par::of_level(number).map(|par| par.pieces as i32),
            ..Stage::default()
        }
    };
    let list = (1..).zip(CAMPAIGN).map(stage).collect();
    let usual = Mode::classic("piece", Vec::new());
    let mode = Mode {
        name: "levels",
        label: "Levels",
        detail: "The campaign: bring the crowd home, one idea at a time.",
        fewest: true,
        puzzle: true,
        bank_size: super::rules::bank::size(),
        ..usual
    };
    mode.with_stages(Stages {
        option: "level",
        label: "Level",
        measure: "pieces",
        varies_by_seed: false,
        bank_choice: Some(Choice::new(OptionValue::Name(GENERATED), "Generated", "")),
        medals: Measure::ALL.map(medals::medal).into(),
        list,
    })
}

pub fn describe() -> Description {
    Description {
        pace: GroupGame::PACE,
        story: STORY,
        modes: vec![levels()],
        actions: bindings(),
        switches: Vec::new(),
        help: HELP.into(),
        mode_help: Vec::new(),
    }
}
