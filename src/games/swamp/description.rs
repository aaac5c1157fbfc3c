//! What the shell needs to know to offer the game: its story, options, keys and help.

use super::action::Action;
use super::rules::Swamp;
use super::screen::sounds;
use super::words::help::{HELP, STORY};
use crate::engine::description::{Binding, Description, GamepadButton};
use crate::engine::grid::Direction;
use crate::engine::mode::Mode;
use crate::engine::options::OptionValue::Flag;
use crate::engine::options::{Choice, StartOption};
use crate::engine::{Game, reader};

fn bindings() -> Vec<Binding> {
    vec![
        Binding::new(Action::Arrow(Direction::Up), "Step up", &["ArrowUp", "KeyW", "k"])
            .on_pad(Direction::Up),
        Binding::new(Action::Arrow(Direction::Left), "Step left", &["ArrowLeft", "KeyA", "h"])
            .on_pad(Direction::Left),
        Binding::new(Action::Arrow(Direction::Right), "Step right", &["ArrowRight", "KeyD", "l"])
            .on_pad(Direction::Right),
        Binding::new(Action::Arrow(Direction::Down), "Step down", &["ArrowDown", "KeyS", "j"])
            .on_pad(Direction::Down),
        Binding::new(Action::Power, "Powers, then a direction", &["Space"]).with(&[GamepadButton::A]),
        Binding::new(Action::Next, "Next lesson", &["Enter", "NumpadEnter"]).with(&[GamepadButton::X]),
    ]
}

pub fn describe() -> Description {
    let lesson = StartOption {
        name: "lesson",
        label: "Lessons",
        choices: vec![
            Choice::new(Flag(true), "Teach me", "Five tiny boards, in about two minutes."),
            Choice::new(Flag(false), "Just play", "The whole swamp. Help is always one key away."),
        ],
        default: Flag(false),
        first: Flag(true),
        once: true,
    };
    Description {
        pace: Swamp::PACE,
        story: STORY,
        modes: vec![Mode { fewest: true, ..Mode::classic("turn", vec![lesson]) }],
        actions: [bindings(), reader::bindings()].concat(),
        switches: Vec::new(),
        help: [&HELP[..], &[reader::HELP]].concat(),
        ambience: sounds::ambience(),
    }
}
