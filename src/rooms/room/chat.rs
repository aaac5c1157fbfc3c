//! What people, bots and the room itself say.

use std::time::Duration;

use super::Room;
use super::member::Member;
use crate::engine::player_text::{cleaned, is_valid_chat};
use crate::rooms::hosted::BotLine;
use crate::rooms::protocol::{Denial, ToClient};
use crate::rooms::words;

const LINES_PER_WINDOW: usize = 3;
const WINDOW: Duration = Duration::from_secs(5);
/// Kept for those who come later.
const RECENT_LINES: usize = 20;

impl Room {
    pub(super) fn say(&mut self, index: usize, text: &str, now: Duration) {
        // Someone who waits for a place sees through either side's eyes, and could tell the other.
        let could_spy = self.plan.role.is_some() && self.is_onlooker(&self.members[index]);
        let member = &mut self.members[index];
        if let Err(denial) = count_line(member, could_spy, text, now) {
            return self.send_to(index, &ToClient::NotSaid(denial));
        }
        let seat = member.seat;
        let text = words::chat_line(&member.label(), &cleaned(text));
        if self.recent_chat.len() == RECENT_LINES {
            self.recent_chat.pop_front();
        }
        self.recent_chat.push_back((seat, text.clone()));
        self.broadcast(&ToClient::Chat { seat: Some(seat), text });
    }

    pub(super) fn say_for_bot(&mut self, line: &BotLine) {
        let Some(bot) = self.bot(line.seat) else { return };
        let text = words::chat_line(&words::bot(bot.name), &line.text);
        self.broadcast(&ToClient::Chat { seat: Some(line.seat), text });
    }

    pub(super) fn announce(&mut self, text: String) {
        self.broadcast(&ToClient::Chat { seat: None, text });
    }
}

/// Counts a line against its speaker, if they may say it.
fn count_line(speaker: &mut Member, could_spy: bool, text: &str, now: Duration) -> Result<(), Denial> {
    speaker.spoke_at.retain(|&then| now < then + WINDOW);
    if speaker.is_watching || could_spy {
        Err(Denial::SpectatorChat)
    } else if !is_valid_chat(text) {
        Err(Denial::ChatLength)
    } else if speaker.spoke_at.len() >= LINES_PER_WINDOW {
        Err(Denial::ChatTooFast)
    } else {
        speaker.spoke_at.push(now);
        Ok(())
    }
}
