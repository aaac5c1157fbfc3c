//! The workshop as data: its tools, keys and help, and the pieces that a level may offer.

use serde::Serialize;
use ts_rs::TS;

use super::action::Action;
use super::tool::Tool;
use crate::engine::description::{Binding, GamepadButton, Topic};
use crate::engine::grid::Direction;
use crate::games::group::rules::catalogue::{ACTIONS, CONDITIONS, EVENTS, Piece};
use crate::games::group::rules::{CAMPAIGN, MAX_GOALS, MAX_HINTS, MAX_SHEETS};

fn tool_bindings() -> Vec<Binding> {
    vec![
        Binding::new(Action::Tool(Tool::Select), "Select", &["v"]),
        Binding::new(Action::Tool(Tool::Line), "Line", &["l"]),
        Binding::new(Action::Tool(Tool::Block), "Block", &["k"]),
        Binding::new(Action::Tool(Tool::Arc), "Arc", &["a"]),
        Binding::new(Action::Tool(Tool::Spawner), "Spawner", &["s"]),
        Binding::new(Action::Tool(Tool::Finish), "Finish", &["f"]),
        Binding::new(Action::Tool(Tool::Zone), "Zone", &["z"]),
        Binding::new(Action::Tool(Tool::Spikes), "Spikes", &["x"]),
        Binding::new(Action::Tool(Tool::Spring), "Spring", &["j"]),
        Binding::new(Action::Tool(Tool::Gate), "Gate", &["g"]),
        Binding::new(Action::Tool(Tool::Crate), "Crate", &["q"]),
        Binding::new(Action::Tool(Tool::SeeSaw), "See-saw", &["w"]),
        Binding::new(Action::Tool(Tool::Conveyor), "Conveyor", &["e"]),
        Binding::new(Action::Tool(Tool::Lift), "Lift", &["i"]),
        Binding::new(Action::Tool(Tool::Flap), "Flap", &["r"]),
        Binding::new(Action::Tool(Tool::Label), "Label", &["t"]),
        Binding::new(Action::Tool(Tool::Gear), "Gear", &["o"]),
    ]
}

fn command_bindings() -> Vec<Binding> {
    vec![
        Binding::new(Action::Build, "Switch between building and testing", &["b"]).with(&[GamepadButton::R3]),
        Binding::new(Action::Arrow(Direction::Left), "Left", &["ArrowLeft"]).with(&[GamepadButton::Left]),
        Binding::new(Action::Arrow(Direction::Right), "Right", &["ArrowRight"]).with(&[GamepadButton::Right]),
        Binding::new(Action::Arrow(Direction::Up), "Up", &["ArrowUp"]).with(&[GamepadButton::Up]),
        Binding::new(Action::Arrow(Direction::Down), "Down", &["ArrowDown"]).with(&[GamepadButton::Down]),
        Binding::new(Action::Place, "Click at the cursor, or take the next handle", &["Enter", "Space"])
            .with(&[GamepadButton::A]),
        Binding::new(Action::Done, "Finish the shape, or put everything down", &["Escape"])
            .with(&[GamepadButton::B]),
        Binding::new(Action::Next, "Select the next thing", &["n"]).with(&[GamepadButton::Y]),
        Binding::new(Action::Split, "Add a point", &["p"]).with(&[GamepadButton::AimRight]),
        Binding::new(Action::Delete, "Delete", &["Delete", "Backspace"]).with(&[GamepadButton::X]),
        Binding::new(Action::Duplicate, "Duplicate", &["d"]).with(&[GamepadButton::AimLeft]),
        Binding::new(Action::LastTool, "Previous tool", &["BracketLeft"]).with(&[GamepadButton::Lt]),
        Binding::new(Action::NextTool, "Next tool", &["BracketRight"]).with(&[GamepadButton::Rt]),
        Binding::new(Action::Snap, "Change the grid", &["c"]),
        Binding::new(Action::ZoomIn, "Zoom in", &["Equal", "NumpadAdd"]).with(&[GamepadButton::AimUp]),
        Binding::new(Action::ZoomOut, "Zoom out", &["Minus", "NumpadSubtract"])
            .with(&[GamepadButton::AimDown]),
        Binding::new(Action::Fit, "Fit the frame", &["Digit0"]).with(&[GamepadButton::L3]),
    ]
}

const HELP: [Topic; 7] = [
    Topic {
        title: "Five minutes",
        text: "Draw some ground, place a spawner above it and a finish on it, and press Test. Write a program that \
               wins, then press Share: the link holds the whole level, and your proof that it can be solved.",
    },
    Topic {
        title: "Terrain",
        text: "Drag for one line or a square block. Click point after point for a longer line or any block, and \
               click the last point again to finish. An arc takes its two ends and then its bulge. Lines can be \
               touched from both sides; blocks are solid, and may not cross themselves.",
    },
    Topic {
        title: "Changing things",
        text: "With Select, drag a thing to move it and its handles to reshape it. The small dots between handles \
               add a point. Points snap to the grid and to the terrain's corners. The dashed frame is what a \
               player sees, and a unit that falls below the red line is lost; both can be dragged.",
    },
    Topic {
        title: "Getting about",
        text: "Drag the empty sheet, or drag with the middle or right button, to pan. The wheel zooms. Two \
               fingers do both.",
    },
    Topic {
        title: "Without a pointer",
        text: "{up} {left} {down} {right} move the cursor, or whatever is selected, and Shift strides. {place} uses \
               the tool in hand. Once a thing is selected, each further {place} takes its next handle.",
    },
    Topic {
        title: "Cheap solutions",
        text: "The Goals tab can search for small programs that meet your goals, and warns you of any that is too \
               easy. Try one to see how it gets through, and then close that way.",
    },
    Topic {
        title: "Mistakes",
        text: "A mistake is ringed on the sheet, or shown beside its field. The draft is kept all the same, but it \
               cannot be tested or shared until it is mended.",
    },
];

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EditorDescription {
    pub tools: Vec<Binding>,
    pub actions: Vec<Binding>,
    help: &'static [Topic],
    pieces: Pieces,
    campaign_length: usize,
    max_goals: usize,
    max_hints: usize,
    max_sheets: usize,
}

#[derive(Serialize, TS)]
pub struct Pieces {
    events: &'static [Piece],
    conditions: &'static [Piece],
    actions: &'static [Piece],
}

pub fn describe() -> EditorDescription {
    EditorDescription {
        tools: tool_bindings(),
        actions: command_bindings(),
        help: &HELP,
        pieces: Pieces { events: &EVENTS, conditions: &CONDITIONS, actions: &ACTIONS },
        campaign_length: CAMPAIGN.len(),
        max_goals: MAX_GOALS,
        max_hints: MAX_HINTS,
        max_sheets: MAX_SHEETS,
    }
}
