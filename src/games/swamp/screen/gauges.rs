//! The three cards by the board: mana, the ghost, and the treasures.

use kurbo::{Point, Rect};

use super::art::{self, DINGHY, DROP, Drawing, WEIGHT, WISP};
use super::layout::Layout;
use super::shapes::{self, LANTERN, MANA, MUTED, NIGHT, PANEL, RED, TEXT, bold, slab};
use crate::engine::checksum::Checksum;
use crate::engine::paint::{Color, Face, Font, Painter, Pen, Sprite};
use crate::engine::words::counted;
use crate::games::swamp::rules::{Item, Tuning, World};

/// A card is designed this tall, and at least this wide, then scaled.
const HEIGHT: f64 = 60.0;
const NARROWEST: f64 = 118.0;
const MARGIN: f64 = 7.0;
const SEGMENTS: i32 = 4;

struct Card {
    origin: Point,
    scale: f64,
    /// Inside the margins, in the design's units.
    width: f64,
}

pub fn draw(to: &mut dyn Painter, layout: &Layout, world: &World) {
    let charging = world.charger().is_some().into();
    let mana = [
        world.mana,
        world.most_mana(),
        world.mana_bar,
        world.drag,
        steps_to_drag(world).unwrap_or(0),
        world.lit_harbors(),
        charging,
    ];
    let ghost = [world.possessed.into(), world.ghost_bar, world.ghost_supply];
    let [first, second, third] = layout.gauges;
    card(to, "mana", first, &mana, &|card, to| card.mana(to, world));
    // A lesson shows only what it is about.
    if matches!(world.lesson, 0 | 1 | 4) {
        card(to, "next ghost", second, &ghost, &|card, to| card.ghost(to, world));
    }
    if matches!(world.lesson, 0 | 2 | 5) {
        card(to, "treasures", third, &world.scores, &|card, to| card.treasures(to, world));
    }
}

/// Once it is near enough to matter.
fn steps_to_drag(world: &World) -> Option<i32> {
    Some(Tuning::STEPS_TO_DRAG - world.step_count).filter(|&steps| steps <= 7)
}

/// Drawn afresh only when one of the `figures` that it shows has changed.
fn card(
    to: &mut dyn Painter,
    name: &'static str,
    place: Rect,
    figures: &[i32],
    content: &dyn Fn(&Card, &mut dyn Painter),
) {
    let version = Checksum::default().bytes(figures.iter().flat_map(|figure| figure.to_le_bytes())).finish();
    to.sprite(Sprite::still(name, version, place), place, &|to| {
        let scale = (place.height() / HEIGHT).min(place.width() / NARROWEST).max(0.1);
        let plate = slab(place.inset(-0.5), 9.0);
        to.fill(&plate, PANEL);
        to.stroke(&plate, Pen::new(TEXT.alpha(0.12), 1.0));
        let origin = Point::new(place.x0 + MARGIN * scale, place.center().y - HEIGHT * scale / 2.0);
        content(&Card { origin, scale, width: place.width() / scale - 2.0 * MARGIN }, to);
    });
}

impl Card {
    fn at(&self, x: f64, y: f64) -> Point {
        self.origin + (x * self.scale, y * self.scale)
    }

    fn is_wide(&self) -> bool {
        self.width > 180.0
    }

    fn bar(&self, to: &mut dyn Painter, [left, top, width]: [f64; 3], share: f64, color: Color) {
        let span = |share: f64| {
            slab(Rect::from_points(self.at(left, top), self.at(left + width * share, top + 6.0)), 9.0)
        };
        to.fill(&span(1.0), NIGHT);
        to.stroke(&span(1.0), Pen::new(color.alpha(0.3), 1.0));
        if share > 0.0 {
            to.fill(&span(share.min(1.0)), color);
        }
    }

    fn title(&self, to: &mut dyn Painter, text: &str, width: f64, color: Color) {
        to.text(text, self.at(0.0, 14.0), bold(13.0 * self.scale, color).fitting(width * self.scale));
    }

    fn caption(&self, to: &mut dyn Painter, text: &str, color: Color) {
        let font = Font::new(Face::Sans, 10.5 * self.scale, color).fitting(self.width * self.scale);
        to.text(text, self.at(0.0, 50.0), font);
    }

