//! A hunt that a room runs: it has no screen of its own, and the room says who sits where.

use std::sync::Arc;

use super::{Command, Hunt, Life, Options, Player, Row, Skill, State};
use crate::engine::Seat;

impl Hunt {
    pub fn hosted(seed: u64) -> Self {
        Self::deserted(&Options { bots: 0, skill: Skill::Normal, players: 0, lesson: false }, seed)
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.state.index_of(seat).map(|index| &self.state.players[index])
    }

    /// The same allocation for as long as nothing in it can have changed.
    pub fn scores(&self) -> Arc<[Row]> {
        self.roster.clone().unwrap_or_else(|| self.state.roster())
    }

    pub fn is_in_the_maze(&self, seat: Seat) -> bool {
        self.player(seat).is_some_and(|player| !matches!(player.life, Life::Away(_)))
    }

    /// Seats a newcomer, or brings back someone who is away.
    pub fn admit(&mut self, seat: Seat, name: &str, bot: bool) {
        match self.player(seat) {
            None => self.seat(seat, name.into(), bot),
            Some(_) => self.obey_command(seat, &Command::Join(name.into())),
        }
    }

    pub fn rename(&mut self, seat: Seat, name: &str) {
        if let Some(index) = self.state.index_of(seat) {
            self.state.players[index].name = name.into();
            self.roster = None;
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
