//! One run of a program. A tick is: spawn, obey, move, leave, then props and goals.

use std::rc::Rc;

use kurbo::{Point, Vec2};

use super::geometry::{RADIUS, distance, nearest, overlaps};
use super::ground::Ground;
use super::level::lines;
use super::machinery::Machinery;
use super::physics::Physics;
use super::program::ticks;
use super::situation::Situation;
use super::unit::{Senses, TickContext, Unit};
use super::{
    Contact, Deed, Event, GateState, GoalState, Kind, Level, Program, Prop, Side, Statue, Tally, nearby,
};
use crate::engine::checksum::Checksum;

/// A gap no wider than this is a contact.
const TOUCHING: f64 = 0.02;
pub const NEIGHBOURHOOD: f64 = 1.4;
/// Units that start on one spot are set this far apart, so that they do not stack for ever.
const NUDGE: f64 = 0.01;

#[derive(Clone)]
pub struct Run {
    pub level: Rc<Level>,
    pub program: Rc<Program>,
    pub group: u32,
    pub tally: Tally,
    /// In order of number.
    pub units: Vec<Unit>,
    pub statues: Vec<Statue>,
    pub contacts: Vec<Contact>,
    /// What each spawner has left, and its countdown.
    pub spawners: Vec<(u32, u32)>,
    /// How many each finish has taken.
    pub finishes: Vec<u32>,
    pub gates: Vec<GateState>,
    pub machinery: Machinery,
    pub goals: Vec<GoalState>,
    /// How often each trigger has run.
    pub firings: Vec<u32>,
    /// Whether the finish pool is met. It is judged late in a tick, so it lags the tally.
    pub pool_met: bool,
    signallers: Vec<u32>,
    physics: Physics,
}

impl Run {
    pub fn new(level: Rc<Level>, program: Rc<Program>, group: u32) -> Self {
        let gates: Vec<_> = level.gates().map(GateState::at_rest).collect();
        let at_start =
            |goal: &super::Goal| goal.ruled_out(&program, group).map_or(GoalState::Open, GoalState::Failed);
        let mut physics = Physics::new(Ground::new(&level), gates.iter().map(|gate| gate.solid).collect());
        Self {
            tally: Tally::default(),
            units: Vec::new(),
            statues: Vec::new(),
            contacts: Vec::new(),
            spawners: level.shares(group).map(|share| (share, 0)).collect(),
            finishes: vec![0; level.finishes.len()],
            goals: level.goals.iter().map(at_start).collect(),
            firings: vec![0; program.triggers.len()],
            pool_met: level.engine.pool_is_met(group),
            signallers: Vec::new(),
            machinery: Machinery::new(&level, &mut physics),
            physics,
            gates,
            group,
            level,
            program,
        }
    }

    /// The living and the unborn.
    fn remaining(&self) -> u32 {
        self.group - self.tally.saved - self.tally.dead
    }

    pub fn is_over(&self) -> bool {
        matches!(self.goals[0], GoalState::Failed(_))
            || self.remaining() == 0
            || self.tally.tick >= super::MAX_TICKS
    }

    /// The middle of each crate and lift, and an end of each see-saw.
    pub fn moving_parts(&self) -> impl Iterator<Item = Point> {
        self.machinery.moving_parts()
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) {
        self.tick_watched(events, &mut |_| {});
    }

    /// `met` hears each situation that the program is asked about, in order.
    pub fn tick_watched(&mut self, events: &mut Vec<Event>, met: &mut dyn FnMut(Situation)) {
        self.tally.tick += 1;
        self.spawn(events);
        self.sense_zones();
        self.obey(events, met);
        self.physics.step();
        for unit in &mut self.units {
            unit.motion = self.physics.motion(unit.body);
        }
        self.remove_leavers(events);
        self.fire_springs(events);
        self.tally.props_used |= self.machinery.work(&self.level, &self.units, &mut self.physics, events);
        self.work_gates(events);
        self.judge(events);
        self.sense_surroundings();
    }

