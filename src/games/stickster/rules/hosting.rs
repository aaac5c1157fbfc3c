//! What a room asks of its hunt, since it is the room that says who sits where.

use super::{Command, Hunt, State};
use crate::engine::Seat;

impl Hunt {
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
        if let Some(chase) = &mut self.state.chase {
            // The seat may pass to someone else before the next tick.
            chase.runners.retain(|runner| runner.seat != seat);
            chase.monster.take_if(|monster| *monster == seat);
        }
    }
}
