//! Ghost in the Swamp's rules.

mod danger;
mod humans;
pub mod lessons;
mod moves;
mod patrol;
mod rays;
mod state;
mod tuning;
mod turn;
mod validate;
mod voyage;
mod world;

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::danger::Danger;
pub use self::humans::{Human, Item, Kind, Route};
pub use self::moves::{Approach, Deed, Illegal, Input, Power};
pub use self::state::State;
pub use self::tuning::Tuning;
pub use self::turn::Event;
pub use self::voyage::Voyage;
pub use self::world::{Boat, Harbor, Outcome, World};
use crate::engine::{Game, Pace, Refusal, Revision, Seat, Status};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// Five tiny boards in place of a full game.
    pub lesson: bool,
}

/// Fog hides nothing, so this is the whole world but for humans' routes.
#[derive(Clone, Debug, Serialize)]
pub struct View {
    #[serde(flatten)]
    pub world: World,
    pub legal: Vec<Deed>,
}

impl Deref for View {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

#[derive(Clone, Debug)]
pub struct Swamp {
    state: State,
    /// Of the last step.
    events: Vec<Event>,
}

impl Game for Swamp {
    const PACE: Pace = Pace::Turns;
    const RULES: Revision = Revision(1);

    type Options = Options;
    type Input = Input;
    type Event = Event;
    type View = View;
    type Saved = State;
    type Refused = Illegal;

    fn start(options: &Options, seed: u64, revision: Revision) -> Result<Self, Refusal> {
        let state = if options.lesson { lessons::begin(lessons::LIGHT) } else { State::generate(seed) };
        Self::load(state, revision)
    }

    fn step(&mut self, inputs: &[(Seat, Input)]) -> Result<(), Illegal> {
        let [(Seat(0), input)] = *inputs else { return Err(Illegal::NoWaiting) };
        let mut events = Vec::new();
        match (input, self.state.world.next_lesson()) {
            (Input::Next, Some(lesson)) => self.state = lessons::begin(lesson),
            _ => self.state.play(self.state.world.deed(input)?, &mut events),
        }
        self.events = events;
        Ok(())
    }

    fn view(&self, _: Seat) -> View {
        let mut world = self.state.world.clone();
        for human in &mut world.humans {
            let dock = human.route.end(human.at).filter(|_| human.kind == Kind::Engineer);
            let threatened = world.harbors.iter().find(|it| it.lit && it.dock.is_some() && it.dock == dock);
            human.bound_for = threatened.map(|harbor| harbor.at);
            human.route = Route::default();
        }
        View { legal: world.deeds(), world }
    }

    fn events(&self, _: Seat) -> Vec<Event> {
        self.events.clone()
    }

    fn status(&self) -> Status {
        match self.state.world.outcome {
            Some(Outcome::Won) => Status::Won,
            Some(_) if !self.state.world.is_lesson() => Status::Lost,
            _ => Status::Playing,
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
        Ok(Self { state, events: Vec::new() })
    }
}
