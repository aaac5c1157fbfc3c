//! What the shell needs to know to offer the game: its story, options, keys and help.

use super::action::Action;
use super::rules::{Hunt, MAX_RUNNERS};
use super::words::help;
use crate::engine::Game;
use crate::engine::description::{Binding, Description, GamepadButton, ModeHelp, Switch};
use crate::engine::mode::Mode;
use crate::engine::options::OptionValue::{Flag, Name, Number};
use crate::engine::options::{Choice, StartOption};

/// With one player, the second's keys work for the first.
fn bindings() -> Vec<Binding> {
    vec![
        Binding::new(Action::N, "North", &["KeyW"]).with(&[GamepadButton::Up]),
        Binding::new(Action::W, "West", &["KeyA"]).with(&[GamepadButton::Left]),
        Binding::new(Action::S, "South", &["KeyS"]).with(&[GamepadButton::Down]),
        Binding::new(Action::E, "East", &["KeyD"]).with(&[GamepadButton::Right]),
        Binding::new(Action::Fire, "Fire", &["Space"]).with(&[GamepadButton::A, GamepadButton::Rt]),
        Binding::new(Action::Up, "Climb up", &["KeyQ"]).with(&[GamepadButton::Lb]),
        Binding::new(Action::Down, "Climb down, or use your pen", &["KeyE"]).with(&[GamepadButton::Rb]),
        Binding::new(Action::Turn, "Hold to turn on the spot", &["KeyC"]).with(&[GamepadButton::Lt]),
        Binding::new(Action::Who, "List who is in view", &["KeyR"]).with(&[GamepadButton::X]),
        Binding::new(Action::Command, "Chat, or type a command", &["Enter", "NumpadEnter"])
            .with(&[GamepadButton::B]),
        Binding::new(Action::AimN, "Aim north", &[]).with(&[GamepadButton::AimUp]),
        Binding::new(Action::AimW, "Aim west", &[]).with(&[GamepadButton::AimLeft]),
        Binding::new(Action::AimS, "Aim south", &[]).with(&[GamepadButton::AimDown]),
        Binding::new(Action::AimE, "Aim east", &[]).with(&[GamepadButton::AimRight]),
        Binding::new(Action::PickFirst, "Pick the first pen", &["Digit1"]),
        Binding::new(Action::PickSecond, "Pick the second pen", &["Digit2"]),
        Binding::new(Action::PickThird, "Pick the third pen", &["Digit3"]),
        Binding::new(Action::N2, "North (player two)", &["ArrowUp", "Numpad8"]).for_screen(1),
        Binding::new(Action::W2, "West (player two)", &["ArrowLeft", "Numpad4"]).for_screen(1),
        Binding::new(Action::S2, "South (player two)", &["ArrowDown", "Numpad2"]).for_screen(1),
        Binding::new(Action::E2, "East (player two)", &["ArrowRight", "Numpad6"]).for_screen(1),
        Binding::new(Action::Nw2, "Northwest (player two)", &["Numpad7"]).for_screen(1),
        Binding::new(Action::Ne2, "Northeast (player two)", &["Numpad9"]).for_screen(1),
        Binding::new(Action::Sw2, "Southwest (player two)", &["Numpad1"]).for_screen(1),
        Binding::new(Action::Se2, "Southeast (player two)", &["Numpad3"]).for_screen(1),
        Binding::new(Action::Fire2, "Fire (player two)", &["Slash", "Numpad5"]).for_screen(1),
        Binding::new(Action::Up2, "Climb up (player two)", &["Comma", "Insert"]).for_screen(1),
        Binding::new(Action::Down2, "Climb down, or use a pen (player two)", &["Period", "Delete"])
            .for_screen(1),
        Binding::new(Action::Turn2, "Turn on the spot (player two)", &["Semicolon"]).for_screen(1),
        Binding::new(Action::Who2, "List who is in view (player two)", &["Backspace"]).for_screen(1),
    ]
}

pub fn describe() -> Description {
    let lesson = vec![
        Choice::new(
            Flag(true),
            "Teach me",
            "Learn the maze alone. The Stickster sleeps until your first shot.",
        ),
        Choice::new(Flag(false), "Just play", "Straight into the hunt."),
    ];
    let skills = vec![
        Choice::new(Name("easy"), "Easy", "They take 0.7 s to notice anyone."),
        Choice::new(Name("normal"), "Normal", "They take half a second to notice anyone."),
        Choice::new(Name("hard"), "Hard", "They take 0.3 s to notice anyone."),
    ];
    let players = vec![
        Choice::new(Number(1), "One", ""),
        Choice::new(Number(2), "Two", "A view each, with keys, a gamepad or touch."),
    ];
    let sides = vec![
        Choice::new(Flag(false), "A stick figure", "Gather blots, and keep ahead of him."),
        Choice::new(
            Flag(true),
            "The Stickster",
            "Hunt by footprints and sound. Alone, you get two bots to hunt.",
        ),
    ];
    let bots = |label, most: u32, default| {
        StartOption::new("bots", label, (0..=most).map(Choice::number).collect(), Number(default))
    };
    let most_in_a_chase = u32::from(MAX_RUNNERS) - 1;
    let skill = StartOption::new("skill", "Bots' skill", skills, Name("normal"));
    let players = StartOption::players("players", players);
    let classic = vec![
        StartOption::lesson("Lesson", lesson),
        bots("Bot companions", 7, 3),
        skill.clone(),
        players.clone(),
    ];
    let descent = vec![bots("Bot companions", most_in_a_chase, 0), players.clone()];
    let side = StartOption::new("monster", "Play as", sides, Flag(false));
    let skirmish = vec![side, bots("Bot rivals", most_in_a_chase, 0), skill, players];
    Description {
        pace: Hunt::PACE,
        story: help::STORY,
        modes: vec![
            Mode {
                detail: "The original hunt: ten minutes in the maze, with bots or a friend.",
                ..Mode::classic("point", classic)
            },
            Mode {
                name: "descent",
                label: "Descent",
                detail: "Eight pages, a few lives, and a monster who follows your footprints.",
                ..Mode::classic("point", descent)
            },
            Mode {
                name: "skirmish",
                label: "Skirmish",
                detail: "Two minutes on one small page, against a par.",
                short: true,
                bank_size: super::modes::skirmish::BANK.size(),
                ..Mode::classic("point", skirmish)
            },
        ],
        actions: bindings(),
        switches: vec![Switch { name: "no_captions", label: "Hide sound captions", keys: &[] }],
        help: help::CLASSIC.into(),
        mode_help: vec![
            ModeHelp { mode: "descent", help: help::DESCENT.into() },
            ModeHelp { mode: "skirmish", help: help::SKIRMISH.into() },
        ],
    }
}
