//! A hunt that a room runs: it has no screen of its own, and the room says who sits where.

use super::{Command, Hunt, Options, Skill, State};
use crate::engine::Seat;

impl Hunt {
    pub fn hosted(seed: u64) -> Self {
        Self::unseated(&Options { bots: 0, skill: Skill::Normal, players: 0, lesson: false }, seed)
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Seats a newcomer, or brings back someone who is away.
    pub fn admit(&mut self, seat: Seat, name: &str, bot: bool) {
        match self.state.player(seat) {
            None => self.add_player(seat, name.into(), bot),
            Some(_) => self.obey_command(seat, &Command::Join(name.into())),
        }
    }

    /// The figure leaves the maze, and its score stays.
    pub fn send_away(&mut self, seat: Seat) {
        self.obey_command(seat, &Command::Leave);
    }

    /// The figure goes, and so does its score.
    pub fn dismiss(&mut self, seat: Seat) {
        self.obey_command(seat, &Command::Kick(seat));
    }
}
