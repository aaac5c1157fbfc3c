//! What a run shows. Nothing in this game is hidden.

use std::rc::Rc;

use kurbo::{Point, Vec2};
use serde::Serialize;

use super::run::Run;
use super::unit::Unit;
use super::{Deed, Gate, GoalState, GroupGame, Kind, Level, MachineState, Par, Program, Side, Stir, Tally};

/// A unit no faster than this is going nowhere.
const AT_REST: f64 = 0.05;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub level: Rc<Level>,
    /// The level's place in the campaign.
    pub number: Option<u32>,
    /// A generated level's place in the bank.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generated: Option<u32>,
    /// Only the campaign's levels and the generated ones have one.
    #[serde(flatten)]
    pub par: Option<Par>,
    /// The tally on the tick when the green goal was met, which is what a par is of.
    #[serde(skip)]
    pub victory: Option<Tally>,
    pub group_size: u32,
    /// The program that is running, or has just run. `None` between runs.
    pub program: Option<Rc<Program>>,
    /// Nothing more can happen in this run.
    pub over: bool,
    #[serde(flatten)]
    pub tally: Tally,
    pub units: Vec<UnitView>,
    pub statues: Vec<Statue>,
    pub contacts: Vec<Contact>,
    /// What each spawner has left.
    pub stock: Vec<u32>,
    pub pool_met: bool,
    /// How many each finish has taken.
    pub finishes: Vec<u32>,
    pub gates: Vec<GateState>,
    /// The crates that are left, and the see-saws, lifts and flaps.
    pub machines: Vec<MachineState>,
    pub goals: Vec<GoalState>,
    /// How often each trigger has run.
    pub firings: Vec<u32>,
    /// On a level of many sheets, each of them, the first included. The tally, goals and firings above are then
    /// those of all the sheets together, and all that stands on a sheet is listed only here.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sheets: Vec<View>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct UnitView {
    pub number: u32,
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
    /// The cosine and sine of how far it has turned.
    pub turn: (f64, f64),
    /// In radians a second, anticlockwise.
    pub spin: f64,
    /// In ticks.
    pub age: u32,
    pub grounded: bool,
    pub neighbours: u32,
    pub mirrored: bool,
    pub stopped: bool,
    pub flag: bool,
    /// Ticks until jump, dash and switch are ready.
    pub cooldowns: [u32; 3],
}

