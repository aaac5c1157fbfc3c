//! The Stickster's tick: he tracks, charges on sight, and goes beneath the page when he has lost everyone.

use super::beneath::DIVE_TICKS;
use super::{HIM, Page, temper};
use crate::engine::Seat;
use crate::games::stickster::rules::{
    Body, ChaseNews, Location, Paths, Sight, Sound, Stance, ThingKind, Trick, Way,
};

/// After letting a catch go.
const REST_TICKS: u32 = 180;
/// After a meal: long enough for whoever he ate to stand up and get away.
const DIGESTING_TICKS: u32 = 330;
/// After losing sight of someone, he needs no new rearing for this long.
const ROUSED_TICKS: u32 = 120;
const PINNED_TICKS: u32 = 180;
const CLAW_TICKS: u32 = 14;
const ERASING_CLAW_TICKS: u32 = 5;
const TAR_TICKS: u32 = 900;

/// What a tile costs him, in steps, as he picks his way.
const WALL_COST: u32 = 30;
const FLANKING_WALL_COST: u32 = 6;
const ERASING_WALL_COST: u32 = 2;
const SHUNNED_COST: u32 = 5;

/// How he gets to a place.
#[derive(Clone, Copy)]
enum Approach {
    Straight,
    /// Not along the line of fire of the player there, who faces this way.
    Flanking(Way),
    /// Not along the trail, so as to meet the player from the other side.
    HeadingOff,
    ThroughWalls,
}

