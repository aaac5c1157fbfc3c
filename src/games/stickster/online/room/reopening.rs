//! What a room's host is given to keep, and what the room makes of it after a restart.

use std::time::Duration;

use super::Room;
use super::bans::Bans;
use super::member::Member;
use crate::games::stickster::online::door_lists::{DoorLists, Fingerprint, KnownGuest, MAX_GUESTS};
use crate::games::stickster::online::wire::{Settings, ToClient, Token};

impl Room {
    pub(super) fn reopen(&mut self, settings: Settings, lists: &DoorLists, now: Duration) {
        self.settings = settings;
        self.bans = Bans::restored(lists, now);
        self.expected.clone_from(&lists.guests);
    }

    /// Their place among those who have yet to come back since the restart.
    pub(super) fn find_expected(&self, token: Option<Token>) -> Option<usize> {
        let fingerprint = Fingerprint::of(token?);
        self.expected.iter().position(|guest| guest.fingerprint == fingerprint)
    }

    pub(super) fn publish_door_lists(&mut self, now: Duration) {
        let Some(link) = self.host.and_then(|seat| self.member(seat)).and_then(Member::link) else { return };
        let known = |member: &Member| KnownGuest {
            fingerprint: Fingerprint::of(member.token),
            only_watches: member.only_watches(),
        };
        // The connected come first, in case there are more than the list holds.
        let (here, absent): (Vec<_>, Vec<_>) =
            self.members.iter().partition(|member| member.link().is_some());
        let guests = here.into_iter().chain(absent).map(known).chain(self.expected.iter().copied());
        let lists = DoorLists { guests: guests.take(MAX_GUESTS).collect(), ..self.bans.lists(now) };
        if self.door_lists.as_ref().is_none_or(|(to, sent)| (*to, sent) != (link, &lists)) {
            self.send(link, &ToClient::DoorLists(lists.clone()));
            self.door_lists = Some((link, lists));
        }
    }
}
