//! Group Puzzle's rules. Nothing in them is random.

pub mod bank;
mod boxes;
mod campaign;
pub mod catalogue;
pub mod course;
mod density;
pub mod geometry;
mod goal;
mod ground;
mod level;
mod machine;
mod machinery;
pub mod nearby;
pub mod obstacle;
mod par;
mod physics;
mod program;
mod run;
mod runs;
mod sheets;
mod situation;
mod surfaces;
mod touching;
mod unit;
mod validate;
mod view;
mod when;

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use self::campaign::{CAMPAIGN, LevelChoice, Options};
pub use self::goal::{Count, Failure, Goal, GoalState, Solution, Tally};
pub use self::level::{Area, Decor, Engine, Finish, Form, Gate, Level, Look, Prop, Spawner, Spot, Terrain};
pub use self::machine::{Conveyor, Crate, Flap, Lift, SeeSaw};
pub use self::machinery::{MachineState, Pose, Stir};
pub use self::par::Par;
pub use self::physics::{GRAVITY, TOP_SPEED};
pub use self::program::{
    Colour, Condition, Kind, MAX_CONDITIONS, MAX_TRIGGERS, Movement, Program, Rank, Side, Trigger,
    UnitAction, Way, seconds, ticks,
};
pub use self::run::NEIGHBOURHOOD;
pub(super) use self::run::Run;
pub use self::runs::Runs;
pub use self::sheets::{FurtherSheet, MAX_SHEETS};
pub(super) use self::situation::Situation;
pub use self::unit::Deed;
pub use self::validate::{Fault, MAX_GOALS, MAX_HINTS};
pub use self::view::{Contact, Event, GateState, Statue, UnitView, View};
pub use self::when::When;
use crate::engine::checksum::Checksum;
use crate::engine::{Game, Pace, Refusal, Revision, Seat, Status, ensure, json};

/// Ten minutes. A save is resumed by running it again, so a run cannot be endless.
pub const MAX_TICKS: u32 = 36_000;
/// Of the level and program files that this release writes.
pub const FILE_VERSION: u32 = 1;

