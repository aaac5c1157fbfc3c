//! What a seed makes.

use std::rc::Rc;

use kurbo::Vec2;

use super::{Habitat, Kind, Sky, Star, State, Swarm, Tuning, WELL};
use crate::engine::Refusal;
use crate::engine::random::Random;

/// No swarm starts nearer home than this.
const SAFE_START: f64 = 20.0;
/// A sky that is not full after this many throws has jammed, and is begun again.
const THROWS: u32 = 5000;

struct Census {
    /// Red, yellow and blue.
    stars: [usize; 3],
    swarms: usize,
    hostile: usize,
    swarm_cap: u32,
}

impl Census {
    fn of(size: u32) -> Result<Self, Refusal> {
        match size {
            60 => Ok(Self { stars: [9, 6, 3], swarms: 3, hostile: 2, swarm_cap: 6 }),
            80 => Ok(Self { stars: [16, 11, 5], swarms: 5, hostile: 3, swarm_cap: 11 }),
            100 => Ok(Self { stars: [25, 17, 8], swarms: 8, hostile: 4, swarm_cap: 17 }),
            _ => Err(Refusal::new("must be 60, 80 or 100").within("size")),
        }
    }
}

fn scatter(side: f64, count: usize, random: &mut Random) -> Option<Sky> {
    let mut sky = Sky { side, stars: Rc::default(), features: Rc::default() };
    for _ in 0..THROWS {
        let at = Vec2::new(random.fraction() * side, random.fraction() * side);
        if sky.stars.iter().all(|star| sky.distance(star.at, at) >= 2.0 * WELL) {
            Rc::make_mut(&mut sky.stars).push(Star::new(Kind::Yellow, at));
        }
        if sky.stars.len() == count {
            return Some(sky);
        }
    }
    None
}

/// Home is yellow, its nearest star blue and the next red. The rest are dealt at random.
fn colour(sky: &mut Sky, census: &Census, random: &mut Random) -> Option<()> {
    let home = sky.stars[0].at;
    let blue = sky.nearest(home, &|index, _| index > 0)?;
    let red = sky.nearest(home, &|index, _| index > 0 && index != blue)?;
    let mut deck = Vec::new();
    for kind in Kind::ALL {
        deck.resize(deck.len() + census.stars[kind as usize] - 1, kind);
    }
    for (index, star) in Rc::make_mut(&mut sky.stars).iter_mut().enumerate() {
        let kind = match index {
            0 => Kind::Yellow,
            _ if index == blue => Kind::Blue,
            _ if index == red => Kind::Red,
            _ => random.take(&mut deck)?,
        };
        *star = Star { visited: index == 0, ..Star::new(kind, star.at) };
    }
    Some(())
}

fn universe(side: f64, census: &Census, random: &mut Random) -> Option<(Sky, Vec<Swarm>)> {
    let mut sky = scatter(side, census.stars.iter().sum(), random)?;
    colour(&mut sky, census, random)?;
    let is_far = |&index: &usize| sky.distance(sky.stars[0].at, sky.stars[index].at) >= SAFE_START;
    let mut far_stars: Vec<usize> = (0..sky.stars.len()).filter(is_far).collect();
    let mut swarms = Vec::new();
    for id in 0..census.swarms {
        let star = random.take(&mut far_stars)?;
        let drones = random.roll(8..=12) as u32;
        let swarm = Swarm::new(id as u32, id < census.hostile, drones, sky.stars[star].at);
        swarms.push(Swarm { star: star as u32, ..swarm });
    }
    Some((sky, swarms))
}

impl State {
    pub fn generate(size: u32, seed: u64) -> Result<Self, Refusal> {
        let census = Census::of(size)?;
        let mut random = Random::new(seed);
        let (sky, swarms) = loop {
            if let Some(universe) = universe(size.into(), &census, &mut random) {
                break universe;
            }
        };
        let body = sky.first_orbit();
        let habitat = Habitat { body, biosphere: 100.0, energy: 100.0, sentries: 8.0, ..Habitat::default() };
        let empty = Self::new(Tuning::with_swarm_cap(census.swarm_cap), sky, habitat);
        Ok(Self { random, next_swarm_id: swarms.len() as u32, swarms, ..empty })
    }
}
