//! The command line. Its text field is in www/parts/stickster.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::HuntScreen;
use crate::engine::player_text::{is_same_name, is_valid_chat};
use crate::engine::{Refusal, Reply, Seat};
use crate::games::stickster::rules::{Command, Input, View, Way};
use crate::games::stickster::words::commands as words;
use crate::rooms::protocol::{Denial, PersonId, ToServer};

#[derive(Clone, Copy, PartialEq)]
enum Keyword {
    Say,
    Who,
    Up,
    Down,
    Help,
    Kick,
}

const KEYWORDS: [(Keyword, &str); 6] = [
    (Keyword::Say, "Say"),
    (Keyword::Who, "Who"),
    (Keyword::Up, "Up"),
    (Keyword::Down, "Down"),
    (Keyword::Help, "Help"),
    (Keyword::Kick, "Kick"),
];

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Answered with the whole lines that this one could become.
    Complete(String),
    /// Answered with a `NextStep`.
    Enter(String),
    /// The answer to `ConfirmKick`.
    Kick(PersonId),
}

/// What the page must do after a line.
#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NextStep {
    Close,
    Help,
    /// Offer the completions of `Kick `.
    ChooseGuest,
    ConfirmKick(Guest),
}

/// Someone who can be kicked.
#[derive(Clone, Serialize, TS)]
pub struct Guest {
    /// Offline, this is their seat.
    pub person: PersonId,
    pub name: String,
}

/// What the screen must know of an online room.
pub struct RoomInfo {
    pub is_host: bool,
    /// Someone who only waits for a place is not.
    pub is_spectator: bool,
    /// Everyone else, spectators too.
    pub others: Vec<Guest>,
}

fn starts_with(whole: &str, typed: &str) -> bool {
    whole.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed))
}

impl HuntScreen {
    pub(super) fn answer(&mut self, view: &View, request: Request) -> Result<Reply<Input>, Refusal> {
        match request {
            Request::Complete(line) => Ok(Reply::answer(&self.completions(view, line.trim_start()))),
            Request::Enter(line) => Ok(Reply::answer(&self.enter(view, line.trim())?)),
            Request::Kick(person) => {
                self.room_request = Some(ToServer::Kick(person));
                Ok(Reply::answer(&NextStep::Close))
            }
        }
    }

    fn may_kick(&self) -> bool {
        self.room.as_ref().is_none_or(|room| room.is_host)
    }

    fn guests(&self, view: &View) -> Vec<Guest> {
        match &self.room {
            Some(room) => room.others.clone(),
            None => {
                let rows = view.roster.iter().filter(|row| row.seat.0 >= view.screens);
                rows.map(|row| Guest { person: PersonId(row.seat.0.into()), name: row.name.clone() })
                    .collect()
            }
        }
    }

    fn completions(&self, view: &View, line: &str) -> Vec<String> {
        let offered =
            KEYWORDS.into_iter().filter(|&(keyword, _)| keyword != Keyword::Kick || self.may_kick());
        let mut lines: Vec<String> = offered.map(|(_, name)| name.into()).collect();
        if self.may_kick() && starts_with(line, "Kick ") {
            lines.extend(self.guests(view).iter().map(|guest| format!("Kick {}", guest.name)));
        }
        lines.retain(|whole| starts_with(whole, line));
        lines
    }

    /// Offline, a command may be cut short, as no two begin alike. In a room "k" and "d" are chat, and so is a
    /// cry of "help", unless it is spelt as the list of commands spells it.
    fn keyword(&self, word: &str) -> Option<Keyword> {
        let matches = |&(keyword, name): &(Keyword, &str)| match self.room {
            None => starts_with(name, word),
            Some(_) if keyword == Keyword::Help => name == word,
            Some(_) => name.eq_ignore_ascii_case(word),
        };
        KEYWORDS.into_iter().find(matches).map(|(keyword, _)| keyword)
    }

    fn enter(&mut self, view: &View, line: &str) -> Result<NextStep, Refusal> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let rest = rest.trim();
        match self.keyword(word) {
            _ if word.is_empty() => {}
            Some(Keyword::Say) => self.say(rest)?,
            Some(Keyword::Kick) => return self.kick(view, rest),
            // Only Say and Kick take more words, so any other sentence was meant for the others.
            _ if !rest.is_empty() => self.say(line)?,
            Some(Keyword::Who) => self.ask_who(view),
            Some(Keyword::Up) => self.climb(view, Way::Up),
            Some(Keyword::Down) => self.climb(view, Way::Down),
            Some(Keyword::Help) => return Ok(NextStep::Help),
            // With people listening, a lone word is more likely a greeting than a mistyped command.
            None if self.room.is_some() => self.say(line)?,
            None => return Err(Refusal::new(words::no_such_command(word, &KEYWORDS.map(|(_, name)| name)))),
        }
        Ok(NextStep::Close)
    }

    fn say(&mut self, text: &str) -> Result<(), Refusal> {
        if self.room.as_ref().is_some_and(|room| room.is_spectator) {
            return Err(Refusal::new(Denial::SpectatorChat.to_string()));
        }
        if !is_valid_chat(text) {
            return Err(Refusal::new(words::BAD_MESSAGE));
        }
        match self.room {
            Some(_) => self.room_request = Some(ToServer::Say(text.into())),
            None => self.input.commands.push_back(Command::Say(text.into())),
        }
        Ok(())
    }

    fn kick(&mut self, view: &View, wanted: &str) -> Result<NextStep, Refusal> {
        let guests = self.guests(view);
        if !self.may_kick() {
            return Err(Refusal::new(Denial::OnlyHostKicks.to_string()));
        } else if guests.is_empty() {
            return Err(Refusal::new(words::NOBODY_TO_KICK));
        } else if wanted.is_empty() {
            return Ok(NextStep::ChooseGuest);
        }
        let is_wanted = |guest: &Guest| is_same_name(&guest.name, wanted);
        let guest =
            guests.into_iter().find(is_wanted).ok_or_else(|| Refusal::new(words::no_such_guest(wanted)))?;
        if self.room.is_some() {
            return Ok(NextStep::ConfirmKick(guest));
        }
        let seat = Seat(guest.person.0 as u8);
        self.post(view, words::sent_home(view, seat), None);
        self.input.commands.push_back(Command::Kick(seat));
        Ok(NextStep::Close)
    }
}
