//! Coming, going, dying and ranking.

use super::messages::plain;
use super::state::{CLIP, MAX_SEATS};
use super::{Body, Command, Event, Hunt, Life, Mood, Place, Player, Reading, Sound, Tally, Way};
use crate::engine::{Refusal, Seat, ensure};

/// Nobody appears nearer than this to an enemy, if it can be helped.
pub(super) const ELBOW_ROOM: i32 = 12;

impl Hunt {
    pub(super) fn check_command(&self, seat: Seat, command: Option<&Command>) -> Result<(), Refusal> {
        let player = |seat| self.state.index_of(seat).map(|index| &self.state.players[index]);
        let present = player(seat).is_some_and(|player| !matches!(player.life, Life::Away(_)));
        match command {
            Some(Command::Join(_)) => ensure(!present && seat.0 < MAX_SEATS, "join", "that seat is not free"),
            _ if player(seat).is_none() => ensure(false, "seat", "nobody sits there"),
            Some(&Command::Kick(other)) => {
                ensure(seat == Seat(0), "kick", "only the host may")?;
                ensure(
                    player(other).is_some() && other.0 >= self.state.screens,
                    "kick",
                    "there is no such guest",
                )
            }
            _ => Ok(()),
        }
    }

    pub(super) fn obey_command(&mut self, seat: Seat, command: &Command) {
        let (now, index) = (self.state.now, self.state.index_of(seat));
        match (command, index) {
            (Command::Say(text), Some(_)) => self.tell(Event::Said { seat, text: plain(text).into() }),
            (Command::Join(name), None) => self.seat(seat, plain(name), false),
            (Command::Join(_), Some(index)) => {
                let life = &mut self.state.players[index].life;
                if let Life::Away(until) = *life {
                    *life = Life::Dead(until);
                }
            }
            (Command::Leave, Some(index)) => {
                self.state.players[index].life = Life::Away(now + u32::from(self.state.tuning.absence));
                self.let_go_of(seat);
            }
            (&Command::Kick(other), _) => {
                self.state.players.retain(|player| player.seat != other);
                self.state.ranking.retain(|&ranked| ranked != other);
                self.state.dots.retain(|dot| dot.owner != other);
                self.let_go_of(other);
            }
            (_, None) => {}
        }
        self.roster = None;
    }

    /// A newcomer ranks below every score of 0 or more.
    pub(super) fn seat(&mut self, seat: Seat, name: String, bot: bool) {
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
            tracker: Reading::NoSignal,
            tally: Tally::default(),
        };
        state.players.insert(index, player);
        self.revive(index);
    }

    pub(super) fn revive(&mut self, index: usize) {
        let state = &mut self.state;
        let level = state.random.roll(1..=state.maze.levels().into()) as u8;
        let far = |place: Place| {
            state.his_place().is_none_or(|him| him.level != level || him.distance(place) >= ELBOW_ROOM)
        };
        let mut places: Vec<Place> =
            Place::all(level).filter(|&it| state.maze.is_room(it) && far(it) && state.is_free(it)).collect();
        if places.is_empty() {
            places.extend(Place::all(level).filter(|&place| state.is_free(place)));
        }
        let Some(&place) = state.random.pick(&places) else { return };
        let player = &mut state.players[index];
        (player.life, player.body, player.dots, player.climb) =
            (Life::Alive, Body::standing(place, state.now), CLIP, None);
        (player.facing, player.shielded_until) = (Way::S, state.now + u32::from(state.tuning.shield));
        self.read_tracker(index);
        self.roster = None;
    }

    /// `by` is unset for the Stickster.
    pub(super) fn kill(&mut self, index: usize, by: Option<Seat>) {
        let victim = &mut self.state.players[index];
        let (seat, at, penalty) = (victim.seat, victim.body.at, i32::from(victim.tally.score >= 0));
        victim.life = Life::Dead(self.state.now + u32::from(self.state.tuning.absence));
        victim.tally.deaths += 1;
        if let Some(killer) = by {
            self.credit(killer, |tally| {
                (tally.score, tally.companions_shot) = (tally.score - penalty, tally.companions_shot + 1)
            });
            self.let_go_of(seat);
        }
        self.noise(Sound::Death, at);
        self.tell(Event::Killed { seat, by });
        self.roster = None;
    }

    fn let_go_of(&mut self, seat: Seat) {
        let stickster = &mut self.state.stickster;
        if stickster.mood == Mood::Seizing(seat) {
            (stickster.mood, stickster.free_at) = (Mood::Hunting, self.state.now);
        }
    }

    /// Changes a tally. Its player then passes only those with strictly lower, or strictly higher, scores.
    pub(super) fn credit(&mut self, seat: Seat, change: impl FnOnce(&mut Tally)) {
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
        self.state.players[index].tracker = match self.state.his_place() {
            None => Reading::NoSignal,
            Some(him) if him.level != here.level => Reading::Level(him.level),
            Some(him) => Reading::Near(
                here.bearing(him).unwrap_or(Way::N),
                (here.distance(him).max(1) as u8).next_multiple_of(5),
            ),
        };
    }

    pub(super) fn read_trackers(&mut self) {
        (0..self.state.players.len()).for_each(|index| self.read_tracker(index));
    }
}
