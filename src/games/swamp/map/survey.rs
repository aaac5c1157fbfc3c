//! What every unmirrored map must satisfy.

use std::ops::RangeInclusive;

use super::blocks::{BLOCK_HEIGHT, BLOCK_WIDTH, place_of};
use super::{Ground, PLACES, Spot, Terrain, UNREACHED};
use crate::engine::grid::Direction::{self, Down, Right};

const MAINLAND_CELLS: RangeInclusive<usize> = 80..=100;
const LOOPS: RangeInclusive<usize> = 3..=6;
const GOAL: Spot = Spot::new(1, 0);
const ISLET: Spot = Spot::new(1, 14);
const LANDMARKS: [(Spot, Terrain, &str); 3] = [
    (Spot::new(0, 0), Terrain::Island, "the island (R)"),
    (GOAL, Terrain::Goal, "the goal (r)"),
    (ISLET, Terrain::Islet, "the islet (F)"),
];
const HARBORS_IN_PLACE: [usize; 9] = [1, 1, 0, 0, 1, 1, 0, 1, 1];
const SEAMS: [(Spot, Direction); 11] = [
    (Spot::new(6, 2), Right),
    (Spot::new(13, 1), Right),
    (Spot::new(6, 6), Right),
    (Spot::new(13, 7), Right),
    (Spot::new(6, 12), Right),
    (Spot::new(13, 11), Right),
    (Spot::new(11, 4), Down),
    (Spot::new(18, 4), Down),
    (Spot::new(5, 9), Down),
    (Spot::new(10, 9), Down),
    (Spot::new(16, 9), Down),
];

struct LastVoyage {
    harbor: Spot,
    dock: Spot,
    target: Spot,
    /// Where the ship may lie, each with its steps to a cell that touches the target.
    berths: [(Spot, u8); 2],
}

const LAST_VOYAGES: [LastVoyage; 2] = [
    LastVoyage {
        harbor: Spot::new(6, 3),
        dock: Spot::new(6, 2),
        target: GOAL,
        berths: [(Spot::new(6, 4), 8), (Spot::new(5, 3), 6)],
    },
    LastVoyage {
        harbor: Spot::new(8, 13),
        dock: Spot::new(8, 12),
        target: ISLET,
        berths: [(Spot::new(8, 14), 10), (Spot::new(7, 13), 8)],
    },
];

#[derive(Debug)]
pub struct Fault {
    /// `None` if it is in a count over the whole map.
    pub at: Option<Spot>,
    pub reason: String,
}

type Checked = Result<(), Fault>;

fn ensure_at(holds: bool, at: Spot, reason: &str) -> Checked {
    if holds { Ok(()) } else { Err(Fault { at: Some(at), reason: reason.into() }) }
}

pub fn within(count: usize, allowed: RangeInclusive<usize>, things: &str) -> Checked {
    if allowed.contains(&count) {
        return Ok(());
    }
    let (least, most) = allowed.into_inner();
    Err(Fault { at: None, reason: format!("a map could have {count} {things}, not {least} to {most}") })
}

pub fn survey(ground: &Ground) -> Checked {
    let mainland = ground.all(Terrain::Mainland);
    landmarks(ground)?;
    seams(ground, &mainland)?;
    harbors(ground)?;
    let loops = roads(ground, &mainland)?;
    out_of_reach(ground, &mainland)?;
    LAST_VOYAGES.iter().try_for_each(|it| voyage(ground, it))?;
    within(mainland.len(), MAINLAND_CELLS, "mainland cells")?;
    within(loops, LOOPS, "loops")
}

fn landmarks(ground: &Ground) -> Checked {
    for spot in ground.spots() {
        for &(home, terrain, name) in &LANDMARKS {
            if spot == home && ground[spot] != terrain {
                return ensure_at(false, spot, &format!("must be {name}"));
            }
            if spot != home && ground[spot] == terrain {
                return ensure_at(false, spot, &format!("must not be {name}"));
            }
        }
        let in_channel = spot.x() == 1 && spot != GOAL && spot != ISLET;
        let is_swamp = ground[spot] == Terrain::Swamp;
        ensure_at(is_swamp || !in_channel, spot, "must be open swamp, from islet to goal")?;
    }
    Ok(())
}

