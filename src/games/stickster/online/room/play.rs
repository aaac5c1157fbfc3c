//! A room's tick: the hunt follows who is present, takes a step, and everyone is told their share.

use std::sync::Arc;
use std::time::Duration;

use super::inputs::Inputs;
use super::member::Member;
use super::{Bot, Mail, Room};
use crate::engine::{Game, Pilot, Seat};
use crate::games::stickster::Companion;
use crate::games::stickster::online::wire::{Roster, TICKS_A_MESSAGE, ToClient, encode};
use crate::games::stickster::online::{Noticed, WireView};
use crate::games::stickster::rules::{BOTS, Command, Hunt, Input, Row};

/// Changes that are not scores, such as a seat's lapsing, are looked for this often.
const ROSTER_TICKS: u64 = 6;

impl Room {
    /// Call it 60 times a second. With nobody connected the room stands still.
    pub fn tick(&mut self, now: Duration) {
        if self.empty_since().is_some() {
            return;
        }
        self.ticks += 1;
        self.choose_host(now);
        self.fill_with_bots(now);
        self.seat_everyone(now);
        self.step(now);
        self.publish_roster(now);
        self.publish_views();
    }

    pub(super) fn start(&mut self) {
        if self.hunt.is_some() {
            return;
        }
        self.hunt = Some(Hunt::hosted(self.seed));
        for member in &mut self.members {
            member.inputs = if member.link().is_some() { Inputs::default() } else { Inputs::absent() };
        }
        self.round().inspect(|round| self.broadcast(round));
    }

    pub(super) fn round(&self) -> Option<ToClient> {
        let state = self.hunt.as_ref()?.state();
        Some(ToClient::Round { number: state.round, tuning: state.tuning })
    }

    fn fill_with_bots(&mut self, now: Duration) {
        let people = self.members.iter().filter(|member| member.holds_a_seat(now)).count();
        let wanted = usize::from(self.capacity.seats).saturating_sub(people).min(self.settings.bots.into());
        while self.bots.len() > wanted {
            self.dismiss_last_bot();
        }
        while self.bots.len() < wanted {
            // Bots are labelled, so as a last resort one may share a person's name.
            let unused = || BOTS.into_iter().filter(|name| self.bots.iter().all(|bot| bot.name != *name));
            let Some(name) = unused().find(|name| self.is_name_free(name)).or(unused().next()) else { break };
            let id = self.next_id();
            self.bots.push(Bot { id, seat: self.free_seat(), name, mind: Companion::default() });
        }
    }

    fn seat_everyone(&mut self, now: Duration) {
        let Some(hunt) = &mut self.hunt else { return };
        for member in &self.members {
            let (seat, seated) = (member.seat, member.holds_a_seat(now));
            let plays = seated && !member.inputs.is_away();
            if (seated && hunt.player(seat).is_none()) || (plays && !hunt.is_in_the_maze(seat)) {
                hunt.admit(seat, &member.name, false);
            }
            if !plays && hunt.is_in_the_maze(seat) {
                hunt.send_away(seat);
            }
        }
        for bot in &self.bots {
            if hunt.player(bot.seat).is_none() {
                hunt.admit(bot.seat, bot.name, true);
            }
        }
    }

    fn step(&mut self, now: Duration) {
        let Some(hunt) = &mut self.hunt else { return };
        let people = self.members.iter_mut().map(|member| (member.seat, member.inputs.take().input()));
        let mut inputs: Vec<(Seat, Input)> = people.filter(|&(seat, _)| hunt.is_in_the_maze(seat)).collect();
        let mut cries = Vec::new();
        for Bot { seat, name, mind, .. } in &mut self.bots {
            let view = hunt.view(*seat);
            mind.observe(&view, &hunt.events(*seat));
            let mut input = mind.choose(&view).map(|advice| advice.input).unwrap_or_default();
            if let Some(Command::Say(text)) = input.command.take() {
                cries.push(ToClient::Chat { seat: Some(*seat), text: format!("{name} (bot): {text}") });
            }
            inputs.push((*seat, input));
        }
        hunt.step(&inputs).expect("keys are checked as they arrive, and each has a seat");

        for member in self.members.iter_mut().filter(|member| member.link().is_some()) {
            if member.watching && !hunt.is_in_the_maze(member.eyes) {
                let mut ranking = hunt.state().ranking.iter().copied();
                member.eyes = ranking.find(|&seat| hunt.is_in_the_maze(seat)).unwrap_or(member.eyes);
            }
            if hunt.player(member.eyes).is_some() {
                member.noticed.extend(hunt.events(member.eyes).into_iter().filter_map(Noticed::of));
            }
        }
        if hunt.begins_afresh() {
            self.members.iter_mut().for_each(|member| member.noticed.clear());
            self.seat_everyone(now);
            cries.extend(self.round());
        }
        cries.iter().for_each(|cry| self.broadcast(cry));
    }

    fn publish_roster(&mut self, now: Duration) {
        let scores = self.hunt.as_ref().map(Hunt::scores);
        let rescored = scores.as_ref().map(Arc::as_ptr) != self.scores.as_ref().map(Arc::as_ptr);
        if !rescored && self.roster.is_some() && !self.ticks.is_multiple_of(ROSTER_TICKS) {
            return;
        }
        self.forget_the_long_gone(now);
        let spectators = self.members.iter().filter(|member| member.is_spectating());
        let members = self.members.iter().map(|member| (member.seat, member.id));
        let roster = Roster {
            players: scores.as_ref().map_or_else(|| self.lobby(now), |rows| rows.to_vec()),
            spectators: spectators.map(|member| (member.seat, member.name.clone())).collect(),
            people: members.chain(self.bots.iter().map(|bot| (bot.seat, bot.id))).collect(),
            host: self.host,
            settings: self.settings,
            started: self.hunt.is_some(),
        };
        self.publish_door_lists(now);
        if self.roster.as_ref() != Some(&roster) {
            self.broadcast(&ToClient::Roster(roster.clone()));
        }
        (self.roster, self.scores) = (Some(roster), scores);
    }

    fn lobby(&self, now: Duration) -> Vec<Row> {
        let row =
            |seat, name: &str, bot, away| Row { seat, name: name.into(), bot, away, score: 0, tally: None };
        let person = |member: &Member| row(member.seat, &member.name, false, member.link().is_none());
        let people = self.members.iter().filter(|member| member.holds_a_seat(now)).map(person);
        people.chain(self.bots.iter().map(|bot| row(bot.seat, bot.name, true, false))).collect()
    }

    fn publish_views(&mut self) {
        let is_due = |hunt: &&Hunt| hunt.state().now.is_multiple_of(TICKS_A_MESSAGE as u32);
        let Some(hunt) = self.hunt.as_ref().filter(is_due) else { return };
        for member in &mut self.members {
            let Some(link) = member.link() else { continue };
            let wire_view =
                WireView::of(hunt, member.eyes, member.inputs.used, std::mem::take(&mut member.noticed));
            self.mail.extend(wire_view.map(|it| (link, Mail::View(encode(&ToClient::View(Box::new(it)))))));
        }
    }
}
