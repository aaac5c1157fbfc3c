//! Who is in the maze. Every change is a command of the hunt's own, so that its transcript replays.

use std::collections::BTreeMap;

use crate::engine::Seat;
use crate::games::stickster::rules::{Command, MAX_RUNNERS, State};
use crate::rooms::Participant;

/// Works out the commands of one tick.
pub struct Seating<'a> {
    state: &'a State,
    participants: &'a [Participant<'a>],
    commands: BTreeMap<Seat, Command>,
}

impl<'a> Seating<'a> {
    /// Everyone who has a place has a score, but only those who are playing are in the maze.
    pub fn commands(
        state: &'a State,
        participants: &'a [Participant<'a>],
        dismissed: &[Seat],
        is_playing: impl Fn(&Participant) -> bool,
    ) -> BTreeMap<Seat, Command> {
        let mut seating = Self { state, participants, commands: BTreeMap::new() };
        for player in &state.players {
            let stays = participants.iter().any(|it| it.seat == player.seat && is_playing(it));
            if dismissed.contains(&player.seat) {
                seating.commands.insert(player.seat, Command::Kick(player.seat));
            } else if !stays && !player.is_away() {
                seating.commands.insert(player.seat, Command::Leave);
            }
        }
        for participant in participants {
            let Participant { seat, name, is_bot, .. } = *participant;
            let comes = match state.player(seat) {
                None => seating.make_room(participant),
                Some(player) => player.is_away() && is_playing(participant) && !dismissed.contains(&seat),
            };
            if comes {
                let command = if is_bot { Command::Bot } else { Command::Join };
                seating.commands.insert(seat, command(name.into()));
            }
        }
        seating.commands
    }

    /// Whether a newcomer can play. In a full chase a person takes the place of someone who has given up their
    /// seat. A bot does not, since that player may yet come back for their pens.
    fn make_room(&mut self, newcomer: &Participant) -> bool {
        let Some(chase) = self.state.chase.as_ref().filter(|it| it.monster != Some(newcomer.seat)) else {
            return true;
        };
        let seated = self.state.players.iter().map(|player| player.seat);
        let arriving = self.commands.keys().copied().filter(|&seat| self.state.player(seat).is_none());
        let is_running = |seat: &Seat| {
            chase.monster != Some(*seat) && !matches!(self.commands.get(seat), Some(Command::Kick(_)))
        };
        let runners: Vec<Seat> = seated.chain(arriving).filter(is_running).collect();
        if runners.len() < MAX_RUNNERS.into() {
            return true;
        }
        let gone = runners.into_iter().find(|&runner| self.participants.iter().all(|it| it.seat != runner));
        let Some(gone) = gone.filter(|_| !newcomer.is_bot) else { return false };
        self.commands.insert(gone, Command::Kick(gone));
        true
    }
}
