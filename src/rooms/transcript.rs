//! A finished game on its way to its players: its seed and its inputs, in the game's own encoding.
//!
//! A room only keeps that much. Each player's page plays it through, to make their own result and record.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::{HostedGame, words};
use crate::engine::session::Transcribed;
use crate::engine::{Refusal, Seat};

/// Whether or not it is deflated.
pub const MAX_BYTES: usize = 2 << 20;
/// Every browser's data channels carry a message of this size.
pub const PART_BYTES: usize = 16_000;
/// The quickest, since the room's next tick is waiting.
const COMPRESSION_LEVEL: u8 = 1;

pub fn deflate(transcript: &[u8]) -> Vec<u8> {
    compress_to_vec(transcript, COMPRESSION_LEVEL)
}

pub fn damaged() -> Refusal {
    Refusal::new(words::BAD_TRANSCRIPT)
}

/// `deflated` is as a room sent it, and so is untrusted.
pub fn read(game: &HostedGame, deflated: &[u8], seat: Seat) -> Result<Transcribed, Refusal> {
    let transcript = decompress_to_vec_with_limit(deflated, MAX_BYTES).map_err(|_| damaged())?;
    (game.transcribe)(&transcript, seat)
}