/// A step without one is a tick of the run, if there is a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// Starts a run, in place of any other.
    Run(Program),
    /// Ends the run, and goes back to the editor.
    Stop,
    /// Picks the size of the group, between runs.
    GroupSize(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Illegal {
    NotSeatZero,
    GroupSizeDuringRun,
    /// The level takes only groups of these sizes.
    GroupSize(RangeInclusive<u32>),
    /// It names the part of the program that is at fault.
    Program(Refusal),
}

#[derive(Clone)]
pub struct GroupGame {
    level: Rc<Level>,
    number: Option<u32>,
    generated: Option<u32>,
    par: Option<Par>,
    group_size: u32,
    run: Option<Runs>,
    events: Vec<Event>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Saved {
    level: Rc<Level>,
    number: Option<u32>,
    /// The level's place in the bank.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    generated: Option<u32>,
    group_size: u32,
    program: Option<Program>,
    tick: u32,
}

impl GroupGame {
    /// By the newest rules.
    pub(super) fn on(level: LevelChoice) -> Result<Self, Refusal> {
        Self::start(&Options { level }, 0, Self::RULES)
    }

    fn check_group(&self, size: u32) -> Result<(), Illegal> {
        let sizes = self.level.engine.group_sizes();
        if sizes.contains(&size) { Ok(()) } else { Err(Illegal::GroupSize(sizes)) }
    }

    fn begin(&mut self, program: &Program) -> Result<(), Refusal> {
        program.validate(Some(&self.level.palette))?;
        self.run = Some(Runs::new(&self.level, Rc::new(program.clone()), self.group_size));
        Ok(())
    }

    pub(super) fn run(&self) -> Option<&Runs> {
        self.run.as_ref()
    }

    pub(super) fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(run) = self.run.as_mut().filter(|run| !run.is_over()) {
            run.tick(&mut events);
        }
        events
    }
}

impl Game for GroupGame {
    const PACE: Pace = Pace::Ticks;
    const RULES: Revision = Revision(1);

    type Options = Options;
    type Input = Input;
    type Event = Event;
    type View = View;
    type Saved = Saved;
    type Refused = Illegal;

    fn start(options: &Options, seed: u64, revision: Revision) -> Result<Self, Refusal> {
        let generated = matches!(options.level, LevelChoice::Generated).then(|| bank::index_of(seed));
        let level = Rc::new(generated.and_then(bank::level).map_or_else(|| options.level.level(), Ok)?);
        let number = options.level.number();
        let group_size = level.engine.group_size;
        Self::load(Saved { level, number, generated, group_size, program: None, tick: 0 }, revision)
    }

    fn step(&mut self, inputs: &[(Seat, Input)]) -> Result<(), Illegal> {
        self.events = match inputs {
            [] => self.tick(),
            [(Seat(0), Input::Run(program))] => {
                self.begin(program).map_err(Illegal::Program)?;
                vec![Event::Started]
            }
            [(Seat(0), Input::Stop)] => self.run.take().map(|_| Event::Stopped).into_iter().collect(),
            [(Seat(0), Input::GroupSize(_))] if self.run.is_some() => {
                return Err(Illegal::GroupSizeDuringRun);
            }
            [(Seat(0), Input::GroupSize(size))] => {
                self.check_group(*size)?;
                self.group_size = *size;
                Vec::new()
            }
            _ => return Err(Illegal::NotSeatZero),
        };
        Ok(())
    }

    fn view(&self, _: Seat) -> View {
        View::of(self)
    }

    fn events(&self, _: Seat) -> Vec<Event> {
        self.events.clone()
    }

    fn status(&self) -> Status {
        match self.run.as_ref().map(|run| run.goals[0]) {
            Some(GoalState::Met) => Status::Won,
            Some(GoalState::Failed(_)) => Status::Lost,
            Some(GoalState::Open) | None => Status::Playing,
        }
    }

    fn hash(&self) -> u64 {
        let mut sum = Checksum::default();
        sum.bytes(self.level.name.bytes()).int(self.group_size);
        for run in self.run.iter().flat_map(|runs| &runs.sheets) {
            run.add_to(&mut sum);
        }
        sum.finish()
    }

    fn save(&self) -> Saved {
        Saved {
            level: self.level.clone(),
            number: self.number,
            generated: self.generated,
            group_size: self.group_size,
            program: self.run.as_ref().map(|run| (**run.program()).clone()),
            tick: self.run.as_ref().map_or(0, |run| run.tally().tick),
        }
    }

    fn load(saved: Saved, revision: Revision) -> Result<Self, Refusal> {
        let (mut game, ticks) = Self::begin_load(saved, revision)?;
        (0..ticks).for_each(|_| drop(game.tick()));
        Ok(game)
    }

    fn substance(saved: &Saved) -> String {
        json::write(&Saved { level: Rc::new(saved.level.rules_only()), ..saved.clone() })
    }

    fn begin_load(
        Saved { level, number, generated, group_size, program, tick }: Saved,
        _: Revision,
    ) -> Result<(Self, u32), Refusal> {
        level.validate().map_err(|refusal| refusal.within("level"))?;
        ensure(tick <= MAX_TICKS, "tick", "a run lasts at most 36,000 ticks")?;
        let is_in_campaign = |number| (1..=CAMPAIGN.len()).contains(&(number as usize));
        ensure(number.is_none_or(is_in_campaign), "number", "is no level")?;
        let entry = generated.and_then(bank::entry);
        ensure(entry.is_some() == generated.is_some(), "generated", "is no level")?;
        let par = entry.map(|entry| entry.best).or(number.and_then(Par::of_level));
        let mut game = Self { level, number, generated, par, group_size, run: None, events: Vec::new() };
        game.check_group(group_size)?;
        if let Some(program) = &program {
            game.begin(program).map_err(|refusal| refusal.within("program"))?;
        }
        Ok((game, tick))
    }
}
