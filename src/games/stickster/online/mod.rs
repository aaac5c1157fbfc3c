//! Online rooms, with no socket and no clock: what is said, who decides, and what a player is shown.
//! docs/online.md describes the protocol.

pub mod client;
mod code;
pub mod door_lists;
pub mod room;
pub mod wire;
mod wire_view;

pub use code::Code;
pub use wire_view::{Noticed, WireView};

pub use super::screen::page::pen;
use crate::engine::description::{Description, Topic};

/// The offline game's, with help for a room.
pub fn describe() -> Description {
    let mut description = super::description::describe();
    let text = "Nothing pauses: the pause key opens the room's menu, with its link, its people and its chat. To talk, \
                open the command line and type. If you are cut off, the page comes back by itself, and your score is \
                kept. A spectator changes player with west and east, and can take a free seat from the menu.";
    description.help.insert(0, Topic { title: "In a room", text });
    description
}
