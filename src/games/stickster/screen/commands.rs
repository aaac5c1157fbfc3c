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

fn guests(view: &View) -> impl Iterator<Item = (Seat, &str)> {
    view.roster.iter().filter(|row| row.seat.0 >= view.screens).map(|row| (row.seat, &*row.name))
}

fn completions(view: &View, line: &str) -> Vec<String> {
    let kicks = guests(view).filter(|_| begins(line, "Kick ")).map(|(_, name)| format!("Kick {name}"));
    COMMANDS.into_iter().map(String::from).chain(kicks).filter(|whole| begins(whole, line)).collect()
}

impl HuntScreen {
    pub(super) fn answer(&mut self, view: &View, request: Request) -> Result<Reply<Input>, Refusal> {
        match request {
            Request::Complete(line) => Ok(Reply::answer(&completions(view, line.trim_start()))),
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
                self.hands.commands.push(Command::Say(line.into()));
            }
            Some("Say") if fits(rest, MAX_CHAT) => self.hands.commands.push(Command::Say(rest.into())),
            Some("Say") => return Err(Refusal::new("Say needs a message, of at most 200 characters.")),
            Some("Who") => self.ask_who(view),
            Some("Up") => self.climb(view, Way::Up),
            Some("Down") => self.climb(view, Way::Down),
            Some("Help") => return Ok(Next::Help),
            Some(_) if guests(view).next().is_none() => return Err(Refusal::new("There is nobody to kick.")),
            Some(_) if rest.is_empty() => return Ok(Next::ChooseGuest),
            Some(_) => {
                let guest = guests(view).find(|(_, name)| name.eq_ignore_ascii_case(rest));
                let (seat, _) = guest.ok_or_else(|| {
                    Refusal::new(format!("There is no \"{}\" to kick.", json::shortened(rest)))
                })?;
                self.traces.post(
                    view,
                    format!("{} was sent home.", words::name(view, seat)),
                    super::page::INK,
                );
                self.hands.commands.push(Command::Kick(seat));
            }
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
