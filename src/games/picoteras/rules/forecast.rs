//! Where the habitat will go if no key is touched.

use kurbo::Vec2;

use super::flight::fly;
use super::{Habitat, RING, STEPS_A_YEAR, Sky, Tuning, WellFinder};

pub const FORECAST_STEPS: usize = 2400;
/// An impact within this many steps is urgent.
pub const IMMINENT_STEPS: usize = 5 * STEPS_A_YEAR as usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// An index into the path.
    pub step: usize,
    pub distance: f64,
}

/// The path's way through one well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pass {
    pub star: usize,
    pub closest: Mark,
    /// Only if the path stays in the well.
    pub farthest: Option<Mark>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The place now and after each step.
    pub path: Vec<Vec2>,
    pub pass: Option<Pass>,
    /// The path ends in a star.
    pub crashes: bool,
    /// The path stays in a ring, or the assist takes it there for good.
    pub harvests: bool,
    /// The first step that is in a pulsar's beam.
    pub beam: Option<usize>,
}

impl Forecast {
    pub fn new(sky: &Sky, tuning: &Tuning, habitat: &Habitat, clock: u32, steps: usize) -> Self {
        let Habitat { mut body, mut assist, .. } = *habitat;
        let mut well_finder = WellFinder::default();
        let mut forecast = Self { path: Vec::with_capacity(steps + 1), harvests: true, ..Self::default() };
        let mut well = well_finder.well(sky, body.at);
        for step in 0..=steps {
            if step > 0 {
                let flown = fly(
                    sky,
                    tuning,
                    &mut well_finder,
                    &mut body,
                    &mut assist,
                    Vec2::ZERO,
                    clock + step as u32,
                );
                forecast.beam = forecast.beam.or(flown.is_in_a_beam.then_some(step));
                well = flown.well;
                forecast.crashes = flown.crashed;
            }
            forecast.path.push(body.at);
            forecast.harvests &= !forecast.crashes && (assist || well.is_some_and(|well| well.in_ring()));
            forecast.mark(well.map(|well| (well.star, Mark { step, distance: well.distance })));
            if forecast.crashes {
                break;
            }
        }
        // A pass that the forecast ends in the middle of has no farthest point.
        if let Some(pass) = &mut forecast.pass {
            let began_inside = sky.distance(forecast.path[0], sky.stars[pass.star].at) < super::WELL;
            pass.farthest = pass.farthest.filter(|_| began_inside && !forecast.crashes);
        }
        forecast
    }

    fn mark(&mut self, place: Option<(usize, Mark)>) {
        match (&mut self.pass, place) {
            (None, Some((star, mark))) => {
                self.pass = Some(Pass { star, closest: mark, farthest: Some(mark) })
            }
            (Some(Pass { star, closest, farthest: Some(farthest) }), Some((here, mark))) if *star == here => {
                // The margin keeps the marks on the first lap of an orbit that repeats.
                if mark.distance < closest.distance - 1e-6 {
                    *closest = mark;
                }
                if mark.distance > farthest.distance + 1e-6 {
                    *farthest = mark;
                }
            }
            // A well that is only being left has nothing to mark, so the next one is.
            (Some(pass), _) if pass.closest.step == 0 => self.pass = None,
            (Some(pass), _) => pass.farthest = None,
            (None, None) => {}
        }
    }

    /// It passes through the outer half of a star's ring.
    pub fn is_aimed_at(&self, star: usize) -> bool {
        self.pass.is_some_and(|pass| pass.star == star && (1.0..=RING).contains(&pass.closest.distance))
    }

    pub fn impact_is_near(&self) -> bool {
        self.impact().is_some_and(|steps| steps <= IMMINENT_STEPS)
    }

    pub fn beam_is_near(&self) -> bool {
        self.beam.is_some_and(|steps| steps <= IMMINENT_STEPS)
    }

    /// Steps until the crash.
    pub fn impact(&self) -> Option<usize> {
        self.crashes.then(|| self.path.len() - 1)
    }
}
