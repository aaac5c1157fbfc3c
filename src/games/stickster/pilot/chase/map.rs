//! A page as a pilot knows it: what it has seen, and hopeful guesses at the rest.

use std::cell::OnceCell;

use crate::games::stickster::chart::Chart;
use crate::games::stickster::pilot::routes;
use crate::games::stickster::rules::{ChaseView, Location, Paths, TILES, ThingKind, Way};

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Floor,
    Tar,
    /// Between two crossings, where a passage may have been dug.
    UnseenPassage,
    /// Off the lines of the crossings, where there is floor only in a room.
    UnseenPillar,
    Wall,
    Rim,
}

impl Ground {
    /// The steps that entering it is reckoned to take. An unseen tile counts as the detour that it may prove to be.
    pub fn steps(self) -> Option<u32> {
        match self {
            Self::Floor => Some(1),
            Self::Tar | Self::UnseenPassage => Some(2),
            Self::UnseenPillar => Some(6),
            Self::Wall | Self::Rim => None,
        }
    }
}

pub struct Map<'a> {
    chart: &'a Chart,
    chase: &'a ChaseView,
    /// Worked out only on a tick that plans a way.
    ground: OnceCell<Vec<Ground>>,
}

impl<'a> Map<'a> {
    pub fn new(chart: &'a Chart, chase: &'a ChaseView) -> Self {
        Self { chart, chase, ground: OnceCell::new() }
    }

    /// Whether a straight step is known to be open.
    pub fn opens(&self, from: Location, way: Way) -> bool {
        self.chart.get(from).is_some_and(|known| known.opens(way))
    }

    pub fn beside(&self, from: Location, way: Way) -> Ground {
        let ground = self.ground.get_or_init(|| self.survey());
        from.toward(way).index().map_or(Ground::Rim, |index| ground[index])
    }

    /// Costs are steps.
    pub fn paths(&self, from: Location) -> Paths {
        Paths::new(from, |here, way| self.beside(here, way).steps())
    }

    /// The tiles straight ahead that are known to be open.
    pub fn ray(&self, from: Location, way: Way) -> impl Iterator<Item = Location> {
        routes::ray(self.chart, from, way)
    }

    /// The ways out of a tile that are not known to be walls.
    pub fn exits(&self, at: Location) -> impl Iterator<Item = Way> {
        Way::STRAIGHT.into_iter().filter(move |&way| self.beside(at, way).steps().is_some())
    }

    fn survey(&self) -> Vec<Ground> {
        let mut ground = vec![Ground::Rim; TILES];
        let mut mark = |at: Location, kind| {
            if let Some(index) = at.index() {
                ground[index] = kind;
            }
        };
        let inside = 2..i32::from(self.chase.side);
        for y in inside.clone() {
            for at in inside.clone().map(|x| Location::new(x, y, 1)) {
                mark(at, self.charted(at));
            }
        }
        self.chase.places_of(ThingKind::Tar).for_each(|at| mark(at, Ground::Tar));
        self.chase.places_of(ThingKind::DrawnWall).for_each(|at| mark(at, Ground::Wall));
        ground
    }

    fn charted(&self, at: Location) -> Ground {
        let borders = || {
            let from_side = |side: Way| Some(self.chart.get(at.toward(side))?.opens(side.opposite()));
            Way::STRAIGHT.into_iter().filter_map(from_side)
        };
        match (at.x % 2, at.y % 2) {
            _ if self.chart.get(at).is_some() || borders().any(|is_open| is_open) => Ground::Floor,
            _ if borders().next().is_some() => Ground::Wall,
            (0, 0) => Ground::Floor,
            (1, 1) => Ground::UnseenPillar,
            _ => Ground::UnseenPassage,
        }
    }
}
