//! From the lobby into a match, and back again.

use std::time::Duration;

use super::Room;
use crate::rooms::hosted::MatchPlan;
use crate::rooms::protocol::{Denial, RoomSettings};
use crate::rooms::words;

impl Room {
    /// A new mode or role counts from the next match.
    pub(super) fn change_settings(&mut self, settings: RoomSettings) -> Result<(), Denial> {
        if usize::from(settings.mode) >= self.game.modes.len() {
            return Err(Denial::NoSuchMode);
        }
        self.settings = settings;
        Ok(())
    }

    /// That of the match, or in the lobby that of the match to come.
    pub(super) fn present_plan(&self, now: Duration) -> MatchPlan {
        if self.running.is_some() {
            return self.plan;
        }
        let RoomSettings { mode, role, .. } = self.settings;
        let has_role = self.game.modes[usize::from(mode)].role.is_some();
        let holder = self.members.iter().find(|member| Some(member.id) == role && member.holds_a_seat(now));
        MatchPlan { mode, role: holder.filter(|_| has_role).map(|member| member.seat), ..self.plan }
    }

    pub(super) fn start(&mut self, now: Duration) -> Result<(), Denial> {
        if self.running.is_some() {
            return Ok(());
        }
        let players = self.seated(now).count();
        if players < self.game.min_players.into() {
            return Err(Denial::TooFewPlayers);
        }
        self.plan = self.present_plan(now);
        self.find_opponents(now);
        self.running = Some((self.game.start)(&self.plan));
        for index in 0..self.members.len() {
            self.introduce_match(index);
        }
        Ok(())
    }

    /// The host has had enough of it.
    pub(super) fn stop(&mut self, now: Duration) {
        self.return_to_lobby(words::STOPPED.into(), now);
    }

    pub(super) fn end_if_over(&mut self, now: Duration) {
        if let Some(outcome) = self.running.as_ref().and_then(|running| running.outcome()) {
            self.return_to_lobby(outcome, now);
        }
    }

    fn return_to_lobby(&mut self, announcement: String, now: Duration) {
        let Some(ended) = self.running.take() else { return };
        self.plan = self.plan.after(ended.round());
        self.standings.clear();
        // At once, so that every client has left this match before it hears of another.
        self.publish_roster(now);
        self.announce(announcement);
    }
}
