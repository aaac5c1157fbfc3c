//! The Stickster's tick.

use super::maze::MAX_LEVELS;
use super::roster::ELBOW_ROOM;
use super::{Body, Dot, Hunt, Mood, Place, Sound, State, TILES, Way};
use crate::engine::Seat;

/// He notices a dot this many tiles off.
const WARINESS: i32 = 3;
/// Ticks between his tries at a dodge.
const BUMP: u32 = 2;
/// In the order that he prefers them.
const WAYS: [Way; 6] = [Way::N, Way::E, Way::S, Way::W, Way::Up, Way::Down];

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
                self.state.index_of(seat).into_iter().for_each(|index| self.kill(index, None));
                self.state.caught += 1;
                self.occupy(Mood::Feeding, self.state.tuning.feeding.into());
            }
            Mood::Dodging(flight) => self.dodge(flight),
            Mood::Hunting | Mood::Feeding => {
                self.state.stickster.mood = Mood::Hunting;
                match self.spot_a_dot() {
                    Some(flight) => self.dodge(flight),
                    None => self
                        .state
                        .scent()
                        .or_else(|| self.wander())
                        .into_iter()
                        .for_each(|way| self.lunge(way)),
                }
            }
        }
    }

    fn occupy(&mut self, mood: Mood, ticks: u32) {
        (self.state.stickster.mood, self.state.stickster.free_at) = (mood, self.state.now + ticks);
    }

    fn appear(&mut self) {
        let state = &mut self.state;
        let anywhere = state.slain >= MAX_LEVELS.into();
        let level = if anywhere {
            state.random.roll(1..=state.maze.levels().into()) as u8
        } else {
            state.maze.levels()
        };
        let others: Vec<Place> = state
            .players
            .iter()
            .filter(|it| it.is_alive() && it.body.at.level == level)
            .map(|it| it.body.at)
            .collect();
        let room = |place: Place| others.iter().map(|other| other.distance(place)).fold(ELBOW_ROOM, i32::min);
        let free = Place::all(level).filter(|&place| state.is_free(place));
        let most = free.clone().map(room).max();
        let places: Vec<Place> = free.filter(|&place| Some(room(place)) == most).collect();
        let Some(&place) = state.random.pick(&places) else { return };
        state.stickster.body = Body::standing(place, state.now);
        let asleep = state.lesson && state.players.iter().all(|player| player.tally.shots == 0);
        self.occupy(if asleep { Mood::Asleep } else { Mood::Hunting }, 0);
        if !asleep {
            self.noise(Sound::Scream, place);
        }
        self.read_trackers();
    }

    /// Rolls for the oldest dot that is coming straight at him, and gives its way if he is to dodge.
    fn spot_a_dot(&mut self) -> Option<Way> {
        let State { dots, maze, stickster, random, .. } = &mut self.state;
        let threatens = |dot: &&mut Dot| {
            let ahead = std::iter::successors(Some(dot.at), |place| Some(place.toward(dot.way))).skip(1);
            let mut open = ahead.take(WARINESS as usize).take_while(|&place| maze.is_floor(place));
            !dot.rolled && !dot.way.is_diagonal() && open.any(|place| place == stickster.body.at)
        };
        let dot = dots.iter_mut().find(threatens)?;
        dot.rolled = true;
        (random.below(2) == 0).then_some(dot.way)
    }

    fn dodge(&mut self, flight: Way) {
        let side = flight.turned(if self.state.random.below(2) == 0 { 2 } else { 6 });
        let beside = self.state.stickster.body.at.toward(side);
        self.occupy(Mood::Dodging(flight), BUMP);
        if self.state.maze.is_floor(beside) { self.lunge(side) } else { self.batter(beside) }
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
    fn lunge(&mut self, way: Way) {
        let (now, tuning, at) = (self.state.now, self.state.tuning, self.state.stickster.body.at);
        match self.state.player_at(at.toward(way)).map(|index| &self.state.players[index]) {
            Some(player) if player.is_shielded(now) => {}
            Some(player) => {
                self.occupy(Mood::Seizing(player.seat), tuning.hold.into());
                self.noise(Sound::Scream, at);
                if way.is_ladder() {
                    self.noise(Sound::Scream, at.toward(way));
                }
            }
            None => {
                let ticks = if way.is_ladder() { tuning.his_climb } else { tuning.his_stride };
                self.state.stickster.body.stride(at.toward(way), now, ticks);
                self.occupy(Mood::Hunting, ticks.into());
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

impl State {
    /// The first step of his quickest way to the nearest living, unshielded player.
    fn scent(&self) -> Option<Way> {
        let exposed = self.players.iter().filter(|player| player.is_alive() && !player.is_shielded(self.now));
        let prey: Vec<(Place, Seat)> = exposed.map(|player| (player.body.at, player.seat)).collect();
        let slot = |place: Place| (usize::from(place.level) - 1) * TILES + place.index().unwrap_or(0);
        // For each tile, its ticks from him and the rank of the first step there, as one number.
        let mut best = vec![u32::MAX; TILES * usize::from(self.maze.levels())];
        // Every stride costs the same, and so does every climb, so two plain queues stay in order.
        let mut queues = [vec![(0_u32, self.stickster.body.at)], Vec::new()];
        let mut heads = [0, 0];
        let mut found: Option<(u32, Seat, u32)> = None;
        best[slot(self.stickster.body.at)] = 0;
        while !prey.is_empty() {
            let front = |queue: usize| queues[queue].get(heads[queue]).map_or(u32::MAX, |(ticks, _)| *ticks);
            let queue = usize::from(front(1) < front(0));
            let Some(&(ticks, here)) = queues[queue].get(heads[queue]) else { break };
            heads[queue] += 1;
            if found.is_some_and(|(nearest, ..)| ticks > nearest) {
                break;
            }
            let first = best[slot(here)] % 8;
            if let Some(&(_, seat)) = prey.iter().find(|(place, _)| *place == here) {
                found = Some(found.map_or((ticks, seat, first), |other| other.min((ticks, seat, first))));
            }
            for (rank, way) in (0..).zip(WAYS) {
                let next = here.toward(way);
                let open = if way.is_ladder() {
                    self.maze.ladder(here) == Some(way)
                } else {
                    self.maze.is_floor(next)
                };
                if !open {
                    continue;
                }
                let later = ticks
                    + u32::from(if way.is_ladder() { self.tuning.his_climb } else { self.tuning.his_stride });
                let known = &mut best[slot(next)];
                if later < *known / 8 {
                    queues[usize::from(way.is_ladder())].push((later, next));
                }
                *known = (*known).min(later * 8 + if ticks == 0 { rank } else { first });
            }
        }
        found.map(|(.., first)| WAYS[first as usize])
    }
}