    fn spawn(&mut self, events: &mut Vec<Event>) {
        let cap = self.level.engine.max_alive as usize;
        for ((stock, countdown), spawner) in self.spawners.iter_mut().zip(&self.level.spawners) {
            if *stock == 0 || (cap > 0 && self.units.len() >= cap) {
                continue;
            }
            *countdown = countdown.saturating_sub(1);
            if *countdown == 0 {
                *stock -= 1;
                *countdown = ticks(spawner.period);
                let number = self.tally.saved + self.tally.dead + self.units.len() as u32 + 1;
                let nudge = Vec2::new(NUDGE * (f64::from(number % 3) - 1.0), 0.0);
                let body = self.physics.add_unit(spawner.at.point() + nudge);
                let mut unit = Unit::new(number, body, self.physics.motion(body), self.tally.tick);
                // Unlike a contact, a neighbour counts from the tick of its birth.
                for elder in &mut self.units {
                    let near = (elder.motion.at - unit.motion.at).hypot2() < NEIGHBOURHOOD * NEIGHBOURHOOD;
                    elder.senses.neighbours += u32::from(near);
                    unit.senses.neighbours += u32::from(near);
                }
                events.push(Event::by(&unit, Deed::Born));
                self.units.push(unit);
            }
        }
    }

    fn sense_zones(&mut self) {
        for Unit { senses, motion, .. } in &mut self.units {
            for (index, prop) in self.level.props.iter().enumerate() {
                if let Prop::Zone { rect, colour } = prop
                    && rect.rect().contains(motion.at)
                {
                    senses.zones |= 1 << index;
                    senses.colours[*colour as usize] = true;
                }
            }
        }
    }

    fn obey(&mut self, events: &mut Vec<Event>, met: &mut dyn FnMut(Situation)) {
        let heard = std::mem::take(&mut self.signallers);
        let program = &*self.program;
        let engine = &self.level.engine;
        let now =
            TickContext { program, engine, group: self.group, tick: self.tally.tick, signallers: &heard };
        for unit in &mut self.units {
            let number = unit.number;
            let before = unit.motion;
            unit.obey(&now, &mut self.firings, met, |deed| {
                self.signallers.extend((deed == Deed::Signalled).then_some(number));
                events.push(Event::Unit { number, x: before.at.x, y: before.at.y, deed });
            });
            if unit.motion != before {
                self.physics.drive(unit.body, &unit.motion);
            }
        }
        for unit in self.units.extract_if(.., |unit| unit.freezing) {
            self.physics.remove(unit.body);
            self.physics.add_statue(unit.motion.at);
            self.statues.push(Statue { number: unit.number, x: unit.motion.at.x, y: unit.motion.at.y });
            self.tally.dead += 1;
            events.push(Event::by(&unit, Deed::Froze));
        }
    }

    fn remove_leavers(&mut self, events: &mut Vec<Event>) {
        let level = &*self.level;
        self.units.retain(|unit| {
            let at = unit.motion.at;
            let mut finishes = level.finishes.iter().zip(&mut self.finishes);
            let finish = finishes.find(|(finish, taken)| {
                finish.takes(**taken, self.pool_met) && overlaps(finish.rect.rect(), at)
            });
            let spiked = |prop: &Prop| matches!(prop, Prop::Spikes { rect } if overlaps(rect.rect(), at));
            let deed = match finish {
                Some((_, taken)) => {
                    *taken += 1;
                    Deed::Saved
                }
                None if level.props.iter().any(spiked) => Deed::Spiked,
                None if at.y < level.kill_y => Deed::Fell,
                None => return true,
            };
            if deed == Deed::Saved {
                self.tally.saved += 1;
            } else {
                self.tally.dead += 1;
            }
            self.physics.remove(unit.body);
            events.push(Event::by(unit, deed));
            false
        });
    }

    fn fire_springs(&mut self, events: &mut Vec<Event>) {
        for (index, prop) in self.level.props.iter().enumerate() {
            let Prop::Spring { rect, speed } = prop else { continue };
            for unit in &mut self.units {
                let bit = 1 << index;
                let on_it = overlaps(rect.rect(), unit.motion.at);
                if on_it && unit.springs & bit == 0 {
                    unit.motion.velocity.y = *speed;
                    self.physics.drive(unit.body, &unit.motion);
                    self.tally.props_used = true;
                    events.push(Event::by(unit, Deed::Sprang));
                }
                unit.springs = if on_it { unit.springs | bit } else { unit.springs & !bit };
            }
        }
    }

