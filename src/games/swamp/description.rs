//! What the shell needs to know to offer the game: its story, options, keys and help.

use super::action::Action;
use super::rules::Swamp;
use super::words::help::{HELP, STORY};
use crate::engine::description::{Binding, Description, GamepadButton};
use crate::engine::grid::Direction;
use crate::engine::mode::Mode;
use crate::engine::options::OptionValue::Flag;
use crate::engine::options::{Choice, StartOption};
use crate::engine::{Game, reader};

fn bindings() -> Vec<Binding> {
    let arrow = |way, label, keys| Binding::new(Action::Arrow(way), label, keys).on_pad(way);
    vec![
        arrow(Direction::Up, "Step up", &["ArrowUp", "KeyW", "k"]),
        arrow(Direction::Left, "Step left", &["ArrowLeft", "KeyA", "h"]),
        arrow(Direction::Right, "Step right", &["ArrowRight", "KeyD", "l"]),
        arrow(Direction::Down, "Step down", &["ArrowDown", "KeyS", "j"]),
        Binding::new(Action::Power, "Use a power (then press its direction)", &["Space"])
            .with(&[GamepadButton::A]),
        Binding::new(Action::Next, "Next lesson", &["Enter", "NumpadEnter"]).with(&[GamepadButton::X]),
    ]
}

pub fn describe() -> Description {
    let lesson = vec![
        Choice::new(Flag(true), "Teach me", "Five tiny boards, in about two minutes."),
        Choice::new(Flag(false), "Just play", "The whole swamp. Help is always one key away."),
    ];
    Description {
        pace: Swamp::PACE,
        story: STORY,
        modes: vec![Mode {
            detail: "The original game: win back three treasures and sail away.",
            fewest: true,
            ..Mode::classic("turn", vec![StartOption::lesson("Lessons", lesson).ignoring_seed()])
        }],
        actions: [bindings(), reader::bindings()].concat(),
        switches: Vec::new(),
        help: [&HELP[..], &[reader::HELP]].concat(),
        mode_help: Vec::new(),
    }
}
