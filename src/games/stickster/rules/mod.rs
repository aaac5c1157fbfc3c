//! Scream of the Stickster's rules. A tick is: timers, players by seat, dots, the Stickster, the clock.

mod dots;
mod hosting;
mod location;
mod maze;
mod messages;
mod monster;
mod players;
mod roster;
mod scent;
mod sight;
mod state;
mod validate;
mod view;

use std::sync::Arc;

pub use dots::DOT_RANGE;
pub use location::{Location, ROOM_RADIUS, SIDE, TILES, Way};
pub use maze::{MAX_LEVELS, Maze};
pub use messages::{Command, Event, Input, Refused, Sound};
pub use sight::{RANGE, SeenRows, Sight, Tile};
pub use state::{
    Body, CLIP, Dot, HEALTH, Life, Mood, Options, Player, Skill, State, Stickster, TICKS_PER_SECOND, Tally,
    TrackerReading, Tuning,
};
pub use view::{Figure, Me, Monster, Row, View};

use self::messages::Happening;
use crate::engine::random::Random;
use crate::engine::{Game, Pace, Refusal, Revision, Seat, Status, ensure};

const PLAYER_NAMES: [&str; 2] = ["Blue", "Green"];
const MAX_SCREENS: u8 = PLAYER_NAMES.len() as u8;
pub const BOT_NAMES: [&str; 7] = ["Biro", "Quill", "Nib", "Crayon", "Pencil", "Marker", "Chalk"];
/// Ticks between the tracker's readings.
pub const TRACKER_PERIOD: u32 = 30;
/// A top score under this wins nothing.
const WINNING_SCORE: i32 = 1;

#[derive(Clone)]
pub struct Hunt {
    state: State,
    /// Of the last tick.
    happenings: Vec<Happening>,
    /// Worked out only when a player changes tile or a wall changes.
    sights: Vec<(Seat, Arc<Sight>)>,
    /// Unset from a change until the end of its tick.
    roster: Option<Arc<[Row]>>,
}

impl Hunt {
    fn new(state: State) -> Self {
        Self { state, happenings: Vec::new(), sights: Vec::new(), roster: None }
    }

    /// The first round, before anyone is seated.
    fn unseated(options: &Options, seed: u64) -> Self {
        let mut hunt = Self::new(State {
            tuning: Tuning::DEFAULT,
            skill: options.skill,
            screens: options.players,
            lesson: options.lesson,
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
        });
        hunt.begin_round();
        hunt
    }

    fn noise(&mut self, sound: Sound, at: Location) {
        self.happenings.push(Happening::Noise(sound, at));
    }

    fn tell(&mut self, event: Event) {
        self.happenings.push(Happening::News(event));
    }

    /// A new maze and new scores, for whoever is still here.
    fn begin_round(&mut self) {
        let state = &mut self.state;
        state.round += 1;
        state.now = 0;
        state.slain = 0;
        state.caught = 0;
        state.longest_stall = 0;
        state.maze = Maze::default();
        state.maze.deepen(&mut state.random);
        state.stickster = Stickster::absent(state.tuning.absence.into());
        state.dots.clear();
        state.ranking.clear();
        self.sights.clear();
        for Player { seat, name, bot, life, .. } in std::mem::take(&mut self.state.players) {
            if !matches!(life, Life::Away(_)) || seat.0 < self.state.screens {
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

    fn play_tick(&mut self, inputs: &[(Seat, Input)]) {
        self.run_timers();
        for index in 0..self.state.players.len() {
            let player = &self.state.players[index];
            if player.is_alive() {
                let input = inputs.iter().find(|(seat, _)| *seat == player.seat);
                self.play(index, input.map_or(&Input::default(), |(_, input)| input));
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

    fn advance_clock(&mut self) {
        self.state.now += 1;
        if self.state.now == u32::from(self.state.tuning.round) {
            self.tell(Event::RoundOver);
            self.roster = None;
        }
        if self.state.now >= self.state.tuning.round_with_splash() {
            self.begin_round();
            self.tell(Event::RoundBegun);
        }
    }

    fn refresh_caches(&mut self) {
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

impl Game for Hunt {
    const PACE: Pace = Pace::Ticks;
    const RULES: Revision = Revision(1);

    type Options = Options;
    type Input = Input;
    type Event = Event;
    type View = View;
    type Saved = State;
    type Refused = Refused;

    fn start(options: &Options, seed: u64, _: Revision) -> Result<Self, Refusal> {
        ensure((1..=MAX_SCREENS).contains(&options.players), "players", "must be 1 or 2")?;
        ensure(usize::from(options.bots) <= BOT_NAMES.len(), "bots", "must be from 0 to 7")?;
        let mut hunt = Self::unseated(options, seed);
        let bots = BOT_NAMES.iter().take(if options.lesson { 0 } else { options.bots.into() });
        let people = PLAYER_NAMES.iter().take(options.players.into());
        for (seat, name) in (0..).zip(people.chain(bots)) {
            hunt.add_player(Seat(seat), (*name).into(), seat >= options.players);
        }
        hunt.refresh_caches();
        Ok(hunt)
    }

    fn step(&mut self, inputs: &[(Seat, Input)]) -> Result<(), Refused> {
        for (seat, input) in inputs {
            input.validate()?;
            self.check_command(*seat, input.command.as_ref())?;
        }
        self.happenings.clear();
        for (seat, input) in inputs {
            if let Some(command) = &input.command {
                self.obey_command(*seat, command);
            }
        }
        if !self.state.is_splash() {
            self.play_tick(inputs);
        }
        self.advance_clock();
        self.refresh_caches();
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        self.view_of(seat)
    }

    fn events(&self, seat: Seat) -> Vec<Event> {
        self.events_of(seat)
    }

    /// Won or lost only while the splash screen shows.
    fn status(&self) -> Status {
        let leads = self.state.ranking.first() == Some(&Seat(0))
            && self.state.players[0].tally.score >= WINNING_SCORE;
        match (self.state.is_splash(), leads) {
            (false, _) => Status::Playing,
            (true, true) => Status::Won,
            (true, false) => Status::Lost,
        }
    }

    fn hash(&self) -> u64 {
        self.state.hash()
    }

    fn save(&self) -> State {
        self.state.clone()
    }

    fn load(state: State, _: Revision) -> Result<Self, Refusal> {
        state.validate()?;
        let mut hunt = Self::new(state);
        hunt.refresh_caches();
        Ok(hunt)
    }

    fn screen_seats(&self) -> Vec<Seat> {
        (0..self.state.screens).map(Seat).collect()
    }

    fn bot_seats(&self) -> Vec<Seat> {
        self.state.players.iter().filter(|player| player.bot).map(|player| player.seat).collect()
    }

    fn begins_afresh(&self) -> bool {
        self.state.now == 0
    }

    fn measures(&self) -> Vec<(&'static str, u32)> {
        let State { slain, caught, longest_stall, .. } = self.state;
        vec![("stickster_kills", slain), ("killed_by_him", caught), ("longest_stall_ticks", longest_stall)]
    }
}
