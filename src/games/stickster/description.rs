//! What the shell needs to know to offer the game: its story, options, keys and help.

use super::action::Action;
use super::rules::{Hunt, MAX_RUNNERS};
use crate::engine::Game;
use crate::engine::description::{Binding, Description, GamepadButton, Switch, Topic};
use crate::engine::mode::Mode;
use crate::engine::options::OptionValue::{Flag, Name, Number};
use crate::engine::options::{Choice, StartOption};

const STORY: [&str; 3] = [
    "The Stickster has got into the notebook, and he eats lines.",
    "You are made of lines. So are your friends. Each of you has a gun that fires dots of ink.",
    "He is faster than you, and he always comes back. Shoot him, or run.",
];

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

const HELP: [Topic; 12] = [
    Topic {
        title: "Classic: the hunt",
        text: "Whoever lands the last hit on the Stickster scores 1. Shooting a companion costs 1, unless \
               their score is below zero. Dying costs nothing. After ten minutes the top score wins; to \
               take the lead you must pass it, not tie.",
    },
    Topic {
        title: "Classic: the dotgun",
        text: "Your gun holds six dots, and refills three seconds after you fire the first. Three straight \
               hits kill him; diagonal ones count half. Five hits break any wall but the outer one. If a \
               ladder is blocked, trying to climb turns you to face up or down it, and you can shoot that \
               way.",
    },
    Topic {
        title: "Classic: staying alive",
        text: "He outruns you, and may dodge. Meet him at the end of a long corridor, or in the middle of a \
               room. If he seizes you, you have a moment left to turn and fire.",
    },
    Topic {
        title: "Classic: finding him",
        text: "The tracker, with its red arrow, gives his direction and rough distance, or his level if it \
               is not yours. Sounds carry across a whole level, and far ones echo. Your position is shown \
               as three numbers: how far east, how far north, and the level. The northwest corner is 2-40, \
               and the southeast is 40-2.",
    },
    Topic {
        title: "Classic: ladders",
        text: "Each kill opens a deeper level, up to six, and he comes back on the lowest. A ladder that \
               stands on the floor goes up, and one in a hole goes down. He climbs too.",
    },
    Topic {
        title: "The Descent",
        text: "Gather each page's ink blots to open its ladder, and step on it. The last of the eight pages \
               is a fight. Lives are shared, and a stray gives you another. Stand beside a fallen friend to \
               redraw them for nothing. Points come from blots, from quick pages and from lives left over.",
    },
    Topic {
        title: "The Skirmish",
        text: "You have two minutes on one small page, with one pen, against one of his tricks. Blots and \
               kills score, and being caught costs points. Alone, half of the par wins. In company, the \
               top score does.",
    },
    Topic {
        title: "How he hunts you",
        text: "In the Descent and the Skirmish he follows your footprints, shots and splashes. He tracks \
               more slowly than you run, but charges while he sees you, and finds anyone who waits. Only \
               inkwells refill your gun, and dots never hurt a friend. Each time you kill him, he returns angrier. The \
               first time that he plays a new trick, he lets his catch go.",
    },
    Topic {
        title: "Pens",
        text: "Between the pages of a Descent you pick one of three pens. Most work by themselves, and you \
               keep them all. A few are held in the hand, one at a time: {down} or the round button uses \
               that one, and it then has to recharge.",
    },
    Topic {
        title: "Playing the Stickster",
        text: "In a Skirmish you can be him. You smell footprints through walls, and the red arrow points \
               to the last noise. Touch a figure to seize it. {fire} claws the wall ahead, and {down} dives \
               beneath the page, to come up near that noise.",
    },
    Topic {
        title: "Commands",
        text: "{command} opens the command line, and Tab completes: Say, Who, Up, Down, Help, and Kick, \
               with which the host sends a guest or a bot home.",
    },
    Topic {
        title: "Other ways to play",
        text: "When you play alone, both players' keys work. On a gamepad the left stick moves and the \
               right one aims. On a touch screen, drag on the left to move, and tap there to climb; drag on \
               the right to aim, and let go to fire.",
    },
];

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
        story: STORY,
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
                ..Mode::classic("point", skirmish)
            },
        ],
        actions: bindings(),
        switches: vec![Switch { name: "no_captions", label: "Hide sound captions", keys: &[] }],
        help: HELP.into(),
    }
}
