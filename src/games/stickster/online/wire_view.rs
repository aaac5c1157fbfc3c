//! A view as it travels: complete in itself, and made only from what the rules show to that seat.

use serde::{Deserialize, Serialize};

use crate::engine::{Game, Seat};
use crate::games::stickster::rules::{
    Body, CLIP, Dot, Event, Figure, HEALTH, Hunt, MAX_LEVELS, Monster, Place, Player, RANGE, SeenRows, Sight,
    Sound, Tally, Tile, Way,
};

/// Later than any tick of any round.
const MAX_TICK: u32 = 1 << 20;
const MAX_THINGS: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WireView {
    pub round: u32,
    /// The tick about to run.
    pub now: u32,
    /// The number of the last input that the server has used.
    pub used: u32,
    pub levels: u8,
    /// Without its name and tally, which the roster carries.
    pub me: Player,
    pub seized: bool,
    seen: SeenRows,
    /// One for each seen tile.
    borders: Vec<u8>,
    marks: Vec<Mark>,
    pub figures: Vec<Figure>,
    pub stickster: Option<Monster>,
    pub dots: Vec<Dot>,
    /// Since the last view.
    pub noticed: Vec<Noticed>,
}

/// What sets one seen tile apart. Few have any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Mark {
    index: u8,
    /// Three bits a side.
    cracks: u16,
    ladder: Option<Way>,
}

/// An `Event`, in a shape that postcard can read back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Noticed {
    Heard { sound: Sound, near: bool, bearing: Option<Way>, at: Option<Place> },
    Killed { seat: Seat, by: Option<Seat> },
    Slain { by: Seat, opened: Option<u8> },
    RoundOver,
}

impl Noticed {
    /// Chat and new rounds must not be missed, so they have messages of their own.
    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Heard { sound, near, bearing, at } => Self::Heard { sound, near, bearing, at },
            Event::Killed { seat, by } => Self::Killed { seat, by },
            Event::Slain { by, opened } => Self::Slain { by, opened },
            Event::RoundOver => Self::RoundOver,
            Event::Said { .. } | Event::RoundBegun => return None,
        })
    }

    pub fn event(self) -> Event {
        match self {
            Self::Heard { sound, near, bearing, at } => Event::Heard { sound, near, bearing, at },
            Self::Killed { seat, by } => Event::Killed { seat, by },
            Self::Slain { by, opened } => Event::Slain { by, opened },
            Self::RoundOver => Event::RoundOver,
        }
    }
}

impl WireView {
    /// `None` if nobody sits there.
    pub fn of(hunt: &Hunt, seat: Seat, used: u32, noticed: Vec<Noticed>) -> Option<Self> {
        let me = Player { name: String::new(), tally: Tally::default(), ..*hunt.player(seat)? };
        let view = hunt.view(seat);
        let mark = |(index, tile): (u8, &Tile)| {
            let cracks = tile.cracks.iter().rev().fold(0, |bits, &hits| bits << 3 | u16::from(hits));
            (cracks > 0 || tile.ladder.is_some()).then_some(Mark { index, cracks, ladder: tile.ladder })
        };
        Some(Self {
            round: view.round,
            now: view.now,
            used,
            levels: view.levels,
            me,
            seized: view.me.figure.seized,
            seen: view.tiles.rows(),
            borders: view.tiles.tiles.iter().map(|tile| tile.border).collect(),
            marks: (0..).zip(&view.tiles.tiles).filter_map(mark).collect(),
            figures: view.figures,
            stickster: view.stickster,
            dots: view.dots,
            noticed,
        })
    }

    pub fn sight(&self) -> Sight {
        let (from, mut borders) = (self.me.body.at, self.borders.iter().enumerate());
        Sight::gather(from, |east, north| {
            let seen = self.seen[(north + RANGE) as usize] >> (east + RANGE) & 1 == 1;
            let (index, &border) = seen.then(|| borders.next())??;
            let mark = self.marks.iter().find(|mark| usize::from(mark.index) == index);
            Some(Tile {
                x: from.x + east,
                y: from.y + north,
                border,
                cracks: [0, 3, 6, 9].map(|shift| mark.map_or(0, |mark| (mark.cracks >> shift & 7) as u8)),
                ladder: mark.and_then(|mark| mark.ladder),
            })
        })
    }

    pub(super) fn is_sound(&self) -> bool {
        let exists = |place: Place| place.index().is_some() && (1..=MAX_LEVELS).contains(&place.level);
        let stands =
            |body: &Body| exists(body.at) && exists(body.from) && body.set_out.max(body.arrives) < MAX_TICK;
        let heard_somewhere =
            |noticed: &Noticed| !matches!(*noticed, Noticed::Heard { at: Some(at), .. } if !exists(at));
        let counts = [self.marks.len(), self.figures.len(), self.dots.len(), self.noticed.len()];
        self.now < MAX_TICK
            && counts.iter().all(|&count| count <= MAX_THINGS)
            && stands(&self.me.body)
            && self.me.dots <= CLIP
            && self.me.held.is_none_or(|way| !way.is_ladder())
            && self.figures.iter().all(|figure| stands(&figure.body))
            && self.stickster.is_none_or(|him| stands(&him.body) && him.health <= HEALTH)
            && self.dots.iter().all(|dot| exists(dot.at))
            && self.noticed.iter().all(heard_somewhere)
    }
}
