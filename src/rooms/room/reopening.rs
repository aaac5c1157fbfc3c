//! What a room's host is given to keep, and what the room makes of it after a restart.

use std::time::Duration;

use super::bans::Bans;
use super::member::Member;
use super::{Outgoing, Room};
use crate::rooms::access_lists::{AccessLists, Fingerprint, KnownGuest, MAX_GUESTS, Token};
use crate::rooms::protocol::{RoomSettings, ToClient, encode};

impl Room {
    pub(super) fn reopen(&mut self, settings: RoomSettings, lists: &AccessLists, now: Duration) {
        // People are numbered afresh, so the role would pass to a stranger.
        let mode = if usize::from(settings.mode) < self.game.modes.len() { settings.mode } else { 0 };
        self.settings = RoomSettings { mode, role: None, ..settings };
        self.bans = Bans::restored(lists, now);
        self.expected.clone_from(&lists.guests);
    }

    /// Their index among those who have yet to come back since the restart.
    pub(super) fn find_expected(&self, token: Option<Token>) -> Option<usize> {
        let fingerprint = Fingerprint::of(token?);
        self.expected.iter().position(|guest| guest.fingerprint == fingerprint)
    }

    pub(super) fn publish_access_lists(&mut self, now: Duration) {
        let Some(host) = self.host().and_then(Member::connection) else { return };
        let lists = AccessLists {
            guests: self.known_guests(),
            kicked: self.bans.latest_kicked(),
            barred: self.bans.latest_barred(now),
        };
        if self.sent_access_lists.as_ref().is_none_or(|(to, sent)| *to != host || *sent != lists) {
            self.outgoing.push((host, Outgoing::Message(encode(&ToClient::AccessLists(lists.clone())))));
            self.sent_access_lists = Some((host, lists));
        }
    }

    /// The connected come first, in case there are more than the list holds.
    fn known_guests(&self) -> Vec<KnownGuest> {
        let absent = self.members.iter().filter(|member| !member.is_connected());
        let members = self.connected().chain(absent).map(|member| KnownGuest {
            fingerprint: Fingerprint::of(member.token),
            only_watches: member.only_watches(),
        });
        members.chain(self.expected.iter().copied()).take(MAX_GUESTS).collect()
    }
}
