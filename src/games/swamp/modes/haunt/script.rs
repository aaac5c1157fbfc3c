//! What each night of a run holds, and how the ranks twist it.

use serde::Serialize;

use super::maps::Waters;
use crate::engine::random::Random;
use crate::games::swamp::modes::night::Aim;
use crate::games::swamp::rules::Kind::{
    self, Engineer, Hunter, Performer, Photographer, Priest, Scout, Tourist,
};

pub const NIGHTS: u8 = 5;
pub const RANKS: u8 = 8;
/// In turns, for each rank: the median of the pilot's wins, to the nearest 5.
/// They are stored, so a better pilot changes none.
pub const PARS: [i32; RANKS as usize] = [145, 145, 150, 155, 175, 185, 185, 195];
const ADVERSARIES: [Kind; 3] = [Hunter, Priest, Photographer];
/// From this night on, there is one more.
pub const PERFORMERS_NIGHT: u8 = 3;
const HUNT_WAVE_TURNS: i32 = 12;

/// Each rank has its own twist, and those of the ranks below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Crowd = 2,
    SharpEyes,
    Stalker,
    LongErrands,
    ThinMana,
    EarlyDawn,
    HardStares,
}

impl Twist {
    pub const ALL: [Self; 7] = [
        Self::Crowd,
        Self::SharpEyes,
        Self::Stalker,
        Self::LongErrands,
        Self::ThinMana,
        Self::EarlyDawn,
        Self::HardStares,
    ];

    pub fn is_at(self, rank: u8) -> bool {
        rank >= self as u8
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Script {
    pub aim: Aim,
    pub waters: Waters,
    /// On the last night.
    pub adversary: Option<Kind>,
    /// Whoever is scared off is soon replaced by another of his kind.
    #[serde(skip)]
    pub cast: Vec<Kind>,
    #[serde(skip)]
    pub needed: i32,
    #[serde(skip)]
    pub dawn: i32,
}

impl Script {
    /// `plan` decides the order of the nights, which are counted from 1.
    pub fn of(plan: u32, rank: u8, night: u8) -> Self {
        let mut random = Random::new(plan.into());
        let mut middle = vec![Aim::Lanterns, Aim::Ferry, Aim::Hunt];
        let mut draw_aim = || random.take(&mut middle).unwrap_or(Aim::Hunt);
        let aims = [Aim::Treasure, draw_aim(), draw_aim(), draw_aim(), Aim::Duel];
        let first_waters = random.below(3) as usize;
        let stride = 1 + random.below(2) as usize;
        let adversary = ADVERSARIES[random.below(3) as usize];

        let index = usize::from(night - 1);
        let aim = aims[index];
        let cast: &[Kind] = match aim {
            Aim::Lanterns => &[Engineer, Priest, Scout, Tourist, Tourist, Tourist, Tourist],
            Aim::Ferry => &[Photographer, Scout, Tourist, Tourist, Tourist, Tourist, Photographer],
            Aim::Hunt => &[Hunter, Hunter, Scout, Scout, Tourist, Tourist, Tourist, Tourist],
            Aim::Duel => &[Performer, Scout, Tourist, Tourist, Tourist, Tourist],
            Aim::Treasure | Aim::Clear => &[Scout, Tourist, Tourist, Tourist, Tourist, Tourist],
        };
        let needed = match aim {
            Aim::Treasure => 6,
            Aim::Ferry => 2,
            // The Bishop must be Swapped, which takes longer.
            Aim::Duel if adversary == Priest => 4,
            Aim::Duel => 7,
            Aim::Lanterns | Aim::Hunt | Aim::Clear => 0,
        };
        let dawn = match aim {
            Aim::Treasure | Aim::Clear => 60,
            Aim::Lanterns => 55,
            Aim::Duel | Aim::Ferry => 50,
            Aim::Hunt => 35,
        };
        let mut script = Self {
            aim,
            waters: Waters::ALL[(first_waters + stride * index) % 3],
            adversary: (aim == Aim::Duel).then_some(adversary),
            cast: cast.to_vec(),
            needed,
            dawn,
        };
        script.cast.extend((night >= PERFORMERS_NIGHT).then_some(Performer));
        script.twist(rank);
        script
    }

    /// Who joins the cast as a hunt or a duel wears on, once this much of it is done.
    pub fn reinforcements(&self, done: i32) -> &'static [Kind] {
        let (arrivals, count): (&[Kind], i32) = match self.aim {
            Aim::Hunt => (&[Hunter, Hunter], done / HUNT_WAVE_TURNS),
            Aim::Duel => (&[Scout, Hunter, Photographer, Hunter], done),
            _ => (&[], 0),
        };
        &arrivals[..arrivals.len().min(count as usize)]
    }

    fn twist(&mut self, rank: u8) {
        if Twist::Crowd.is_at(rank) {
            self.cast.extend([Performer, Tourist]);
        }
        self.cast.extend(Twist::Stalker.is_at(rank).then_some(Hunter));
        if Twist::LongErrands.is_at(rank) && matches!(self.aim, Aim::Treasure | Aim::Ferry | Aim::Duel) {
            self.needed += 1;
            self.dawn += if self.aim == Aim::Ferry { 10 } else { 0 };
        }
        if Twist::EarlyDawn.is_at(rank) {
            self.dawn += if self.aim == Aim::Hunt { 5 } else { -5 };
        }
    }
}
