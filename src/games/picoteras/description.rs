//! What the shell needs to know to offer the game: its story, options, keys and help.

use super::action::Action;
use super::rules::Voyage;
use super::screen::sounds;
use super::words::help::{HELP, STORY};
use crate::engine::Game;
use crate::engine::description::{Binding, Description, GamepadButton};
use crate::engine::grid::Direction;
use crate::engine::mode::Mode;
use crate::engine::options::OptionValue::{Flag, Number};
use crate::engine::options::{Choice, StartOption};

fn bindings() -> Vec<Binding> {
    vec![
        Binding::new(Action::Arrow(Direction::Up), "Thrust up", &["ArrowUp"]).on_pad(Direction::Up),
        Binding::new(Action::Arrow(Direction::Left), "Thrust left", &["ArrowLeft"]).on_pad(Direction::Left),
        Binding::new(Action::Arrow(Direction::Right), "Thrust right", &["ArrowRight"])
            .on_pad(Direction::Right),
        Binding::new(Action::Arrow(Direction::Down), "Thrust down", &["ArrowDown"]).on_pad(Direction::Down),
        Binding::new(Action::Alert, "High alert (hold)", &["KeyZ", "Space"])
            .with(&[GamepadButton::A, GamepadButton::Rt]),
        Binding::new(Action::Assist, "Orbit assist", &["a"]).with(&[GamepadButton::X]),
        Binding::new(Action::Slow, "Slow time (hold)", &["KeyC"]).with(&[GamepadButton::Lt]),
        Binding::new(Action::Fast, "Fast-forward", &["f"]).with(&[GamepadButton::Rb]),
        Binding::new(Action::Path, "Show or hide the path", &["t"]).with(&[GamepadButton::Lb]),
        Binding::new(Action::Overlay, "Show or hide the data", &["KeyX"]).with(&[GamepadButton::R3]),
        Binding::new(Action::Chronicle, "Chronicle", &["l"]).with(&[GamepadButton::B]),
    ]
}

pub fn describe() -> Description {
    let size = StartOption {
        name: "size",
        label: "Universe",
        choices: vec![
            Choice::new(Number(60), "60 × 60", "18 stars, and up to 6 swarms."),
            Choice::new(Number(80), "80 × 80", "32 stars, and up to 11 swarms."),
            Choice::new(Number(100), "100 × 100", "50 stars, and up to 17 swarms."),
        ],
        default: Number(60),
        first: Number(60),
        once: false,
    };
    let lesson = StartOption {
        name: "lesson",
        label: "Lesson",
        choices: vec![
            Choice::new(
                Flag(true),
                "First flight",
                "Learn to fly in two minutes, in a safe universe of its own.",
            ),
            Choice::new(Flag(false), "Full voyage", "The real thing. Help is always one key away."),
        ],
        default: Flag(false),
        first: Flag(true),
        once: true,
    };
    Description {
        pace: Voyage::PACE,
        story: STORY,
        modes: vec![Mode::classic("point", vec![size, lesson])],
        actions: bindings(),
        switches: Vec::new(),
        help: HELP.into(),
        ambience: sounds::ambience(),
    }
}
