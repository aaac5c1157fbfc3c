//! The machines of a run: where each is, what weighs on it, and where each lift goes next.

use kurbo::{Line, Point, Rect, Vec2};
use serde::Serialize;

use super::geometry::{RADIUS, Slab, distance};
use super::ground::is_passing;
use super::machine::turn_of;
use super::physics::{Handle, Motion, Physics};
use super::program::{TICKS_A_SECOND, ticks};
use super::unit::Unit;
use super::{Event, Flap, Level, Lift, Prop, SeeSaw};
use crate::engine::checksum::Checksum;

/// Gentle enough that riders neither leave the deck nor slide along it.
const LIFT_ACCELERATION: f64 = 3.0;
/// Speed lost in one tick that can be heard: by a crate, and by the end of a see-saw.
const THUD: f64 = 2.0;
const KNOCK: f64 = 0.8;
/// How far a crate may stand in a gate's line without keeping it open.
const GRAZE: f64 = 0.05;
/// In degrees: how far a flap opens, and how far it swings in a tick.
const WIDE_OPEN: f64 = 65.0;
const OPENING: f64 = 4.0;
const SHUTTING: f64 = 3.0;

/// The middle of a crate or a deck, the pivot of a see-saw, or the hinge of a flap.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Pose {
    pub x: f64,
    pub y: f64,
    /// The cosine and sine of how far it has turned. A flap's is from shut.
    pub turn: (f64, f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct MachineState {
    /// Its place among the level's props.
    pub prop: u32,
    #[serde(flatten)]
    pub pose: Pose,
    /// Its pose a tick ago.
    pub before: Pose,
    /// The weight on a lift, or on its plate.
    pub load: u32,
    /// A lift is bound for its far end, or is there.
    pub sent: bool,
}

/// What a machine can be heard to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stir {
    Thudded,
    Fell,
    Tipped,
    SetOff,
    Arrived,
    Flapped,
}

#[derive(Clone, Copy, Default)]
struct Journey {
    /// How far the deck is from its place of rest.
    along: f64,
    /// Away from there.
    speed: f64,
    /// Ticks for which it has stood at an end.
    waited: u32,
}

#[derive(Clone, Copy)]
enum Works {
    Crate {
        body: Handle,
        weight: u32,
        half: Vec2,
        velocity: Vec2,
    },
    SeeSaw {
        body: Handle,
        arm: f64,
        spin: f64,
    },
    Lift {
        body: Handle,
        lift: Lift,
        journey: Journey,
    },
    /// `swing` is in degrees, and is only for show.
    Flap {
        flap: Flap,
        swing: f64,
    },
}

#[derive(Clone, Copy)]
struct Machine {
    state: MachineState,
    works: Works,
}

#[derive(Clone)]
pub struct Machinery(Vec<Machine>);

impl Pose {
    fn new(at: Point, turn: Vec2) -> Self {
        Self { x: at.x, y: at.y, turn: turn.into() }
    }

    pub fn at(&self) -> Point {
        Point::new(self.x, self.y)
    }
}

impl MachineState {
    /// A conveyor has none, since it never changes.
    pub(super) fn all_at_rest(level: &Level) -> impl Iterator<Item = Self> {
        (0..).zip(&level.props).filter_map(|(index, prop)| {
            let (at, tilt) = match prop {
                Prop::Crate(it) => (it.rect.rect().center(), 0.0),
                Prop::SeeSaw(see_saw) => (see_saw.at.point(), see_saw.tilt),
                Prop::Lift(lift) => (lift.rect.rect().center(), 0.0),
                Prop::Flap(flap) => (flap.points[0].point(), 0.0),
                _ => return None,
            };
            let pose = Pose::new(at, turn_of(tilt));
            Some(Self { prop: index, pose, before: pose, load: 0, sent: false })
        })
    }
}

impl Machinery {
    pub(super) fn new(level: &Level, physics: &mut Physics) -> Self {
        let machines = MachineState::all_at_rest(level).filter_map(|state| {
            let works = match level.props[state.prop as usize] {
                Prop::Crate(it) => {
                    let half = Slab::upright(it.rect.rect()).half;
                    Works::Crate {
                        body: physics.add_crate(&it),
                        weight: it.weight,
                        half,
                        velocity: Vec2::ZERO,
                    }
                }
                Prop::SeeSaw(it) => {
                    Works::SeeSaw { body: physics.add_see_saw(&it), arm: it.length / 2.0, spin: 0.0 }
                }
                Prop::Lift(lift) => {
                    Works::Lift { body: physics.add_lift(&lift), lift, journey: Journey::default() }
                }
                Prop::Flap(flap) => Works::Flap { flap, swing: 0.0 },
                _ => return None,
            };
            Some(Machine { state, works })
        });
        Self(machines.collect())
    }

