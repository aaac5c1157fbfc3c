//! One unit: what it senses, what it remembers, and how it obeys the program.

use kurbo::Vec2;
use serde::Serialize;

use super::geometry::RADIUS;
use super::physics::{Handle, Motion};
use super::program::{TICKS_A_SECOND, ticks};
use super::{Colour, Condition, Engine, Kind, Movement, Program, Rank, Side, Trigger, UnitAction, Way, When};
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
    /// A bit for each pair of kind and side that some single contact fits.
    pub touches: u16,
    pub neighbours: u32,
    /// A bit for each prop that is a zone holding its centre.
    pub zones: u64,
    pub colours: [bool; 2],
}

impl Senses {
    const fn bit(kind: Kind, side: Side) -> u16 {
        1 << (kind as u16 * 4 + side as u16)
    }

    pub fn add_contact(&mut self, kind: Kind, side: Side) {
        for kind in [kind, Kind::Any] {
            self.touches |= Self::bit(kind, side) | Self::bit(kind, Side::Any);
        }
    }

    fn touches(&self, kind: Kind, side: Side) -> bool {
        self.touches & Self::bit(kind, side) != 0
    }

    pub fn grounded(&self) -> bool {
        self.touches(Kind::Any, Side::Bottom)
    }

    fn is_in(&self, colour: Colour) -> bool {
        self.colours[colour as usize]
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

    /// Handles a tick's events. `firings` counts each trigger's runs, and `did` hears what can be seen.
    pub fn obey(&mut self, now: &TickContext, firings: &mut [u32], mut did: impl FnMut(Deed)) {
        for event in When::ALL {
            if !self.notices(event, now) {
                continue;
            }
            let triggers = &now.program.triggers;
            if let Some(index) = triggers.iter().position(|trigger| self.fits(trigger, event, now)) {
                firings[index] += 1;
                triggers[index].actions.iter().filter_map(|&action| self.act(action, now)).for_each(&mut did);
            }
        }
    }

    fn notices(&mut self, event: When, now: &TickContext) -> bool {
        let grounded = self.senses.grounded();
        match event {
            When::Collision => self.senses.touches(Kind::Any, Side::Any),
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

    fn fits(&self, trigger: &Trigger, event: When, now: &TickContext) -> bool {
        trigger.event == event
            && trigger.period.is_none_or(|period| (now.tick - self.born).is_multiple_of(ticks(period)))
            && trigger.conditions.iter().all(|&condition| self.holds(condition, event, now))
    }

    fn holds(&self, condition: Condition, event: When, now: &TickContext) -> bool {
        let colliding = event == When::Collision;
        match condition {
            // The unit that it has hit does not make a group by itself.
            Condition::Group { member } => member == (self.senses.neighbours > u32::from(colliding)),
            Condition::Collider { kind, side } => !colliding || self.senses.touches(kind, side),
            Condition::InZone { colour } => self.senses.is_in(colour),
            Condition::Flag { on } => self.flag == on,
            Condition::Number { is: Rank::First } => self.number == 1,
            Condition::Number { is: Rank::Last } => self.number == now.group,
            Condition::Number { is } => self.number.is_multiple_of(2) == (is == Rank::Even),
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
