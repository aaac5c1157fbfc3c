//! The list of who is in the room, which everyone is sent when it changes.

use std::time::Duration;

use super::Room;
use super::bots::Bot;
use super::member::Member;
use crate::rooms::hosted::PlayerScore;
use crate::rooms::protocol::{Roster, RosterRow, ToClient};

impl Room {
    pub(super) fn publish_roster(&mut self, now: Duration) {
        let started = self.running.is_some();
        let standings = if started { self.standings.clone() } else { self.lobby_standings(now) };
        let spectators = self.members.iter().filter(|member| self.is_onlooker(member));
        let roster = Roster {
            players: standings.into_iter().filter_map(|standing| self.row(standing)).collect(),
            spectators: spectators.map(Member::person).collect(),
            host: self.host,
            settings: self.settings,
            started,
        };
        if self.sent_roster.as_ref() != Some(&roster) {
            self.broadcast(&ToClient::Roster(roster.clone()));
            // A spectator who had nobody to watch has let the last view go by.
            self.members.iter_mut().for_each(|member| member.sent_view.clear());
            self.sent_roster = Some(roster);
        }
    }

    fn lobby_standings(&self, now: Duration) -> Vec<PlayerScore> {
        let unscored = |seat, away| PlayerScore { seat, away, ..PlayerScore::default() };
        let seated = self.seated(now);
        let people = seated.map(|member| unscored(member.seat, !member.is_connected()));
        let bots = self.bots.iter().map(|bot| unscored(bot.seat, false));
        people.chain(bots).collect()
    }

    fn row(&self, PlayerScore { seat, score, away, detail }: PlayerScore) -> Option<RosterRow> {
        let bot = self.bot(seat);
        let person = bot.map(Bot::person).or(self.member(seat).map(Member::person))?;
        Some(RosterRow { person, bot: bot.is_some(), away, score, detail })
    }
}
