//! Classic's rules, on which the other modes build. A tick is: timers, players by seat, dots, the Stickster, the clock.

mod chase;
mod dots;
mod location;
mod maze;
mod messages;
mod monster;
mod paths;
mod players;
mod roster;
mod scent;
mod sight;
mod state;
mod validate;
mod view;

use std::sync::Arc;

pub use chase::{
    Chase, ChaseMode, ChaseNews, ChaseView, Fallen, MAX_RUNNERS, PAGES, PenKind, Picking, Pressure, Print,
    REDRAW_TICKS, Runner, STRAY, Stalker, Stance, Thing, ThingKind, Trick,
};
pub use dots::DOT_RANGE;
pub use location::{Location, ROOM_RADIUS, SIDE, TILES, Way};
pub use maze::{MAX_LEVELS, Maze, Plan};
pub use messages::{Command, Event, Input, Refused, Sound};
pub use paths::Paths;
pub use sight::{RANGE, SeenRows, Sight, Tile};
pub use state::{
    Body, CLIP, Dot, HEALTH, Life, Mood, Player, Skill, State, Stickster, TICKS_PER_SECOND, Tally,
    TrackerReading, Tuning,
};
pub(crate) use validate::are_countable;
pub use view::{Figure, Me, Monster, Row, View};

use self::messages::Happening;
use crate::engine::Seat;
use crate::engine::random::Random;

pub const PLAYER_NAMES: [&str; 2] = ["Blue", "Green"];
pub const MAX_SCREENS: u8 = PLAYER_NAMES.len() as u8;
pub const BOT_NAMES: [&str; 7] = ["Biro", "Quill", "Nib", "Crayon", "Pencil", "Marker", "Chalk"];
/// Ticks between the tracker's readings.
pub const TRACKER_PERIOD: u32 = 30;
/// A top score under this wins nothing.
const WINNING_SCORE: i32 = 1;

#[derive(Clone)]
pub struct Hunt {
    pub(crate) state: State,
    /// Of the last tick.
    happenings: Vec<Happening>,
    /// Worked out only when a player changes tile or a wall changes.
    sights: Vec<(Seat, Arc<Sight>)>,
    /// Unset from a change until the end of its tick.
    roster: Option<Arc<[Row]>>,
}

