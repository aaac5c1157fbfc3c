//! A game as data, from which the shell builds its forms, help and touch buttons.

use serde::Serialize;
use ts_rs::TS;

use super::Pace;
use super::control::NamedAction;
use super::grid::Direction;
use super::json::Object;
use super::mode::{MODE, Mode};
use super::options::StartOption;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    pub pace: Pace,
    pub story: [&'static str; 3],
    /// At least one. The first is the default.
    pub modes: Vec<Mode>,
    pub actions: Vec<Binding>,
    pub switches: Vec<Switch>,
    /// For every mode that `mode_help` does not name.
    pub help: Vec<Topic>,
    pub mode_help: Vec<ModeHelp>,
}

/// The whole help of a mode that has rules of its own.
#[derive(Clone, Debug, Serialize, TS)]
pub struct ModeHelp {
    pub mode: &'static str,
    pub help: Vec<Topic>,
}

/// An action, and the keys and buttons that ask for it.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Binding {
    pub name: String,
    pub label: &'static str,
    /// A single character binds by letter; anything longer is a position (`KeyboardEvent.code`).
    pub keys: &'static [&'static str],
    pub buttons: &'static [GamepadButton],
    /// Its arm of the on-screen direction pad.
    pub pad: Option<Direction>,
    /// If set, the pause dialog offers the action, and asks this first.
    pub question: Option<&'static str>,
    /// Whose screen it goes to, where two people play at once.
    pub screen: u8,
    /// It only reads the board out. A game that has such actions is announced to screen readers.
    pub reads: bool,
}

/// Of a gamepad in the standard layout. The directions are the pad's and the left stick's; aiming is the
/// right stick's. Menu pauses, Y hints, and the bumpers undo and redo a turn.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GamepadButton {
    A,
    B,
    X,
    Y,
    Lb,
    Rb,
    Lt,
    Rt,
    L3,
    R3,
    Up,
    Down,
    Left,
    Right,
    AimUp,
    AimDown,
    AimLeft,
    AimRight,
}

impl Binding {
    pub fn new(action: impl NamedAction, label: &'static str, keys: &'static [&'static str]) -> Self {
        let name = action.name();
        Self { name, label, keys, buttons: &[], pad: None, question: None, screen: 0, reads: false }
    }

    pub fn with(self, buttons: &'static [GamepadButton]) -> Self {
        Self { buttons, ..self }
    }

    pub fn reading(self) -> Self {
        Self { reads: true, ..self }
    }

    /// On the screen's direction pad, and on a gamepad's.
    pub fn on_pad(self, arm: Direction) -> Self {
        let buttons: &[GamepadButton] = match arm {
            Direction::Up => &[GamepadButton::Up],
            Direction::Down => &[GamepadButton::Down],
            Direction::Left => &[GamepadButton::Left],
            Direction::Right => &[GamepadButton::Right],
        };
        Self { pad: Some(arm), buttons, ..self }
    }

    pub fn for_screen(self, screen: u8) -> Self {
        Self { screen, ..self }
    }

    pub fn asking(self, question: &'static str) -> Self {
        Self { question: Some(question), ..self }
    }
}

/// A display setting, off at first. The shell keeps it and passes it back in each frame.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Switch {
    pub name: &'static str,
    pub label: &'static str,
    pub keys: &'static [&'static str],
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Topic {
    pub title: &'static str,
    /// `{action}` stands for that action's key.
    pub text: &'static str,
}

/// What `describe()` gives a program.
#[derive(Serialize)]
struct Published<'a> {
    /// Those of the default mode.
    options: &'a [StartOption],
    #[serde(flatten)]
    description: &'a Description,
}

impl Description {
    pub fn published(&self) -> impl Serialize {
        Published { options: &self.modes[0].options, description: self }
    }

    /// Fills in what a record lacks because it is older than an option, or than the game's second mode.
    pub fn with_defaults(&self, mut options: Object) -> Object {
        let mode = self.mode_of(&options);
        if self.modes.len() > 1 {
            options.entry(MODE).or_insert(mode.name.into());
        }
        for option in &mode.options {
            options.entry(option.name).or_insert(option.default.into());
        }
        options
    }

    /// A name that is no mode's gives the default mode.
    pub fn mode_named(&self, name: &str) -> &Mode {
        self.modes.iter().find(|mode| mode.name == name).unwrap_or(&self.modes[0])
    }

    pub fn mode_of(&self, options: &Object) -> &Mode {
        self.mode_named(options.get(MODE).and_then(|name| name.as_str()).unwrap_or_default())
    }
}
