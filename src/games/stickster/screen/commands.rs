//! The command line. Its text field is in www/parts/stickster.

use serde::{Deserialize, Serialize};

use super::{HuntScreen, words};
use crate::engine::{Refusal, Reply, Seat, json};
use crate::games::stickster::rules::{Command, Input, MAX_CHAT, View, Way, fits};

const COMMANDS: [&str; 6] = ["Say", "Who", "Up", "Down", "Help", "Kick"];

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Answered with the whole lines that this one could become.
    Complete(String),
    Enter(String),
}

/// What the page must do next.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Next {
    Close,
    Help,
    /// Offer the completions of `Kick `.
    ChooseGuest,
}

fn begins(whole: &str, typed: &str) -> bool {
    whole.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed))
}

/// What the screen must know of an online room.
#[derive(Default)]
pub struct Company {
    pub is_host: bool,
    /// Everyone else, spectators too.
    pub others: Vec<(Seat, String)>,
}

impl HuntScreen {
    /// Those who can be kicked.
    fn guests(&self, view: &View) -> Vec<(Seat, String)> {
        match &self.company {
            Some(company) => company.others.iter().filter(|_| company.is_host).cloned().collect(),
            None => {
                let rows = view.roster.iter().filter(|row| row.seat.0 >= view.screens);
                rows.map(|row| (row.seat, row.name.clone())).collect()
            }
        }
    }

    fn completions(&self, view: &View, line: &str) -> Vec<String> {
        let guests = self.guests(view).into_iter().filter(|_| begins(line, "Kick "));
        let kicks = guests.map(|(_, name)| format!("Kick {name}"));
        COMMANDS.into_iter().map(String::from).chain(kicks).filter(|whole| begins(whole, line)).collect()
    }

    fn say(&mut self, view: &View, text: &str) -> Result<(), Refusal> {
        if view.borrowed {
            return Err(Refusal::new("Spectators cannot chat."));
        }
        self.hands.commands.push(Command::Say(text.into()));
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
        let Some((seat, _)) = guests.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(wanted)) else {
            return Err(Refusal::new(format!("There is no \"{}\" to kick.", json::shortened(wanted))));
        };
        // A room tells everyone by itself.
        if self.company.is_none() {
            self.post(view, format!("{} was sent home.", words::name(view, seat)), None);
        }
        self.hands.commands.push(Command::Kick(seat));
        Ok(Next::Close)
    }

    pub(super) fn answer(&mut self, view: &View, request: Request) -> Result<Reply<Input>, Refusal> {
        match request {
            Request::Complete(line) => Ok(Reply::answer(&self.completions(view, line.trim_start()))),
            Request::Enter(line) => self.enter(view, line.trim()).map(|next| Reply::answer(&next)),
        }
    }

    /// Any command may be cut short, as no two begin alike.
    fn enter(&mut self, view: &View, line: &str) -> Result<Next, Refusal> {
        let (word, rest) = line.split_at(line.bytes().position(|byte| byte == b' ').unwrap_or(line.len()));
        let rest = rest.trim();
        match COMMANDS.into_iter().find(|command| begins(command, word)) {
            _ if word.is_empty() => {}
            // Only Say and Kick take more words, so any other sentence was meant for the others.
            Some("Who" | "Up" | "Down" | "Help") | None if !rest.is_empty() && fits(line, MAX_CHAT) => {
                self.say(view, line)?;
            }
            // With people listening, a lone word is more likely a greeting than a mistyped command.
            None if self.company.is_some() && fits(line, MAX_CHAT) => self.say(view, line)?,
            Some("Say") if fits(rest, MAX_CHAT) => self.say(view, rest)?,
            Some("Say") => return Err(Refusal::new("Say needs a message, of at most 200 characters.")),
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
