//! The three regions, and how a seed lays each out: from its first star in the south-west to its strait in the
//! north-east.

use std::rc::Rc;

use kurbo::Vec2;

use super::{Breed, Lure, Site};
use crate::engine::random::Random;
use crate::games::picoteras::rules::FeatureKind::{Dust, Hole, Planet, Pulsar, Twin};
use crate::games::picoteras::rules::{Feature, FeatureKind, Kind, Rail, Sky, Star, Swarm, bearing, least};

/// A region is a square of this side, in the middle of a sky so wide that no flight meets its seam.
pub const SPAN: f64 = 60.0;
pub const MIDDLE: Vec2 = Vec2::new(100.0, 100.0);
/// The Shroud is a circle that grows from here.
pub const SHROUD_CENTRE: Vec2 = Vec2::new(30.0, 170.0);
const ONWARD: Vec2 = Vec2::new(SPAN / 2.0, -SPAN / 2.0);
/// How far behind the first star the Shroud begins.
const HEAD_START: f64 = 14.0;
const SPACING: f64 = 10.5;
const SITES: usize = 17;
const THROWS: u32 = 3000;
/// Nothing harmful is put this near the first star.
const SAFE_START: f64 = 19.0;
/// Singers set out from the third nearest star, and so drift along the way.
const SINGERS_STAR: usize = 3;
/// How far a swarm's post is from the star that it guards.
const POST: f64 = 4.0;

pub struct Region {
    /// The Shroud's speed.
    pub pace: f64,
    /// Its strait opens once this many of its stars have been settled at.
    pub bearings: u8,
    pub features: &'static [FeatureKind],
    /// The last of them guards the strait.
    pub swarms: &'static [Breed],
    /// In each swarm.
    pub drones: u32,
    /// Steps between a hunter's attackers. Sentries launch only every 60.
    pub attack_wait: u32,
    /// The speed at which hostile swarms creep toward the habitat before they have found it.
    pub prowl: f64,
}

pub const REGIONS: [Region; 3] = [
    Region {
        pace: 0.33,
        bearings: 6,
        features: &[Planet, Planet, Twin],
        swarms: &[Breed::Singers, Breed::Hounds, Breed::Hounds, Breed::Watchers],
        drones: 8,
        attack_wait: 120,
        prowl: 0.0,
    },
    Region {
        pace: 0.35,
        bearings: 7,
        features: &[Dust, Pulsar, Dust, Pulsar, Dust],
        swarms: &[Breed::Singers, Breed::Hounds, Breed::Watchers, Breed::Hounds, Breed::Watchers],
        drones: 14,
        attack_wait: 70,
        prowl: 0.12,
    },
    Region {
        pace: 0.35,
        bearings: 7,
        features: &[Hole, Pulsar, Hole, Dust, Twin],
        swarms: &[
            Breed::Singers,
            Breed::Hounds,
            Breed::Watchers,
            Breed::Hounds,
            Breed::Watchers,
            Breed::Hounds,
        ],
        drones: 20,
        attack_wait: 40,
        prowl: 0.2,
    },
];

pub struct Layout {
    pub sky: Sky,
    pub sites: Vec<Site>,
    pub swarms: Vec<Swarm>,
    /// Its radius.
    pub shroud: f64,
}

/// What a star has to give in all.
const fn stock(kind: Kind) -> f64 {
    match kind {
        Kind::Red => 4.0,
        Kind::Yellow => 20.0,
        Kind::Blue => 22.0,
    }
}

/// The first star's place, the strait's, and then `count` more. A sky that jams is begun again.
fn scatter(first: Vec2, count: usize, random: &mut Random) -> Vec<Vec2> {
    loop {
        let mut places = vec![first, MIDDLE + ONWARD];
        for _ in 0..THROWS {
            let at = MIDDLE + Vec2::new(random.fraction() - 0.5, random.fraction() - 0.5) * SPAN;
            if places.iter().all(|&other| (other - at).hypot() >= SPACING) {
                places.push(at);
            }
            if places.len() == count + 2 {
                return places;
            }
        }
    }
}

fn feature(kind: FeatureKind, centre: Vec2, random: &mut Random) -> Vec<Feature> {
    let sense = f64::from(1 - 2 * random.roll(0..=1));
    let phase = random.fraction();
    let rail = |radius, period| Rail { centre, radius, rate: sense / period, phase };
    vec![match kind {
        Planet => Feature::new(kind, rail(3.0, 20.0)),
        Twin => return Feature::twins(rail(2.0, 16.0)).into(),
        Pulsar => Feature::new(kind, rail(0.0, 24.0)),
        Dust => Feature { reach: 6.0, ..Feature::new(kind, Rail::fixed(centre)) },
        Hole => Feature { reach: 8.0, ..Feature::new(kind, Rail::fixed(centre)) },
    }]
}

/// Deals from a pack that is filled again whenever it is empty.
fn deal<T: Copy>(pack: &mut Vec<T>, full: &[T], random: &mut Random) -> T {
    if pack.is_empty() {
        pack.extend(full);
    }
    random.take(pack).unwrap_or(full[0])
}

impl Region {
    /// Where every region of a voyage begins. The chronicle draws its names from the small difference.
    pub fn first_star(random: &mut Random) -> Vec2 {
        MIDDLE - ONWARD + Vec2::new(random.fraction(), 0.0)
    }

    pub fn lay_out(&self, first: Vec2, random: &mut Random) -> Layout {
        let mut places = scatter(first, SITES + self.features.len(), random);
        let strait = places.remove(1);
        let is_far = |at: Vec2| (at - first).hypot() >= SAFE_START;
        let mut features = Vec::new();
        for &kind in self.features {
            let index = places.iter().rposition(|&at| is_far(at)).unwrap_or(1);
            features.extend(feature(kind, places.remove(index), random));
        }
        // Dealt in order of distance, so that no stretch of the way is without some kind of star.
        let mut stars = vec![Star { visited: true, ..Star::new(Kind::Yellow, places.remove(0)) }];
        let mut sites = vec![Site { lure: None, stock: 0.0 }];
        let (mut kinds, mut lures) = (Vec::new(), Vec::new());
        let from_first = |places: &[Vec2], index: usize| Some((places[index] - first).hypot());
        while let Some(index) = least(places.len(), &|it| from_first(&places, it)) {
            let kind = deal(&mut kinds, &Kind::ALL, random);
            stars.push(Star::new(kind, places.remove(index)));
            sites.push(Site { lure: Some(deal(&mut lures, &Lure::ALL[..4], random)), stock: stock(kind) });
        }
        let mut guarded: Vec<usize> = (0..stars.len()).filter(|&star| is_far(stars[star].at)).collect();
        stars.push(Star::new(Kind::Blue, strait));
        let mut swarms = Vec::new();
        for (id, &breed) in (0..).zip(self.swarms) {
            let star = match breed {
                Breed::Singers => SINGERS_STAR,
                _ if swarms.len() + 1 == self.swarms.len() => stars.len() - 1,
                _ => random.take(&mut guarded).unwrap_or(SITES),
            };
            let post = stars[star].at + bearing(random.fraction()) * POST;
            swarms.push(breed.swarm(id, self.drones, post));
        }
        sites.push(Site { lure: Some(Lure::Strait), stock: 0.0 });
        let sky = Sky { side: 2.0 * MIDDLE.x, stars: Rc::new(stars), features: Rc::new(features) };
        Layout { sky, sites, swarms, shroud: (first - SHROUD_CENTRE).hypot() - HEAD_START }
    }
}
