//! What the shell needs to know to offer the game: its story, options, keys and help.

use super::action::Action;
use super::modes::Swamp;
use super::modes::haunt::{PARS, RANKS};
use super::modes::puzzle::{BANK, IN_A_CHAPTER, Puzzle};
use super::results::UNSEEN;
use super::words::help::{HELP, STORY, TRAVEL};
use super::words::night::{help, names};
use crate::engine::description::{Binding, Description, GamepadButton, ModeHelp};
use crate::engine::grid::Direction;
use crate::engine::mode::{Mode, STARS, Stage, StageMedal, Stages};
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
        Binding::new(Action::Next, "Next lesson, or take a relic", &["Enter", "NumpadEnter"])
            .with(&[GamepadButton::X]),
    ]
}

fn haunt() -> Mode {
    let rank = |number: u8| Stage {
        number: number.into(),
        id: format!("rank-{number}"),
        name: names::rank(number).into(),
        goals: STARS,
        par: Some(PARS[usize::from(number) - 1]),
        opened_by: (number > 1).then(|| u32::from(number) - 1),
        ..Stage::default()
    };
    let mode = Mode {
        name: "haunt",
        label: "Haunt",
        detail: "Five short nights, with a relic to pick after each. Every human shows his next step.",
        fewest: true,
        ..Mode::classic("turn", Vec::new())
    };
    mode.with_stages(Stages {
        option: "rank",
        label: "Rank",
        measure: "turns",
        varies_by_seed: true,
        bank_choice: None,
        medals: vec![
            StageMedal::PAR,
            StageMedal {
                trophy: UNSEEN,
                label: "Never seen",
                emblem: "M5 10q7 7 14 0M8 13l-1 3M12 14v3M16 13l1 3",
            },
        ],
        list: (1..=RANKS).map(rank).collect(),
    })
}

fn puzzles() -> Mode {
    let stage = |(number, (name, par)): (u32, (&str, usize))| {
        let chapter = names::CHAPTERS[(number as usize - 1) / usize::from(IN_A_CHAPTER)];
        Stage::puzzle(number, name, chapter, par)
    };
    let detail = "Tiny boards with no dice and nothing hidden. Each is won within twelve turns.";
    Mode::puzzles(detail, BANK, (1..).zip(Puzzle::contents()).map(stage).collect())
}

pub fn describe() -> Description {
    let lesson = vec![
        Choice::new(Flag(true), "Teach me", "Five tiny boards, in about two minutes."),
        Choice::new(Flag(false), "Just play", "The whole swamp. Help is always one key away."),
    ];
    Description {
        pace: Swamp::PACE,
        story: STORY,
        modes: vec![
            Mode {
                detail: "The original game: win back three treasures and sail away.",
                fewest: true,
                ..Mode::classic("turn", vec![StartOption::lesson("Lessons", lesson).ignoring_seed()])
            },
            haunt(),
            puzzles(),
        ],
        actions: [bindings(), reader::bindings()].concat(),
        switches: Vec::new(),
        help: [&HELP[..], &[TRAVEL, reader::HELP]].concat(),
        mode_help: vec![
            ModeHelp {
                mode: "haunt",
                help: [&help::HAUNT[..], &help::NIGHT, &[TRAVEL, reader::HELP]].concat(),
            },
            ModeHelp { mode: "puzzle", help: [&help::PUZZLE[..], &help::NIGHT, &[reader::HELP]].concat() },
        ],
    }
}
