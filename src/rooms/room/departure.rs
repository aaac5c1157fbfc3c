//! Dropping, leaving and being kicked, and who is host afterwards.

use std::time::Duration;

use super::member::{ConnectionId, Member, Presence};
use super::{Outgoing, Room};
use crate::engine::Seat;
use crate::rooms::protocol::{Bye, Denial, PersonId};
use crate::rooms::words::{self, Announcement};

impl Room {
    /// The connection has ended by itself.
    pub fn disconnect(&mut self, connection: ConnectionId, now: Duration) {
        let Some(index) = self.index_of(connection) else { return };
        self.members[index].presence = Presence::Dropped(now);
        self.last_departure = now;
        if !self.members[index].is_watching {
            self.announce(Announcement::Dropped.about(&self.members[index].label()));
        }
        self.wake(now);
    }

    pub(super) fn close(&mut self, index: usize, presence: Presence, bye: Bye) {
        let member = &mut self.members[index];
        if let Some(connection) = member.connection() {
            self.outgoing.push((connection, Outgoing::Close(bye)));
        }
        member.presence = presence;
        self.last_departure = member.since();
    }

    pub(super) fn leave(&mut self, index: usize, now: Duration) {
        self.close(index, Presence::Left(now), Bye::Left);
        self.announce(Announcement::Left.about(&self.members[index].label()));
        self.choose_host(now);
    }

    pub(super) fn kick(&mut self, person: PersonId, now: Duration) -> Result<(), Denial> {
        if let Some(&bot) = self.bots.iter().find(|bot| bot.id == person) {
            self.forget(bot.seat);
            self.settings.bots = self.bots.len() as u8;
            self.announce(Announcement::Kicked.about(&words::bot(bot.name)));
            return Ok(());
        }
        let index = self.members.iter().position(|member| member.id == person).ok_or(Denial::AlreadyGone)?;
        let Member { seat, token, address, is_creator, .. } = self.members[index];
        if self.host == Some(seat) || is_creator {
            return Err(Denial::CannotBeKicked);
        }
        self.close(index, Presence::Left(now), Bye::Kicked);
        self.bans.add(token, address, now);
        self.announce(Announcement::Kicked.about(&self.members[index].label()));
        self.forget(seat);
        Ok(())
    }

    /// Those with no score go first, so that a crowd passing through cannot push out a leader.
    pub(super) fn forget_excess_absentees(&mut self, now: Duration) {
        let may_forget =
            |member: &&Member| !member.holds_a_seat(now) && !member.is_connected() && !member.is_creator;
        let has_scored = |seat| self.standing(seat).is_some_and(|standing| standing.score != 0);
        let order = |member: &Member| (has_scored(member.seat), member.since(), member.seat);
        let mut absentees: Vec<_> = self.members.iter().filter(may_forget).map(order).collect();
        absentees.sort();
        absentees.truncate(absentees.len().saturating_sub(self.capacity.kept_scores.into()));
        for (.., seat) in absentees {
            self.forget(seat);
        }
    }

    pub(super) fn forget(&mut self, seat: Seat) {
        self.members.retain(|member| member.seat != seat);
        self.bots.retain(|bot| bot.seat != seat);
        self.standings.retain(|standing| standing.seat != seat);
        self.recent_chat.retain(|&(speaker, _)| speaker != seat);
        self.host.take_if(|host| *host == seat);
        self.plan.role.take_if(|holder| *holder == seat);
        if let Some(running) = &mut self.running {
            running.dismiss(seat);
        }
    }

    /// The creator if they are connected, or else the present host, or else the longest-connected player.
    pub(super) fn choose_host(&mut self, now: Duration) {
        let creator = self.connected().find(|member| member.is_creator);
        let present = self.host().filter(|host| host.may_stay_host(now));
        let players = self.connected().filter(|member| !member.is_watching);
        let Some(host) = creator.or(present).or(players.min_by_key(|member| member.since())) else { return };
        let seat = host.seat;
        if self.host.is_some_and(|old| old != seat) {
            self.announce(Announcement::Host.about(&host.label()));
        }
        self.host = Some(seat);
    }
}
