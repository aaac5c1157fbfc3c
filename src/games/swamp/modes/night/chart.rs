//! A night's map, which may change from turn to turn as the tide rises or rafts drift.

use std::rc::Rc;

use serde::{Deserialize, Serialize, Serializer};

use crate::engine::grid::Direction;
use crate::engine::{Refusal, ensure};
use crate::games::swamp::map::{Board, Spot, Terrain};

/// The tide is out for the first turns of each cycle.
pub const TIDE_CYCLE: i32 = 10;
pub const EBB_TURNS: i32 = 6;
/// One cell of the river in this many has a raft. It is odd: you cannot wait, so with an even number the rafts
/// would be a step out of reach from half the cells, for ever.
const RAFT_SPACING: i32 = 3;
pub const CURRENT: Direction = Direction::Right;

/// What a night adds to Classic's terrain. Each is its symbol in a map's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Feature {
    /// Boardwalk that no beam enters.
    Reeds = b'w',
    /// Boardwalk that the tide covers.
    LowBoards = b'~',
    River = b'=',
}

/// Saved as rows of symbols.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Chart {
    rows: Vec<String>,
    /// With only the land that is always there.
    pub firm: Board,
    /// With all the land that is ever there.
    pub open: Board,
    /// The board on each turn of a cycle.
    phases: Vec<Rc<Board>>,
}

impl Feature {
    const ALL: [Self; 3] = [Self::Reeds, Self::LowBoards, Self::River];

    fn of(symbol: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|&feature| feature as u8 == symbol)
    }

    fn is_land_at(self, x: i32, clock: i32) -> bool {
        match self {
            Self::Reeds => true,
            Self::LowBoards => clock < EBB_TURNS,
            Self::River => (x - clock).rem_euclid(RAFT_SPACING) == 0,
        }
    }
}

impl Chart {
    /// `spot` may be just off the board.
    pub fn feature(&self, spot: Spot) -> Option<Feature> {
        let row = self.rows.get(spot.y() as usize)?;
        Feature::of(*row.as_bytes().get(spot.x() as usize)?)
    }

    pub fn has(&self, feature: Feature) -> bool {
        has(&self.rows, feature)
    }

    /// In turns, after which the boards repeat.
    pub fn cycle(&self) -> i32 {
        self.phases.len() as i32
    }

    pub fn board_at(&self, clock: i32) -> &Rc<Board> {
        &self.phases[(clock % self.cycle()) as usize]
    }

    /// Where someone who ends a turn on the land at `spot` is carried to.
    pub fn drifted(&self, spot: Spot) -> Spot {
        let ahead = spot.toward(CURRENT);
        let is_afloat = [spot, ahead].iter().all(|&it| self.feature(it) == Some(Feature::River));
        if is_afloat { ahead } else { spot }
    }
}

fn has(rows: &[String], feature: Feature) -> bool {
    rows.iter().any(|row| row.as_bytes().contains(&(feature as u8)))
}

/// `is_land` is given each feature and its column.
fn board_of(rows: &[String], is_land: &dyn Fn(Feature, i32) -> bool) -> Result<Board, Refusal> {
    let plain = |(x, symbol): (i32, u8)| {
        char::from(match Feature::of(symbol) {
            Some(feature) if is_land(feature, x) => Terrain::Mainland.symbol(),
            Some(_) => Terrain::Swamp.symbol(),
            None => symbol,
        })
    };
    Board::try_from(rows.iter().map(|row| (0..).zip(row.bytes()).map(plain).collect()).collect::<Vec<_>>())
}

impl TryFrom<Vec<String>> for Chart {
    type Error = Refusal;

    fn try_from(rows: Vec<String>) -> Result<Self, Refusal> {
        let is_known = |symbol: u8| b".-#H".contains(&symbol) || Feature::of(symbol).is_some();
        ensure(rows.iter().all(|row| row.bytes().all(is_known)), "rows", "may hold only . - # H w ~ =")?;
        let cycle = match (has(&rows, Feature::LowBoards), has(&rows, Feature::River)) {
            (true, true) => return Err(Refusal::new("a map has low boards or a river, but not both")),
            (true, false) => TIDE_CYCLE,
            (false, true) => RAFT_SPACING,
            (false, false) => 1,
        };
        let firm = board_of(&rows, &|feature, _| feature == Feature::Reeds)?;
        let open = board_of(&rows, &|_, _| true)?;
        let mut phases = Vec::new();
        for clock in 0..cycle {
            phases.push(Rc::new(board_of(&rows, &|feature, x| feature.is_land_at(x, clock))?));
        }
        Ok(Self { rows, firm, open, phases })
    }
}

impl Serialize for Chart {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows.serialize(serializer)
    }
}
