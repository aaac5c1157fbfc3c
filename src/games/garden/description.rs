//! What the shell needs to know to offer the game: its story, options, keys and help.

use super::action::Action;
use super::modes::duel::foes::FOES;
use super::modes::puzzle::{BANK, IN_A_CHAPTER, Puzzle};
use super::results::TRAP;
use super::rules::Garden;
use super::screen::switches;
use super::words::duel::RIVALS;
use super::words::help::{self, STORY};
use super::words::puzzle::CHAPTERS;
use crate::engine::description::{Binding, Description, GamepadButton, ModeHelp, Switch, Topic};
use crate::engine::grid::Direction;
use crate::engine::mode::{Mode, STARS, Stage, StageMedal, Stages};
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

fn players() -> StartOption {
    let choices = vec![
        Choice::new(Number(1), "One", "You against the Foe."),
        Choice::new(Number(2), "Two", "A friend plays the Foe, taking turns at this screen."),
    ];
    StartOption::players("players", choices)
}

fn duels() -> Mode {
    let stage = |index: usize| Stage {
        number: index as u32 + 1,
        id: format!("foe-{}", index + 1),
        name: format!("{}, {}", RIVALS[index].name, RIVALS[index].title),
        goals: STARS,
        par: Some(FOES[index].par as i32),
        opened_by: (index > 0).then_some(index as u32),
        ..Stage::default()
    };
    let mode = Mode {
        name: "duel",
        label: "Duel",
        detail: "A small, mirrored garden, and five Foes who shift rows against you.",
        fewest: true,
        ..Mode::classic("turn", vec![players()])
    };
    mode.with_stages(Stages {
        option: "foe",
        label: "Foe",
        measure: "turns",
        varies_by_seed: true,
        bank_choice: None,
        medals: vec![
            StageMedal::PAR,
            StageMedal {
                trophy: TRAP,
                label: "Trapped by the Rogue",
                emblem: "M5 8l3 5 4-6 4 6 3-5M6 17h12",
            },
        ],
        list: (0..RIVALS.len()).map(stage).collect(),
    })
}

fn puzzles() -> Mode {
    let stage = |(number, (name, par)): (u32, (&str, usize))| {
        let chapter = CHAPTERS[(number as usize - 1) / usize::from(IN_A_CHAPTER)];
        Stage::puzzle(number, name, chapter, par)
    };
    let detail = "Small boards with no dice. Shift your way to the portal in a few turns.";
    Mode::puzzles(detail, BANK, (1..).zip(Puzzle::contents()).map(stage).collect())
}

pub fn describe() -> Description {
    let with_controls = |rules: &[Topic]| [rules, &help::CONTROLS, &[reader::HELP]].concat();
    let classic = Mode {
        detail: "The original game: outscore the Foe, and open three portals.",
        ..Mode::classic("point", options())
    };
    Description {
        pace: Garden::PACE,
        story: STORY,
        modes: vec![classic, duels(), puzzles()],
        actions: [bindings(), reader::bindings()].concat(),
        switches: vec![
            Switch { name: switches::NUMERALS, label: "Number the gems by shade", keys: &["n"] },
            Switch { name: switches::QUICK_TURNS, label: "Quick turns: skip the shift", keys: &["q"] },
            Switch { name: switches::NO_NOTEBOOK, label: "Hide the clue’s rings", keys: &["b"] },
        ],
        help: with_controls(&help::CLASSIC),
        mode_help: vec![
            ModeHelp { mode: "duel", help: with_controls(&help::DUEL) },
            ModeHelp { mode: "puzzle", help: with_controls(&help::PUZZLE) },
        ],
    }
}

fn options() -> Vec<StartOption> {
    let difficulties = vec![
        Choice::new(Name("gentle"), "Gentle", "A small, bright garden. The Rogue is slow to wake."),
        Choice::new(Name("classic"), "Classic", "Every rule of the original, on 16 by 16."),
        Choice::new(Name("fierce"), "Fierce", "Classic, and the Foe shifts rows against you."),
    ];
    let lesson = vec![
        Choice::new(Flag(true), "Teach me", "Short prompts explain each rule as it comes up."),
        Choice::new(Flag(false), "Just play", "No prompts. Help is always one key away."),
    ];
    let difficulty = StartOption::new("difficulty", "Difficulty", difficulties, Name("classic"));
    vec![
        StartOption { first: Name("gentle"), ..difficulty },
        players(),
        StartOption::lesson("Lesson", lesson),
    ]
}
