//! What the shell needs to know to offer the game: its story, options, keys and help.

use super::action::Action;
use super::rules::Garden;
use super::screen::sounds;
use super::words::help::{HELP, STORY};
use crate::engine::description::{Binding, Description, GamepadButton, Switch};
use crate::engine::grid::Direction;
use crate::engine::mode::Mode;
use crate::engine::options::OptionValue::{Flag, Name, Number};
use crate::engine::options::{Choice, StartOption};
use crate::engine::{Game, reader};

fn bindings() -> Vec<Binding> {
    vec![
        Binding::new(
            Action::Arrow(Direction::Up),
            "Step up, or move the row marker up",
            &["ArrowUp", "KeyE"],
        )
        .on_pad(Direction::Up),
        Binding::new(Action::Arrow(Direction::Left), "Step left", &["ArrowLeft", "KeyS"])
            .on_pad(Direction::Left),
        Binding::new(Action::Arrow(Direction::Right), "Step right", &["ArrowRight", "KeyD"])
            .on_pad(Direction::Right),
        Binding::new(
            Action::Arrow(Direction::Down),
            "Step down, or move the row marker down",
            &["ArrowDown", "KeyX"],
        )
        .on_pad(Direction::Down),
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
        modes: vec![Mode::classic("point", options())],
        actions: [bindings(), reader::bindings()].concat(),
        switches: vec![Switch { name: "numerals", label: "Number the gems by shade", keys: &["n"] }],
        help: [&HELP[..], &[reader::HELP]].concat(),
        ambience: sounds::ambience(),
    }
}

fn options() -> Vec<StartOption> {
    vec![
        StartOption {
            name: "difficulty",
            label: "Difficulty",
            choices: vec![
                Choice::new(Name("gentle"), "Gentle", "A small, bright garden. The Rogue is slow to wake."),
                Choice::new(Name("classic"), "Classic", "Every rule of the original, on 16 by 16."),
                Choice::new(Name("fierce"), "Fierce", "Classic, and the Foe shifts rows against you."),
            ],
            default: Name("classic"),
            first: Name("gentle"),
            once: false,
        },
        StartOption {
            name: "players",
            label: "Players",
            choices: vec![
                Choice::new(Number(1), "One", "You against the Foe."),
                Choice::new(Number(2), "Two", "A friend plays the Foe, taking turns at this screen."),
            ],
            default: Number(1),
            first: Number(1),
            once: false,
        },
        StartOption {
            name: "lesson",
            label: "Lesson",
            choices: vec![
                Choice::new(Flag(true), "Teach me", "Short prompts explain each rule as it comes up."),
                Choice::new(Flag(false), "Just play", "No prompts. Help is always one key away."),
            ],
            default: Flag(false),
            first: Flag(true),
            once: true,
        },
    ]
}
