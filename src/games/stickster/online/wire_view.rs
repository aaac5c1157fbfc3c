//! A view as it travels: complete in itself, and made only from what the rules show to that seat.

use serde::{Deserialize, Serialize};

use super::limits::{MAX_ITEMS, MAX_TICK, exists, is_drawable, stands};
use super::wire_chase::WireChase;
use crate::engine::{Game, Seat};
use crate::games::stickster::rules::{
    CLIP, ChaseNews, Dot, Event, Figure, Hunt, Location, Monster, Player, SeenRows, Sight, Sound, Tally,
    Tile, Tuning, Way,
};
use crate::rooms::protocol::{self, Malformed};

const CRACK_BITS: usize = 3;
const CRACK_MASK: u16 = (1 << CRACK_BITS) - 1;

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
    pub events: Vec<WireEvent>,
    /// Unset in Classic.
    pub chase: Option<WireChase>,
}

/// What sets one seen tile apart. Few have any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Mark {
    index: u8,
    /// `CRACK_BITS` for each side, the north side lowest.
    cracks: u16,
    ladder: Option<Way>,
}

/// An `Event`, in a shape that postcard can read back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum WireEvent {
    Heard { sound: Sound, near: bool, bearing: Option<Way>, at: Option<Location> },
    Killed { seat: Seat, by: Option<Seat> },
    Slain { by: Seat, opened: Option<u8> },
    RoundOver,
    Chase(ChaseNews),
}

impl WireEvent {
    /// Chat has messages of its own, and a client tells a new round by its number.
    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Heard { sound, near, bearing, at } => Self::Heard { sound, near, bearing, at },
            Event::Killed { seat, by } => Self::Killed { seat, by },
            Event::Slain { by, opened } => Self::Slain { by, opened },
            Event::RoundOver => Self::RoundOver,
            Event::Chase { news } => Self::Chase(news),
            Event::Said { .. } | Event::RoundBegun => return None,
        })
    }

    pub fn event(self) -> Event {
        match self {
            Self::Heard { sound, near, bearing, at } => Event::Heard { sound, near, bearing, at },
            Self::Killed { seat, by } => Event::Killed { seat, by },
            Self::Slain { by, opened } => Event::Slain { by, opened },
            Self::RoundOver => Event::RoundOver,
            Self::Chase(news) => Event::Chase { news },
        }
    }
}

impl WireView {
    /// `None` if nobody sits there.
    pub fn of(hunt: &Hunt, seat: Seat, used: u32, events: Vec<WireEvent>) -> Option<Self> {
        let me = Player { name: String::new(), tally: Tally::default(), ..*hunt.state().player(seat)? };
        let view = hunt.view(seat);
        let mark = |(index, tile): (u8, &Tile)| {
            let cracks = tile.cracks.iter().rev().fold(0, |bits, &hits| bits << CRACK_BITS | u16::from(hits));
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
            chase: WireChase::of(&view),
            figures: view.figures,
            stickster: view.stickster,
            dots: view.dots,
            events,
        })
    }

    /// `usual` is the match's own.
    pub fn tuning(&self, usual: Tuning) -> Tuning {
        self.chase.as_ref().map_or(usual, |chase| chase.tuning(usual))
    }

    /// Whether this player is the Stickster.
    pub fn is_monster(&self) -> bool {
        self.chase.as_ref().is_some_and(|chase| chase.rest.monster == Some(self.me.seat))
    }

    pub fn sight(&self) -> Sight {
        let from = self.me.body.at;
        let mut borders = self.borders.iter().enumerate();
        Sight::gather(from, |east, north| {
            if !Sight::is_set(&self.seen, east, north) {
                return None;
            }
            let (index, &border) = borders.next()?;
            let mark = self.marks.iter().find(|mark| usize::from(mark.index) == index);
            let cracks = mark.map_or(0, |mark| mark.cracks);
            Some(Tile {
                x: from.x + east,
                y: from.y + north,
                border,
                cracks: std::array::from_fn(|side| (cracks >> (side * CRACK_BITS) & CRACK_MASK) as u8),
                ladder: mark.and_then(|mark| mark.ladder),
            })
        })
    }

    /// A link can name any server, so this refuses whatever the screen could not draw.
    pub fn decode(bytes: &[u8]) -> Result<Self, Malformed> {
        protocol::decode(bytes, Self::is_valid)
    }

    fn is_valid(&self) -> bool {
        let heard_somewhere =
            |event: &WireEvent| !matches!(*event, WireEvent::Heard { at: Some(at), .. } if !exists(at));
        let counts = [self.marks.len(), self.figures.len(), self.dots.len(), self.events.len()];
        self.now < MAX_TICK
            && counts.iter().all(|&count| count <= MAX_ITEMS)
            && stands(&self.me.body)
            && self.me.dots <= CLIP
            && self.me.held.is_none_or(|way| !way.is_ladder())
            && self.figures.iter().all(|figure| stands(&figure.body))
            && self.stickster.as_ref().is_none_or(is_drawable)
            && self.chase.as_ref().is_none_or(WireChase::is_valid)
            && self.dots.iter().all(|dot| exists(dot.at))
            && self.events.iter().all(heard_somewhere)
    }
}
