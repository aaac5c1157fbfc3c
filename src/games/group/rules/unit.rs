//! One unit: what it senses, what it remembers, and how it obeys the program.

use kurbo::Vec2;
use serde::Serialize;

use super::geometry::RADIUS;
use super::physics::{Handle, Motion};
use super::program::{TICKS_A_SECOND, ticks};
use super::situation::{Situation, Touches};
use super::{Engine, Kind, Movement, Program, Side, UnitAction, Way, When};
use crate::engine::grid::Direction;

// Each action's place in `Unit::ready`.
const JUMP: usize = 0;
const DASH: usize = 1;
const SWITCH: usize = 2;
const JUMP_COOLDOWN: u32 = 6;
const SWITCH_COOLDOWN: u32 = 30;
/// How squarely a contact must lie below, above or beside a unit to count as there.
const SQUARELY: f64 = 0.75;

impl Side {
    /// Where a contact in the direction `normal` is. The diagonal slivers are only `Any`.
    pub fn of(normal: Vec2) -> Self {
        match normal {
            Vec2 { y, .. } if y < -SQUARELY => Self::Bottom,
            Vec2 { y, .. } if y > SQUARELY => Self::Top,
            Vec2 { x, .. } if x.abs() > SQUARELY => Self::Sides,
            _ => Self::Any,
        }
    }
}

/// What a unit knew after the last physics step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Senses {
    touches: Touches,
    pub neighbours: u32,
    /// A bit for each prop that is a zone holding its centre.
    pub zones: u64,
    pub colours: [bool; 2],
}

impl Senses {
    pub fn add_contact(&mut self, kind: Kind, side: Side) {
        self.touches.add(kind, side);
    }

    pub fn grounded(&self) -> bool {
        self.touches.has(Kind::Any, Side::Bottom)
    }
}

/// What is the same for every unit in a tick.
pub struct TickContext<'a> {
    pub program: &'a Program,
    pub engine: &'a Engine,
    pub group: u32,
    pub tick: u32,
    /// The numbers of the units that signalled last tick.
    pub signallers: &'a [u32],
}

#[derive(Clone, Debug, Default)]
pub struct Unit {
    pub number: u32,
    pub body: Handle,
    pub motion: Motion,
    pub senses: Senses,
    pub born: u32,
    pub mirrored: bool,
    pub stopped: bool,
    pub flag: bool,
    pub falling: bool,
    /// It turns to terrain once every unit has acted.
    pub freezing: bool,
    /// The ticks on which jump, dash and switch are next ready.
    pub ready: [u32; 3],
    last_zones: u64,
    /// A bit for each prop that is a spring which it overlaps.
    pub springs: u64,
}

impl Unit {
    pub fn new(number: u32, body: Handle, motion: Motion, born: u32) -> Self {
        Self { number, body, motion, born, ..Self::default() }
    }

    /// Handles a tick's events. `firings` counts each trigger's runs, `met` hears each situation that the program is
    /// asked about, and `did` hears what can be seen.
    pub fn obey(
        &mut self,
        now: &TickContext,
        firings: &mut [u32],
        met: &mut dyn FnMut(Situation),
        mut did: impl FnMut(Deed),
    ) {
        for event in When::ALL {
            if !self.notices(event, now) {
                continue;
            }
            let situation = self.situation(event, now);
            met(situation);
            if let Some(index) = situation.trigger_in(now.program) {
                firings[index] += 1;
                let actions = now.program.triggers[index].actions.iter();
                actions.filter_map(|&action| self.act(action, now)).for_each(&mut did);
            }
        }
    }

    fn notices(&mut self, event: When, now: &TickContext) -> bool {
        let grounded = self.senses.grounded();
        match event {
            When::Collision => self.senses.touches.has(Kind::Any, Side::Any),
            When::Loop => true,
            When::FallingStarted => {
                !grounded && self.motion.velocity.y <= 0.0 && !std::mem::replace(&mut self.falling, true)
            }
            When::Landed => grounded && std::mem::take(&mut self.falling),
            When::ZoneEntered => {
                self.senses.zones & !std::mem::replace(&mut self.last_zones, self.senses.zones) != 0
            }
            When::Signal => now.signallers.iter().any(|&number| number != self.number),
            When::Timer => now.tick > self.born,
        }
    }

    fn situation(&self, event: When, now: &TickContext) -> Situation {
        let colliding = event == When::Collision;
        Situation {
            event,
            grounded: self.senses.grounded(),
            touches: colliding.then_some(self.senses.touches),
            // The unit that it has hit does not make a group by itself.
            in_group: self.senses.neighbours > u32::from(colliding),
            colours: self.senses.colours,
            flag: self.flag,
            is_first: self.number == 1,
            is_last: self.number == now.group,
            is_even: self.number.is_multiple_of(2),
            age: now.tick - self.born,
        }
    }

    fn act(&mut self, action: UnitAction, now: &TickContext) -> Option<Deed> {
        let grounded = self.senses.grounded();
        let mut cooled = |slot: usize, cooldown: u32| {
            let ready = now.tick >= self.ready[slot];
            if ready {
                self.ready[slot] = now.tick + cooldown;
            }
            ready
        };
        match action {
            UnitAction::Jump {} if grounded && cooled(JUMP, JUMP_COOLDOWN) => {
                self.motion.velocity.y += now.engine.jump_speed;
                return (now.engine.jump_speed > 0.0).then_some(Deed::Jumped);
            }
            UnitAction::Dash { direction } if cooled(DASH, ticks(now.engine.dash_timeout)) => {
                let (x, y) = match direction {
                    Direction::Left => (-1.0, 0.0),
                    Direction::Right => (1.0, 0.0),
                    Direction::Up => (0.0, 1.0),
                    Direction::Down => (0.0, -1.0),
                };
                self.motion.velocity += Vec2::new(x, y) * now.engine.dash_speed;
                return (now.engine.dash_speed > 0.0).then_some(Deed::Dashed);
            }
            UnitAction::SwitchDirection {} if cooled(SWITCH, SWITCH_COOLDOWN) => {
                self.mirrored = !self.mirrored;
                return Some(Deed::Switched);
            }
            UnitAction::SendSignal {} => return Some(Deed::Signalled),
            UnitAction::Move { direction } if grounded => self.roll(direction, now.engine),
            UnitAction::ToggleMovement { mode: Movement::Toggle } => self.stopped = !self.stopped,
            UnitAction::ToggleMovement { mode } => self.stopped = mode == Movement::Stop,
            UnitAction::SetFlag { on } => self.flag = on,
            UnitAction::Freeze {} => self.freezing = true,
            UnitAction::Move { .. }
            | UnitAction::Jump {}
            | UnitAction::Dash { .. }
            | UnitAction::SwitchDirection {} => {}
        }
        None
    }

    fn roll(&mut self, way: Way, engine: &Engine) {
        let push = engine.spin_accel / TICKS_A_SECOND;
        let spin = &mut self.motion.spin;
        if self.stopped {
            *spin -= spin.clamp(-push, push);
        } else {
            let sense = if (way == Way::Left) != self.mirrored { 1.0 } else { -1.0 };
            *spin += sense * (engine.max_speed / RADIUS - *spin * sense).clamp(0.0, push);
        }
    }
}

/// What can be seen to happen to a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Born,
    Jumped,
    Dashed,
    Switched,
    Signalled,
    Sprang,
    Froze,
    Saved,
    Spiked,
    Fell,
}