fn seams(ground: &Ground, mainland: &[Spot]) -> Checked {
    for (from, way) in SEAMS {
        for spot in [from, from.toward(way)] {
            ensure_at(ground[spot] == Terrain::Mainland, spot, "must be fixed land, to join the next block")?;
        }
    }
    for &spot in mainland {
        ensure_at(spot.x() > 1, spot, "is land in the map's first two columns")?;
        for way in [Right, Down] {
            let next = spot.toward(way);
            let crosses = ground[next] == Terrain::Mainland && place_of(next) != place_of(spot);
            let is_seam = SEAMS.contains(&(spot, way));
            ensure_at(is_seam || !crosses, spot, "joins two blocks away from their seam")?;
        }
    }
    Ok(())
}

fn harbors(ground: &Ground) -> Checked {
    let mut missing = HARBORS_IN_PLACE;
    let mut docks = Vec::new();
    for harbor in ground.all(Terrain::Harbor) {
        ensure_at(missing[place_of(harbor)] > 0, harbor, "is one harbor too many for this place")?;
        missing[place_of(harbor)] -= 1;
        let dock = ground.dock_and_berth(harbor).map(|(dock, _)| dock);
        let reason = "is a harbor, so needs exactly one land neighbor, with swamp opposite";
        ensure_at(dock.is_some(), harbor, reason)?;
        ensure_at(!docks.contains(&dock), harbor, "shares its dock with another harbor")?;
        docks.push(dock);
    }
    match missing.iter().position(|&count| count > 0) {
        Some(place) => Err(Fault { at: None, reason: format!("place {} needs a harbor (H)", PLACES[place]) }),
        None => Ok(()),
    }
}

/// Returns the number of loops.
fn roads(ground: &Ground, mainland: &[Spot]) -> Result<usize, Fault> {
    let is_road = |spot: Spot| ground[spot] == Terrain::Mainland;
    let walks = ground.flood(&[Spot::new(BLOCK_WIDTH + 4, BLOCK_HEIGHT)], &is_road);
    let mut links = 0;
    for &spot in mainland {
        let right = spot.toward(Right);
        let below = spot.toward(Down);
        ensure_at(walks[spot.index()] != UNREACHED, spot, "is land cut off from the rest")?;
        let square = is_road(right) && is_road(below) && is_road(right.toward(Down));
        ensure_at(!square, spot, "begins a 2 by 2 square of land, but roads are one cell wide")?;
        links += usize::from(is_road(right)) + usize::from(is_road(below));
    }
    Ok(links + 1 - mainland.len())
}

fn out_of_reach(ground: &Ground, mainland: &[Spot]) -> Checked {
    for &spot in mainland {
        let exposed =
            Direction::ALL.iter().any(|&way| [GOAL, ISLET].contains(&ground.across_swamp(spot, way)));
        ensure_at(!exposed, spot, "has a clear ray to the goal or the islet")?;
    }
    let by_dinghy = ground.flood(mainland, &|spot| ground.is_shore(spot));
    for spot in [GOAL, ISLET].into_iter().flat_map(Spot::beside) {
        ensure_at(by_dinghy[spot.index()] == UNREACHED, spot, "lets a dinghy reach the goal or the islet")?;
    }
    Ok(())
}

fn voyage(ground: &Ground, voyage: &LastVoyage) -> Checked {
    let &LastVoyage { harbor, dock, target, berths } = voyage;
    let moored =
        ground[harbor] == Terrain::Harbor && ground.dock_and_berth(harbor).is_some_and(|it| it.0 == dock);
    ensure_at(moored, harbor, "must be a last voyage's harbor, with its dock above it")?;
    let to_target = ground.flood(&[target], &|spot| ground[spot] == Terrain::Swamp);
    for (berth, steps) in berths {
        let reason = || format!("starts a last voyage, which must take exactly {steps} steps");
        if to_target[berth.index()] != steps + 1 {
            return ensure_at(false, berth, &reason());
        }
    }
    Ok(())
}
