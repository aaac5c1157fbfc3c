//! Online rooms for any game: lobby, host, seats, chat and bans. Nothing here has a socket or a clock.
//!
//! A game is hosted by implementing [`Match`], and played by implementing [`GameClient`].
//! docs/online.md describes the protocol.

pub mod access_lists;
mod client;
mod code;
mod description;
mod hosted;
pub mod limits;
mod page_room;
pub mod protocol;
mod room;
mod ticker;
pub mod transcript;
pub mod words;

pub use client::{GameClient, News, RoomClient};
pub use code::Code;
pub use description::{PublicRoom, RoomDescription};
pub use hosted::{BotLine, HostedGame, HostedMode, Match, MatchPlan, Participant, PlayerScore, Seeds};
pub use page_room::PageRoom;
pub use room::{Capacity, ConnectionId, EMPTY_ROOM_LIFETIME, JoinRequest, Outgoing, Room, RoomSummary};
pub use ticker::{TickCount, Ticker};
