//! Gives the transcript of a finished game to those who played in it.

use serde::{Deserialize, Serialize};

use super::Room;
use crate::rooms::protocol::{PersonId, ToClient};
use crate::rooms::transcript::{self, PART_BYTES};

#[derive(Clone, Serialize, Deserialize)]
pub struct Transcript {
    deflated: Vec<u8>,
    players: Vec<PersonId>,
}

impl Room {
    pub(super) fn keep_transcript(&mut self) {
        let Some(running) = &mut self.running else { return };
        let Some(bytes) = running.take_transcript() else { return };
        let seats = running.standings().into_iter().map(|standing| standing.seat);
        let players = seats.filter_map(|seat| Some(self.member(seat)?.id)).collect();
        self.transcript = Some(Transcript { deflated: transcript::deflate(&bytes), players });
        for index in 0..self.members.len() {
            self.send_transcript(index);
        }
    }

    /// Each of a player's connections is sent it, since the last may have ended before it was stored.
    pub(super) fn send_transcript(&mut self, index: usize) {
        let id = self.members[index].id;
        let own = self.transcript.as_ref().filter(|transcript| transcript.players.contains(&id));
        let deflated = own.map(|transcript| transcript.deflated.clone()).unwrap_or_default();
        let mut parts = deflated.chunks(PART_BYTES);
        while let Some(part) = parts.next() {
            self.send_to(index, &ToClient::Transcript { part: part.into(), is_last: parts.len() == 0 });
        }
    }
}
