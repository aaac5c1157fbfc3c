//! Coming, going, dying and ranking.

use super::state::{CLIP, MAX_SEATS};
use super::{
    Body, Command, Event, Hunt, Life, Location, Mood, Player, Refused, Sound, Tally, TrackerReading, Way,
};
use crate::engine::Seat;
use crate::engine::player_text::cleaned;

/// Nobody appears nearer than this to an enemy, if it can be helped.
pub(super) const SPAWN_DISTANCE: i32 = 12;
const HOST: Seat = Seat(0);

impl Hunt {
    pub(crate) fn check_command(&self, seat: Seat, command: Option<&Command>) -> Result<(), Refused> {
        let state = &self.state;
        let is_room = state.is_in_a_room();
        let is_guest =
            |other: Seat| state.player(other).is_some() && !state.screen_seats().contains(&other.0);
        match command {
            Some(Command::Bot(_)) if !is_room => Err(Refused::NotTheHost),
            Some(Command::Join(_) | Command::Bot(_)) => {
                let is_taken = state.is_in_maze(seat) || (seat.0 >= MAX_SEATS && !is_room);
                if is_taken { Err(Refused::SeatTaken) } else { Ok(()) }
            }
            _ if state.player(seat).is_none() => Err(Refused::SeatEmpty),
            Some(Command::Kick(_)) if seat != HOST && !is_room => Err(Refused::NotTheHost),
            Some(&Command::Kick(other)) if !is_guest(other) => Err(Refused::NoSuchGuest),
            _ => Ok(()),
        }
    }

    pub(crate) fn obey_command(&mut self, seat: Seat, command: &Command) {
        match (command, self.state.index_of(seat)) {
            (Command::Say(text), Some(_)) => self.tell(Event::Said { seat, text: cleaned(text).into() }),
            (Command::Join(name) | Command::Bot(name), None) => {
                self.add_player(seat, cleaned(name), matches!(command, Command::Bot(_)));
            }
            (Command::Join(_) | Command::Bot(_), Some(index)) => {
                let life = &mut self.state.players[index].life;
                if let Life::Away(until) = *life {
                    *life = Life::Dead(until);
                }
            }
            (Command::Leave, Some(index)) => {
                self.state.players[index].life = Life::Away(self.state.return_tick());
                self.let_go_of(seat);
            }
            // Its row stays, since a chase that had company does not count as one played alone.
            (&Command::Kick(other), _) if self.state.chase.is_some() && !self.state.is_in_a_room() => {
                self.obey_command(other, &Command::Leave);
            }
            (&Command::Kick(other), _) => {
                self.state.players.retain(|player| player.seat != other);
                self.state.ranking.retain(|&ranked| ranked != other);
                self.state.dots.retain(|dot| dot.owner != other);
                if let Some(chase) = &mut self.state.chase {
                    chase.monster.take_if(|monster| *monster == other);
                }
                self.let_go_of(other);
            }
            (_, None) => {}
        }
        self.roster = None;
    }

    /// A newcomer ranks below every score of 0 or more.
    pub(crate) fn add_player(&mut self, seat: Seat, name: String, bot: bool) {
        let state = &mut self.state;
        let index = state.players.partition_point(|player| player.seat < seat);
        state.ranking.insert(state.players.iter().filter(|player| player.tally.score >= 0).count(), seat);
        let player = Player {
            seat,
            name,
            bot,
            life: Life::Dead(0),
            body: state.stickster.body,
            facing: Way::S,
            held: None,
            climb: None,
            dots: CLIP,
            next_shot: 0,
            refills: 0,
            shielded_until: 0,
            tracker: TrackerReading::NoSignal,
            tally: Tally::default(),
        };
        state.players.insert(index, player);
        self.revive(index);
    }

    pub(super) fn revive(&mut self, index: usize) {
        let state = &mut self.state;
        let level = state.random.roll(1..=state.maze.levels().into()) as u8;
        let far = |location: Location| {
            state
                .stickster_location()
                .is_none_or(|him| him.level != level || him.distance(location) >= SPAWN_DISTANCE)
        };
        let mut locations: Vec<Location> = Location::all(level)
            .filter(|&it| state.maze.is_room(it) && far(it) && state.is_free(it))
            .collect();
        if locations.is_empty() {
            locations.extend(Location::all(level).filter(|&location| state.is_free(location)));
        }
        let Some(&location) = state.random.pick(&locations) else { return };
        let player = &mut state.players[index];
        player.life = Life::Alive;
        player.body = Body::standing(location, state.now);
        player.facing = Way::S;
        player.climb = None;
        player.dots = CLIP;
        player.shielded_until = state.now + u32::from(state.tuning.shield);
        self.read_tracker(index);
        self.roster = None;
    }

    /// `by` is unset for the Stickster.
    pub(crate) fn kill(&mut self, index: usize, by: Option<Seat>) {
        let return_tick = self.state.return_tick();
        let victim = &mut self.state.players[index];
        let Player { seat, body, .. } = *victim;
        let penalty = i32::from(victim.tally.score >= 0);
        victim.life = Life::Dead(return_tick);
        victim.tally.deaths += 1;
        if let Some(killer) = by {
            self.credit(killer, |tally| {
                tally.score -= penalty;
                tally.companions_shot += 1;
            });
            self.let_go_of(seat);
        }
        self.noise(Sound::Death, body.at);
        self.tell(Event::Killed { seat, by });
        self.roster = None;
    }

    fn let_go_of(&mut self, seat: Seat) {
        let stickster = &mut self.state.stickster;
        if stickster.mood == Mood::Seizing(seat) {
            stickster.mood = Mood::Hunting;
            stickster.free_at = self.state.now;
        }
    }

    /// Changes a tally. Its player then passes only those with strictly lower, or strictly higher, scores.
    pub(crate) fn credit(&mut self, seat: Seat, change: impl FnOnce(&mut Tally)) {
        let state = &mut self.state;
        let Some(index) = state.index_of(seat) else { return };
        change(&mut state.players[index].tally);
        let score = |seat: Seat| {
            state.players.iter().find(|player| player.seat == seat).map(|player| player.tally.score)
        };
        let mut rank = state.ranking.iter().position(|&ranked| ranked == seat).unwrap_or(0);
        while rank > 0 && score(state.ranking[rank - 1]) < score(seat) {
            state.ranking.swap(rank - 1, rank);
            rank -= 1;
        }
        while state.ranking.get(rank + 1).is_some_and(|&below| score(below) > score(seat)) {
            state.ranking.swap(rank, rank + 1);
            rank += 1;
        }
        self.roster = None;
    }

    pub(super) fn read_tracker(&mut self, index: usize) {
        let here = self.state.players[index].body.at;
        self.state.players[index].tracker = match self.state.stickster_location() {
            None => TrackerReading::NoSignal,
            Some(him) if him.level != here.level => TrackerReading::Level(him.level),
            Some(him) => TrackerReading::toward(here, him, here.distance(him) as u32),
        };
    }

    pub(super) fn read_trackers(&mut self) {
        for index in 0..self.state.players.len() {
            self.read_tracker(index);
        }
    }
}
