//! What the shell needs to know to offer the game: its story, options, keys and help.

use super::action::Action;
use super::rules::Garden;
use super::words::help::{HELP, STORY};
use crate::engine::description::{Binding, Description, GamepadButton, Switch};
use crate::engine::grid::Direction;
use crate::engine::mode::Mode;
use crate::engine::options::OptionValue::{Flag, Name, Number};
use crate::engine::options::{Choice, StartOption};
use crate::engine::{Game, reader};

fn bindings() -> Vec<Binding> {
    let arrow = |way, label, keys| Binding::new(Action::Arrow(way), label, keys).on_pad(way);
    vec![
        arrow(Direction::Up, "Step up, or move the row marker up", &["ArrowUp", "KeyE"]),
        arrow(Direction::Left, "Step left", &["ArrowLeft", "KeyS"]),
        arrow(Direction::Right, "Step right", &["ArrowRight", "KeyD"]),
        arrow(Direction::Down, "Step down, or move the row marker down", &["ArrowDown", "KeyX"]),
        Binding::new(Action::Pass, "Stay put, or skip the shift", &["Space"])
            .with(&[GamepadButton::B, GamepadButton::X]),
        Binding::new(Action::Shift, "Shift the marked row", &["Enter", "NumpadEnter"])
            .with(&[GamepadButton::A]),
        Binding::new(Action::Resign, "Resign", &[]).asking("Give up this garden? It counts as a loss."),
    ]
}

pub fn describe() -> Description {
    Description {
        pace: Garden::PACE,
        story: STORY,
        modes: vec![Mode {
            detail: "The original game: outscore the Foe, and open three portals.",
            ..Mode::classic("point", options())
        }],
        actions: [bindings(), reader::bindings()].concat(),
        switches: vec![Switch { name: "numerals", label: "Number the gems by shade", keys: &["n"] }],
        help: [&HELP[..], &[reader::HELP]].concat(),
        mode_help: Vec::new(),
    }
}

fn options() -> Vec<StartOption> {
    let difficulties = vec![
        Choice::new(Name("gentle"), "Gentle", "A small, bright garden. The Rogue is slow to wake."),
        Choice::new(Name("classic"), "Classic", "Every rule of the original, on 16 by 16."),
        Choice::new(Name("fierce"), "Fierce", "Classic, and the Foe shifts rows against you."),
    ];
    let players = vec![
        Choice::new(Number(1), "One", "You against the Foe."),
        Choice::new(Number(2), "Two", "A friend plays the Foe, taking turns at this screen."),
    ];
    let lesson = vec![
        Choice::new(Flag(true), "Teach me", "Short prompts explain each rule as it comes up."),
        Choice::new(Flag(false), "Just play", "No prompts. Help is always one key away."),
    ];
    let difficulty = StartOption::new("difficulty", "Difficulty", difficulties, Name("classic"));
    vec![
        StartOption { first: Name("gentle"), ..difficulty },
        StartOption::players("players", players),
        StartOption::lesson("Lesson", lesson),
    ]
}
