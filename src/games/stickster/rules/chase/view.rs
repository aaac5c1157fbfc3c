//! What one player knows of a Descent or a Skirmish, beside the rest of their view.

use serde::{Deserialize, Serialize};

use super::{ChaseMode, PenKind, Print, Thing, ThingKind, Trick};
use crate::engine::Seat;
use crate::games::stickster::rules::{Location, Monster};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChaseView {
    pub mode: ChaseMode,
    pub paper: u8,
    pub side: u8,
    /// The one that is new on this page. While pens are picked, it is the next page's.
    pub trick: Trick,
    /// The blots that open the ladder, or the kills that win the fight. A Skirmish needs none.
    pub needed: u8,
    pub done: u8,
    pub lives: u8,
    pub points: i32,
    pub is_won: bool,
    pub anger: u8,
    /// Whoever plays the Stickster. In that player's own view, `stickster` is themselves.
    pub monster: Option<Seat>,
    /// His other half, if both are in sight.
    pub twin: Option<Monster>,
    /// Every landmark, and the other things that are in sight.
    pub things: Vec<Thing>,
    pub prints: Vec<Print>,
    /// They call out, so their places are known.
    pub fallen: Vec<Fallen>,
    pub pens: Vec<PenKind>,
    /// Ticks until the pen in hand can be used, or the Stickster can dive.
    pub pen_wait: u32,
    pub picking: Option<Picking>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fallen {
    pub seat: Seat,
    pub at: Location,
    /// Of `REDRAW_TICKS`.
    pub redrawing: u32,
    /// Until a life is spent on them. Unset if there is none to spend.
    pub ticks_left: Option<u32>,
}

/// Play waits between two pages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picking {
    pub waiting_for: Vec<Seat>,
    /// In a room, until the pick is made for them.
    pub ticks_left: Option<u32>,
}

/// What everyone on the page is told.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChaseNews {
    Gathered {
        by: Seat,
    },
    LadderOpened,
    StrayFound {
        by: Seat,
    },
    /// He plays this page's trick for the first time, and will not kill with it yet.
    TrickShown(Trick),
    Spared {
        seat: Seat,
    },
    TwinSlain {
        by: Seat,
    },
    /// `by` is unset if it cost a life.
    Redrawn {
        seat: Seat,
        by: Option<Seat>,
    },
    PageLeft {
        by: Seat,
    },
    Picked {
        seat: Seat,
        pen: PenKind,
    },
}

impl ChaseView {
    pub fn is_fight(&self) -> bool {
        self.trick == Trick::Fury && self.picking.is_none()
    }

    pub fn has(&self, pen: PenKind) -> bool {
        self.pens.contains(&pen)
    }

    pub fn pen_in_hand(&self) -> Option<PenKind> {
        PenKind::in_hand(&self.pens)
    }

    pub fn places_of(&self, kind: ThingKind) -> impl Iterator<Item = Location> {
        self.things.iter().filter(move |thing| thing.kind == kind).map(|thing| thing.at)
    }
}
