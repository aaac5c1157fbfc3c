//! The three kinds of map that a Haunt is played on.

use serde::Serialize;

use crate::engine::random::Random;
use crate::games::swamp::map::{Spot, Terrain};
use crate::games::swamp::modes::boardwalks::Boardwalks;
use crate::games::swamp::modes::night::{Chart, Feature};

/// Eleven cells down an upright phone leave each at least 30 pixels.
const WIDTH: i32 = 11;
const HEIGHT: i32 = 9;
const COLUMNS: [[i32; 5]; 4] = [[0, 2, 5, 7, 10], [0, 3, 5, 8, 10], [0, 3, 5, 7, 10], [0, 2, 5, 8, 10]];
const ROWS: [[i32; 4]; 3] = [[0, 3, 5, 8], [0, 2, 5, 8], [0, 3, 6, 8]];
/// It runs between the middle two of the first choice of rows.
const RIVER_ROW: i32 = 4;
const DEAD_ENDS: usize = 2;
const HARBOR_SPACING: i32 = 4;
const REED_BEDS: usize = 7;
const LOW_STRETCHES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Waters {
    Reeds,
    Tides,
    Rafts,
}

impl Waters {
    pub const ALL: [Self; 3] = [Self::Reeds, Self::Tides, Self::Rafts];

    pub fn chart(self, harbors: usize, random: &mut Random) -> Chart {
        loop {
            if let Some(chart) = self.attempt(harbors, random) {
                return chart;
            }
        }
    }

    fn attempt(self, harbors: usize, random: &mut Random) -> Option<Chart> {
        let rows = if self == Self::Rafts { &ROWS[0] } else { random.pick(&ROWS)? };
        let mut map = Boardwalks::new(WIDTH, HEIGHT, random.pick(&COLUMNS)?, rows);
        match self {
            Self::Reeds => plant_reeds(&mut map, random),
            Self::Tides => lay_low_boards(&mut map, random),
            Self::Rafts => dig_river(&mut map, random),
        }
        map.add_harbors(harbors, HARBOR_SPACING, random)?;
        map.add_bushes(if self == Self::Reeds { 5 } else { 2 }, random);
        map.chart()
    }
}

fn plant_reeds(map: &mut Boardwalks, random: &mut Random) {
    map.thin(7, 1, DEAD_ENDS, random);
    let mut land = map.ground.all(Terrain::Mainland);
    for _ in 0..REED_BEDS {
        let Some(bed) = random.take(&mut land) else { return };
        land.retain(|spot| spot.steps_to(bed) > 2);
        map.mark(&[bed], Feature::Reeds);
    }
}

/// They are only short cuts: the land is whole when the tide is in.
fn lay_low_boards(map: &mut Boardwalks, random: &mut Random) {
    let mut gaps = map.thin(10, 1, 2 * DEAD_ENDS, random);
    let shores =
        |gap: &[Spot]| gap.iter().map(|&it| map.ground.count_beside(it, Terrain::is_land)).sum::<usize>();
    gaps.retain(|gap| shores(gap) == 2);
    gaps.iter().take(LOW_STRETCHES).for_each(|gap| map.mark(gap, Feature::LowBoards));
}

/// Each bank is whole, and only the rafts join them.
fn dig_river(map: &mut Boardwalks, random: &mut Random) {
    let river: Vec<Spot> = (0..WIDTH).map(|x| Spot::new(x, RIVER_ROW)).collect();
    map.fill(&river, Terrain::Swamp);
    map.thin(5, 2, DEAD_ENDS, random);
    map.mark(&river, Feature::River);
}
