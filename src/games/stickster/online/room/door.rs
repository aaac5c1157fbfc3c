//! Who gets in, who goes, and who is host.

use std::net::IpAddr;
use std::time::Duration;

use super::inputs::Inputs;
use super::member::{Member, Presence};
use super::{Link, Mail, Room};
use crate::engine::Seat;
use crate::games::stickster::online::wire::{Bye, Hello, Intent, ToClient, Token};
use crate::games::stickster::rules::{MAX_NAME, plain};

const ADDRESS_BARRED: Duration = Duration::from_secs(10 * 60);

pub struct Caller {
    pub link: Link,
    pub address: IpAddr,
    pub hello: Hello,
    /// Fresh from the system's random source, for a caller whom the room does not know.
    pub new_token: Token,
}

impl Room {
    pub fn admit(&mut self, caller: &Caller, now: Duration) -> Result<(), Bye> {
        let Hello { token, intent, .. } = caller.hello;
        let known = self.members.iter().position(|member| Some(member.token) == token);
        let watching = intent == Intent::Watch;
        self.check_door(caller, known.map(|index| &self.members[index]), now)?;

        let index = known.unwrap_or_else(|| self.enrol(caller, now));
        let member = &mut self.members[index];
        let arrives =
            known.is_none() || member.watching != watching || matches!(member.presence, Presence::Left(_));
        self.mail.extend(member.link().map(|old| (old, Mail::Close(Bye::OpenedElsewhere))));
        (member.presence, member.address) = (Presence::Here(caller.link, now), caller.address);
        (member.watching, member.eyes, member.inputs) = (watching, member.seat, Inputs::default());
        member.noticed.clear();

        let (seat, token) = (member.seat, member.token);
        let news = format!("{} {}.", member.name, if watching { "is watching" } else { "has joined" });
        let tick = self.hunt.as_ref().map_or(0, |hunt| hunt.state().now);
        self.send(caller.link, &ToClient::Welcome { seat, token, tick });
        if let Some(round) = self.round() {
            self.send(caller.link, &round);
        }
        if !self.recent_chat.is_empty() {
            self.send(caller.link, &ToClient::Earlier(self.recent_chat.clone()));
        }
        if arrives {
            self.announce(news);
        }
        self.choose_host(now);
        // So that the next tick sends one, which this connection has yet to get.
        self.roster = None;
        Ok(())
    }

    fn check_door(&self, caller: &Caller, known: Option<&Member>, now: Duration) -> Result<(), Bye> {
        let watching = caller.hello.intent == Intent::Watch;
        let others =
            || self.members.iter().filter(|member| known.is_none_or(|known| known.seat != member.seat));
        let is_new = known.is_none_or(|member| member.watching && !watching && !member.is_creator);
        let is_barred = |&(address, until): &(IpAddr, Duration)| address == caller.address && now < until;
        if caller.hello.token.is_some_and(|token| self.barred_tokens.contains(&token)) {
            Err(Bye::Kicked)
        } else if is_new && self.barred_addresses.iter().any(is_barred) {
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
        self.members.push(Member {
            seat,
            token: caller.new_token,
            // That label is the room's to give.
            name: self.numbered(&plain(&caller.hello.name).replace("(bot)", "bot")),
            address: caller.address,
            is_creator: caller.hello.intent == Intent::Create,
            watching: false,
            presence: Presence::Left(now),
            inputs: Inputs::default(),
            eyes: seat,
            noticed: Vec::new(),
            spoke: [None; 3],
        });
        self.members.len() - 1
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

    fn numbered(&self, name: &str) -> String {
        let with_number = |number: u32| {
            let stem: String = name.chars().take(MAX_NAME - 1 - number.to_string().len()).collect();
            format!("{} {number}", stem.trim_end())
        };
        let mut names = std::iter::once(name.to_owned()).chain((2..).map(with_number));
        names.find(|name| self.is_name_free(name)).unwrap_or_default()
    }

    /// The connection has ended by itself.
    pub fn disconnect(&mut self, link: Link, now: Duration) {
        if let Some(member) = self.members.iter_mut().find(|member| member.link() == Some(link)) {
            (member.presence, self.last_departure) = (Presence::Dropped(now), now);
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
        self.announce(format!("{} has left.", self.members[index].name));
        self.choose_host(now);
    }

    pub(super) fn kick(&mut self, seat: Seat, now: Duration) -> Result<(), &'static str> {
        let name = if let Some(bot) = self.bots.iter().find(|bot| bot.seat == seat) {
            self.settings.bots = self.bots.len() as u8 - 1;
            format!("{} (bot)", bot.name)
        } else {
            let index = self
                .members
                .iter()
                .position(|member| member.seat == seat)
                .ok_or("They have already gone.")?;
            let Member { token, address, is_creator, .. } = self.members[index];
            if self.host == Some(seat) || is_creator {
                return Err("Neither the host nor the room's creator can be kicked.");
            }
            self.close(index, Presence::Left(now), Bye::Kicked);
            self.barred_tokens.push(token);
            self.barred_addresses.retain(|&(_, until)| now < until);
            self.barred_addresses.push((address, now + ADDRESS_BARRED));
            self.members[index].name.clone()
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
            self.announce(format!("{} is now the host.", host.name));
        }
        self.host = Some(seat);
    }
}
