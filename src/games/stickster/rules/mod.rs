//! Scream of the Stickster's rules. A tick is: timers, players by seat, dots, the Stickster, the clock.

mod dots;
mod hosting;
mod maze;
mod messages;
mod monster;
mod place;
mod players;
mod roster;
mod sight;
mod state;
mod view;

use std::sync::Arc;

pub use dots::DOT_RANGE;
pub use maze::{MAX_LEVELS, Maze};
pub use messages::{Command, Event, Input, MAX_CHAT, MAX_NAME, Sound, fits, plain};
pub use place::{Place, SIDE, TILES, Way};
pub use sight::{RANGE, SeenRows, Sight, Tile};
pub use state::{
    Body, CLIP, Dot, HEALTH, Life, Mood, Options, Player, Reading, Skill, State, Stickster, Tally, Tuning,
};
pub use view::{Figure, Me, Monster, Row, View};

use self::messages::Happening;
use crate::engine::random::Random;
use crate::engine::{Game, Pace, Refusal, Revision, Seat, Status, ensure};

const PEOPLE: [&str; 2] = ["Blue", "Green"];
pub const BOTS: [&str; 7] = ["Biro", "Quill", "Nib", "Crayon", "Pencil", "Marker", "Chalk"];
const TRACKER_PERIOD: u32 = 30;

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
    fn deserted(options: &Options, seed: u64) -> Self {
        let mut hunt = Self::new(State {
            tuning: Tuning::USUAL,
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

    fn noise(&mut self, sound: Sound, at: Place) {
        self.happenings.push(Happening::Noise(sound, at));
    }

    fn tell(&mut self, event: Event) {
        self.happenings.push(Happening::News(event));
    }

    /// A new maze and new scores, for whoever is still here.
    fn begin_round(&mut self) {
        let state = &mut self.state;
        (state.round, state.now, state.slain, state.caught, state.longest_stall) =
            (state.round + 1, 0, 0, 0, 0);
        state.maze = Maze::default();
        state.maze.deepen(&mut state.random);
        state.stickster = Stickster::absent(state.tuning.absence.into());
        state.dots.clear();
        state.ranking.clear();
        self.sights.clear();
        for Player { seat, name, bot, life, .. } in std::mem::take(&mut self.state.players) {
            if !matches!(life, Life::Away(_)) || seat.0 < self.state.screens {
                self.seat(seat, name, bot);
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

    fn hunt(&mut self, inputs: &[(Seat, Input)]) {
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

        let state = &mut self.state;
        let bots =
            state.players.iter().filter(|player| player.bot && player.is_alive()).map(|player| player.body);
        let him =
            state.his_place().filter(|_| state.stickster.mood != Mood::Asleep).map(|_| state.stickster.body);
        state.longest_stall =
            bots.chain(him).map(|body| state.now - body.set_out).fold(state.longest_stall, u32::max);
    }

    fn advance_clock(&mut self) {
        let (round, splash) = (u32::from(self.state.tuning.round), u32::from(self.state.tuning.splash));
        self.state.now += 1;
        if self.state.now == round {
            self.tell(Event::RoundOver);
            self.roster = None;
        }
        if self.state.now >= round + splash {
            self.begin_round();
            self.tell(Event::RoundBegun);
        }
    }

    fn refresh_caches(&mut self) {
        let Self { state, sights, roster, .. } = self;
        roster.get_or_insert_with(|| state.roster());
        sights.retain(|(seat, sight)| {
            state.index_of(*seat).is_some_and(|index| state.players[index].body.at == sight.from)
        });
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
            body: Body::standing(Place::new(2, 2, 1), 0),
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
    type Refused = Refusal;

    fn start(options: &Options, seed: u64, _: Revision) -> Result<Self, Refusal> {
        ensure((1..=2).contains(&options.players), "players", "must be 1 or 2")?;
        ensure(options.bots <= 7, "bots", "must be from 0 to 7")?;
        let mut hunt = Self::deserted(options, seed);
        let bots = BOTS.iter().take(if options.lesson { 0 } else { options.bots.into() });
        for (seat, name) in (0..).zip(PEOPLE.iter().take(options.players.into()).chain(bots)) {
            hunt.seat(Seat(seat), (*name).into(), seat >= options.players);
        }
        hunt.refresh_caches();
        Ok(hunt)
    }

    fn step(&mut self, inputs: &[(Seat, Input)]) -> Result<(), Refusal> {
        for (seat, input) in inputs {
            input.validate()?;
            self.check_command(*seat, input.command.as_ref())?;
        }
        self.happenings.clear();
        for (seat, input) in inputs {
            input.command.iter().for_each(|command| self.obey_command(*seat, command));
        }
        if !self.state.is_splash() {
            self.hunt(inputs);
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
        let leads = self.state.ranking.first() == Some(&Seat(0)) && self.state.players[0].tally.score >= 1;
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
