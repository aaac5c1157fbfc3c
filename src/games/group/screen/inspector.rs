//! One unit laid open: what it touches, who is near, what it remembers.

use std::fmt;

use kurbo::{Circle, Vec2};
use serde::Serialize;
use ts_rs::TS;

use super::sheet::{CHALK, HOME, INK, Sheet, WIRE};
use crate::engine::paint::{Painter, Pen, polyline};
use crate::games::group::rules::{Contact, Kind, NEIGHBOURHOOD, Side, UnitView, View};

/// Shown beside the program, by the page.
#[derive(Serialize, TS)]
pub struct Report {
    number: u32,
    facts: [(&'static str, String); 9],
}

impl fmt::Display for Report {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "Unit {}.", self.number)?;
        self.facts.iter().try_for_each(|(name, fact)| write!(to, " {name}: {fact}."))
    }
}

fn touch_words(contact: &Contact) -> String {
    let side = match contact.side {
        Side::Bottom => "below",
        Side::Top => "above",
        Side::Sides => "at a side",
        Side::Any => "aslant",
    };
    format!("{} {side}", if contact.kind == Kind::Unit { "unit" } else { "terrain" })
}

pub fn report(view: &View, unit: &UnitView) -> Report {
    let mut touches: Vec<String> = Vec::new();
    for words in view.contacts.iter().filter(|contact| contact.number == unit.number).map(touch_words) {
        touches.extend((!touches.contains(&words)).then_some(words));
    }
    let either = |on: bool, yes: &'static str, no: &'static str| if on { yes } else { no };
    let [jump, dash, switch] = unit.cooldowns.map(|ticks| match ticks {
        0 => "ready".into(),
        ticks => format!("{:.2} s", f64::from(ticks) / 60.0),
    });
    let gait = [either(unit.stopped, "stopped", "on"), either(unit.mirrored, ", switched", "")];
    let touches = if touches.is_empty() { "nothing".into() } else { touches.join(", ") };
    let facts = [
        ("Age", format!("{:.1} s", f64::from(unit.age) / 60.0)),
        ("Speed", format!("{:.1}", unit.vx.hypot(unit.vy))),
        ("Neighbours", unit.neighbours.to_string()),
        ("Flag", either(unit.flag, "up", "down").into()),
        ("Jump", jump),
        ("Dash", dash),
        ("Switch", switch),
        ("Move", gait.concat()),
        (either(unit.grounded, "Grounded, and touches", "Airborne, and touches"), touches),
    ];
    Report { number: unit.number, facts }
}

pub fn draw(to: &mut dyn Painter, sheet: &Sheet, view: &View, unit: &UnitView) {
    let center = sheet.at(unit.at());
    to.stroke(&Circle::new(center, sheet.scale * 0.58), Pen::new(CHALK, sheet.width(0.07)));
    to.stroke(&Circle::new(center, sheet.scale * NEIGHBOURHOOD), Pen::new(CHALK.alpha(0.8), 1.0).dashed(4.0));
    for contact in view.contacts.iter().filter(|contact| contact.number == unit.number) {
        let out = Vec2::new(contact.normal.0, -contact.normal.1) * sheet.scale;
        let mark = polyline([center + out * 0.38, center + out * 0.85]);
        to.stroke(&mark, Pen::new(INK, sheet.width(0.2)));
        to.stroke(&mark, Pen::new(if contact.kind == Kind::Unit { HOME } else { WIRE }, sheet.width(0.12)));
    }
}
