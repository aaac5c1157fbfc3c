//! An odyssey's modules, as they show on the habitat.

use kurbo::{BezPath, Point, Vec2};

use super::camera::Camera;
use super::palette::{FLAME, GOLD, GREEN, ORANGE, SPACE};
use super::shapes::{heading, turn, turned};
use crate::engine::paint::{Painter, Pen, polygon};
use crate::games::picoteras::rules::odyssey::{Module, Odyssey, Slot};

/// In the habitat's own sprite. Each slot has a bay and a colour, and each of its modules a shape.
pub fn draw_pod(to: &mut dyn Painter, module: Module) {
    let slot = module.slot() as usize;
    let first = Module::ALL.iter().position(|other| other.slot() == module.slot()).unwrap_or(0);
    let (corners, waist) = [(3, 1.0), (4, 0.45), (4, 1.0), (6, 0.55), (12, 1.0)][module as usize - first];
    let corner = |index: u32| {
        let reach = if index.is_multiple_of(2) {
            1.0
        } else {
            waist * (std::f64::consts::PI / f64::from(corners)).cos()
        };
        (turn(f64::from(index) / f64::from(2 * corners)) * (13.0 * reach)).to_point()
    };
    let outward = turn(slot as f64 / 3.0);
    to.within(turned((outward * 41.0).to_point(), outward), |to| {
        let shape = polygon((0..2 * corners).map(corner));
        to.stroke(&shape, Pen::new(SPACE, 3.0));
        to.fill(&shape, [FLAME, ORANGE, GREEN][slot]);
    });
}

/// A sail, a tether or a drogue, while it is out.
pub fn draw_drive(to: &mut dyn Painter, camera: &Camera, odyssey: &Odyssey) {
    let view = camera.view;
    let Some(well) = view.well.filter(|_| odyssey.is_driving) else { return };
    let (way, color): (Vec2, _) = match odyssey.fitted(Slot::Drive) {
        Some(Module::Sail) => (well.outward, GOLD),
        Some(Module::Drogue) => (-heading(view.habitat.body.velocity), FLAME),
        _ => return to.line(camera.centre, camera.place(view.sky.stars[well.star].at), Pen::new(FLAME, 2.0)),
    };
    to.within(turned(camera.centre, way * camera.habitat), |to| {
        let mut canopy = BezPath::new();
        canopy.move_to((2.2, -2.0));
        canopy.quad_to((4.6, 0.0), (2.2, 2.0));
        canopy.quad_to((3.2, 0.0), (2.2, -2.0));
        to.fill(&canopy, color);
        to.stroke(
            &polygon([Point::ZERO, (2.2, -2.0).into(), Point::ZERO, (2.2, 2.0).into()]),
            Pen::new(color, 0.06),
        );
    });
}
