//! The chase that the Descent and the Skirmish share. A tick is: what dries or wells up, players by seat, dots,
//! the Stickster, and the trackers. Each mode then scores the tick's news in its own way.

mod beneath;
mod layout;
mod pens;
mod played;
mod runners;
mod senses;
mod shots;
mod stalker;
mod temper;
mod trackers;
mod tricks;
mod validate;
mod view;

pub use self::beneath::RISING_TICKS;
pub use self::layout::Setting;
pub use self::played::DIVE_RECHARGE;
pub use self::runners::PRINT_TICKS;
pub use self::temper::{MAX_ANGER, MAX_HEALTH};
pub use self::trackers::measures;
pub use self::validate::validate;
pub use self::view::add_to_view;
use crate::engine::Seat;
use crate::games::stickster::rules::{
    Chase, ChaseMode, ChaseNews, Event, Hunt, Input, Location, Player, Pressure, Sound, State, ThingKind,
    Tuning,
};

/// Where a chase differs from Classic. No page lasts as long as this reload, so a gun never fills by itself.
const TUNING: Tuning = Tuning { reload: u16::MAX, hold: 24, absence: 150, ..Tuning::DEFAULT };
/// The Stickster himself, among the stalkers.
pub(super) const HIM: usize = 0;

/// A hunt with its chase taken out, so that both can change at once.
pub struct Page<'a> {
    pub hunt: &'a mut Hunt,
    pub chase: &'a mut Chase,
}

impl Page<'_> {
    /// Does nothing in Classic.
    pub fn open(hunt: &mut Hunt, act: impl FnOnce(&mut Page)) {
        if let Some(mut chase) = hunt.state.chase.take() {
            act(&mut Page { hunt, chase: &mut chase });
            hunt.state.chase = Some(chase);
        }
    }

    /// Makes an empty hunt into a chase. `set_out` lays its first page.
    pub fn begin(mut hunt: Hunt, mode: ChaseMode, set_out: impl FnOnce(&mut Page)) -> Hunt {
        hunt.state.tuning = TUNING;
        hunt.state.chase = Some(Box::new(unset(mode)));
        Page::open(&mut hunt, set_out);
        hunt
    }

    pub fn tick(&mut self, inputs: &[(Seat, Input)]) {
        self.dry();
        self.well_up();
        for index in 0..self.hunt.state.players.len() {
            let player = &self.hunt.state.players[index];
            if is_running(self.chase, player) {
                self.run(index, Input::of(player.seat, inputs));
            }
        }
        self.fly_dots();
        match self.monster_index() {
            Some(index) => self.play_him(index, Input::of(self.hunt.state.players[index].seat, inputs)),
            None => self.stalk(),
        }
        self.read_trackers();
    }

    pub fn now(&self) -> u32 {
        self.hunt.state.now
    }

    pub fn tell(&mut self, news: ChaseNews) {
        self.hunt.tell(Event::Chase { news });
    }

    /// The players who are on their feet, but for one who plays the Stickster.
    pub fn running(&self) -> impl Iterator<Item = &Player> {
        self.hunt.state.players.iter().filter(|player| is_running(self.chase, player))
    }

    fn places_of_runners(&self) -> Vec<Location> {
        self.running().map(|player| player.body.at).collect()
    }

    /// Takes a thing off its tile, and says whether it was there.
    fn take(&mut self, kind: ThingKind, at: Location) -> bool {
        let index = self.chase.things.iter().position(|thing| thing.kind == kind && thing.at == at);
        index.map(|index| self.chase.things.remove(index)).is_some()
    }

    fn dry(&mut self) {
        let now = self.now();
        self.chase.prints.retain(|print| now < print.dries);
        // A drawn wall can be shot down, clawed down or rubbed out.
        let maze = &self.hunt.state.maze;
        self.chase.things.retain(|thing| thing.kind != ThingKind::DrawnWall || !maze.is_floor(thing.at));
        for thing in self.chase.things.extract_if(.., |thing| thing.until.is_some_and(|until| now >= until)) {
            if thing.kind == ThingKind::DrawnWall {
                self.hunt.state.maze.clear(thing.at);
                self.hunt.forget_sights_of(thing.at);
                self.hunt.noise(Sound::Scribble, thing.at);
            }
        }
    }
}

/// The seat that plays the Stickster, unless that player has left him to himself.
fn monster_seat(state: &State, chase: &Chase) -> Option<Seat> {
    chase.monster.filter(|&seat| state.is_in_maze(seat))
}

fn is_running(chase: &Chase, player: &Player) -> bool {
    player.is_alive() && chase.monster != Some(player.seat)
}

fn unset(mode: ChaseMode) -> Chase {
    Chase {
        mode,
        floor: 1,
        paper: 1,
        side: 0,
        tricks: Vec::new(),
        needed: 0,
        done: 0,
        lives: 0,
        points: 0,
        par: None,
        is_won: false,
        anger: 0,
        least_anger: 0,
        hunger: 0,
        monster: None,
        pen_for_all: None,
        stalkers: Vec::new(),
        runners: Vec::new(),
        things: Vec::new(),
        prints: Vec::new(),
        next_inkwell: 0,
        playing: None,
        trick_due: 0,
        tricks_played: 0,
        spares_until: 0,
        last_noise: None,
        thrown_to: None,
        redrawn: 0,
        waited: 0,
        pressure: Pressure::default(),
        start: Location::new(2, 2, 1),
    }
}
