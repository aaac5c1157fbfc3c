//! Each of his tricks, acted out in a loop. They are drawn for pale paper.

use kurbo::{Point, Rect, Vec2};

use super::sketch::{ragged, shape, stroke};
use super::style::{BLUE, RED};
use super::viewport::{Viewport, point_of};
use super::{figures, monster, props, things};
use crate::engine::Seat;
use crate::engine::paint::{Layer, Painter};
use crate::engine::random::Random;
use crate::engine::ui::square;
use crate::games::stickster::rules::{
    Body, Figure, Location, Monster, SIDE, STRAY, Stance, ThingKind, Trick, Way,
};

/// In tiles. The stage's middle is (0, 0).
const STAGE_WIDTH: f64 = 5.6;
const STAGE_HEIGHT: f64 = 4.1;
const LOOP_TICKS: f64 = 180.0;
const ORIGIN: Location = Location::new(0, 0, 1);

struct Stage {
    viewport: Viewport,
    time: f64,
}

/// `time` is in ticks. At 0 each shows its most telling moment, for those who want no motion.
pub fn trick(to: &mut dyn Painter, area: Rect, trick: Trick, time: f64) {
    let tile = (area.width() / STAGE_WIDTH).min(area.height() / STAGE_HEIGHT);
    let whole = Viewport::overview(square(Point::ZERO, tile * f64::from(SIDE)));
    let offset = area.center() - whole.at(point_of(ORIGIN));
    let stage = Stage { viewport: Viewport::overview(whole.bounds + offset), time };
    let along = (time / LOOP_TICKS + 0.6).fract();
    match trick {
        Trick::Footprints => {
            for x in [0.1, 1.1] {
                props::feet(to, stage.square(x, 1.1), Way::E, BLUE);
            }
            stage.him(to, -1.4 + 0.4 * along, Stance::Tracking, Way::E, false);
            stage.runner(to, 2.1, Seat(0), Way::E);
        }
        Trick::ThrownScream => {
            for ring in [0.0, 0.33, 0.66] {
                let spread = (along * 2.0 + ring).fract();
                let reach = [tile * spread, tile * spread * 0.75];
                let cry = ragged(&mut Random::new(1), stage.square(1.9, 1.0).center(), 22, reach);
                stroke(to, &shape(&cry), RED.alpha(1.0 - spread * spread), tile * 0.07);
            }
            stage.him(to, -1.5, Stance::Tracking, Way::E, false);
            stage.runner(to, 0.6 - 0.3 * along, Seat(0), Way::W);
        }
        Trick::Tar => {
            for x in [-2.1, -1.1, -0.1] {
                things::icon(to, stage.square(x, 1.25), ThingKind::Tar);
            }
            stage.him(to, 1.0 + 0.4 * along, Stance::Tracking, Way::E, false);
        }
        Trick::Erasing => {
            for y in [-1.0, 0.0, 1.0] {
                let wall = stage.square(0.5, 1.1) + Vec2::new(0.0, y * tile);
                let left = if y == 0.0 { 1.0 - along * 1.3 } else { 1.0 };
                to.within(Layer::faded(left), |to| things::icon(to, wall, ThingKind::DrawnWall));
            }
            stage.him(to, -0.9, Stance::Clawing, Way::E, false);
            stage.runner(to, 2.0, Seat(0), Way::E);
        }
        Trick::Mimicry => {
            let unmasked = (along * 4.0 - 1.8).clamp(0.0, 1.0);
            to.within(Layer::faded(unmasked), |to| stage.him(to, -0.7, Stance::Rearing, Way::E, false));
            to.within(Layer::faded(1.5 - 1.5 * unmasked * unmasked), |to| {
                stage.runner(to, -0.7, STRAY, Way::S)
            });
            stage.runner(to, 2.0, Seat(0), Way::W);
        }
        Trick::Silence => {
            to.within(Layer::faded(0.75 - 0.6 * along), |to| {
                stage.him(to, -1.3 + along, Stance::Tracking, Way::E, false);
            });
            stage.runner(to, 2.0, Seat(0), Way::E);
        }
        Trick::Splitting => {
            let apart = 0.3 + 1.3 * (along * 1.6).min(1.0);
            stage.him(to, -apart, Stance::Charging, Way::W, true);
            stage.him(to, apart, Stance::Charging, Way::E, true);
        }
        Trick::Fury => monster::angry(to, &stage.viewport, &monster::looming(ORIGIN), u8::MAX, time, false),
    }
}

impl Stage {
    fn square(&self, x: f64, side: f64) -> Rect {
        square(self.viewport.at(Point::new(x, 0.0)), self.viewport.tile * side)
    }

    fn aside(&self, x: f64) -> Layer {
        Layer::placed(Point::new(x * self.viewport.tile, 0.0), 1.0)
    }

    fn him(&self, to: &mut dyn Painter, x: f64, stance: Stance, facing: Way, halved: bool) {
        let him = Monster { stance, facing, halved, ..monster::looming(ORIGIN) };
        to.within(self.aside(x), |to| monster::stickster(to, &self.viewport, &him, self.time, false));
    }

    /// They run on the spot, unless they face south.
    fn runner(&self, to: &mut dyn Painter, x: f64, seat: Seat, facing: Way) {
        let mut body = Body::standing(ORIGIN, 0);
        if facing != Way::S {
            // A stride so long that it gets nowhere.
            body = Body { at: ORIGIN.toward(facing), arrives: u32::MAX, ..body };
        }
        let figure = Figure { seat, body, facing, shielded: false, seized: false };
        to.within(self.aside(x), |to| figures::figure(to, &self.viewport, &figure, self.time));
    }
}
