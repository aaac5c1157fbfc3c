//! Bots take the empty seats, and give them up to people. The game plays them.

use std::time::Duration;

use super::Room;
use crate::engine::Seat;
use crate::rooms::protocol::{Person, PersonId};

const BOTS_FOR_A_LONE_ROLE: u8 = 2;

#[derive(Clone, Copy)]
pub struct Bot {
    pub id: PersonId,
    pub seat: Seat,
    pub name: &'static str,
}

impl Bot {
    pub fn person(&self) -> Person {
        Person { id: self.id, seat: self.seat, name: self.name.into() }
    }
}

impl Room {
    pub(super) fn bot(&self, seat: Seat) -> Option<&Bot> {
        self.bots.iter().find(|bot| bot.seat == seat)
    }

    pub(super) fn adjust_bots(&mut self, now: Duration) {
        let wanted = self.bots_wanted(now);
        while let Some(last) = self.bots.last().filter(|_| self.bots.len() > wanted) {
            self.forget(last.seat);
        }
        while self.bots.len() < wanted
            && let Some(name) = self.next_bot_name()
        {
            let id = self.next_id();
            self.bots.push(Bot { id, seat: self.free_seat(), name });
        }
    }

    fn bots_wanted(&self, now: Duration) -> usize {
        let plan = self.present_plan(now);
        let seated = self.seated(now);
        let has_role = self.seated(now).any(|member| Some(member.seat) == plan.role);
        let people = seated.count();
        let places = usize::from(self.game.modes[usize::from(plan.mode)].players) + usize::from(has_role);
        let empty_seats = places.min(self.capacity.seats.into()).saturating_sub(people);
        empty_seats.min(self.settings.bots.into())
    }

    /// At the start, for someone who plays against the rest and has nobody to play against.
    pub(super) fn find_opponents(&mut self, now: Duration) {
        let people = self.seated(now).count();
        if self.plan.role.is_some() && people == 1 && self.settings.bots == 0 {
            self.settings.bots = BOTS_FOR_A_LONE_ROLE;
        }
    }

    /// Bots are labelled, so as a last resort one may share a person's name.
    fn next_bot_name(&self) -> Option<&'static str> {
        let names = self.game.bot_names.iter().copied();
        let mut unused = names.filter(|&name| self.bots.iter().all(|bot| bot.name != name));
        unused.clone().find(|name| self.is_name_free(name)).or(unused.next())
    }
}
