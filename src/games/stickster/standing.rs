//! How a player stands in a Descent or a Skirmish, as their gauges, their ending and their result all judge it.

use super::rules::{ChaseMode, TICKS_PER_SECOND, Tuning, View};

const LAST_MINUTE: u32 = 60 * TICKS_PER_SECOND;

impl View {
    pub fn own_score(&self) -> i32 {
        self.row(self.seat()).map_or(0, |row| row.score)
    }

    /// A par is for a runner who is alone.
    pub fn par_to_match(&self) -> Option<i32> {
        self.par.filter(|_| self.roster.len() == 1 && !self.is_monster())
    }

    /// Whether a Descent's page is in its last minute, or has run out. Any other end cuts the round short.
    pub fn is_out_of_time(&self) -> bool {
        let is_descent = self.chase.as_ref().is_some_and(|chase| chase.mode == ChaseMode::Descent);
        is_descent && self.ticks_left() <= LAST_MINUTE && self.tuning.round == Tuning::DEFAULT.round
    }

    pub fn is_picking(&self) -> bool {
        self.chase.as_ref().is_some_and(|chase| chase.picking.is_some())
    }

    /// Whether there is a maze to draw, and not the splash screen or the pens to pick from.
    pub fn is_in_play(&self) -> bool {
        !self.is_round_over() && !self.is_picking()
    }
}