    fn mana(&self, to: &mut dyn Painter, world: &World) {
        let (pitch, most) = (if self.is_wide() { 16.0 } else { 9.5 }, world.most_mana());
        let color = if world.mana < 1 { RED } else { TEXT };
        self.title(to, &format!("Mana {}", world.mana), self.width - pitch * f64::from(most) - 2.0, color);
        for drop in 0..most {
            let at = self.at(self.width - pitch * (f64::from(most - drop) - 0.5), 13.0);
            DROP.show_faded(to, at, pitch * 1.25 * self.scale, if drop < world.mana { 1.0 } else { 0.18 });
        }
        self.bar(to, [0.0, 27.0, self.width], f64::from(world.mana_bar) / 100.0, MANA);
        for weight in 0..world.drag {
            WEIGHT.show(to, self.at(self.width - 7.0 - 10.0 * f64::from(weight), 37.0), 11.0 * self.scale);
        }
        let (gain, lit) = (world.gain(), world.lit_harbors());
        let charging = world.charger().is_some();
        let caption = match (self.is_wide(), charging, steps_to_drag(world)) {
            (true, true, Some(steps)) => format!("+{gain} a turn · drag in {}", counted(steps, "turn")),
            (true, false, Some(steps)) => format!("Not charging · drag in {}", counted(steps, "turn")),
            (false, true, Some(steps)) => format!("+{gain} · drag in {steps}"),
            (false, false, Some(steps)) => format!("Drag in {}", counted(steps, "turn")),
            (true, true, None) => format!("+{gain} a turn, {} lit", counted(lit, "harbor")),
            (true, false, None) => "Not charging: line up with a human".into(),
            (false, true, None) => format!("+{gain} a turn"),
            (false, false, None) => "Not charging".into(),
        };
        self.caption(to, &caption, if charging { MANA } else { MUTED });
    }

    fn ghost(&self, to: &mut dyn Painter, world: &World) {
        let title = if world.possessed { "Possessed" } else { "Next ghost" };
        self.title(to, title, self.width - 24.0, if world.possessed { shapes::WISP } else { TEXT });
        if world.possessed { WISP } else { DINGHY }.show(
            to,
            self.at(self.width - 11.0, if world.possessed { 13.0 } else { 8.0 }),
            21.0 * self.scale,
        );
        self.bar(to, [0.0, 27.0, self.width], f64::from(world.ghost_bar) / 100.0, shapes::WISP);
        let caption = match (world.possessed, world.ghost_supply, self.is_wide()) {
            (true, _, false) => "Light a harbor".into(),
            (true, supply, true) => format!("Light a harbor · {supply} more to come"),
            (false, 0, _) => "None left".into(),
            (false, supply, false) => format!("{supply} left"),
            (false, supply, true) => format!("Sooner if you are seen · {supply} left"),
        };
        self.caption(to, &caption, MUTED);
    }

    fn treasures(&self, to: &mut dyn Painter, world: &World) {
        let column = (self.width + 5.0) / 3.0;
        for (index, item) in (0..).zip(Item::ALL) {
            let (left, width) = (column * f64::from(index), column - 5.0);
            let (middle, held) = (left + width / 2.0, world.holds(item));
            let name_shown = self.is_wide();
            let (height, side) = if name_shown { (18.0, 29.0) } else { (23.0, 26.0) };
            if held {
                to.glow(self.at(middle, height), 24.0 * self.scale, LANTERN.alpha(0.6));
                Drawing::of(item).show(to, self.at(middle, height), 29.0 * self.scale);
            } else {
                art::human(
                    to,
                    item.carrier(),
                    None,
                    self.at(middle - width * 0.19, height),
                    side * self.scale,
                );
                Drawing::of(item).show(
                    to,
                    self.at(middle + width * 0.25, height + 3.0),
                    side * 0.7 * self.scale,
                );
            }
            let (pitch, top) = ((width + 1.5) / f64::from(SEGMENTS), if name_shown { 36.0 } else { 45.0 });
            let score = world.scores[item as usize];
            let share = f64::from(score * SEGMENTS) / f64::from(Tuning::ITEM_SCORE);
            // Nearly won must not look like won.
            let (share, color) =
                if held { (share, LANTERN) } else { (share.min(f64::from(SEGMENTS) - 0.5), MUTED) };
            for segment in 0..SEGMENTS {
                self.bar(
                    to,
                    [left + pitch * f64::from(segment), top, pitch - 1.5],
                    share - f64::from(segment),
                    color,
                );
            }
            if name_shown {
                let font = Font::new(Face::Sans, 10.5 * self.scale, if held { LANTERN } else { MUTED });
                let name = match score {
                    1..Tuning::ITEM_SCORE => format!("{} {score}/{}", item.name(), Tuning::ITEM_SCORE),
                    _ => item.name().into(),
                };
                to.text(&name, self.at(middle, 51.0), font.centered().fitting(width * self.scale));
            }
        }
    }
}
