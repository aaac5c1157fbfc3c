//! The workshop as data: its tools, keys and help, and the pieces that a level may offer.

use serde::Serialize;

use crate::engine::cue::Ambience;
use crate::engine::description::{Action, Button, Topic};
use crate::games::group::rules::catalogue::{ACTIONS, CONDITIONS, EVENTS, Piece};
use crate::games::group::rules::{CAMPAIGN, MAX_GOALS, MAX_HINTS};
use crate::games::group::screen::sounds;

/// In the order of `Tool::ALL`.
pub const TOOLS: [Action; 12] = [
    Action::new("select", "Select", &["v"]),
    Action::new("line", "Line", &["l"]),
    Action::new("block", "Block", &["k"]),
    Action::new("arc", "Arc", &["a"]),
    Action::new("spawner", "Spawner", &["s"]),
    Action::new("finish", "Finish", &["f"]),
    Action::new("zone", "Zone", &["z"]),
    Action::new("spikes", "Spikes", &["x"]),
    Action::new("spring", "Spring", &["j"]),
    Action::new("gate", "Gate", &["g"]),
    Action::new("label", "Label", &["t"]),
    Action::new("gear", "Gear", &["o"]),
];

const COMMANDS: [Action; 17] = [
    Action::new("build", "Switch between building and testing", &["b"]).with(&[Button::R3]),
    Action::new("left", "Left", &["ArrowLeft"]).with(&[Button::Left]),
    Action::new("right", "Right", &["ArrowRight"]).with(&[Button::Right]),
    Action::new("up", "Up", &["ArrowUp"]).with(&[Button::Up]),
    Action::new("down", "Down", &["ArrowDown"]).with(&[Button::Down]),
    Action::new("place", "Click at the cursor, or take the next handle", &["Enter", "Space"])
        .with(&[Button::A]),
    Action::new("done", "Finish the shape, or put everything down", &["Escape"]).with(&[Button::B]),
    Action::new("next", "Select the next thing", &["n"]).with(&[Button::Y]),
    Action::new("split", "Add a point", &["p"]).with(&[Button::AimRight]),
    Action::new("delete", "Delete", &["Delete", "Backspace"]).with(&[Button::X]),
    Action::new("duplicate", "Duplicate", &["d"]).with(&[Button::AimLeft]),
    Action::new("last_tool", "Previous tool", &["BracketLeft"]).with(&[Button::Lt]),
    Action::new("next_tool", "Next tool", &["BracketRight"]).with(&[Button::Rt]),
    Action::new("snap", "Change the grid", &["c"]),
    Action::new("zoom_in", "Zoom in", &["Equal", "NumpadAdd"]).with(&[Button::AimUp]),
    Action::new("zoom_out", "Zoom out", &["Minus", "NumpadSubtract"]).with(&[Button::AimDown]),
    Action::new("fit", "Fit the frame", &["Digit0"]).with(&[Button::L3]),
];

const HELP: [Topic; 6] = [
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
        title: "Mistakes",
        text: "A mistake is ringed on the sheet, or shown beside its field. The draft is kept all the same, but it \
               cannot be tested or shared until it is mended.",
    },
];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    pub tools: &'static [Action],
    pub actions: &'static [Action],
    help: &'static [Topic],
    ambience: Ambience,
    pieces: Pieces,
    campaign_length: usize,
    max_goals: usize,
    max_hints: usize,
}

#[derive(Serialize)]
struct Pieces {
    events: &'static [Piece],
    conditions: &'static [Piece],
    actions: &'static [Piece],
}

pub fn describe() -> Description {
    Description {
        tools: &TOOLS,
        actions: &COMMANDS,
        help: &HELP,
        ambience: sounds::ambience(),
        pieces: Pieces { events: &EVENTS, conditions: &CONDITIONS, actions: &ACTIONS },
        campaign_length: CAMPAIGN.len(),
        max_goals: MAX_GOALS,
        max_hints: MAX_HINTS,
    }
}
