//! The tricks that he plays, one at a time, with a pause after each.

use super::beneath::DIVE_TICKS;
use super::{HIM, Page};
use crate::engine::Seat;
use crate::games::stickster::rules::{
    Body, ChaseNews, Location, PAGES, STRAY, Sight, Sound, Stalker, Stance, Trick,
};

pub const FIRST_TRICK_TICKS: u32 = 480;
/// The pause after a trick is this much longer for each page that lies below.
const PAUSE_TICKS: u32 = 70;
/// Two straight hits.
const TWIN_HEALTH: u8 = 4;
/// His disguise falls when someone comes this near.
const UNMASKING_RANGE: i32 = 2;

/// `None` for what he never stops doing.
fn duration(trick: Trick) -> Option<u32> {
    match trick {
        Trick::Footprints | Trick::Fury => None,
        Trick::ThrownScream => Some(360),
        Trick::Erasing | Trick::Silence => Some(420),
        Trick::Tar => Some(600),
        Trick::Mimicry | Trick::Splitting => Some(780),
    }
}

impl Page<'_> {
    pub(super) fn is_playing(&self, trick: Trick) -> bool {
        self.chase.playing == Some(trick)
    }

    pub(super) fn follow_tricks(&mut self) {
        let him = self.chase.stalkers[HIM];
        let is_due = self.now() >= self.chase.trick_due;
        if self.chase.playing.is_some() && (is_due || him.health == 0) {
            self.end_trick();
        } else if self.chase.playing.is_none() && is_due && him.stance == Stance::Tracking {
            self.begin_trick();
        }
    }

    /// Every other trick is the newest, and so is the first.
    fn begin_trick(&mut self) {
        let known: Vec<Trick> =
            self.chase.tricks.iter().copied().filter(|&it| duration(it).is_some()).collect();
        let is_newest = self.chase.tricks_played.is_multiple_of(2) && !self.chase.is_fight();
        let trick = if is_newest { known.last() } else { self.hunt.state.random.pick(&known) };
        let Some(&trick) = trick else { return };
        self.chase.playing = Some(trick);
        self.chase.trick_due = self.now() + duration(trick).unwrap_or(0);
        if self.chase.tricks_played == 0 && is_newest {
            self.chase.spares_until = self.chase.trick_due;
            self.tell(ChaseNews::TrickShown(trick));
        }
        self.chase.tricks_played += 1;

        let him = self.chase.stalkers[HIM];
        match trick {
            Trick::ThrownScream => self.throw_scream(him.body.at),
            Trick::Silence => self.hunt.noise(Sound::Hush, him.body.at),
            Trick::Mimicry => self.dive(HIM, DIVE_TICKS),
            Trick::Splitting => {
                self.chase.stalkers.push(Stalker { health: TWIN_HEALTH, full_health: TWIN_HEALTH, ..him });
                self.hunt.noise(Sound::Tear, him.body.at);
            }
            _ => {}
        }
    }

    fn end_trick(&mut self) {
        if let Stance::Masked(_) = self.chase.stalkers[HIM].stance {
            self.set_stance(HIM, Stance::Tracking, 0);
        }
        for twin in self.chase.stalkers.split_off(HIM + 1) {
            if twin.stance.is_on_the_page() {
                self.hunt.noise(Sound::Tear, twin.body.at);
            }
        }
        self.chase.playing = None;
        self.chase.trick_due = self.now() + PAUSE_TICKS * u32::from(PAGES + 1 - self.chase.floor);
    }

    /// To the far side of the nearest player, so that running from it leads to him.
    fn throw_scream(&mut self, from: Location) {
        let prey = self.nearest_runner(from).map_or(from, |player| player.body.at);
        let mirrored = |own: i32, middle: i32| (2 * middle - own).clamp(2, i32::from(self.chase.side) - 1);
        let place = Location::new(mirrored(from.x, prey.x), mirrored(from.y, prey.y), from.level);
        self.chase.thrown_to = Some(place);
        self.hunt.noise(Sound::Echo, place);
    }

    /// He takes the shape of a companion of whoever is at `prey`, or of a stray if there is none.
    pub(super) fn mask(&mut self, prey: Location) {
        let others = self.running().filter(|player| player.body.at != prey);
        let seats: Vec<Seat> = others.map(|player| player.seat).collect();
        let seat = self.hunt.state.random.pick(&seats).copied().unwrap_or(STRAY);
        self.set_stance(HIM, Stance::Masked(seat), 0);
    }

    pub(super) fn unmask(&mut self) {
        self.rear(HIM);
    }

    /// A companion walks up to you. A stray stands and waits, for as long as anyone looks.
    pub(super) fn masquerade(&mut self, seat: Seat) {
        let at = self.chase.stalkers[HIM].body.at;
        let is_watched =
            self.running().any(|player| Sight::reaches(&self.hunt.state.maze, player.body.at, at));
        if let Some(prey) = self.prey_in_sight(at, |place| place.distance(at) <= UNMASKING_RANGE) {
            self.chase.stalkers[HIM].goal = Some(prey.body.at);
            self.unmask();
        } else if seat == STRAY && is_watched {
            self.chase.stalkers[HIM].body = Body::standing(at, 0);
        } else if let Some(prey) = self.nearest_runner(at).map(|player| player.body.at) {
            self.walk_to(prey, Stance::Masked(seat));
        }
    }
}
