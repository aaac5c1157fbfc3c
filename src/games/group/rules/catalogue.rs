//! Every piece that a program can hold, as data. The editor builds its form from this alone.

use serde::Serialize;
use ts_rs::TS;

use super::When;
use crate::engine::options::OptionValue::{self, Flag, Name};

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Piece {
    /// Its `event` or `type` in a program.
    pub name: &'static str,
    pub title: &'static str,
    /// How it reads in a card, before its fields.
    pub words: &'static str,
    pub about: &'static str,
    pub fields: &'static [Field],
    /// Offered only by levels whose palette names it.
    pub extra: bool,
    pub ban: Option<Ban>,
}

/// An event under which an action is forbidden.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Ban {
    pub event: When,
    pub reason: &'static str,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(untagged)]
pub enum Field {
    /// Values with their words; a new piece takes the first.
    Choice {
        name: &'static str,
        choices: &'static [(OptionValue, &'static str)],
    },
    Amount {
        name: &'static str,
        min: f64,
        max: f64,
        step: f64,
        first: f64,
        unit: &'static str,
    },
}

impl Piece {
    const fn new(name: &'static str, title: &'static str, words: &'static str, about: &'static str) -> Self {
        Self { name, title, words, about, fields: &[], extra: false, ban: None }
    }

    const fn with(self, fields: &'static [Field]) -> Self {
        Self { fields, ..self }
    }

    const fn extra(self) -> Self {
        Self { extra: true, ..self }
    }

    const fn not_in_loop(self, reason: &'static str) -> Self {
        Self { ban: Some(Ban { event: When::Loop, reason }), ..self }
    }

    pub fn is_offered(&self, palette: &[String]) -> bool {
        !self.extra || palette.iter().any(|name| name == self.name)
    }
}

const fn choice(name: &'static str, choices: &'static [(OptionValue, &'static str)]) -> Field {
    Field::Choice { name, choices }
}

const ON: Field = choice("on", &[(Flag(true), "up"), (Flag(false), "down")]);
const KIND: Field =
    choice("kind", &[(Name("terrain"), "terrain"), (Name("unit"), "a unit"), (Name("any"), "anything")]);
const SIDE: Field = choice(
    "side",
    &[
        (Name("sides"), "at a side"),
        (Name("bottom"), "below"),
        (Name("top"), "above"),
        (Name("any"), "anywhere"),
    ],
);
const RANK: Field = choice(
    "is",
    &[(Name("first"), "the first"), (Name("last"), "the last"), (Name("odd"), "odd"), (Name("even"), "even")],
);
const DASH_DIRECTION: Field = choice(
    "direction",
    &[(Name("right"), "right"), (Name("left"), "left"), (Name("up"), "up"), (Name("down"), "down")],
);
const MOVEMENT: Field = choice(
    "mode",
    &[(Name("stop"), "stop moving"), (Name("restart"), "restart moving"), (Name("toggle"), "toggle moving")],
);
const PERIOD: Field =
    Field::Amount { name: "period", min: 0.1, max: 30.0, step: 0.1, first: 1.0, unit: "s apart" };

pub const EVENTS: [Piece; 7] = [
    Piece::new(
        "collision",
        "Collision",
        "it touches something",
        "Whenever it is touching anything, even the floor.",
    ),
    Piece::new("loop", "Loop", "time passes", "All the time: sixty times a second."),
    Piece::new(
        "falling_started",
        "Falling",
        "it starts to fall",
        "When it starts to drop, off an edge, after a jump or as it appears.",
    ),
    Piece::new("landed", "Landed", "it lands", "When it touches down after any fall, even its first."),
    Piece::new("zone_entered", "Zone", "it enters a zone", "When its centre enters a painted zone.").extra(),
    Piece::new("signal", "Signal", "it hears a signal", "Just after another unit signals.").extra(),
    Piece::new("timer", "Timer", "its timer rings", "At regular times, counted from when it appears.")
        .with(&[PERIOD])
        .extra(),
];

pub const CONDITIONS: [Piece; 5] = [
    Piece::new(
        "group",
        "Group",
        "it is",
        "Another unit is close by. In a Collision trigger, it takes two others.",
    )
    .with(&[choice("member", &[(Flag(true), "in a group"), (Flag(false), "on its own")])]),
    Piece::new(
        "collider",
        "Touch",
        "it touches",
        "What it touches, and where. Counts only in a Collision trigger.",
    )
    .with(&[KIND, SIDE]),
    Piece::new("in_zone", "Zone", "it is in", "Its centre is in a zone of this colour.")
        .with(&[choice("colour", &[(Name("red"), "a red zone"), (Name("blue"), "a blue zone")])])
        .extra(),
    Piece::new("flag", "Flag", "its flag is", "Each unit has its own flag, which starts down.")
        .with(&[ON])
        .extra(),
    Piece::new("number", "Number", "its number is", "Units are numbered in the order that they appear.")
        .with(&[RANK])
        .extra(),
];

pub const ACTIONS: [Piece; 8] = [
    Piece::new("move", "Move", "move", "Rolls a little faster that way, if it is on the ground.")
        .with(&[choice("direction", &[(Name("right"), "right"), (Name("left"), "left")])]),
    Piece::new("jump", "Jump", "jump", "Springs upward, if it is on the ground."),
    Piece::new("dash", "Dash", "dash", "A sudden push, even in the air. It then has to recharge.")
        .with(&[DASH_DIRECTION])
        .not_in_loop("Dash cannot go in a Loop trigger. Pick another When first."),
    Piece::new(
        "switch_direction",
        "Switch direction",
        "switch direction",
        "Swaps left and right in every Move.",
    )
    .not_in_loop("Switch direction cannot go in a Loop trigger, where it would flip for ever. Pick another When first."),
    Piece::new("toggle_movement", "Stop or restart", "", "While a unit is stopped, its Moves brake instead.")
        .with(&[MOVEMENT]),
    Piece::new("set_flag", "Set flag", "put its flag", "Remembers one thing, for a Flag condition.")
        .with(&[ON])
        .extra(),
    Piece::new("send_signal", "Signal", "signal the others", "Every other unit hears it on the next tick.")
        .extra(),
    Piece::new("freeze", "Freeze", "freeze solid", "It turns into terrain where it is, and counts as lost.")
        .extra(),
];

pub fn all() -> impl Iterator<Item = &'static Piece> {
    EVENTS.iter().chain(&CONDITIONS).chain(&ACTIONS)
}
