//! Who gets in, who goes, and who is host.

use std::net::IpAddr;
use std::time::Duration;

use super::inputs::Inputs;
use super::member::{Member, Presence};
use super::{Link, Mail, Room};
use crate::engine::Seat;
use crate::games::stickster::online::wire::{Bye, Hello, Intent, PersonId, ToClient, Token};
use crate::games::stickster::rules::{MAX_NAME, plain};

pub struct Caller {
    pub link: Link,
    pub address: IpAddr,
    pub hello: Hello,
    /// Fresh from the system's random source, for a caller whom the room does not know.
    pub new_token: Token,
}

impl Room {
    pub fn admit(&mut self, caller: &Caller, now: Duration) -> Result<(), Bye> {
        let Hello { token, ref intent, ref name, .. } = caller.hello;
        let known = self.members.iter().position(|member| Some(member.token) == token);
        let watching = *intent == Intent::Watch;
        self.check_door(caller, known.map(|index| &self.members[index]), now)?;
        if let Intent::Reopen { settings, lists } = intent {
            self.reopen(*settings, lists, now);
        }

        let index = known.unwrap_or_else(|| self.enrol(caller, now));
        let renaming = self.rename(index, name);
        let member = &mut self.members[index];
        let arrival = member.arrival_news(watching);
        self.mail.extend(member.link().map(|old| (old, Mail::Close(Bye::OpenedElsewhere))));
        (member.presence, member.address) = (Presence::Here(caller.link, now), caller.address);
        (member.watching, member.eyes, member.inputs) = (watching, member.seat, Inputs::default());
        member.noticed.clear();

        let welcome = ToClient::Welcome {
            seat: member.seat,
            token: member.token,
            tick: self.hunt.as_ref().map_or(0, |hunt| hunt.state().now),
            afresh: token.is_some() && known.is_none(),
        };
        self.send(caller.link, &welcome);
        if let Some(round) = self.round() {
            self.send(caller.link, &round);
        }
        if !self.recent_chat.is_empty() {
            self.send(caller.link, &ToClient::Earlier(self.recent_chat.clone()));
        }
        renaming.into_iter().chain(arrival).for_each(|news| self.announce(news));
        self.choose_host(now);
        // So that the next tick sends one, which this connection has yet to get.
        self.roster = None;
        Ok(())
    }

    fn check_door(&self, caller: &Caller, known: Option<&Member>, now: Duration) -> Result<(), Bye> {
        let watching = caller.hello.intent == Intent::Watch;
        let others =
            || self.members.iter().filter(|member| known.is_none_or(|known| known.seat != member.seat));
        let expected = self.find_expected(caller.hello.token).map(|index| self.expected[index].only_watches);
        let only_watches = known.map(Member::only_watches).or(expected);
        let is_new = only_watches.is_none_or(|only_watches| only_watches && !watching);
        if self.members.is_empty() && !caller.hello.intent.creates() {
            // Its creator is a moment behind, with the lock and the bans.
            Err(Bye::Unknown)
        } else if caller.hello.token.is_some_and(|token| self.bans.bars_token(token)) {
            Err(Bye::Kicked)
        } else if is_new && self.bans.bars_address(caller.address, now) {
            Err(Bye::Barred)
        } else if is_new && self.settings.locked {
            Err(Bye::Locked)
        } else if watching {
            let count = others().filter(|member| member.is_spectating()).count();
            if count < self.capacity.spectators.into() { Ok(()) } else { Err(Bye::GalleryFull) }
        } else {
            let count = others().filter(|member| member.holds_a_seat(now)).count();
            if count < self.capacity.seats.into() { Ok(()) } else { Err(Bye::Full) }
        }
    }

    fn enrol(&mut self, caller: &Caller, now: Duration) -> usize {
        self.forget_the_long_gone(now);
        let seat = self.free_seat();
        let id = self.next_id();
        // Whoever was known before a restart keeps their token, so that it cannot let in a second person.
        let expected = self.find_expected(caller.hello.token).map(|index| self.expected.remove(index));
        self.members.push(Member {
            seat,
            token: expected.and(caller.hello.token).unwrap_or(caller.new_token),
            id,
            given_name: caller.hello.name.clone(),
            name: self.free_name(&caller.hello.name),
            address: caller.address,
            is_creator: caller.hello.intent.creates(),
            watching: false,
            presence: Presence::Left(now),
            inputs: Inputs::default(),
            eyes: seat,
            noticed: Vec::new(),
            spoke: [None; 3],
        });
        self.members.len() - 1
    }

    /// Gives the news, if it is a new name.
    fn rename(&mut self, index: usize, given: &str) -> Option<String> {
        let member = &mut self.members[index];
        if member.given_name == given {
            return None;
        }
        member.given_name = given.into();
        let before = member.called();
        // Their old name is no obstacle to the new one.
        member.name.clear();
        self.members[index].name = self.free_name(given);
        let member = &self.members[index];
        self.hunt.iter_mut().for_each(|hunt| hunt.rename(member.seat, &member.name));
        (member.called() != before).then(|| format!("{before} is now called {}.", member.called()))
    }

