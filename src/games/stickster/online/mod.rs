//! The hunt in an online room: how its inputs and views travel, who is in the maze, and prediction.

mod client;
mod hosted;
mod input_queue;
mod limits;
mod log;
mod modes;
mod seating;
mod transcript;
mod wire_chase;
mod wire_input;
mod wire_view;

pub use self::client::HuntClient;
pub use self::hosted::{HOSTED, HostedHunt};
pub use self::log::Log;
pub use self::wire_chase::WireChase;
pub use self::wire_input::{InputBatch, Keys};
pub use self::wire_view::{WireEvent, WireView};
use super::rules::BOT_NAMES;
pub use super::screen::seat_color;
use crate::engine::description::{Description, Topic};
use crate::rooms::RoomDescription;

/// Each input message, and each view, covers this many ticks.
const TICKS_PER_MESSAGE: u32 = 2;

pub const ROOM_DESCRIPTION: RoomDescription = RoomDescription {
    title: "Hunt together",
    invitation: "Hunt the Stickster with me",
    match_noun: "hunt",
    min_players: 0,
    draws_chat: true,
    max_bots: BOT_NAMES.len(),
    modes: &modes::MODES,
};

/// The offline game's, with help for a room.
pub fn describe() -> Description {
    let mut description = super::description::describe();
    let text = "Nothing pauses: the pause key opens the room's menu, with its link, its people and its chat. To talk, \
                open the command line and type. If you are cut off, the page comes back by itself, and your score is \
                kept. A spectator changes player with west and east, and can take a free seat from the menu. \
                The host chooses the mode in the lobby, and can take everyone back there from the menu.";
    let of_modes = description.mode_help.iter_mut().map(|mode| &mut mode.help);
    for help in of_modes.chain([&mut description.help]) {
        help.insert(0, Topic { title: "In a room", text });
    }
    description
}