    pub(super) fn states(&self) -> impl Iterator<Item = MachineState> {
        self.0.iter().map(|machine| machine.state)
    }

    /// Every crate, plank and deck.
    pub(super) fn slabs(&self) -> impl Iterator<Item = Slab> {
        self.0.iter().filter_map(Machine::slab)
    }

    pub(super) fn moving_parts(&self) -> impl Iterator<Item = Point> {
        self.0.iter().filter_map(|machine| {
            let arm = if let Works::SeeSaw { arm, .. } = machine.works { arm } else { 0.0 };
            Some(machine.slab()?.point(arm, 0.0))
        })
    }

    /// Each crate's shape, weight and velocity.
    fn crates(&self) -> impl Iterator<Item = (Slab, u32, Vec2)> {
        self.0.iter().filter_map(|machine| match machine.works {
            Works::Crate { weight, velocity, .. } => Some((machine.slab()?, weight, velocity)),
            _ => None,
        })
    }

    /// The weight in `area`: the units whose centres are there, and the crates that stand there.
    pub(super) fn weigh(&self, area: Rect, units: &[Unit]) -> u32 {
        let stands_there = |slab: &Slab| {
            let bottom = slab.corners().iter().fold(slab.middle.y, |lowest, corner| lowest.min(corner.y));
            // As high above the ground as a unit's centre, unless the crate is smaller.
            area.contains(Point::new(slab.middle.x, slab.middle.y.min(bottom + RADIUS)))
        };
        let crates: u32 =
            self.crates().filter(|(slab, ..)| stands_there(slab)).map(|(_, weight, _)| weight).sum();
        crates + units.iter().filter(|unit| area.contains(unit.motion.at)).count() as u32
    }

    /// Whether a crate lies across `line`.
    pub(super) fn blocks(&self, line: Line) -> bool {
        self.crates().any(|(slab, ..)| slab.is_cut_by(line, GRAZE))
    }

    /// Follows a step of the physics, and prepares the next. Says whether weight has sent a lift.
    pub(super) fn work(
        &mut self,
        level: &Level,
        units: &[Unit],
        physics: &mut Physics,
        events: &mut Vec<Event>,
    ) -> bool {
        let mut tell = |state: &MachineState, stir: Option<Stir>| {
            events.extend(stir.map(|stir| Event::Machine { prop: state.prop, x: state.pose.x, stir }));
        };
        self.0.retain_mut(|machine| {
            let stir = machine.follow(level, physics);
            tell(&machine.state, stir);
            stir != Some(Stir::Fell)
        });
        let mut used = false;
        for index in 0..self.0.len() {
            let Machine { mut state, mut works } = self.0[index];
            let stir = match &mut works {
                Works::Lift { body, lift, journey } => {
                    state.load = self.weigh(lift.scales(state.pose.at()), units);
                    state.sent = journey.is_sent(lift, &state);
                    used |= state.sent && lift.need > 0;
                    journey.go_on(lift, state.sent, *body, physics)
                }
                Works::Flap { flap, swing } => {
                    let was_shut = *swing == 0.0;
                    let change = if self.holds_open(flap, units) { OPENING } else { -SHUTTING };
                    *swing = (*swing + change).clamp(0.0, WIDE_OPEN);
                    state.pose = Pose::new(state.pose.at(), turn_of(*swing));
                    (was_shut && *swing > 0.0).then_some(Stir::Flapped)
                }
                Works::Crate { .. } | Works::SeeSaw { .. } => continue,
            };
            tell(&state, stir);
            self.0[index] = Machine { state, works };
        }
        used
    }

