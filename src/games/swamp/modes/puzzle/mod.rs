//! The puzzles: single nights on tiny boards, where nobody arrives and mana does not charge.

pub mod file;
mod sketch;

use serde::{Deserialize, Serialize};

pub use self::sketch::sketch;
use super::night::{Aim, Night};
use crate::engine::text::{fields, numbered_lines};
use crate::engine::{Bank, Refusal, ensure};
use crate::games::swamp::rules::{Input, Outcome};

pub const COUNT: u8 = 30;
pub const IN_A_CHAPTER: u8 = 6;
pub const MOST_TURNS: i32 = 12;
/// Dawn comes this many turns after par.
const SLACK: i32 = 2;

const LISTED: &str = include_str!("../../../../../assets/swamp/puzzles.txt");
/// A line for each: the number of its sketch, and its solution.
pub const BANK: Bank = Bank(include_str!("../../../../../assets/swamp/bank.txt"));

/// Which puzzle is being played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// 0 for one from the bank.
    pub number: u8,
    pub par: i32,
}

#[derive(Clone, Debug)]
pub struct Puzzle<'a> {
    pub name: &'a str,
    pub night: Night,
    /// Its length is the par.
    pub solution: Vec<Input>,
}

impl Card {
    pub fn validate(self, night: &Night) -> Result<(), Refusal> {
        ensure(self.number <= COUNT, "number", "must be from 0 to 30")?;
        ensure(
            night.outcome != Some(Outcome::Cleared),
            "outcome",
            "cannot be cleared, with no night to come",
        )?;
        let is_short = (1..=night.tonight.dawn).contains(&self.par) && night.tonight.dawn <= MOST_TURNS;
        ensure(is_short, "par", "must be no later than dawn, which comes within 12 turns")
    }
}

/// With no par yet, it is as late as can be.
fn dawn_for(par: Option<usize>) -> i32 {
    par.map_or(MOST_TURNS, |par| (par as i32 + SLACK).min(MOST_TURNS))
}

impl Puzzle<'_> {
    /// Has the humans choose their first steps, and sets the dawn.
    pub fn new(mut night: Night, solution: Vec<Input>) -> Self {
        night.tonight.dawn = dawn_for(Some(solution.len()).filter(|&par| par > 0));
        if night.tonight.aim == Aim::Clear {
            night.tonight.needed = night.humans.len() as i32;
        }
        (0..night.humans.len()).for_each(|index| night.choose_step(index));
        Self { name: "", night, solution }
    }

    /// Its first position, were the par another.
    pub fn with_par(&self, par: Option<usize>) -> Night {
        let mut night = self.night.clone();
        night.tonight.dawn = dawn_for(par);
        night
    }
}

impl Puzzle<'static> {
    /// The name and the par of each listed one.
    pub fn contents() -> impl Iterator<Item = (&'static str, usize)> {
        let par = |solution| file::read_solution(solution).map_or(0, |inputs| inputs.len());
        fields(LISTED, "puzzle").zip(fields(LISTED, "solution").map(par))
    }

    pub fn listed() -> Vec<Self> {
        file::read(numbered_lines(LISTED)).expect("the shipped puzzles are sound")
    }

    /// Counted from 1.
    pub fn lesson_of(number: u8) -> Option<&'static str> {
        fields(LISTED, "lesson").nth(number.checked_sub(1)?.into())
    }

    pub fn banked(seed: u64) -> Self {
        let (number, solution) = BANK.pick(seed);
        let (night, solution) = sketch(number).zip(file::read_solution(solution)).expect("the bank is sound");
        Self::new(night, solution)
    }

    pub fn picked(number: u8, seed: u64) -> Result<Self, Refusal> {
        ensure(number <= COUNT, "puzzle", "must be from 0 to 30")?;
        Ok(match number.checked_sub(1) {
            Some(index) => Self::listed().swap_remove(index.into()),
            None => Self::banked(seed),
        })
    }
}
