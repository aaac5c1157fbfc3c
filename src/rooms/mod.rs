//! Online rooms for any game: lobby, host, seats, chat and bans. Nothing here has a socket or a clock.
//!
//! A game is hosted by implementing [`Match`], and played by implementing [`GameClient`].
//! docs/online.md describes the protocol.

pub mod access_lists;
mod client;
mod code;
mod description;
mod hosted;
pub mod protocol;
mod room;
pub mod words;

pub use client::{GameClient, News, RoomClient};
pub use code::Code;
pub use description::{PublicRoom, RoomDescription};
pub use hosted::{BotLine, HostedGame, HostedMode, Match, MatchPlan, Participant, PlayerScore};
pub use room::{Capacity, ConnectionId, EMPTY_ROOM_LIFETIME, JoinRequest, Outgoing, Room, RoomSummary};