impl Hunt {
    pub(crate) fn new(state: State) -> Self {
        Self { state, happenings: Vec::new(), sights: Vec::new(), roster: None }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// With no maze yet, and nobody seated. A room's hunt has no screens.
    pub(crate) fn empty(skill: Skill, screens: u8, seed: u64) -> Self {
        Self::new(State {
            tuning: Tuning::DEFAULT,
            skill,
            screens,
            viewer: None,
            lesson: false,
            round: 0,
            now: 0,
            maze: Maze::default(),
            players: Vec::new(),
            ranking: Vec::new(),
            stickster: Stickster::absent(0),
            dots: Vec::new(),
            slain: 0,
            caught: 0,
            longest_stall: 0,
            random: Random::new(seed),
            chase: None,
        })
    }

    pub(crate) fn noise(&mut self, sound: Sound, at: Location) {
        self.happenings.push(Happening::Noise(sound, at));
    }

    pub(crate) fn tell(&mut self, event: Event) {
        self.happenings.push(Happening::News(event));
    }

    /// What has been told so far in this tick.
    pub(crate) fn news(&self) -> Vec<Event> {
        let told = |happening: &Happening| match happening {
            Happening::News(event) => Some(event.clone()),
            Happening::Noise(..) => None,
        };
        self.happenings.iter().filter_map(told).collect()
    }

    /// Puts everyone in a new maze, at its first tick.
    pub(crate) fn turn_page(&mut self, maze: Maze) {
        let state = &mut self.state;
        state.round += 1;
        state.now = 0;
        state.maze = maze;
        state.dots.clear();
        self.sights.clear();
    }

    /// A new maze and new scores, for whoever is still here.
    pub(crate) fn begin_round(&mut self) {
        let mut maze = Maze::default();
        maze.deepen(&mut self.state.random);
        self.turn_page(maze);
        let state = &mut self.state;
        state.slain = 0;
        state.caught = 0;
        state.longest_stall = 0;
        state.stickster = Stickster::absent(state.tuning.absence.into());
        state.ranking.clear();
        for Player { seat, name, bot, life, .. } in std::mem::take(&mut self.state.players) {
            if !matches!(life, Life::Away(_)) || self.state.screen_seats().contains(&seat.0) {
                self.add_player(seat, name, bot);
            }
        }
    }

    fn run_timers(&mut self) {
        let now = self.state.now;
        for index in 0..self.state.players.len() {
            let player = &mut self.state.players[index];
            player.refill(now);
            if matches!(player.life, Life::Dead(until) if now >= until) {
                self.revive(index);
            }
        }
        if now.is_multiple_of(TRACKER_PERIOD) {
            self.read_trackers();
        }
    }

    /// Forgets the last tick, and obeys the commands of the next.
    pub(crate) fn begin_tick(&mut self, inputs: &[(Seat, Input)]) {
        self.happenings.clear();
        for (seat, input) in inputs {
            if let Some(command) = &input.command {
                self.obey_command(*seat, command);
            }
        }
    }

    pub(crate) fn tick_classic(&mut self, inputs: &[(Seat, Input)]) {
        if !self.state.is_splash() {
            self.play_tick(inputs);
        }
        self.advance_clock();
        if self.state.now >= self.state.tuning.round_with_splash() {
            self.begin_round();
            self.tell(Event::RoundBegun);
        }
    }

    fn play_tick(&mut self, inputs: &[(Seat, Input)]) {
        self.run_timers();
        for index in 0..self.state.players.len() {
            let player = &self.state.players[index];
            if player.is_alive() {
                self.play(index, Input::of(player.seat, inputs));
            }
        }
        self.fly_dots();
        self.stickster_acts();
        self.measure_stalls();
    }

    fn measure_stalls(&mut self) {
        let state = &mut self.state;
        let bots = state.players.iter().filter(|player| player.bot && player.is_alive());
        let is_awake = !matches!(state.stickster.mood, Mood::Gone | Mood::Asleep);
        let bodies = bots.map(|bot| bot.body).chain(is_awake.then_some(state.stickster.body));
        state.longest_stall = bodies.map(|body| state.now - body.set_out).fold(state.longest_stall, u32::max);
    }

    pub(crate) fn advance_clock(&mut self) {
        self.state.now += 1;
        if self.state.now == u32::from(self.state.tuning.round) {
            self.tell(Event::RoundOver);
            self.roster = None;
        }
    }

    /// Whether the first screen's player has the top score, and enough to win with.
    pub(crate) fn is_first_ahead(&self) -> bool {
        self.state.ranked().next().is_some_and(|top| {
            top.seat.0 == self.state.screen_seats().start && top.tally.score >= WINNING_SCORE
        })
    }

    pub(crate) fn refresh_caches(&mut self) {
        let Self { state, sights, roster, .. } = self;
        roster.get_or_insert_with(|| state.roster());
        sights.retain(|(seat, sight)| state.player(*seat).is_some_and(|player| player.body.at == sight.from));
        for player in &state.players {
            if sights.iter().all(|(seat, _)| *seat != player.seat) {
                sights.push((player.seat, Arc::new(Sight::new(&state.maze, player.body.at))));
            }
        }
    }
}

impl Stickster {
    fn absent(until: u32) -> Self {
        // A corner, which every maze has floor in.
        Self {
            body: Body::standing(Location::new(2, 2, 1), 0),
            mood: Mood::Gone,
            health: HEALTH,
            free_at: until,
        }
    }
}
