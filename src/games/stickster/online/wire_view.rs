//! A view as it travels: complete in itself, and made only from what the rules show to that seat.

use serde::{Deserialize, Serialize};

use crate::engine::{Game, Seat};
use crate::games::stickster::rules::{
    Body, CLIP, Dot, Event, Figure, HEALTH, Hunt, Location, MAX_LEVELS, Monster, Player, SeenRows, Sight,
    Sound, Tally, Tile, Way,
};
use crate::rooms::protocol::{self, Malformed};

/// Later than any tick of any round.
const MAX_TICK: u32 = 1 << 20;
/// In any one list.
const MAX_ITEMS: usize = 256;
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
}

impl WireEvent {
    /// Chat has messages of its own, and a client tells a new round by its number.
    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Heard { sound, near, bearing, at } => Self::Heard { sound, near, bearing, at },
            Event::Killed { seat, by } => Self::Killed { seat, by },
            Event::Slain { by, opened } => Self::Slain { by, opened },
            Event::RoundOver => Self::RoundOver,
            Event::Said { .. } | Event::Chase { .. } | Event::RoundBegun => return None,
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
            figures: view.figures,
            stickster: view.stickster,
            dots: view.dots,
            events,
        })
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
        let exists =
            |location: Location| location.index().is_some() && (1..=MAX_LEVELS).contains(&location.level);
        let stands =
            |body: &Body| exists(body.at) && exists(body.from) && body.set_out.max(body.arrives) < MAX_TICK;
        let heard_somewhere =
            |event: &WireEvent| !matches!(*event, WireEvent::Heard { at: Some(at), .. } if !exists(at));
        let counts = [self.marks.len(), self.figures.len(), self.dots.len(), self.events.len()];
        self.now < MAX_TICK
            && counts.iter().all(|&count| count <= MAX_ITEMS)
            && stands(&self.me.body)
            && self.me.dots <= CLIP
            && self.me.held.is_none_or(|way| !way.is_ladder())
            && self.figures.iter().all(|figure| stands(&figure.body))
            && self.stickster.is_none_or(|him| stands(&him.body) && him.health <= HEALTH)
            && self.dots.iter().all(|dot| exists(dot.at))
            && self.events.iter().all(heard_somewhere)
    }
}
