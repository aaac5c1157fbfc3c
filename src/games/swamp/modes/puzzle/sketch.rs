//! Makes a tiny random board from a number. Few are any good: the bank lists those that the solver passed.

use crate::engine::grid::Direction;
use crate::engine::random::Random;
use crate::games::swamp::map::Terrain;
use crate::games::swamp::modes::boardwalks::Boardwalks;
use crate::games::swamp::modes::night::{Aim, Feature, Night, Relic};
use crate::games::swamp::rules::Kind::{Engineer, Hunter, Performer, Photographer, Priest, Scout, Tourist};
use crate::games::swamp::rules::{Human, Kind};

const COLUMNS: [&[i32]; 4] = [&[0, 2, 4, 6], &[0, 3, 6], &[0, 2, 5], &[1, 4, 6]];
const ROWS: [&[i32]; 3] = [&[0, 2, 4], &[0, 2, 4], &[1, 4]];
const MOST_DEAD_ENDS: usize = 5;
const HARBOR_SPACING: i32 = 2;
const CAST: [Kind; 12] = [
    Tourist,
    Tourist,
    Tourist,
    Scout,
    Scout,
    Scout,
    Performer,
    Engineer,
    Hunter,
    Priest,
    Priest,
    Photographer,
];

/// Its dawn is yet to be set.
pub fn sketch(number: u32) -> Option<Night> {
    let random = &mut Random::new(number.into());
    let aim = *random.pick(&[Aim::Clear, Aim::Clear, Aim::Treasure, Aim::Lanterns])?;
    let harbors = random.below(2) as usize + if aim == Aim::Lanterns { 2 } else { 0 };
    let mut map = Boardwalks::new(7, 5, random.pick(&COLUMNS)?, random.pick(&ROWS)?);
    let gaps = random.roll(2..=6) as usize;
    let pieces = random.roll(1..=3) as usize;
    map.thin(gaps, pieces, MOST_DEAD_ENDS, random);
    map.add_harbors(harbors, HARBOR_SPACING, random)?;
    map.add_bushes(random.below(3) as usize, random);
    let mut land = map.ground.all(Terrain::Mainland);
    if random.below(4) == 0 {
        map.mark(&[random.take(&mut land)?], Feature::Reeds);
    }

    let mut relics = vec![Relic::Parrot, Relic::Accordion];
    relics.retain(|_| harbors > 0 && random.below(2) == 0);
    let mut night = Night::new(map.chart()?, random.take(&mut land)?, aim, 0, &relics);
    night.world.mana = random.roll(1..=3);
    for harbor in &mut night.world.harbors {
        harbor.lit = relics.contains(&Relic::Accordion) && random.below(3) == 0;
    }
    for index in 0..random.roll(2..=4) {
        let human = Human::new(*random.pick(&CAST)?, random.take(&mut land)?);
        let facing = random.pick(&Direction::ALL).copied();
        // In the order that a file would list them, since the first to choose a cell has it.
        let place = night.humans.partition_point(|other| other.at.index() < human.at.index());
        night
            .world
            .humans
            .insert(place, Human { facing, marked: aim == Aim::Treasure && index == 0, ..human });
    }
    Some(night)
}