impl Page<'_> {
    pub(super) fn stalk(&mut self) {
        self.follow_tricks();
        for which in 0..self.chase.stalkers.len() {
            if self.is_free_to_act(which) {
                self.decide(which);
            }
        }
    }

    pub(super) fn set_stance(&mut self, which: usize, stance: Stance, ticks: u32) {
        let free_at = self.now() + ticks;
        let him = &mut self.chase.stalkers[which];
        him.stance = stance;
        him.free_at = free_at;
    }

    /// Finishes whatever he has no choice in, and says whether he may now choose.
    pub(super) fn is_free_to_act(&mut self, which: usize) -> bool {
        let him = self.chase.stalkers[which];
        if self.now() < him.free_at {
            return false;
        }
        match him.stance {
            Stance::Under => self.rise(which),
            Stance::Seizing(seat) => self.devour(which, seat),
            Stance::Feeding if self.exposed().next().is_none() && self.monster_index().is_none() => {
                self.dive(which, DIGESTING_TICKS);
            }
            _ if self.take(ThingKind::Pin, him.body.at) => self.stun(which, PINNED_TICKS),
            _ if self.take(ThingKind::Decoy, him.body.at) => self.feed(which),
            _ => return true,
        }
        false
    }

    pub(super) fn seize(&mut self, which: usize, seat: Seat) {
        self.set_stance(which, Stance::Seizing(seat), self.hunt.state.tuning.hold.into());
        self.hunt.noise(Sound::Scream, self.chase.stalkers[which].body.at);
    }

    fn devour(&mut self, which: usize, seat: Seat) {
        let state = &self.hunt.state;
        match state.index_of(seat).filter(|&index| state.players[index].is_alive()) {
            None => self.set_stance(which, Stance::Tracking, 0),
            Some(_) if self.now() < self.chase.spares_until => {
                self.chase.spares_until = 0;
                self.tell(ChaseNews::Spared { seat });
                // His other half may have hold of them too.
                for half in 0..self.chase.stalkers.len() {
                    self.dive(half, REST_TICKS);
                }
            }
            Some(index) => {
                self.hunt.kill(index, None);
                self.hunt.state.caught += 1;
                // A meal calms him, so that one death does not bring on the next.
                self.chase.anger = self.chase.least_anger;
                self.feed(which);
            }
        }
    }

    fn feed(&mut self, which: usize) {
        self.set_stance(which, Stance::Feeding, self.hunt.state.tuning.feeding.into());
        self.chase.stalkers[which].goal = None;
    }

    pub(super) fn stun(&mut self, which: usize, ticks: u32) {
        let him = self.chase.stalkers[which];
        let left = if him.stance == Stance::Stunned { him.free_at.saturating_sub(self.now()) } else { 0 };
        self.set_stance(which, Stance::Stunned, ticks.max(left));
    }

    fn decide(&mut self, which: usize) {
        let now = self.now();
        let him = self.chase.stalkers[which];
        let decoy = self.chase.places_of(ThingKind::Decoy).next();
        if let Stance::Masked(seat) = him.stance {
            self.masquerade(seat);
        } else if let Some(decoy) = decoy {
            self.go_to(which, decoy, Approach::Straight, Stance::Tracking);
        } else if let Some(prey) = self.prey_ahead(&him).map(|player| player.body) {
            self.attack(which, prey);
        } else if now >= him.patient_until && which == HIM {
            self.dive(which, DIVE_TICKS);
        } else {
            self.track(which);
        }
    }

    fn attack(&mut self, which: usize, prey: Body) {
        let now = self.now();
        let him = &mut self.chase.stalkers[which];
        let is_roused = him.stance.has_seen_prey() || now < him.roused_until;
        let at = him.body.at;
        him.goal = Some(prey.at);
        him.scent = prey.set_out + 1;
        self.rouse(which);
        if !is_roused {
            self.rear(which);
        } else if let Some(seat) = self.prey_in_reach(at) {
            self.seize(which, seat);
        } else {
            self.go_to(which, prey.at, Approach::Straight, Stance::Charging);
        }
    }

    pub(super) fn rouse(&mut self, which: usize) {
        self.chase.stalkers[which].roused_until = self.now() + ROUSED_TICKS;
    }

    pub(super) fn rear(&mut self, which: usize) {
        self.set_stance(which, Stance::Rearing, temper::rearing(self.chase));
        if !self.is_playing(Trick::Silence) {
            self.hunt.noise(Sound::Scream, self.chase.stalkers[which].body.at);
        }
    }

    fn track(&mut self, which: usize) {
        let him = self.chase.stalkers[which];
        let at = him.body.at;
        let nearest = self.nearest_runner(at).map(|player| player.body.at);
        let known = match self.chase.playing {
            _ if which != HIM => nearest.map(|prey| (prey, Approach::HeadingOff)),
            Some(Trick::Erasing) => nearest.map(|prey| (prey, Approach::ThroughWalls)),
            Some(Trick::ThrownScream | Trick::Silence) => nearest.map(|prey| (prey, Approach::Straight)),
            _ if self.chase.is_fight() => nearest.map(|prey| (prey, Approach::HeadingOff)),
            _ => self.waiter().map(|player| (player.body.at, Approach::Flanking(player.facing))),
        };
        if let Some((prey, approach)) = known {
            self.chase.stalkers[which].goal = Some(prey);
            self.chase.stalkers[which].scent = self.now();
            return self.go_to(which, prey, approach, Stance::Tracking);
        }
        let goal =
            him.goal.filter(|&goal| goal != at).or_else(|| self.read_trail(which)).or_else(|| self.guess(at));
        self.chase.stalkers[which].goal = goal;
        self.go_to(which, goal.unwrap_or(at), Approach::Straight, Stance::Tracking);
    }

    /// With no trail, he makes for something that the players need.
    fn guess(&mut self, at: Location) -> Option<Location> {
        let landmarks = self.chase.things.iter().filter(|thing| thing.kind.is_landmark() && thing.at != at);
        let places: Vec<Location> = landmarks.map(|thing| thing.at).collect();
        self.hunt.state.random.pick(&places).copied()
    }

    pub(super) fn walk_to(&mut self, goal: Location, stance: Stance) {
        self.go_to(HIM, goal, Approach::Straight, stance);
    }

    /// Takes one stride toward a place, or one swipe at a wall on the way.
    fn go_to(&mut self, which: usize, goal: Location, approach: Approach, stance: Stance) {
        let at = self.chase.stalkers[which].body.at;
        let ticks = temper::stride(&self.hunt.state, self.chase, stance);
        let paths = Paths::new(at, |here, way| self.step_cost(here.toward(way), goal, approach));
        let Some(way) = paths.first_step(goal) else { return self.set_stance(which, stance, ticks.into()) };
        self.chase.stalkers[which].facing = way;
        let next = at.toward(way);
        if !self.hunt.state.maze.is_floor(next) {
            return self.claw(which, next);
        }
        // A decoy can lead him past a player, but not through one.
        let barring = self.exposed().map(|player| player.body).find(|body| body.at == next);
        if let Some(prey) = barring {
            return self.attack(which, prey);
        }
        if self.is_playing(Trick::Tar) {
            self.leave(ThingKind::Tar, at, TAR_TICKS);
        }
        let now = self.now();
        self.chase.stalkers[which].body.stride(next, now, ticks);
        self.set_stance(which, stance, ticks.into());
    }

    pub(super) fn claw(&mut self, which: usize, wall: Location) {
        self.hunt.hit_wall(wall);
        let ticks = if self.is_playing(Trick::Erasing) { ERASING_CLAW_TICKS } else { CLAW_TICKS };
        self.set_stance(which, Stance::Clawing, ticks);
    }

    fn step_cost(&self, to: Location, goal: Location, approach: Approach) -> Option<u32> {
        let maze = &self.hunt.state.maze;
        if !maze.is_floor(to) {
            let whole = match approach {
                Approach::ThroughWalls => ERASING_WALL_COST,
                Approach::Flanking(_) => FLANKING_WALL_COST,
                Approach::Straight | Approach::HeadingOff => WALL_COST,
            };
            // A wall that he has begun on is cheaper, so that he finishes it.
            return maze.is_inner_wall(to).then(|| whole.saturating_sub(maze.cracks(to).into()).max(1));
        }
        let is_shunned = match approach {
            Approach::Flanking(facing) => {
                let (east, north) = facing.delta();
                let ahead = goal.distance(to);
                to == goal.moved(east * ahead, north * ahead) && Sight::reaches(maze, goal, to)
            }
            Approach::HeadingOff => self.chase.prints.iter().any(|print| print.at == to),
            Approach::Straight | Approach::ThroughWalls => false,
        };
        Some(if is_shunned { SHUNNED_COST } else { 1 })
    }
}
