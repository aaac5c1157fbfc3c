//! Lays out small maps: a lattice of boardwalks with some stretches taken out.

use super::night::{Chart, Feature};
use crate::engine::grid::Direction;
use crate::engine::random::Random;
use crate::games::swamp::map::{Ground, Spot, Terrain, UNREACHED};

/// The cells between two neighboring crossings.
pub type Stretch = Vec<Spot>;

pub struct Boardwalks {
    pub ground: Ground,
    /// Those that have been neither taken out nor tried.
    stretches: Vec<Stretch>,
    features: Vec<(Spot, Feature)>,
}

impl Boardwalks {
    /// A whole lattice, along these columns and rows.
    pub fn new(width: i32, height: i32, columns: &[i32], rows: &[i32]) -> Self {
        let mut ground = Ground::blank(width, height);
        ground.spots().for_each(|spot| ground[spot] = Terrain::Swamp);
        let mut stretches: Vec<Stretch> = Vec::new();
        for &y in rows {
            columns.iter().for_each(|&x| ground[Spot::new(x, y)] = Terrain::Mainland);
            stretches
                .extend(columns.windows(2).map(|it| (it[0] + 1..it[1]).map(|x| Spot::new(x, y)).collect()));
        }
        for &x in columns {
            stretches.extend(rows.windows(2).map(|it| (it[0] + 1..it[1]).map(|y| Spot::new(x, y)).collect()));
        }
        let mut boardwalks = Self { ground, stretches: stretches.clone(), features: Vec::new() };
        stretches.iter().for_each(|stretch| boardwalks.fill(stretch, Terrain::Mainland));
        boardwalks
    }

    pub fn fill(&mut self, spots: &[Spot], terrain: Terrain) {
        spots.iter().for_each(|&spot| self.ground[spot] = terrain);
    }

    pub fn mark(&mut self, spots: &[Spot], feature: Feature) {
        self.features.extend(spots.iter().map(|&spot| (spot, feature)));
    }

    /// Takes out up to `count` stretches, and gives them. The land may fall into at most `pieces`.
    pub fn thin(
        &mut self,
        count: usize,
        pieces: usize,
        dead_ends: usize,
        random: &mut Random,
    ) -> Vec<Stretch> {
        let mut taken = Vec::new();
        while taken.len() < count
            && let Some(stretch) = random.take(&mut self.stretches)
        {
            let before = self.ground.clone();
            self.fill(&stretch, Terrain::Swamp);
            self.fill(&self.land_with_neighbors(0), Terrain::Swamp);
            if self.ground != before
                && self.pieces() <= pieces
                && self.land_with_neighbors(1).len() <= dead_ends
            {
                taken.push(stretch);
            } else {
                self.ground = before;
            }
        }
        taken
    }

    fn land_with_neighbors(&self, count: usize) -> Vec<Spot> {
        let mut land = self.ground.all(Terrain::Mainland);
        land.retain(|&spot| self.ground.count_beside(spot, Terrain::is_land) == count);
        land
    }

    fn pieces(&self) -> usize {
        let mut left = self.ground.all(Terrain::Mainland);
        let mut pieces = 0;
        while let Some(&first) = left.first() {
            let steps = self.ground.flood(&[first], &|spot| self.ground[spot].is_land());
            left.retain(|spot| steps[spot.index()] == UNREACHED);
            pieces += 1;
        }
        pieces
    }

    fn feature(&self, spot: Spot) -> Option<Feature> {
        self.features.iter().find(|(at, _)| *at == spot).map(|(_, feature)| *feature)
    }

    /// Open water that no harbor needs.
    fn spare_water(&self) -> Vec<Spot> {
        let mut water = self.ground.all(Terrain::Swamp);
        water.retain(|&spot| {
            self.feature(spot).is_none() && self.ground.count_beside(spot, Terrain::is_harbor) == 0
        });
        water
    }

    /// Each is at least `spacing` from the others. `None` if there is no room for them all.
    pub fn add_harbors(&mut self, count: usize, spacing: i32, random: &mut Random) -> Option<()> {
        for _ in 0..count {
            let harbors = self.ground.all(Terrain::Harbor);
            let mut sites = self.spare_water();
            sites.retain(|&site| {
                let is_plain = Direction::ALL.iter().all(|&way| self.feature(site.toward(way)).is_none());
                let is_apart = harbors.iter().all(|harbor| harbor.steps_to(site) >= spacing);
                is_plain && is_apart && self.ground.dock_and_berth(site).is_some()
            });
            self.ground[*random.pick(&sites)?] = Terrain::Harbor;
        }
        Some(())
    }

    pub fn add_bushes(&mut self, count: usize, random: &mut Random) {
        let mut water = self.spare_water();
        let bushes: Vec<Spot> = (0..count).filter_map(|_| random.take(&mut water)).collect();
        self.fill(&bushes, Terrain::Bush);
    }

    pub fn chart(&self) -> Option<Chart> {
        let symbol = |spot| char::from(self.feature(spot).map_or(self.ground[spot].symbol(), |it| it as u8));
        let row = |y| (0..self.ground.width).map(|x| symbol(Spot::new(x, y))).collect();
        Chart::try_from((0..self.ground.height).map(row).collect::<Vec<String>>()).ok()
    }
}
