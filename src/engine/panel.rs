//! The words and buttons beside the canvas. In any text here, `{action}` stands for that action's key.

use serde::Serialize;
use ts_rs::TS;

use super::control::NamedAction;
use super::rating::Rating;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Panel {
    /// Where the game stands, such as "Turn 4". Also labels the save.
    pub heading: String,
    /// The parts of a turn, and which is now.
    pub phases: Vec<Phase>,
    /// How to make the next move.
    pub prompt: String,
    /// What to aim for now.
    pub aim: String,
    pub note: Option<Note>,
    /// The figures that the canvas shows, for those who cannot see it.
    pub status: String,
    pub buttons: Vec<PanelButton>,
    /// Wording for now, in place of the description's, for actions that are asked about first.
    pub questions: Vec<Question>,
    pub ending: Option<Ending>,
    pub speech: Option<Speech>,
}

/// For a screen reader, which is given it once.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Speech {
    /// Changes when the same words are to be said again.
    pub serial: u32,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Phase {
    pub label: &'static str,
    pub current: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Note {
    pub kind: NoteKind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NoteKind {
    Lesson,
    Hint,
    Refusal,
    Warning,
    /// What just happened.
    Account,
}

impl Note {
    pub fn new(kind: NoteKind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PanelButton {
    pub action: String,
    pub label: String,
    pub primary: bool,
    /// Set for a button that is a switch.
    pub on: Option<bool>,
}

impl PanelButton {
    pub fn new(action: impl NamedAction, label: impl Into<String>) -> Self {
        Self { action: action.name(), label: label.into(), primary: false, on: None }
    }

    pub fn presses(&self, action: impl NamedAction) -> bool {
        self.action == action.name()
    }

    pub fn switched(self, on: bool) -> Self {
        Self { on: Some(on), ..self }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Question {
    pub action: String,
    pub label: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Ending {
    /// What happened.
    pub title: String,
    /// Someone at this screen has won, or has finished a lesson.
    pub is_triumph: bool,
    /// It closes the game's story.
    pub story: String,
    pub rating: Rating,
    /// Labels and values, shown small.
    pub figures: Vec<(&'static str, String)>,
    /// The game's own ways onward, such as playing on. They take the place of Play again.
    pub buttons: Vec<PanelButton>,
}

/// Keeps braces in a person's own words from being read as a key, by an invisible joiner.
pub fn literally(text: &str) -> String {
    text.replace('{', "{\u{2060}")
}
