//! The room's side of its match: passing inputs in, ticking it and sending views out.

use std::time::Duration;

use super::member::{Member, Presence};
use super::{Outgoing, Room};
use crate::engine::Seat;
use crate::rooms::hosted::{Participant, PlayerScore};
use crate::rooms::protocol::{Bye, ToClient, encode};

/// Changes other than the standings', such as a seat's lapsing, are looked for this often.
const TICKS_PER_ROSTER_CHECK: u64 = 6;

impl Room {
    /// Call it 60 times a second in a real-time room. With nobody connected the room stands still.
    pub fn tick(&mut self, now: Duration) {
        if self.empty_since().is_some() {
            return;
        }
        self.ticks += 1;
        self.ticked_at = now;
        self.choose_host(now);
        self.adjust_bots(now);
        self.release_hold_if_all_are_back(now);
        if !self.is_real_time() || now >= self.held_until {
            self.tick_match(now);
        }
        self.keep_transcript();
        self.end_if_over(now);
        let have_standings_changed = self.update_standings();
        let is_check_due = !self.is_real_time() || self.ticks.is_multiple_of(TICKS_PER_ROSTER_CHECK);
        if have_standings_changed || is_check_due || self.sent_roster.is_none() {
            self.forget_excess_absentees(now);
            self.publish_access_lists(now);
            self.publish_roster(now);
        }
        self.redirect_onlookers();
        self.publish_views();
    }

    /// Something has happened, which a turn-based room does not wait for a tick to act on.
    pub(super) fn wake(&mut self, now: Duration) {
        if !self.is_real_time() {
            self.tick(now);
        }
    }

    /// When time alone next changes anything, as it does when a seat is no longer held.
    pub fn next_lapse(&self) -> Option<Duration> {
        let lapses = self.members.iter().flat_map(Member::lapses).filter(|&lapse| lapse > self.ticked_at);
        lapses.chain(self.bans.next_minute(self.ticked_at)).min().filter(|_| self.empty_since().is_none())
    }

    fn release_hold_if_all_are_back(&mut self, now: Duration) {
        if self.seated(now).all(Member::is_connected) {
            self.held_until = self.held_until.min(now);
        }
    }

    /// Tells a connected member of the match, and the match of them.
    pub(super) fn introduce_match(&mut self, index: usize) {
        let member = &self.members[index];
        let Some(running) = self.running.as_mut().filter(|_| member.is_connected()) else { return };
        if !member.is_watching {
            running.connect(member.seat);
        }
        let setup = running.setup();
        self.members[index].sent_view.clear();
        self.send_to(index, &ToClient::Setup(setup));
    }

    pub(super) fn pass_input(&mut self, index: usize, input: &[u8], now: Duration) {
        let member = &self.members[index];
        let Some(running) = self.running.as_mut().filter(|_| !member.is_watching) else { return };
        if running.receive(member.seat, input).is_err() {
            self.close(index, Presence::Dropped(now), Bye::Malformed);
        }
    }

    pub(super) fn standing(&self, seat: Seat) -> Option<&PlayerScore> {
        self.standings.iter().find(|standing| standing.seat == seat)
    }

    fn tick_match(&mut self, now: Duration) {
        let Some(running) = &mut self.running else { return };
        let seated = self.members.iter().filter(|member| member.holds_a_seat(now));
        let people = seated.map(|member| Participant {
            seat: member.seat,
            name: &member.name,
            is_bot: false,
            has_dropped: !member.is_connected(),
        });
        let bots = self.bots.iter().map(|bot| Participant {
            seat: bot.seat,
            name: bot.name,
            is_bot: true,
            has_dropped: false,
        });
        let participants: Vec<Participant> = people.chain(bots).collect();
        for line in running.tick(&participants) {
            self.say_for_bot(&line);
        }
    }

    /// Says whether they have changed.
    fn update_standings(&mut self) -> bool {
        let standings = self.running.as_ref().map(|running| running.standings()).unwrap_or_default();
        let have_changed = standings != self.standings;
        self.standings = standings;
        have_changed
    }

    /// An onlooker whose player is away follows the best of those who are not, and a person before any bot.
    /// One who is given a place follows it.
    fn redirect_onlookers(&mut self) {
        let playing = self.standings.iter().filter(|standing| !standing.away).map(|standing| standing.seat);
        let best = playing.clone().min_by_key(|&seat| self.member(seat).is_none());
        for index in 0..self.members.len() {
            let is_onlooker = self.is_onlooker(&self.members[index]);
            let member = &mut self.members[index];
            if !is_onlooker {
                member.follows = member.seat;
            } else if !playing.clone().any(|seat| seat == member.follows) {
                member.follows = best.unwrap_or(member.follows);
            }
        }
    }

    fn publish_views(&mut self) {
        for index in 0..self.members.len() {
            self.publish_view(index);
        }
    }

    fn publish_view(&mut self, index: usize) {
        let member = &self.members[index];
        let (Some(running), Some(connection)) = (&self.running, member.connection()) else { return };
        let view = if self.is_onlooker(member) {
            running.spectator_view(member.follows)
        } else {
            running.view(member.seat)
        };
        let Some(bytes) = view.map(|view| encode(&ToClient::View(view))) else { return };
        if self.is_real_time() {
            self.outgoing.push((connection, Outgoing::View(bytes)));
        } else if bytes != member.sent_view {
            self.members[index].sent_view.clone_from(&bytes);
            self.outgoing.push((connection, Outgoing::Message(bytes)));
        }
    }
}
