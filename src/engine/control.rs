//! What a player does, once the shell has turned keys and buttons into named actions.

use kurbo::Point;
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Control {
    Press(Press),
    /// The named action's key or button was let go.
    Release(String),
    Pointer(Pointer),
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Press {
    pub action: String,
    /// The keyboard's auto-repeat, not a fresh press.
    #[serde(default)]
    pub repeat: bool,
    #[serde(default)]
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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
        Self::Press(Press { action: action.into(), ..Press::default() })
    }
}

impl Pointer {
    pub fn at(&self) -> Point {
        Point::new(self.x, self.y)
    }
}
