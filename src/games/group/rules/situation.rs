//! All that a program can ask about when an event fires, and which trigger answers.

use super::program::ticks;
use super::{Condition, Kind, Program, Rank, Side, Trigger, When};

/// Which pairs of kind and side some single contact fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Touches(u16);

impl Touches {
    const fn bit(kind: Kind, side: Side) -> u16 {
        1 << (kind as u16 * 4 + side as u16)
    }

    pub fn add(&mut self, kind: Kind, side: Side) {
        for kind in [kind, Kind::Any] {
            self.0 |= Self::bit(kind, side) | Self::bit(kind, Side::Any);
        }
    }

    pub fn has(self, kind: Kind, side: Side) -> bool {
        self.0 & Self::bit(kind, side) != 0
    }
}

/// Two programs that do the same in every situation of a run have the same run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Situation {
    pub event: When,
    pub grounded: bool,
    /// Only a collision has any.
    pub touches: Option<Touches>,
    pub in_group: bool,
    /// Whether it is in a zone of each colour.
    pub colours: [bool; 2],
    pub flag: bool,
    pub is_first: bool,
    pub is_last: bool,
    pub is_even: bool,
    /// In ticks.
    pub age: u32,
}

impl Situation {
    fn fits(&self, trigger: &Trigger) -> bool {
        trigger.event == self.event
            && trigger.period.is_none_or(|period| self.age.is_multiple_of(ticks(period)))
            && trigger.conditions.iter().all(|&condition| self.meets(condition))
    }

    fn meets(&self, condition: Condition) -> bool {
        match condition {
            Condition::Group { member } => self.in_group == member,
            Condition::Collider { kind, side } => self.touches.is_none_or(|touches| touches.has(kind, side)),
            Condition::InZone { colour } => self.colours[colour as usize],
            Condition::Flag { on } => self.flag == on,
            Condition::Number { is: Rank::First } => self.is_first,
            Condition::Number { is: Rank::Last } => self.is_last,
            Condition::Number { is } => self.is_even == (is == Rank::Even),
        }
    }

    /// The index of the trigger that runs.
    pub fn trigger_in(&self, program: &Program) -> Option<usize> {
        program.triggers.iter().position(|trigger| self.fits(trigger))
    }
}