    /// Those with no score go first, so that a crowd passing through cannot push out a leader.
    pub(super) fn forget_the_long_gone(&mut self, now: Duration) {
        let is_gone = |member: &&Member| !member.holds_a_seat(now) && member.link().is_none();
        let has_scored = |member: &Member| {
            self.hunt.as_ref().and_then(|hunt| hunt.player(member.seat)).is_some_and(|it| it.tally.score != 0)
        };
        let gone = self.members.iter().filter(is_gone).filter(|member| !member.is_creator);
        let mut gone: Vec<_> = gone.map(|member| (has_scored(member), member.since(), member.seat)).collect();
        gone.sort_unstable();
        let excess = gone.len().saturating_sub(self.capacity.kept_scores.into());
        gone[..excess].iter().for_each(|&(.., seat)| self.forget(seat));
    }

    fn forget(&mut self, seat: Seat) {
        self.members.retain(|member| member.seat != seat);
        self.bots.retain(|bot| bot.seat != seat);
        self.recent_chat.retain(|&(speaker, _)| speaker != seat);
        self.host.take_if(|host| *host == seat);
        self.hunt.iter_mut().for_each(|hunt| hunt.dismiss(seat));
    }

    pub(super) fn dismiss_last_bot(&mut self) {
        if let Some(bot) = self.bots.last() {
            self.forget(bot.seat);
        }
    }

    pub(super) fn free_seat(&self) -> Seat {
        let is_free =
            |&seat: &Seat| self.member(seat).is_none() && self.bots.iter().all(|bot| bot.seat != seat);
        (0..=u8::MAX).map(Seat).find(is_free).expect("a room's capacity is under 256")
    }

    pub(super) fn is_name_free(&self, name: &str) -> bool {
        let people = self.members.iter().map(|member| &*member.name);
        let name = name.to_lowercase();
        people.chain(self.bots.iter().map(|bot| bot.name)).all(|taken| taken.to_lowercase() != name)
    }

    fn free_name(&self, given: &str) -> String {
        // That label is the room's to give.
        let name = plain(given).replace("(bot)", "bot");
        let with_number = |number: u32| {
            let stem: String = name.chars().take(MAX_NAME - 1 - number.to_string().len()).collect();
            format!("{} {number}", stem.trim_end())
        };
        let mut names = std::iter::once(name.clone()).chain((2..).map(with_number));
        names.find(|name| self.is_name_free(name)).unwrap_or_default()
    }

    /// The connection has ended by itself.
    pub fn disconnect(&mut self, link: Link, now: Duration) {
        let Some(member) = self.members.iter_mut().find(|member| member.link() == Some(link)) else { return };
        member.presence = Presence::Dropped(now);
        self.last_departure = now;
        if !member.watching {
            let news = format!("{} has lost the connection.", member.called());
            self.announce(news);
        }
    }

    pub(super) fn close(&mut self, index: usize, presence: Presence, bye: Bye) {
        let member = &mut self.members[index];
        self.mail.extend(member.link().map(|link| (link, Mail::Close(bye))));
        member.presence = presence;
        self.last_departure = member.since();
    }

    pub(super) fn leave(&mut self, index: usize, now: Duration) {
        self.close(index, Presence::Left(now), Bye::Left);
        self.announce(format!("{} has left.", self.members[index].called()));
        self.choose_host(now);
    }

    pub(super) fn kick(&mut self, person: PersonId, now: Duration) -> Result<(), &'static str> {
        let (seat, name) = if let Some(bot) = self.bots.iter().find(|bot| bot.id == person) {
            self.settings.bots = self.bots.len() as u8 - 1;
            (bot.seat, format!("{} (bot)", bot.name))
        } else {
            let index = self
                .members
                .iter()
                .position(|member| member.id == person)
                .ok_or("They have already gone.")?;
            let Member { seat, token, address, is_creator, .. } = self.members[index];
            if self.host == Some(seat) || is_creator {
                return Err("Neither the host nor the room's creator can be kicked.");
            }
            self.close(index, Presence::Left(now), Bye::Kicked);
            self.bans.add(token, address, now);
            (seat, self.members[index].called())
        };
        self.forget(seat);
        self.announce(format!("{name} was kicked out."));
        Ok(())
    }

    pub(super) fn choose_host(&mut self, now: Duration) {
        let here = || self.members.iter().filter(|member| member.link().is_some());
        let sitting = self.host.and_then(|seat| self.member(seat)).filter(|host| host.may_stay_host(now));
        let senior = || here().filter(|member| !member.watching).min_by_key(|member| member.since());
        let Some(host) = here().find(|member| member.is_creator).or(sitting).or_else(senior) else { return };
        let seat = host.seat;
        if self.host.is_some_and(|old| old != seat) {
            self.announce(format!("{} is now the host.", host.called()));
        }
        self.host = Some(seat);
    }
}
