//! What the Descent and the Skirmish add to a round, as it is saved and as it is seen. `modes` plays by it.

mod pens;
mod view;

use serde::{Deserialize, Serialize};

pub use self::pens::PenKind;
pub use self::view::{ChaseNews, ChaseView, Fallen, Picking};
use super::{Body, Location, Way};
use crate::engine::Seat;
use crate::engine::checksum::Checksum;

/// The Descent's last page.
pub const PAGES: u8 = 8;
/// People and bots together.
pub const MAX_RUNNERS: u8 = 4;
/// The seat of a stray's figure, which nobody plays.
pub const STRAY: Seat = Seat(u8::MAX);
/// How long a friend must stand by someone to redraw them, the first time on a page.
pub const REDRAW_TICKS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChaseMode {
    Descent,
    Skirmish,
}

/// In the order of the Descent's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trick {
    Footprints,
    Tar,
    ThrownScream,
    Erasing,
    Mimicry,
    Silence,
    Splitting,
    /// He stands and fights, with every other trick.
    Fury,
}

impl Trick {
    pub const ALL: [Self; PAGES as usize] = [
        Self::Footprints,
        Self::Tar,
        Self::ThrownScream,
        Self::Erasing,
        Self::Mimicry,
        Self::Silence,
        Self::Splitting,
        Self::Fury,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThingKind {
    Blot,
    Inkwell,
    ShutLadder,
    Ladder,
    /// A lost doodle, who is worth a life. A view shows one as a figure.
    Stray,
    Tar,
    Decoy,
    Pin,
    /// It marks a wall that a player drew, and that fades.
    DrawnWall,
}

impl ThingKind {
    /// It shows through the page, so everyone knows where it is.
    pub fn is_landmark(self) -> bool {
        matches!(self, Self::Blot | Self::Inkwell | Self::ShutLadder | Self::Ladder)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    pub kind: ThingKind,
    pub at: Location,
    /// When it goes, if it goes by itself.
    pub until: Option<u32>,
}

/// Left on a tile by someone who strode off it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Print {
    pub seat: Seat,
    pub at: Location,
    pub way: Way,
    pub made: u32,
    pub dries: u32,
}

/// What he is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    /// Dead, or travelling beneath the page.
    Under,
    /// The page tears where he is about to come up. He can neither hurt nor be hurt.
    Rising,
    /// Nose down. He sees only ahead.
    Tracking,
    /// At the wall that he faces.
    Clawing,
    /// He has seen someone, and is about to charge.
    Rearing,
    Charging,
    Seizing(Seat),
    Feeding,
    Stunned,
    /// In the shape of this seat's figure.
    Masked(Seat),
}

impl Stance {
    pub fn is_on_the_page(self) -> bool {
        !matches!(self, Self::Under | Self::Rising)
    }

    /// Otherwise a player can slip past him.
    pub fn blocks(self) -> bool {
        self.is_on_the_page() && !matches!(self, Self::Feeding | Self::Stunned)
    }

    pub fn has_seen_prey(self) -> bool {
        matches!(self, Self::Rearing | Self::Charging | Self::Seizing(_))
    }
}

/// The Stickster, or the half that he has split off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stalker {
    pub body: Body,
    pub facing: Way,
    pub stance: Stance,
    /// With none, he comes back whole.
    pub health: u8,
    pub full_health: u8,
    /// When he next acts.
    pub free_at: u32,
    /// Where he last saw, heard or smelt someone.
    pub goal: Option<Location>,
    /// How fresh that news is. He ignores older footprints.
    pub scent: u32,
    /// Until then he charges at once on seeing someone again.
    pub roused_until: u32,
    /// When he gives up the trail, unless he comes near someone first.
    pub patient_until: u32,
}

/// What a player has beside a figure and a gun.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Runner {
    pub seat: Seat,
    pub pens: Vec<PenKind>,
    pub offer: Vec<PenKind>,
    /// When the pen in hand can be used again.
    pub ready_at: u32,
    pub dashes_until: u32,
    /// They have kept within a tile of this place since this tick.
    pub haunt: (Location, u32),
    pub fell_at: Option<u32>,
    /// How far a friend has got with redrawing them, of `REDRAW_TICKS`.
    pub redrawing: u32,
}

