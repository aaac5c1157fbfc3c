//! What the shell needs to know to offer the game: its story, options, keys and help.

use super::action::Action;
use super::rules::Voyage;
use super::words::help::{HELP, STORY};
use crate::engine::Game;
use crate::engine::description::{Binding, Description, GamepadButton};
use crate::engine::grid::Direction;
use crate::engine::mode::Mode;
use crate::engine::options::OptionValue::{Flag, Number};
use crate::engine::options::{Choice, StartOption};

fn bindings() -> Vec<Binding> {
    let arrow = |way, label, keys| Binding::new(Action::Arrow(way), label, keys).on_pad(way);
    vec![
        arrow(Direction::Up, "Thrust up", &["ArrowUp"]),
        arrow(Direction::Left, "Thrust left", &["ArrowLeft"]),
        arrow(Direction::Right, "Thrust right", &["ArrowRight"]),
        arrow(Direction::Down, "Thrust down", &["ArrowDown"]),
        Binding::new(Action::Alert, "Alert: send sentries (hold)", &["KeyZ", "Space"])
            .with(&[GamepadButton::A, GamepadButton::Rt]),
        Binding::new(Action::Assist, "Assist: steer into orbit", &["a"]).with(&[GamepadButton::X]),
        Binding::new(Action::Slow, "Slow time (hold)", &["KeyC"]).with(&[GamepadButton::Lt]),
        Binding::new(Action::Fast, "Fast-forward", &["f"]).with(&[GamepadButton::Rb]),
        Binding::new(Action::Path, "Show or hide the path", &["t"]).with(&[GamepadButton::Lb]),
        Binding::new(Action::Overlay, "Show or hide the instruments", &["KeyX"]).with(&[GamepadButton::R3]),
        Binding::new(Action::Chronicle, "Chronicle", &["l"]).with(&[GamepadButton::B]),
    ]
}

pub fn describe() -> Description {
    let sizes = vec![
        Choice::new(Number(60), "60 × 60", "18 stars, and up to 6 swarms."),
        Choice::new(Number(80), "80 × 80", "32 stars, and up to 11 swarms."),
        Choice::new(Number(100), "100 × 100", "50 stars, and up to 17 swarms."),
    ];
    let lesson = vec![
        Choice::new(
            Flag(true),
            "First flight",
            "Learn to fly in two minutes, in a safe universe of its own.",
        ),
        Choice::new(Flag(false), "Full voyage", "The real thing. Help is always one key away."),
    ];
    let size = StartOption::new("size", "Universe", sizes, Number(60));
    Description {
        pace: Voyage::PACE,
        story: STORY,
        modes: vec![Mode {
            detail: "The original voyage: explore, fight or endure, from star to star.",
            ..Mode::classic("point", vec![size, StartOption::lesson("Lesson", lesson).ignoring_seed()])
        }],
        actions: bindings(),
        switches: Vec::new(),
        help: HELP.into(),
        mode_help: Vec::new(),
    }
}
