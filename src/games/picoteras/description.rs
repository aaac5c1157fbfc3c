//! What the shell needs to know to offer the game: its story, options, keys and help.

use super::action::Action;
use super::results::THRIFT;
use super::rules::Voyage;
use super::rules::trial::{Course, IN_A_CHAPTER, Medal};
use super::words::help::{HELP, ODYSSEY, STORY, TRIAL};
use super::words::trial::CHAPTERS;
use crate::engine::Game;
use crate::engine::description::{Binding, Description, GamepadButton, ModeHelp};
use crate::engine::grid::Direction;
use crate::engine::mode::{Mode, Stage, StageMedal, Stages};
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
        Binding::new(Action::Retry, "Trial: start again", &["r"]).with(&[GamepadButton::L3]),
        Binding::new(Action::Chart, "Trial or odyssey: the chart", &["v"]).with(&[GamepadButton::AimUp]),
        Binding::new(Action::Drive, "Odyssey: sail, tether or drogue (hold)", &["d"])
            .with(&[GamepadButton::AimDown]),
    ]
}

fn trials() -> Mode {
    let stage = |(number, course): (u8, Course)| Stage {
        number: number.into(),
        id: format!("trial-{number}"),
        chapter: CHAPTERS[usize::from((number - 1) / IN_A_CHAPTER)],
        goals: Medal::ALL.len() as u8,
        par: Some(course.par().hundredths()),
        name: course.name,
        opened_by: None,
    };
    let mode = Mode {
        name: "trial",
        label: "Trials",
        detail: "Half a minute of flying, on a small tank. Race your own ghost for gold.",
        decimals: 2,
        fewest: true,
        short: true,
        bank_size: super::rules::trial::BANK.size(),
        ..Mode::classic("second", Vec::new())
    };
    let thrift = StageMedal { trophy: THRIFT, label: "Par’s energy", emblem: "M13 5l-5 8h4l-1 6 5-8h-4z" };
    mode.with_stages(Stages {
        option: "trial",
        label: "Trial",
        measure: "time",
        varies_by_seed: false,
        bank_choice: None,
        medals: vec![StageMedal { label: "Par’s time", ..StageMedal::PAR }, thrift],
        list: (1..).zip(Course::listed()).map(stage).collect(),
    })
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
    let classic = Mode {
        detail: "The original voyage: explore, fight or endure, from star to star.",
        ..Mode::classic("point", vec![size, StartOption::lesson("Lesson", lesson).ignoring_seed()])
    };
    let odyssey = Mode {
        name: "odyssey",
        label: "Odyssey",
        detail: "Cross three regions ahead of the dark, with a choice at every star.",
        ..Mode::classic("point", Vec::new())
    };
    Description {
        pace: Voyage::PACE,
        story: STORY,
        modes: vec![classic, odyssey, trials()],
        actions: bindings(),
        switches: Vec::new(),
        help: HELP.into(),
        mode_help: vec![
            ModeHelp { mode: "trial", help: TRIAL.into() },
            ModeHelp { mode: "odyssey", help: ODYSSEY.into() },
        ],
    }
}
