//! Bots take the empty seats, and give them up to people. The game plays them.

use std::time::Duration;

use super::Room;
use crate::engine::Seat;
use crate::rooms::protocol::{Person, PersonId};

/// Someone who plays against the rest, and is alone, gets at least this many.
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
        let seated = self.members.iter().filter(|member| member.holds_a_seat(now));
        let has_role = seated.clone().any(|member| Some(member.seat) == plan.role);
        let people = seated.count();
        let places = usize::from(self.game.modes[usize::from(plan.mode)].players) + usize::from(has_role);
        let empty_seats = places.min(self.capacity.seats.into()).saturating_sub(people);
        let fewest = if has_role && people == 1 && self.running.is_some() { BOTS_FOR_A_LONE_ROLE } else { 0 };
        empty_seats.min(self.settings.bots.max(fewest).into())
    }

    /// Bots are labelled, so as a last resort one may share a person's name.
    fn next_bot_name(&self) -> Option<&'static str> {
        let names = self.game.bot_names.iter().copied();
        let mut unused = names.filter(|&name| self.bots.iter().all(|bot| bot.name != name));
        unused.clone().find(|name| self.is_name_free(name)).or(unused.next())
    }
}
