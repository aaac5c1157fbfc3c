//! The gold arrows of the lesson and of hints: where to go, and which way to burn now.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::camera::Camera;
use super::palette::{GOLD, SPACE, lettering};
use super::shapes::heading;
use crate::engine::paint::{Painter, Pen};
use crate::engine::ui::Marks;
use crate::games::picoteras::pilot::helm::{self, CRUISE};
use crate::games::picoteras::rules::flight::{ASSIST_LIMIT, parking_velocity};
use crate::games::picoteras::rules::{Forecast, Input, RING, Task, View};
use crate::games::picoteras::words::hints;

/// A smaller change of speed than this is more than a person should be asked for.
const WORTH_A_BURN: f64 = 0.2;
/// Any pass nearer than this leaves time for the assist.
const NEAR_ENOUGH: f64 = 3.5;
/// A speed that the star's pull will not raise beyond what the assist can brake.
const SAFE_ARRIVAL: f64 = ASSIST_LIMIT - 0.3;

pub struct Guide {
    /// Where to go, and the radius of the ring round it. A gate draws its own.
    place: Option<(Vec2, f64)>,
    /// The change of velocity wanted.
    burn: Vec2,
}

impl Guide {
    fn of_star(view: &View, star: usize) -> Option<(Vec2, f64)> {
        view.well.is_none_or(|well| well.star != star).then(|| (view.sky.stars[star].at, RING))
    }

    /// It only points: to a trial's next gate, or to the star that is marked on the chart.
    pub fn marking(view: &View, star: Option<usize>) -> Option<Self> {
        let gate = view.gates.first().map(|gate| (gate.rail.at_step(view.clock).at, 0.0));
        Some(Self { place: Some(gate.or_else(|| Self::of_star(view, star?))?), burn: Vec2::ZERO })
    }

    fn aimed(view: &View, forecast: &Forecast, star: usize, near_enough: f64) -> Self {
        let velocity = view.habitat.body.velocity;
        let arrival = view.well.filter(|well| well.star == star);
        let near_enough = if arrival.is_some() { RING } else { near_enough };
        let passes = forecast
            .pass
            .is_some_and(|it| it.star == star && (1.0..near_enough).contains(&it.closest.distance));
        let wanted = match arrival {
            _ if view.habitat.assist => None,
            Some(_) if forecast.harvests => None,
            Some(well) => Some(parking_velocity(&view.sky, well, velocity)).filter(|&wanted| {
                (!passes || well.in_ring()) && (wanted - velocity).hypot() > WORTH_A_BURN / 2.0
            }),
            None if passes && (view.well.is_some() || velocity.hypot() < SAFE_ARRIVAL) => None,
            None => helm::wanted_velocity(view, star, CRUISE),
        };
        Self { place: Self::of_star(view, star), burn: wanted.map_or(Vec2::ZERO, |wanted| wanted - velocity) }
    }

    pub fn toward(view: &View, forecast: &Forecast, star: usize) -> Self {
        Self::aimed(view, forecast, star, NEAR_ENOUGH)
    }

    pub fn in_lesson(view: &View, forecast: &Forecast, task: Task) -> Option<Self> {
        let star = task.star(&view.sky);
        match task {
            Task::Watch | Task::Repel => None,
            Task::Stretch => Some(Self { place: None, burn: heading(view.habitat.body.velocity) * 0.4 }),
            Task::Aim => Some(Self::aimed(view, forecast, star, RING)),
            _ => Some(Self::toward(view, forecast, star)),
        }
    }

    fn is_long_burn(&self) -> bool {
        self.burn.hypot() > WORTH_A_BURN
    }

    pub fn shows_a_burn(&self) -> bool {
        Input::toward(self.burn).steers()
    }

    /// For those who cannot see the arrow.
    pub fn in_words(&self) -> String {
        hints::guide(Input::toward(self.burn), self.is_long_burn())
    }

    /// The arrow's root, its tip and its label. It points along the keys to press, which is easier to copy
    /// than an exact bearing.
    fn arrow(&self, camera: &Camera) -> Option<[Point; 3]> {
        let keys = Some(Input::toward(self.burn).thrust()).filter(|&keys| keys != Vec2::ZERO)?;
        let way = heading(keys);
        let unit = camera.unit;
        let root = camera.centre + way * camera.scale.max(24.0);
        let tip = root + way * (unit * (14.0 + 50.0 * self.burn.hypot().min(1.0)));
        Some([root, tip, tip + Vec2::new(way.x * 32.0, way.y * 23.0) * unit])
    }

    /// What the arrow covers.
    pub fn extent(&self, camera: &Camera) -> Option<Rect> {
        let [root, _, label] = self.arrow(camera)?;
        Some(Rect::from_points(root, label).inflate(16.0 * camera.unit, 8.0 * camera.unit))
    }

    pub fn draw(&self, to: &mut dyn Painter, camera: &Camera) {
        let mut heads = BezPath::new();
        let unit = camera.unit;
        if let Some((at, radius)) = self.place {
            let place = camera.place(at);
            if camera.shows(place, 0.0) {
                let alpha = if camera.blink() { 0.9 } else { 0.5 };
                if radius > 0.0 {
                    to.ring(place, (radius * camera.scale).max(20.0), Pen::new(GOLD.alpha(alpha), 2.0));
                }
            } else {
                let middle = camera.bounds.center();
                let way = heading(place - middle);
                let room = camera.bounds.size().to_vec2() / 2.0 - Vec2::new(16.0, 16.0);
                let edge = middle + way / (way.x.abs() / room.x).abs().max((way.y / room.y).abs()).max(1e-4);
                to.ring(edge, 13.0, Pen::new(GOLD, 1.5));
                heads.dart(edge, way * 8.0);
            }
        }
        let arrow = self.arrow(camera);
        if let Some([root, tip, _]) = arrow {
            to.line(root, tip, Pen::new(SPACE, 7.0 * unit));
            to.line(root, tip, Pen::new(GOLD, 3.5 * unit));
            heads.dart(tip, heading(tip - root) * (11.0 * unit));
        }
        to.stroke(&heads, Pen::new(SPACE, 2.5));
        to.fill(&heads, GOLD);
        if let Some([.., at]) = arrow {
            let font = lettering(13.0 * unit, GOLD).bold().centered();
            to.text(hints::burn_verb(self.is_long_burn()), at, font);
        }
    }
}
