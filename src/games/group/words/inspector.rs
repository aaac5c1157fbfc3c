//! What one unit touches, who is near it, and what it remembers.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use super::signs;
use crate::games::group::rules::{Contact, Kind, Side, UnitView, View, seconds};

/// Shown beside the program, by the page.
#[derive(Serialize, TS)]
pub struct Report {
    heading: String,
    facts: [(&'static str, String); 9],
}

impl fmt::Display for Report {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "{}.", self.heading)?;
        self.facts.iter().try_for_each(|(name, fact)| write!(to, " {name}: {fact}."))
    }
}

fn touch_words(contact: &Contact) -> String {
    let side = match contact.side {
        Side::Bottom => "below",
        Side::Top => "above",
        Side::Sides => "at a side",
        Side::Any => "at an angle",
    };
    format!("{} {side}", if contact.kind == Kind::Unit { "unit" } else { "terrain" })
}

pub fn report(view: &View, sheet: usize, unit: &UnitView) -> Report {
    let heading = if view.sheets.is_empty() {
        format!("Unit {}", unit.number)
    } else {
        format!("Unit {} of sheet {}", unit.number, signs::letter(sheet))
    };
    let view = &view.each_sheet()[sheet];
    let mut touches: Vec<String> = Vec::new();
    for words in view.contacts.iter().filter(|contact| contact.number == unit.number).map(touch_words) {
        touches.extend((!touches.contains(&words)).then_some(words));
    }
    let either = |on: bool, yes: &'static str, no: &'static str| if on { yes } else { no };
    let [jump, dash, switch] = unit.cooldowns.map(|ticks| match ticks {
        0 => "ready".into(),
        ticks => format!("{:.2} s", seconds(ticks)),
    });
    let gait = [either(unit.stopped, "stopped", "on"), either(unit.mirrored, ", switched", "")];
    let touches = if touches.is_empty() { "nothing".into() } else { touches.join(", ") };
    let facts = [
        ("Age", format!("{:.1} s", seconds(unit.age))),
        ("Speed", format!("{:.1}", unit.speed())),
        ("Neighbours", unit.neighbours.to_string()),
        ("Flag", either(unit.flag, "up", "down").into()),
        ("Jump", jump),
        ("Dash", dash),
        ("Switch", switch),
        ("Move", gait.concat()),
        (either(unit.grounded, "Grounded, and touches", "Airborne, and touches"), touches),
    ];
    Report { heading, facts }
}