    fn work_gates(&mut self, events: &mut Vec<Event>) {
        for (index, (gate, state)) in self.level.gates().zip(&mut self.gates).enumerate() {
            let mut places = self.units.iter().map(|unit| unit.motion.at);
            state.load = self.machinery.weigh(gate.plate.rect(), &self.units);
            state.active = state.load >= gate.need || (gate.latch && state.active);
            self.tally.props_used |= state.active;
            // A unit at rest sinks a little into the floor, which must not count as being in the way.
            let in_the_way = |at| lines(&gate.points).any(|line| distance(line, at) < RADIUS - TOUCHING);
            let mut is_clear =
                || !places.any(in_the_way) && !lines(&gate.points).any(|line| self.machinery.blocks(line));
            let solid = state.active == gate.bridge && (state.solid || is_clear());
            if solid != state.solid {
                state.solid = solid;
                self.physics.set_gate(index, solid);
                events.push(Event::Gate { index: index as u32, solid });
            }
        }
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        if !self.pool_met && self.level.engine.pool_is_met(self.remaining()) {
            self.pool_met = true;
            events.push(Event::FinishesOpened);
        }
        for (index, (state, goal)) in (0..).zip(self.goals.iter_mut().zip(&self.level.goals)) {
            if *state == GoalState::Open {
                *state = goal.judge(&self.tally, self.group);
                events.extend((*state != GoalState::Open).then_some(Event::Goal { index, verdict: *state }));
            }
        }
    }

    /// Contacts and neighbours. rapier's own contacts date from before its step, and the rules want those after it.
    fn sense_surroundings(&mut self) {
        self.contacts.clear();
        let ground = &self.physics.ground;
        let gates = &self.physics.gates;
        let mut feel = |unit: &mut Unit, toward: Point, reach: f64, kind: Kind| {
            let offset = toward - unit.motion.at;
            let reach = reach + TOUCHING;
            if offset.hypot2() <= reach * reach && offset != Vec2::ZERO {
                let normal = offset / offset.hypot2().sqrt();
                let side = Side::of(normal);
                unit.senses.add_contact(kind, side);
                self.contacts.push(Contact { number: unit.number, kind, side, normal: normal.into() });
            }
        };
        let mut discs = Vec::with_capacity(self.units.len() + self.statues.len());
        for unit in &mut self.units {
            let at = unit.motion.at;
            discs.push(at);
            unit.senses = Senses::default();
            for edge in ground.near(at, gates) {
                if distance(edge.line, at) <= RADIUS + TOUCHING
                    && !edge.lets_through(at, || unit.motion.velocity)
                    && !ground.is_seam(edge, at, gates)
                {
                    feel(unit, nearest(edge.line, at), RADIUS, Kind::Terrain);
                }
            }
            for slab in self.machinery.slabs() {
                feel(unit, slab.nearest(at), RADIUS, Kind::Terrain);
            }
        }
        discs.extend(self.statues.iter().map(|statue| Point::new(statue.x, statue.y)));
        let living = self.units.len();
        nearby::pairs(&discs, NEIGHBOURHOOD, |first, second| {
            for (own, other) in [(first, second), (second, first)] {
                let Some(unit) = self.units.get_mut(own) else { continue };
                unit.senses.neighbours += u32::from(other < living);
                let kind = if other < living { Kind::Unit } else { Kind::Terrain };
                feel(unit, discs[other], 2.0 * RADIUS, kind);
            }
        });
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        sum.int(self.tally.tick).int(self.tally.saved).int(self.tally.dead);
        let code = |&goal: &GoalState| u8::from(goal == GoalState::Met) + u8::from(goal != GoalState::Open);
        sum.bytes(self.goals.iter().map(code));
        sum.bytes(self.gates.iter().map(|gate| gate.solid.into()));
        sum.bytes(self.firings.iter().flat_map(|count| count.to_le_bytes()));
        self.machinery.add_to(sum);
        for Unit { number, motion, mirrored, stopped, flag, .. } in &self.units {
            sum.int(*number).int(*mirrored).int(*stopped).int(*flag);
            for value in [motion.at.x, motion.at.y, motion.velocity.x, motion.velocity.y, motion.spin] {
                sum.bytes(value.to_le_bytes());
            }
        }
    }
}
