//! What a player does, once the shell has turned keys and buttons into named actions.

use kurbo::Point;
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::json;

/// A screen's `Action` enum. The shell knows each variant by the string that it serializes as.
pub trait NamedAction: Copy + PartialEq + Serialize + DeserializeOwned {
    fn name(self) -> String {
        json::write(&self).trim_matches('"').into()
    }

    fn named(name: &str) -> Option<Self> {
        Self::deserialize(StrDeserializer::<Error>::new(name)).ok()
    }
}

/// The shell gives an action by its name, and a screen gets it as an enum.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Control<Action = String> {
    Press(Press<Action>),
    /// The action's key or button was let go.
    Release(Action),
    Pointer(Pointer),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Press<Action = String> {
    pub action: Action,
    /// The keyboard's auto-repeat, not a fresh press.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub repeat: bool,
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Pointer {
    pub phase: PointerPhase,
    /// In CSS pixels from the canvas's top left.
    pub x: f64,
    pub y: f64,
    #[serde(default)]
    pub touch: bool,
    /// Tells fingers apart.
    #[serde(default)]
    pub id: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    /// It left the canvas, or the browser took the gesture over.
    Cancel,
}

impl Control {
    pub fn press(action: &str) -> Self {
        Self::Press(Press { action: action.into(), repeat: false, shift: false })
    }

    /// `None` if it names an action that the enum lacks, or points at no place.
    pub fn typed<Action: NamedAction>(&self) -> Option<Control<Action>> {
        Some(match *self {
            Self::Press(Press { ref action, repeat, shift }) => {
                Control::Press(Press { action: Action::named(action)?, repeat, shift })
            }
            Self::Release(ref action) => Control::Release(Action::named(action)?),
            Self::Pointer(pointer) if pointer.at().is_finite() => Control::Pointer(pointer),
            Self::Pointer(_) => return None,
        })
    }
}

impl Pointer {
    pub fn at(&self) -> Point {
        Point::new(self.x, self.y)
    }
}
