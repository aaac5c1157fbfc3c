//! Marks the inspected unit, its neighbourhood and its contacts.

use kurbo::Vec2;

use super::sheet::{CHALK, HOME, INK, Sheet, WIRE};
use crate::engine::paint::{Painter, Pen, polyline};
use crate::games::group::rules::{Kind, NEIGHBOURHOOD, UnitView, View};

pub fn draw(to: &mut dyn Painter, sheet: &Sheet, view: &View, unit: &UnitView) {
    let center = sheet.at(unit.at());
    to.ring(center, sheet.scale * 0.58, sheet.pen(CHALK, 0.07));
    to.ring(center, sheet.scale * NEIGHBOURHOOD, Pen::new(CHALK.alpha(0.8), 1.0).dashed(4.0));
    for contact in view.contacts.iter().filter(|contact| contact.number == unit.number) {
        let out = Vec2::new(contact.normal.0, -contact.normal.1) * sheet.scale;
        let mark = polyline([center + out * 0.38, center + out * 0.85]);
        to.stroke(&mark, sheet.pen(INK, 0.2));
        to.stroke(&mark, sheet.pen(if contact.kind == Kind::Unit { HOME } else { WIRE }, 0.12));
    }
}
