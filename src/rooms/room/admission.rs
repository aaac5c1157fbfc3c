//! Who gets in, and under what name and seat.

use std::net::IpAddr;
use std::time::Duration;

use super::member::{ConnectionId, Member, Presence};
use super::{Outgoing, Room};
use crate::engine::Seat;
use crate::engine::player_text::{MAX_NAME, cleaned, is_same_name};
use crate::rooms::access_lists::Token;
use crate::rooms::protocol::{Bye, Hello, Intent, PersonId, ToClient};
use crate::rooms::words;

pub struct JoinRequest {
    pub connection: ConnectionId,
    /// Unset if it is not known.
    pub address: Option<IpAddr>,
    pub hello: Hello,
    /// Fresh from the system's random source, for someone whom the room does not know.
    pub new_token: Token,
}

impl Room {
    pub fn admit(&mut self, request: &JoinRequest, now: Duration) -> Result<(), Bye> {
        let Hello { token, ref intent, ref name, .. } = request.hello;
        let known = self.members.iter().position(|member| Some(member.token) == token);
        self.check_access(request, known, now)?;
        self.check_capacity(request, known, now)?;
        if let Intent::Reopen { settings, lists } = intent {
            self.reopen(*settings, lists, now);
        }

        let index = known.unwrap_or_else(|| self.add_member(request, now));
        let renaming = self.rename(index, name);
        let arrival = self.members[index].arrival(*intent == Intent::Watch);
        self.connect(index, request, now);
        self.welcome(index, token.is_some() && known.is_none());
        if let Some(renaming) = renaming {
            self.announce(renaming);
        }
        if let Some(arrival) = arrival {
            self.announce(arrival.about(&self.members[index].label()));
        }
        self.choose_host(now);
        self.wake(now);
        Ok(())
    }

    fn check_access(&self, request: &JoinRequest, known: Option<usize>, now: Duration) -> Result<(), Bye> {
        let Hello { token, ref intent, .. } = request.hello;
        let only_watches = match known {
            Some(index) => Some(self.members[index].only_watches()),
            None => self.find_expected(token).map(|index| self.expected[index].only_watches),
        };
        let is_new = only_watches.is_none_or(|only_watches| only_watches && *intent != Intent::Watch);
        if request.hello.game != self.game.id {
            Err(Bye::OtherGame)
        } else if !self.is_created() && !intent.creates() {
            // Its creator is a moment behind, with the lock and the bans.
            Err(Bye::Unknown)
        } else if token.is_some_and(|token| self.bans.bars_token(token)) {
            Err(Bye::Kicked)
        } else if is_new && request.address.is_some_and(|address| self.bans.bars_address(address, now)) {
            Err(Bye::Barred)
        } else if is_new && self.settings.locked {
            Err(Bye::Locked)
        } else {
            Ok(())
        }
    }

    fn check_capacity(&self, request: &JoinRequest, known: Option<usize>, now: Duration) -> Result<(), Bye> {
        let own_seat = known.map(|index| self.members[index].seat);
        let others = self.members.iter().filter(|member| Some(member.seat) != own_seat);
        if request.hello.intent == Intent::Watch {
            let spectators = others.filter(|member| member.is_spectating()).count();
            if spectators < self.capacity.spectators.into() { Ok(()) } else { Err(Bye::SpectatorsFull) }
        } else {
            let players = others.filter(|member| member.holds_a_seat(now)).count();
            if players < self.capacity.seats.into() { Ok(()) } else { Err(Bye::Full) }
        }
    }

    /// Gives their index. They are not connected yet.
    fn add_member(&mut self, request: &JoinRequest, now: Duration) -> usize {
        self.forget_excess_absentees(now);
        let seat = self.free_seat();
        let id = self.next_id();
        // Whoever was known before a restart keeps their token, so that it cannot let in a second person.
        let expected = self.find_expected(request.hello.token).map(|index| self.expected.remove(index));
        self.members.push(Member {
            id,
            seat,
            token: expected.and(request.hello.token).unwrap_or(request.new_token),
            given_name: request.hello.name.clone(),
            name: self.free_name(&request.hello.name),
            address: request.address,
            is_creator: request.hello.intent.creates(),
            is_watching: false,
            presence: Presence::Left(now),
            follows: seat,
            spoke_at: Vec::new(),
            sent_view: Vec::new(),
        });
        self.members.len() - 1
    }

    /// Gives the announcement, if the room now calls them something else.
    fn rename(&mut self, index: usize, given: &str) -> Option<String> {
        let member = &mut self.members[index];
        if member.given_name == given {
            return None;
        }
        member.given_name = given.into();
        // Taken away first, so that their old name is no obstacle to the new one.
        let old = std::mem::take(&mut member.name);
        let new = self.free_name(given);
        let announcement = (new != old).then(|| words::renamed(&old, &new));
        self.members[index].name = new;
        announcement
    }

    fn connect(&mut self, index: usize, request: &JoinRequest, now: Duration) {
        let member = &mut self.members[index];
        if let Some(old) = member.connection() {
            self.outgoing.push((old, Outgoing::Close(Bye::OpenedElsewhere)));
        }
        member.presence = Presence::Connected(request.connection, now);
        member.address = request.address;
        member.is_watching = request.hello.intent == Intent::Watch;
        member.follows = member.seat;
        member.sent_view.clear();
    }

    fn welcome(&mut self, index: usize, afresh: bool) {
        let Member { seat, token, .. } = self.members[index];
        self.send_to(index, &ToClient::Welcome { seat, token, afresh });
        self.introduce_match(index);
        if !self.recent_chat.is_empty() {
            self.send_to(index, &ToClient::Earlier(self.recent_chat.clone().into()));
        }
        self.send_transcript(index);
        // So that the next tick sends one, which this connection has yet to get.
        self.sent_roster = None;
    }

    pub(super) fn next_id(&mut self) -> PersonId {
        self.last_id.0 += 1;
        self.last_id
    }

    pub(super) fn free_seat(&self) -> Seat {
        let is_free = |&seat: &Seat| self.member(seat).is_none() && self.bot(seat).is_none();
        (0..=u8::MAX).map(Seat).find(is_free).expect("a room's capacity is under 256")
    }

    pub(super) fn is_name_free(&self, name: &str) -> bool {
        let people = self.members.iter().map(|member| &*member.name);
        let bots = self.bots.iter().map(|bot| bot.name);
        people.chain(bots).all(|taken| !is_same_name(taken, name))
    }

    fn free_name(&self, given: &str) -> String {
        let name = without_bot_label(cleaned(given));
        let with_number = |number: u32| {
            let suffix = format!(" {number}");
            let stem: String = name.chars().take(MAX_NAME - suffix.len()).collect();
            format!("{}{suffix}", stem.trim_end())
        };
        let mut names = std::iter::once(name.clone()).chain((2..).map(with_number));
        names.find(|name| self.is_name_free(name)).expect("there are more numbers than people")
    }
}

/// That label is the room's to give, so it loses its brackets, in whatever case and however often it has them.
fn without_bot_label(mut name: String) -> String {
    while let Some(start) = name.to_ascii_lowercase().find(words::BOT_LABEL) {
        name.remove(start + words::BOT_LABEL.len() - 1);
        name.remove(start);
    }
    name
}
