//! The Stickster's tick.

use super::maze::MAX_LEVELS;
use super::roster::SPAWN_DISTANCE;
use super::{Body, Dot, Hunt, Location, Mood, Sound, State, Way};

/// He notices a dot this many tiles off.
const DOT_NOTICE_RANGE: usize = 3;
/// Ticks between his tries at a dodge.
const DODGE_TICKS: u32 = 2;

impl Hunt {
    pub(super) fn stickster_acts(&mut self) {
        let now = self.state.now;
        if now < self.state.stickster.free_at {
            return;
        }
        match self.state.stickster.mood {
            Mood::Asleep => {}
            Mood::Gone => self.appear(),
            Mood::Seizing(seat) => {
                if let Some(index) = self.state.index_of(seat) {
                    self.kill(index, None);
                }
                self.state.caught += 1;
                self.set_mood(Mood::Feeding, self.state.tuning.feeding.into());
            }
            Mood::Dodging(flight) => self.dodge(flight),
            Mood::Hunting | Mood::Feeding => {
                self.state.stickster.mood = Mood::Hunting;
                if let Some(flight) = self.spot_a_dot() {
                    self.dodge(flight);
                } else if let Some(way) = self.state.way_to_prey().or_else(|| self.wander()) {
                    self.stride_or_seize(way);
                }
            }
        }
    }

    fn set_mood(&mut self, mood: Mood, ticks: u32) {
        self.state.stickster.mood = mood;
        self.state.stickster.free_at = self.state.now + ticks;
    }

    fn appear(&mut self) {
        let state = &mut self.state;
        let anywhere = state.slain >= MAX_LEVELS.into();
        let level = if anywhere {
            state.random.roll(1..=state.maze.levels().into()) as u8
        } else {
            state.maze.levels()
        };
        let others: Vec<Location> = state
            .players
            .iter()
            .filter(|it| it.is_alive() && it.body.at.level == level)
            .map(|it| it.body.at)
            .collect();
        let clearance = |location: Location| {
            others.iter().map(|other| other.distance(location)).fold(SPAWN_DISTANCE, i32::min)
        };
        let free = Location::all(level).filter(|&location| state.is_free(location));
        let most = free.clone().map(clearance).max();
        let locations: Vec<Location> = free.filter(|&location| Some(clearance(location)) == most).collect();
        let Some(&location) = state.random.pick(&locations) else { return };
        state.stickster.body = Body::standing(location, state.now);
        let asleep = state.lesson && state.players.iter().all(|player| player.tally.shots == 0);
        self.set_mood(if asleep { Mood::Asleep } else { Mood::Hunting }, 0);
        if !asleep {
            self.noise(Sound::Scream, location);
        }
        self.read_trackers();
    }

    /// Rolls for the oldest dot that is coming straight at him, and gives its way if he is to dodge.
    fn spot_a_dot(&mut self) -> Option<Way> {
        let State { dots, maze, stickster, random, .. } = &mut self.state;
        let threatens = |dot: &&mut Dot| {
            let ahead =
                std::iter::successors(Some(dot.at), |location| Some(location.toward(dot.way))).skip(1);
            let mut open = ahead.take(DOT_NOTICE_RANGE).take_while(|&location| maze.is_floor(location));
            !dot.rolled && !dot.way.is_diagonal() && open.any(|location| location == stickster.body.at)
        };
        let dot = dots.iter_mut().find(threatens)?;
        dot.rolled = true;
        (random.below(2) == 0).then_some(dot.way)
    }

    fn dodge(&mut self, flight: Way) {
        let side = if self.state.random.below(2) == 0 { flight.right() } else { flight.left() };
        let beside = self.state.stickster.body.at.toward(side);
        self.set_mood(Mood::Dodging(flight), DODGE_TICKS);
        if self.state.maze.is_floor(beside) { self.stride_or_seize(side) } else { self.hit_wall(beside) }
    }

    fn wander(&mut self) -> Option<Way> {
        let State { maze, stickster, random, .. } = &mut self.state;
        let Body { at, from, .. } = stickster.body;
        let mut ways: Vec<Way> =
            Way::STRAIGHT.into_iter().filter(|&way| maze.is_floor(at.toward(way))).collect();
        if ways.len() > 1 {
            ways.retain(|&way| at.toward(way) != from);
        }
        random.pick(&ways).copied()
    }

    /// Strides that way, or seizes whoever is there. A shield makes him wait.
    fn stride_or_seize(&mut self, way: Way) {
        let State { now, tuning, .. } = self.state;
        let at = self.state.stickster.body.at;
        match self.state.player_at(at.toward(way)).map(|index| &self.state.players[index]) {
            Some(player) if player.is_shielded(now) => {}
            Some(player) => {
                self.set_mood(Mood::Seizing(player.seat), tuning.hold.into());
                self.noise(Sound::Scream, at);
                if way.is_ladder() {
                    self.noise(Sound::Scream, at.toward(way));
                }
            }
            None => {
                let ticks = tuning.his_ticks(way);
                self.state.stickster.body.stride(at.toward(way), now, ticks);
                self.set_mood(Mood::Hunting, ticks.into());
                if way.is_ladder() {
                    self.noise(Sound::Climb, at);
                    self.noise(Sound::Climb, at.toward(way));
                    self.read_trackers();
                }
                self.meet_dots(at.toward(way));
            }
        }
    }
}
