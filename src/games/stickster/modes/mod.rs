//! Picks the mode. Classic is played by `rules` alone; the Descent and the Skirmish are two kinds of chase.

mod chase;
pub mod descent;
mod options;
pub mod skirmish;

use self::chase::Page;
pub use self::chase::{DIVE_RECHARGE, MAX_ANGER, MAX_HEALTH, PRINT_TICKS, RISING_TICKS};
pub use self::options::Options;
use super::rules::{
    BOT_NAMES, ChaseMode, Event, Hunt, Input, MAX_RUNNERS, MAX_SCREENS, PLAYER_NAMES, Refused, Skill, State,
    View,
};
use crate::engine::{Game, Pace, Refusal, Revision, Seat, Status, ensure};

/// Someone who plays the Stickster alone gets this many bots to hunt.
const BOTS_FOR_A_LONE_MONSTER: u8 = 2;

/// What a room plays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum RoomMode {
    #[default]
    Classic,
    Descent,
    Skirmish {
        monster: Option<Seat>,
    },
}

impl Hunt {
    /// A hunt that a room runs, with nobody seated yet. Its rounds are numbered on from `last_round`.
    pub fn hosted(mode: RoomMode, seed: u64, last_round: u32) -> Self {
        let mut hunt = match mode {
            RoomMode::Classic => Self::classic(Skill::Normal, 0, seed),
            RoomMode::Descent => descent::begin(0, seed),
            RoomMode::Skirmish { monster } => {
                skirmish::begin(skirmish::Level::of(seed), Skill::Normal, 0, monster)
            }
        };
        hunt.state.round += last_round;
        hunt
    }

    /// Whether a Descent or a Skirmish is over, splash screen and all. Neither begins again by itself.
    pub fn is_spent(&self) -> bool {
        self.state.chase.is_some() && self.state.now + 1 >= self.state.tuning.round_with_splash()
    }

    /// A Skirmish for one, on a level that need not be in the bank.
    pub fn skirmish_on(level: skirmish::Level) -> Self {
        skirmish::begin(level, Skill::Normal, 1, None).seated(0)
    }

    fn classic(skill: Skill, screens: u8, seed: u64) -> Self {
        let mut hunt = Self::empty(skill, screens, seed);
        hunt.begin_round();
        hunt
    }

    /// With a person at each screen, and then the bots.
    fn seated(mut self, bots: u8) -> Self {
        let screens = self.state.screens;
        let people = PLAYER_NAMES.iter().take(screens.into());
        for (seat, name) in (0..).zip(people.chain(BOT_NAMES.iter().take(bots.into()))) {
            self.add_player(Seat(seat), (*name).into(), seat >= screens);
        }
        Page::open(&mut self, |page| page.follow_roster());
        self.refresh_caches();
        self
    }

    /// Whether this seat may make that pick now.
    pub fn is_on_offer(&self, seat: Seat, pick: u8) -> bool {
        let runner = self.state.chase.as_ref().and_then(|chase| chase.runner(seat));
        runner.is_some_and(|runner| usize::from(pick) < runner.offer.len())
    }

    fn check_input(&self, seat: Seat, input: &Input) -> Result<(), Refused> {
        input.validate()?;
        self.check_command(seat, input.command.as_ref())?;
        if input.pick.is_some_and(|pick| !self.is_on_offer(seat, pick)) {
            return Err(Refused::NotOnOffer);
        }
        Ok(())
    }

    fn tick_chase(&mut self, inputs: &[(Seat, Input)]) {
        if self.is_spent() {
            return;
        }
        Page::open(self, |page| {
            page.follow_roster();
            match page.chase.mode {
                _ if page.hunt.state.is_splash() => page.hunt.advance_clock(),
                ChaseMode::Descent => descent::tick(page, inputs),
                ChaseMode::Skirmish => skirmish::tick(page, inputs),
            }
        });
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
        let (Options::Classic { bots, players, .. }
        | Options::Descent { bots, players }
        | Options::Skirmish { bots, players, .. }) = *options;
        ensure((1..=MAX_SCREENS).contains(&players), "players", "must be 1 or 2")?;
        ensure(usize::from(bots) <= BOT_NAMES.len(), "bots", "must be from 0 to 7")?;
        // In a chase, bots give up their places to people.
        let bots_that_fit = bots.min(MAX_RUNNERS - players);
        Ok(match *options {
            Options::Classic { skill, lesson, .. } => {
                let mut hunt = Self::classic(skill, players, seed);
                hunt.state.lesson = lesson;
                hunt.seated(if lesson { 0 } else { bots })
            }
            Options::Descent { .. } => descent::begin(players, seed).seated(bots_that_fit),
            Options::Skirmish { skill, monster, .. } => {
                let has_no_prey = monster && players == 1 && bots == 0;
                let hunt =
                    skirmish::begin(skirmish::Level::of(seed), skill, players, monster.then_some(Seat(0)));
                hunt.seated(if has_no_prey { BOTS_FOR_A_LONE_MONSTER } else { bots_that_fit })
            }
        })
    }

    fn step(&mut self, inputs: &[(Seat, Input)]) -> Result<(), Refused> {
        for (seat, input) in inputs {
            self.check_input(*seat, input)?;
        }
        self.begin_tick(inputs);
        if self.state.chase.is_some() {
            self.tick_chase(inputs);
        } else {
            self.tick_classic(inputs);
        }
        self.refresh_caches();
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        let mut view = self.view_of(seat);
        if let Some(chase) = &self.state.chase {
            chase::add_to_view(&mut view, &self.state, chase);
            descent::add_to_view(&mut view, &self.state, chase);
        }
        view
    }

    fn events(&self, seat: Seat) -> Vec<Event> {
        self.events_of(seat)
    }

    /// In Classic, won or lost only while the splash screen shows.
    fn status(&self) -> Status {
        let is_won = match self.state.chase.as_deref() {
            None => self.is_first_ahead(),
            Some(chase) if chase.mode == ChaseMode::Descent => chase.is_won,
            Some(chase) => skirmish::is_won(self, chase),
        };
        match (self.state.is_splash(), is_won) {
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
        if let Some(chase) = &state.chase {
            chase::validate(&state, chase).map_err(|refusal| refusal.within("chase"))?;
        }
        let mut hunt = Self::new(state);
        hunt.refresh_caches();
        Ok(hunt)
    }

    fn screen_seats(&self) -> Vec<Seat> {
        self.state.screen_seats().map(Seat).collect()
    }

    fn bot_seats(&self) -> Vec<Seat> {
        self.state.players.iter().filter(|player| player.bot).map(|player| player.seat).collect()
    }

    /// A Descent is one record, however many pages it has.
    fn begins_afresh(&self) -> bool {
        self.state.now == 0 && self.state.chase.is_none()
    }

    fn measures(&self) -> Vec<(&'static str, u32)> {
        let State { slain, caught, longest_stall, .. } = self.state;
        let mut measures = vec![("stickster_kills", slain), ("killed_by_him", caught)];
        match &self.state.chase {
            None => measures.push(("longest_stall_ticks", longest_stall)),
            Some(chase) => measures.extend(chase::measures(chase)),
        }
        measures
    }
}
