//! One unit laid open: what it touches, who is near, what it remembers.

use kurbo::{Circle, Point, Rect, Vec2};

use super::sheet::{CHALK, HOME, INK, Sheet, WIRE};
use crate::engine::paint::{Face, Font, Painter, Pen, polyline};
use crate::games::group::rules::{Contact, Kind, NEIGHBOURHOOD, Side, UnitView, View};

fn touch_words(contact: &Contact) -> String {
    let side = match contact.side {
        Side::Bottom => "below",
        Side::Top => "above",
        Side::Sides => "at a side",
        Side::Any => "aslant",
    };
    format!("{} {side}", if contact.kind == Kind::Unit { "unit" } else { "terrain" })
}

pub fn lines(view: &View, unit: &UnitView) -> Vec<String> {
    let mut touches: Vec<String> = Vec::new();
    for words in view.contacts.iter().filter(|contact| contact.number == unit.number).map(touch_words) {
        touches.extend((!touches.contains(&words)).then_some(words));
    }
    let either = |on: bool, yes: &'static str, no: &'static str| if on { yes } else { no };
    let [jump, dash, switch] = unit.cooldowns.map(|ticks| match ticks {
        0 => "ready".into(),
        ticks => format!("{:.2} s", f64::from(ticks) / 60.0),
    });
    vec![
        format!(
            "Unit {}: age {:.1} s, speed {:.1}",
            unit.number,
            f64::from(unit.age) / 60.0,
            unit.vx.hypot(unit.vy)
        ),
        format!("touches {}", if touches.is_empty() { "nothing".into() } else { touches.join(", ") }),
        format!("{}, neighbours {}", either(unit.grounded, "grounded", "airborne"), unit.neighbours),
        format!(
            "{}, {}, flag {}",
            either(unit.stopped, "stopped", "moving"),
            either(unit.mirrored, "switched", "unswitched"),
            either(unit.flag, "up", "down")
        ),
        format!("jump {jump}, dash {dash}, switch {switch}"),
    ]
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

    let lines = lines(view, unit);
    let size = (sheet.bounds.width() / 62.0).clamp(9.0, 13.0);
    let (width, height) = (size * 25.0, size * (1.35 * lines.len() as f64 + 0.9));
    // In the top corner that the unit is farther from.
    let left = if center.x > sheet.bounds.center().x { 6.0 } else { sheet.bounds.x1 - width - 6.0 };
    let card = Rect::from_origin_size((left, 6.0), (width, height));
    to.fill(&card.to_rounded_rect(6.0), INK.alpha(0.88));
    for (row, line) in (0..).zip(&lines) {
        let font = Font::new(Face::Mono, size, CHALK).fitting(width - size * 1.4);
        let at = Point::new(card.x0 + size * 0.7, card.y0 + size * (1.1 + 1.35 * f64::from(row)));
        to.text(line, at, if row == 0 { Font { color: WIRE, ..font.bold() } } else { font });
    }
}
