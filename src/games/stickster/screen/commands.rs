//! The command line. Its text field is in www/parts/stickster.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{HuntScreen, words};
use crate::engine::{Refusal, Reply, Seat, json};
use crate::games::stickster::rules::{Command, Input, MAX_CHAT, View, Way, fits};

const COMMANDS: [&str; 6] = ["Say", "Who", "Up", "Down", "Help", "Kick"];

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Answered with the whole lines that this one could become.
    Complete(String),
    Enter(String),
    /// The answer to `ConfirmKick`.
    Kick(u32),
}

/// What the page must do next.
#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Next {
    Close,
    Help,
    /// Offer the completions of `Kick `.
    ChooseGuest,
    ConfirmKick(Guest),
}

fn begins(whole: &str, typed: &str) -> bool {
    whole.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed))
}

/// Someone who can be kicked.
#[derive(Clone, Serialize, TS)]
pub struct Guest {
    /// The number that a room knows them by, or else their seat.
    pub person: u32,
    pub name: String,
}

/// What the screen must know of an online room.
#[derive(Default)]
pub struct RoomInfo {
    pub is_host: bool,
    /// Everyone else, spectators too.
    pub others: Vec<Guest>,
}

/// What a line asks of an online room.
pub enum ForTheRoom {
    Say(String),
    Kick(u32),
}

impl HuntScreen {
    fn guests(&self, view: &View) -> Vec<Guest> {
        match &self.company {
            Some(company) => company.others.iter().filter(|_| company.is_host).cloned().collect(),
            None => {
                let rows = view.roster.iter().filter(|row| row.seat.0 >= view.screens);
                rows.map(|row| Guest { person: row.seat.0.into(), name: row.name.clone() }).collect()
            }
        }
    }

    fn completions(&self, view: &View, line: &str) -> Vec<String> {
        let guests = self.guests(view).into_iter().filter(|_| begins(line, "Kick "));
        let kicks = guests.map(|guest| format!("Kick {}", guest.name));
        let may_kick = self.company.as_ref().is_none_or(|company| company.is_host);
        let offered = COMMANDS.into_iter().filter(|&command| may_kick || command != "Kick");
        offered.map(String::from).chain(kicks).filter(|whole| begins(whole, line)).collect()
    }

    fn say(&mut self, view: &View, text: &str) -> Result<(), Refusal> {
        if view.borrowed {
            return Err(Refusal::new("Spectators cannot chat."));
        }
        if !fits(text, MAX_CHAT) {
            return Err(Refusal::new("Say needs a message, of at most 200 characters."));
        }
        match self.company {
            Some(_) => self.for_the_room = Some(ForTheRoom::Say(text.into())),
            None => self.hands.commands.push(Command::Say(text.into())),
        }
        Ok(())
    }

    fn kick(&mut self, view: &View, wanted: &str) -> Result<Next, Refusal> {
        let guests = self.guests(view);
        if self.company.as_ref().is_some_and(|company| !company.is_host) {
            return Err(Refusal::new("Only the host can kick."));
        } else if guests.is_empty() {
            return Err(Refusal::new("There is nobody to kick."));
        } else if wanted.is_empty() {
            return Ok(Next::ChooseGuest);
        }
        let is_wanted = |guest: &Guest| guest.name.to_lowercase() == wanted.to_lowercase();
        let Some(guest) = guests.into_iter().find(is_wanted) else {
            return Err(Refusal::new(format!("There is no \"{}\" to kick.", json::shortened(wanted))));
        };
        if self.company.is_some() {
            return Ok(Next::ConfirmKick(guest));
        }
        let seat = Seat(guest.person as u8);
        self.post(view, format!("{} was sent home.", words::name(view, seat)), None);
        self.hands.commands.push(Command::Kick(seat));
        Ok(Next::Close)
    }

    pub(in crate::games::stickster) fn answer(
        &mut self,
        view: &View,
        request: Request,
    ) -> Result<Reply<Input>, Refusal> {
        match request {
            Request::Complete(line) => Ok(Reply::answer(&self.completions(view, line.trim_start()))),
            Request::Enter(line) => self.enter(view, line.trim()).map(|next| Reply::answer(&next)),
            Request::Kick(person) => {
                self.for_the_room = Some(ForTheRoom::Kick(person));
                Ok(Reply::answer(&Next::Close))
            }
        }
    }

    /// Offline, a command may be cut short, as no two begin alike. In a room "k" and "d" are chat, and so is a
    /// cry of "help", unless it is spelt as the list of commands spells it.
    fn command_named(&self, word: &str) -> Option<&'static str> {
        COMMANDS.into_iter().find(|&command| match self.company {
            None => begins(command, word),
            Some(_) if command == "Help" => command == word,
            Some(_) => command.eq_ignore_ascii_case(word),
        })
    }

    fn enter(&mut self, view: &View, line: &str) -> Result<Next, Refusal> {
        let (word, rest) = line.split_at(line.bytes().position(|byte| byte == b' ').unwrap_or(line.len()));
        let rest = rest.trim();
        match self.command_named(word) {
            _ if word.is_empty() => {}
            // Only Say and Kick take more words, so any other sentence was meant for the others.
            Some("Who" | "Up" | "Down" | "Help") | None if !rest.is_empty() => self.say(view, line)?,
            // With people listening, a lone word is more likely a greeting than a mistyped command.
            None if self.company.is_some() => self.say(view, line)?,
            Some("Say") => self.say(view, rest)?,
            Some("Who") => self.ask_who(view),
            Some("Up") => self.climb(view, Way::Up),
            Some("Down") => self.climb(view, Way::Down),
            Some("Help") => return Ok(Next::Help),
            Some(_) => return self.kick(view, rest),
            None => {
                let known = COMMANDS.join(", ");
                return Err(Refusal::new(format!(
                    "\"{}\" is not a command. Try {known}.",
                    json::shortened(word)
                )));
            }
        }
        Ok(Next::Close)
    }
}