/// How closely he has pressed, in ticks, for `curio sim`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pressure {
    pub ticks: u32,
    pub near: u32,
    /// He was beneath the page, or too far off to matter.
    pub idle: u32,
    /// Since he was last near anyone.
    pub gap: u32,
    pub longest_gap: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chase {
    pub mode: ChaseMode,
    pub floor: u8,
    /// Counted from 1.
    pub paper: u8,
    /// The page fills the southwest corner of its level, rim included.
    pub side: u8,
    /// Where the players come onto the page.
    pub start: Location,
    /// The newest is last.
    pub tricks: Vec<Trick>,
    /// The blots that open the ladder, or the kills that win the fight, and how many there have been.
    pub needed: u8,
    pub done: u8,
    /// Spare ones, which the players share.
    pub lives: u8,
    /// The Descent's score, which the players share.
    pub points: i32,
    pub par: Option<i32>,
    pub is_won: bool,
    pub anger: u8,
    /// What he begins the page with, and calms to.
    pub least_anger: u8,
    /// Ticks that he has spent on this page since he was last near anyone.
    pub hunger: u32,
    /// Whoever plays the Stickster.
    pub monster: Option<Seat>,
    /// The pen that everyone has in a Skirmish.
    pub pen_for_all: Option<PenKind>,
    /// The Stickster, and then his other half if he has split.
    pub stalkers: Vec<Stalker>,
    /// One for each player, in the same order.
    pub runners: Vec<Runner>,
    pub things: Vec<Thing>,
    /// Oldest first.
    pub prints: Vec<Print>,
    /// When the next drained inkwell wells up again.
    pub next_inkwell: u32,
    /// The trick that he is playing, until `trick_due`. With none, that is when he plays the next.
    pub playing: Option<Trick>,
    pub trick_due: u32,
    pub tricks_played: u32,
    /// Until then he lets one catch go, since he is showing a new trick.
    pub spares_until: u32,
    /// Where the latest shot or splash came from.
    pub last_noise: Option<Location>,
    /// Where he last threw his scream.
    pub thrown_to: Option<Location>,
    /// How often a friend has redrawn someone on this page.
    pub redrawn: u8,
    /// Ticks for which play has waited for a pick, counting the one on which the page was left.
    pub waited: u32,
    pub pressure: Pressure,
}

impl Thing {
    pub fn lasting(kind: ThingKind, at: Location) -> Self {
        Self { kind, at, until: None }
    }
}

impl Runner {
    pub fn new(seat: Seat, pens: Vec<PenKind>, at: Location) -> Self {
        Self {
            seat,
            pens,
            offer: Vec::new(),
            ready_at: 0,
            dashes_until: 0,
            haunt: (at, 0),
            fell_at: None,
            redrawing: 0,
        }
    }

    pub fn has(&self, pen: PenKind) -> bool {
        self.pens.contains(&pen)
    }
}

impl Chase {
    pub fn runner(&self, seat: Seat) -> Option<&Runner> {
        self.runners.iter().find(|runner| runner.seat == seat)
    }

    pub fn has_pen(&self, seat: Seat, pen: PenKind) -> bool {
        self.runner(seat).is_some_and(|runner| runner.has(pen))
    }

    /// From the leaving of one page to the start of the next, even if whoever had still to pick has gone.
    pub fn is_picking(&self) -> bool {
        self.waited > 0 || self.runners.iter().any(|runner| !runner.offer.is_empty())
    }

    pub fn is_fight(&self) -> bool {
        self.tricks.contains(&Trick::Fury)
    }

    pub fn places_of(&self, kind: ThingKind) -> impl Iterator<Item = Location> {
        self.things.iter().filter(move |thing| thing.kind == kind).map(|thing| thing.at)
    }

    pub fn lies_at(&self, kind: ThingKind, at: Location) -> bool {
        self.places_of(kind).any(|place| place == at)
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        sum.int(self.floor).int(self.done).int(self.lives).int(self.points).int(self.anger);
        sum.int(self.playing.map_or(0, |trick| trick as u8)).int(self.prints.len() as u32);
        for stalker in &self.stalkers {
            sum.int(stalker.body.at.x).int(stalker.body.at.y).int(stalker.health).int(stalker.free_at);
            sum.int(stalker.stance.has_seen_prey()).int(stalker.stance.is_on_the_page());
        }
        for runner in &self.runners {
            sum.bytes(runner.pens.iter().chain(&runner.offer).map(|&pen| pen as u8)).int(runner.ready_at);
        }
        for thing in &self.things {
            sum.int(thing.kind as u8).int(thing.at.x).int(thing.at.y);
        }
    }
}
