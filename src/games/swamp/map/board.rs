//! A finished map, with everything about it that play looks up.

use std::ops::Deref;

use serde::{Deserialize, Serialize, Serializer};

use super::{AREA, Ground, HEIGHT, Spot, Steps, Terrain, UNREACHED, WIDTH};
use crate::engine::checksum::Checksum;
use crate::engine::{Refusal, ensure};

/// The walk between cells that no land joins.
pub const FAR: i32 = UNREACHED as i32;

/// Saved as rows of symbols.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Board {
    ground: Ground,
    pub mainland: Vec<Spot>,
    /// Junctions and dead ends, which humans patrol between.
    pub waypoints: Vec<Spot>,
    pub docks: Vec<Spot>,
    pub checksum: u64,
    /// From each cell, over land. Empty for a cell that is not land.
    walks: Vec<Option<Box<Steps>>>,
}

impl Board {
    pub fn new(ground: Ground) -> Self {
        let mainland = ground.all(Terrain::Mainland);
        let mut waypoints = mainland.clone();
        waypoints.retain(|&spot| ground.count_beside(spot, |it| it.is_land() || it.is_harbor()) != 2);
        let mut docks = Vec::new();
        let mut walks = vec![None; AREA];
        let mut sum = Checksum::default();
        for spot in ground.spots() {
            sum.bytes([ground[spot].symbol()]);
            if ground[spot].is_land() {
                walks[spot.index()] = Some(Box::new(ground.flood(&[spot], &|next| ground[next].is_land())));
            } else if let (Terrain::Harbor, Some((dock, _))) = (ground[spot], ground.dock_and_berth(spot)) {
                docks.push(dock);
            }
        }
        Self { checksum: sum.int(ground.width).finish(), ground, mainland, waypoints, docks, walks }
    }

    /// Steps over land, or [`FAR`].
    #[inline(always)]
    pub fn walk(&self, from: Spot, to: Spot) -> i32 {
        match &self.walks[to.index()] {
            Some(steps) => steps[from.index()].into(),
            None => FAR,
        }
    }
}

impl Deref for Board {
    type Target = Ground;

    #[inline(always)]
    fn deref(&self) -> &Ground {
        &self.ground
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let row = |y| (0..self.width).map(|x| char::from(self[Spot::new(x, y)].symbol())).collect::<String>();
        serializer.collect_seq((0..self.height).map(row))
    }
}

impl TryFrom<Vec<String>> for Board {
    type Error = Refusal;

    fn try_from(rows: Vec<String>) -> Result<Self, Refusal> {
        let width = rows.first().map_or(0, String::len);
        let fits = (1..=WIDTH as usize).contains(&width) && rows.len() <= HEIGHT as usize;
        let is_even = rows.iter().all(|row| row.len() == width);
        ensure(fits && is_even, "rows", "must be even, and within 21 by 15")?;
        let mut ground = Ground::blank(width as i32, rows.len() as i32);
        let fault = |spot: Spot, reason| Refusal::new(format!("cell ({},{}) {reason}", spot.x(), spot.y()));
        for spot in ground.spots() {
            let symbol = rows[spot.y() as usize].as_bytes()[spot.x() as usize];
            ground[spot] = Terrain::of(symbol).ok_or_else(|| fault(spot, "is none of . - F H r # R"))?;
        }
        match ground.all(Terrain::Harbor).into_iter().find(|&harbor| ground.dock_and_berth(harbor).is_none())
        {
            Some(harbor) => Err(fault(harbor, "needs one dock, and swamp opposite it")),
            None => Ok(Self::new(ground)),
        }
    }
}