/// A frozen unit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Statue {
    pub number: u32,
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Contact {
    pub number: u32,
    pub kind: Kind,
    pub side: Side,
    /// From the unit's centre toward the contact.
    pub normal: (f64, f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct GateState {
    /// The weight on its plate, in units.
    pub load: u32,
    pub active: bool,
    pub solid: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Started,
    Stopped,
    /// On a level of many sheets, the events that follow happened on this one. Goals are the whole level's.
    Sheet {
        index: u32,
    },
    /// The green goal is met on one sheet of many.
    SheetWon,
    Unit {
        number: u32,
        x: f64,
        y: f64,
        deed: Deed,
    },
    Gate {
        index: u32,
        solid: bool,
    },
    Machine {
        prop: u32,
        x: f64,
        stir: Stir,
    },
    FinishesOpened,
    Goal {
        index: u32,
        verdict: GoalState,
    },
}

impl Event {
    pub(super) fn by(unit: &Unit, deed: Deed) -> Self {
        Self::Unit { number: unit.number, x: unit.motion.at.x, y: unit.motion.at.y, deed }
    }
}

impl GateState {
    pub(super) fn at_rest(gate: &Gate) -> Self {
        Self { load: 0, active: false, solid: !gate.bridge }
    }
}

impl UnitView {
    pub fn at(&self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn speed(&self) -> f64 {
        Vec2::new(self.vx, self.vy).hypot()
    }

    fn of(unit: &Unit, tick: u32) -> Self {
        let Unit { number, motion, senses, born, mirrored, stopped, flag, ready, .. } = *unit;
        Self {
            number,
            x: motion.at.x,
            y: motion.at.y,
            vx: motion.velocity.x,
            vy: motion.velocity.y,
            turn: motion.turn.into(),
            spin: motion.spin,
            age: tick - born,
            grounded: senses.grounded(),
            neighbours: senses.neighbours,
            mirrored,
            stopped,
            flag,
            cooldowns: ready.map(|ready| ready.saturating_sub(tick + 1)),
        }
    }
}

impl View {
    /// Every sheet, each as the view of a level of one sheet.
    pub fn each_sheet(&self) -> &[View] {
        if self.sheets.is_empty() { std::slice::from_ref(self) } else { &self.sheets }
    }

    /// Whether the units that are home, moving or unborn are enough for a goal that is still open.
    pub fn has_a_goal_in_reach(&self) -> bool {
        let mut open = (0..self.goals.len()).filter(|&goal| self.goals[goal] == GoalState::Open);
        !self.over && open.any(|goal| self.each_sheet().iter().all(|sheet| sheet.has_enough_for(goal)))
    }

    fn has_enough_for(&self, goal: usize) -> bool {
        let moving = self.units.iter().filter(|unit| unit.speed() > AT_REST).count() as u32;
        let hopeful = self.tally.saved + moving + self.stock.iter().sum::<u32>();
        self.level.goals[goal].counts(self.group_size).0 <= hopeful
    }

    /// With nothing on its sheet.
    fn bare(level: Rc<Level>, number: Option<u32>, group_size: u32) -> Self {
        Self {
            program: None,
            over: false,
            tally: Tally::default(),
            units: Vec::new(),
            statues: Vec::new(),
            contacts: Vec::new(),
            stock: Vec::new(),
            pool_met: true,
            finishes: Vec::new(),
            gates: Vec::new(),
            machines: Vec::new(),
            goals: vec![GoalState::Open; level.goals.len()],
            firings: Vec::new(),
            sheets: Vec::new(),
            generated: None,
            par: None,
            victory: None,
            level,
            number,
            group_size,
        }
    }

    /// A level between runs.
    pub fn at_rest(level: Rc<Level>, number: Option<u32>, group_size: u32) -> Self {
        let bare = Self::bare(level.clone(), number, group_size);
        if !level.sheets.is_empty() {
            let sheets = level.each_sheet().into_iter().zip(level.groups(group_size));
            let sheets = sheets.map(|(sheet, group)| Self::at_rest(Rc::new(sheet), number, group));
            return Self { sheets: sheets.collect(), ..bare };
        }
        Self {
            stock: level.shares(group_size).collect(),
            pool_met: level.engine.pool_is_met(group_size),
            finishes: vec![0; level.finishes.len()],
            gates: level.gates().map(GateState::at_rest).collect(),
            machines: MachineState::all_at_rest(&level).collect(),
            ..bare
        }
    }

    fn of_sheet(run: &Run, number: Option<u32>) -> Self {
        Self {
            level: run.level.clone(),
            number,
            generated: None,
            par: None,
            victory: None,
            group_size: run.group,
            program: Some(run.program.clone()),
            over: run.is_over(),
            tally: run.tally,
            units: run.units.iter().map(|unit| UnitView::of(unit, run.tally.tick)).collect(),
            statues: run.statues.clone(),
            contacts: run.contacts.clone(),
            stock: run.spawners.iter().map(|(stock, _)| *stock).collect(),
            pool_met: run.pool_met,
            finishes: run.finishes.clone(),
            gates: run.gates.clone(),
            machines: run.machinery.states().collect(),
            goals: run.goals.clone(),
            firings: run.firings.clone(),
            sheets: Vec::new(),
        }
    }

    pub(super) fn of(game: &GroupGame) -> Self {
        let victory = game.run.as_ref().and_then(|runs| runs.victory);
        Self { generated: game.generated, par: game.par, victory, ..Self::of_play(game) }
    }

    fn of_play(game: &GroupGame) -> Self {
        let GroupGame { number, group_size, .. } = *game;
        let level = game.level.clone();
        let Some(runs) = &game.run else { return Self::at_rest(level, number, group_size) };
        if let [only] = &runs.sheets[..] {
            return Self::of_sheet(only, number);
        }
        Self {
            program: Some(runs.program().clone()),
            over: runs.is_over(),
            tally: runs.tally(),
            goals: runs.goals.clone(),
            firings: runs.firings(),
            sheets: runs.sheets.iter().map(|run| Self::of_sheet(run, number)).collect(),
            ..Self::bare(level, number, group_size)
        }
    }
}
