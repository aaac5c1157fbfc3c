//! A game as data, from which the shell builds its forms, help and touch buttons.

use serde::Serialize;

use super::control::NamedAction;
use super::cue::Ambience;
use super::grid::Direction;
use super::seed::Seed;
use super::{Pace, Refusal, json};

#[derive(Clone, Debug, Serialize)]
pub struct Description {
    pub pace: Pace,
    pub story: [&'static str; 3],
    pub options: Vec<StartOption>,
    pub actions: Vec<Binding>,
    pub switches: Vec<Switch>,
    pub help: Vec<Topic>,
    pub ambience: Ambience,
}

#[derive(Clone, Debug, Serialize)]
pub struct StartOption {
    pub name: &'static str,
    pub label: &'static str,
    pub choices: Vec<Choice>,
    pub default: Value,
    /// What the form offers to someone who has never played.
    pub first: Value,
    /// Not carried over from one game to the next, as a lesson is not.
    pub once: bool,
}

/// What an option can be set to.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
pub enum Value {
    Flag(bool),
    Number(u32),
    Name(&'static str),
}

#[derive(Clone, Debug, Serialize)]
pub struct Choice {
    pub value: Value,
    pub label: &'static str,
    pub detail: &'static str,
}

impl Choice {
    pub const fn new(value: Value, label: &'static str, detail: &'static str) -> Self {
        Self { value, label, detail }
    }
}

/// An action, and the keys and buttons that ask for it.
#[derive(Clone, Debug, Serialize)]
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
#[derive(Clone, Copy, Debug, Serialize)]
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
#[derive(Clone, Debug, Serialize)]
pub struct Switch {
    pub name: &'static str,
    pub label: &'static str,
    pub keys: &'static [&'static str],
}

#[derive(Clone, Debug, Serialize)]
pub struct Topic {
    pub title: &'static str,
    /// `{action}` stands for that action's key.
    pub text: &'static str,
}

impl StartOption {
    /// The JSON of the value that `given` means. Links and command lines give every value as text.
    fn resolve(&self, given: &str) -> Result<String, Refusal> {
        let bare = |value: &str| value.trim_matches(['"', ' ']).to_ascii_lowercase();
        let values = self.choices.iter().map(|choice| json::write(&choice.value));
        match given {
            "null" => Ok(json::write(&self.default)),
            // Such as a level of one's own, which is for the game to judge.
            _ if given.starts_with('{') => Ok(given.into()),
            _ => values.clone().find(|value| bare(value) == bare(given)).ok_or_else(|| {
                let known: Vec<String> = values.map(|value| bare(&value)).collect();
                let reason = format!("{} is not one of {}", json::shortened(given), known.join(", "));
                Refusal::new(reason).within(self.name)
            }),
        }
    }
}

impl Description {
    /// Parts a JSON object of start options into its seed and the rest, with defaults filled in.
    pub fn complete(&self, options: &str) -> Result<(Option<Seed>, String), Refusal> {
        let given = json::members(options).map_err(|refusal| refusal.within("options"))?;
        let value_of = |name| given.iter().rfind(|(key, _)| key == name).map_or("null", |(_, value)| value);
        let described = |name: &str| name == "seed" || self.options.iter().any(|option| option.name == name);
        let mut members = Vec::new();
        for option in &self.options {
            members.push(format!("\"{}\":{}", option.name, option.resolve(value_of(option.name))?));
        }
        for (name, value) in given.iter().filter(|(name, _)| !described(name)) {
            members.push(format!("{}:{value}", json::write::<str>(name)));
        }
        Ok((Seed::from_option(value_of("seed"))?, format!("{{{}}}", members.join(","))))
    }
}
