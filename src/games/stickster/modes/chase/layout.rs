//! Lays out a page, and puts players and things on it.

use super::Page;
use super::temper::MAX_ANGER;
use super::tricks::FIRST_TRICK_TICKS;
use crate::games::stickster::rules::{
    Body, Life, Location, Maze, Paths, Plan, Runner, Stalker, Stance, Thing, ThingKind, TrackerReading,
    Trick, Way,
};

/// He keeps beneath a new page for this long. Someone who plays him is not kept waiting.
const HEAD_START: u32 = 240;
const HEAD_START_ON_A_PLAYER: u32 = 30;
const INKWELLS: usize = 2;
/// Ticks until a drained inkwell wells up somewhere else.
pub(super) const INKWELL_TICKS: u32 = 1500;
/// A thing is put at least this many steps from every player, if it can be.
const MIN_STEPS: u32 = 8;
/// Of this many places tried for a thing, the one farthest from the other things is taken.
const TRIES: usize = 6;
/// A blot in a dead end counts as this much farther from them, since it is the most dangerous to fetch.
const DEAD_END_BONUS: i32 = 4;

pub struct Setting<'a> {
    pub plan: Plan,
    pub anger: u8,
    pub tricks: &'a [Trick],
}

impl Page<'_> {
    /// A new maze, with everyone at its start and nothing on it but inkwells.
    pub fn lay_out(&mut self, setting: Setting) {
        let maze = Maze::page(setting.plan, &mut self.hunt.state.random);
        let rooms: Vec<Location> =
            Location::all(1).filter(|at| at.room_around().all(|it| maze.is_room(it))).collect();
        self.hunt.turn_page(maze);
        let chase = &mut *self.chase;
        chase.start = *self.hunt.state.random.pick(&rooms).expect("every plan has a room");
        chase.side = setting.plan.side as u8;
        chase.anger = setting.anger.min(MAX_ANGER);
        chase.least_anger = chase.anger;
        chase.tricks = setting.tricks.into();
        chase.done = 0;
        chase.things.clear();
        chase.prints.clear();
        let head_start = if chase.monster.is_some() { HEAD_START_ON_A_PLAYER } else { HEAD_START };
        chase.stalkers = vec![beneath(chase.start, head_start)];
        chase.hunger = 0;
        chase.playing = None;
        chase.trick_due = FIRST_TRICK_TICKS;
        chase.tricks_played = 0;
        chase.spares_until = 0;
        chase.last_noise = None;
        chase.next_inkwell = 0;
        chase.redrawn = 0;
        chase.waited = 0;
        for index in 0..self.hunt.state.players.len() {
            self.bring_on(index);
        }
        self.scatter(ThingKind::Inkwell, self.inkwells());
    }

    /// Gives each newcomer a place and a runner's record, and forgets those who were kicked.
    pub fn follow_roster(&mut self) {
        let state = &self.hunt.state;
        self.chase.runners.retain(|runner| state.player(runner.seat).is_some());
        // A newcomer who finds everyone fallen joins them, or each would be a free life.
        let mut present = self.chase.runners.iter().filter(|runner| state.is_in_maze(runner.seat)).peekable();
        let is_lost = present.peek().is_some() && present.all(|runner| runner.fell_at.is_some());
        for index in 0..state.players.len() {
            let seat = self.hunt.state.players[index].seat;
            if self.chase.runner(seat).is_none() {
                let pens = self.chase.pen_for_all.filter(|_| self.chase.monster != Some(seat));
                self.chase
                    .runners
                    .insert(index, Runner::new(seat, pens.into_iter().collect(), self.chase.start));
                self.bring_on(index);
                if is_lost {
                    self.hunt.state.players[index].life = Life::Dead(0);
                    self.chase.runners[index].fell_at = Some(self.now());
                }
            }
        }
    }

    /// Stands a player in the first room, with the dots that they have. Someone who is away stays so.
    fn bring_on(&mut self, index: usize) {
        const PLACES: [(i32, i32); 4] = [(0, 0), (1, 0), (-1, 0), (0, -1)];
        let (east, north) = PLACES[index % PLACES.len()];
        let place = Some(self.chase.start.moved(east, north)).filter(|&at| self.hunt.state.maze.is_floor(at));
        let was_away = self.hunt.state.players[index].is_away();
        self.stand_up(index, place.unwrap_or(self.hunt.state.players[index].body.at));
        let player = &mut self.hunt.state.players[index];
        if was_away {
            player.life = Life::Away(0);
        }
        player.next_shot = 0;
        player.tracker = TrackerReading::NoSignal;
        let runner = &mut self.chase.runners[index];
        runner.ready_at = 0;
        runner.dashes_until = 0;
    }

    /// Brings a player to life here, shielded.
    pub fn stand_up(&mut self, index: usize, at: Location) {
        let now = self.now();
        let shield = u32::from(self.hunt.state.tuning.shield);
        let player = &mut self.hunt.state.players[index];
        player.life = Life::Alive;
        player.body = Body::standing(at, now);
        player.refills = u32::MAX;
        player.shielded_until = now + shield;
        let runner = &mut self.chase.runners[index];
        runner.haunt = (at, now);
        runner.fell_at = None;
        runner.redrawing = 0;
    }

    /// One more for every two companions.
    fn inkwells(&self) -> usize {
        INKWELLS + self.running().count().saturating_sub(1) / 2
    }

    pub(super) fn well_up(&mut self) {
        let is_due = self.now() >= self.chase.next_inkwell;
        if is_due && self.chase.places_of(ThingKind::Inkwell).count() < self.inkwells() {
            self.scatter(ThingKind::Inkwell, 1);
            self.chase.next_inkwell = self.now() + INKWELL_TICKS;
        }
    }

    /// Puts things on crossings that are clear of the players and of each other.
    pub fn scatter(&mut self, kind: ThingKind, count: usize) {
        let sites = self.sites();
        for _ in 0..count {
            let maze = &self.hunt.state.maze;
            let merit = |site: &Location| {
                let exits = Way::STRAIGHT.into_iter().filter(|&way| maze.is_floor(site.toward(way))).count();
                let bonus = if kind == ThingKind::Blot && exits == 1 { DEAD_END_BONUS } else { 0 };
                self.chase.things.iter().map(|thing| thing.at.distance(*site)).min().unwrap_or(0) + bonus
            };
            let is_clear = |site: &&Location| self.chase.things.iter().all(|thing| thing.at != **site);
            let clear: Vec<Location> = sites.iter().filter(is_clear).copied().collect();
            let random = &mut self.hunt.state.random;
            let tried = (0..TRIES).filter_map(|_| random.pick(&clear).copied());
            if let Some(at) = tried.max_by_key(merit) {
                self.chase.things.push(Thing::lasting(kind, at));
            }
        }
    }

    fn sites(&self) -> Vec<Location> {
        let maze = &self.hunt.state.maze;
        let mut origins = self.places_of_runners();
        if origins.is_empty() {
            origins.push(self.chase.start);
        }
        let paths: Vec<Paths> = origins.into_iter().map(|origin| Paths::over_floor(maze, origin)).collect();
        let is_far =
            |site: Location| paths.iter().all(|paths| paths.cost(site).is_none_or(|it| it >= MIN_STEPS));
        let crossings = Location::all(1).filter(|&at| at.x % 2 == 0 && at.y % 2 == 0 && maze.is_floor(at));
        let clear = crossings.filter(|&at| self.chase.things.iter().all(|thing| thing.at != at));
        let (far, near): (Vec<Location>, _) = clear.partition(|&at| is_far(at));
        if far.is_empty() { near } else { far }
    }
}

fn beneath(at: Location, until: u32) -> Stalker {
    Stalker {
        body: Body::standing(at, 0),
        facing: Way::S,
        stance: Stance::Under,
        health: 0,
        full_health: 0,
        free_at: until,
        goal: None,
        scent: 0,
        roused_until: 0,
        patient_until: 0,
    }
}