    /// Whether something is on its way through a flap.
    fn holds_open(&self, flap: &Flap, units: &[Unit]) -> bool {
        let Some(through) = flap.through() else { return false };
        let line = flap.line();
        let passing = |center, velocity| is_passing(line, through, center, velocity);
        let pushes = |unit: &Unit| {
            let Motion { at, velocity, .. } = unit.motion;
            // The leaf rides on a unit's back for a while after its centre has passed.
            let reach = if (at - line.p0).dot(through) > 0.0 { 2.0 * RADIUS } else { RADIUS };
            distance(line, at) < reach && passing(at, velocity)
        };
        units.iter().any(pushes)
            || self
                .crates()
                .any(|(slab, _, velocity)| passing(slab.middle, velocity) && slab.is_cut_by(line, 0.0))
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        for MachineState { prop, pose, sent, .. } in self.states() {
            sum.int(prop).int(sent);
            for value in [pose.x, pose.y, pose.turn.0, pose.turn.1] {
                sum.bytes(value.to_le_bytes());
            }
        }
    }
}

impl Machine {
    fn slab(&self) -> Option<Slab> {
        let middle = self.state.pose.at();
        let turn = Vec2::from(self.state.pose.turn);
        match self.works {
            Works::Crate { half, .. } => Some(Slab { middle, turn, half }),
            Works::SeeSaw { arm, .. } => {
                let half = Vec2::new(arm, SeeSaw::THICKNESS / 2.0);
                Some(Slab { middle: middle - turn.turn_90() * half.y, turn, half })
            }
            Works::Lift { lift, .. } => Some(Slab { middle, ..Slab::upright(lift.rect.rect()) }),
            Works::Flap { .. } => None,
        }
    }

    /// Takes its pose from the physics, and takes a crate that has fallen out of it.
    fn follow(&mut self, level: &Level, physics: &mut Physics) -> Option<Stir> {
        self.state.before = self.state.pose;
        let (Works::Crate { body, .. } | Works::SeeSaw { body, .. } | Works::Lift { body, .. }) = self.works
        else {
            return None;
        };
        let motion = physics.motion(body);
        self.state.pose = Pose::new(motion.at, motion.turn);
        match &mut self.works {
            Works::Crate { .. } if motion.at.y < level.kill_y => {
                physics.remove(body);
                Some(Stir::Fell)
            }
            Works::Crate { velocity, .. } => {
                let before = std::mem::replace(velocity, motion.velocity);
                (before.hypot() - velocity.hypot() > THUD).then_some(Stir::Thudded)
            }
            Works::SeeSaw { arm, spin, .. } => {
                let before = std::mem::replace(spin, motion.spin);
                ((before.abs() - spin.abs()) * *arm > KNOCK).then_some(Stir::Tipped)
            }
            Works::Lift { .. } | Works::Flap { .. } => None,
        }
    }
}

impl Journey {
    fn is_sent(&self, lift: &Lift, state: &MachineState) -> bool {
        if lift.need == 0 {
            let has_waited = self.waited >= ticks(lift.wait.unwrap_or(Lift::USUAL_WAIT)).max(1);
            return state.sent != has_waited;
        }
        // Riders are not taken back down because the first of them has stepped off.
        let has_riders = state.sent && lift.plate.is_none() && state.load > 0;
        state.load >= lift.need || has_riders
    }

    fn go_on(&mut self, lift: &Lift, sent: bool, body: Handle, physics: &mut Physics) -> Option<Stir> {
        let length = lift.journey().hypot();
        let heading = lift.journey() / length;
        let end = if sent { length } else { 0.0 };
        let gap = end - self.along;
        if gap == 0.0 {
            self.waited += 1;
            return None;
        }
        let sets_off = std::mem::take(&mut self.waited) > 0;
        let wanted = lift.speed.min((2.0 * LIFT_ACCELERATION * gap.abs()).sqrt()).copysign(gap);
        let push = LIFT_ACCELERATION / TICKS_A_SECOND;
        // It brakes harder than it has planned to, so that it never reaches an end at speed.
        let push = if (wanted - self.speed) * self.speed < 0.0 { 2.0 * push } else { push };
        self.speed += (wanted - self.speed).clamp(-push, push);
        if physics.is_jammed(body, heading * self.speed) {
            self.speed = 0.0;
        }
        self.along = (self.along + self.speed / TICKS_A_SECOND).clamp(0.0, length);
        if self.along == 0.0 || self.along == length {
            self.speed = 0.0;
        }
        physics.send_lift(body, lift.rect.rect().center() + heading * self.along);
        if self.along == end { Some(Stir::Arrived) } else { sets_off.then_some(Stir::SetOff) }
    }
}
