//! The three cards by the board: mana, the ghost, and the treasures.

use kurbo::{Point, Rect};

use super::art::{self, DINGHY, DROP, WEIGHT, WISP};
use super::layout::Layout;
use super::palette::{self, LANTERN, MANA, MUTED, NIGHT, PANEL, RED, TEXT};
use super::shapes::{bold, rounded_rect};
use crate::engine::paint::{Color, Face, Font, Painter, Pen, Sprite};
use crate::engine::ui::bar_fill;
use crate::games::swamp::rules::{Item, Tuning, World, lessons};
use crate::games::swamp::words::gauges as words;

/// A card is designed this tall, and at least this wide, then scaled.
const HEIGHT: f64 = 60.0;
const NARROWEST: f64 = 118.0;
const MARGIN: f64 = 7.0;
/// A card that is wider than this inside has room for longer captions.
const WIDE: f64 = 180.0;
const SEGMENTS: i32 = 4;
const DRAG_WARNING_STEPS: i32 = 7;

pub struct Card {
    origin: Point,
    pub scale: f64,
    /// Inside the margins, in the design's units.
    pub width: f64,
}

pub fn draw(to: &mut dyn Painter, layout: &Layout, world: &World) {
    let ghost = [world.possessed.into(), world.ghost_bar, world.ghost_supply];
    let [first, second, third] = layout.gauges;
    mana_card(to, first, world, false);
    // A lesson shows only what it is about.
    if !world.is_lesson() || matches!(world.lesson, lessons::LIGHT | lessons::DINGHY) {
        card(to, "next ghost", second, &ghost, &|card, to| card.ghost(to, world));
    }
    if !world.is_lesson() || matches!(world.lesson, lessons::SPOOK | lessons::SAIL) {
        card(to, "treasures", third, &world.scores, &|card, to| card.treasures(to, world));
    }
}

pub fn mana_card(to: &mut dyn Painter, place: Rect, world: &World, is_night: bool) {
    let charging = world.charger().is_some().into();
    let drag_in = steps_to_drag(world).unwrap_or(0);
    let figures = [
        world.mana,
        world.most_mana(),
        world.mana_bar,
        world.drag,
        drag_in,
        world.lit_harbors(),
        world.gain(),
        charging,
    ];
    card(to, "mana", place, &figures, &|card, to| card.mana(to, world, is_night));
}

/// Once it is near enough to matter.
fn steps_to_drag(world: &World) -> Option<i32> {
    Some(Tuning::STEPS_TO_DRAG - world.step_count).filter(|&steps| steps <= DRAG_WARNING_STEPS)
}

/// Drawn afresh only when one of the `figures` that it shows has changed.
pub fn card(
    to: &mut dyn Painter,
    name: &'static str,
    place: Rect,
    figures: &[i32],
    content: &dyn Fn(&Card, &mut dyn Painter),
) {
    let version = Sprite::version_of(figures.iter().copied());
    to.sprite(Sprite::still(name, version, place), place, &|to| {
        let scale = (place.height() / HEIGHT).min(place.width() / NARROWEST).max(0.1);
        let plate = rounded_rect(place.inset(-0.5), 9.0);
        to.fill(&plate, PANEL);
        to.stroke(&plate, Pen::new(TEXT.alpha(0.12), 1.0));
        let origin = Point::new(place.x0 + MARGIN * scale, place.center().y - HEIGHT * scale / 2.0);
        content(&Card { origin, scale, width: place.width() / scale - 2.0 * MARGIN }, to);
    });
}

impl Card {
    pub fn at(&self, x: f64, y: f64) -> Point {
        self.origin + (x * self.scale, y * self.scale)
    }

    fn is_wide(&self) -> bool {
        self.width > WIDE
    }

    pub fn bar(&self, to: &mut dyn Painter, [left, top, width]: [f64; 3], share: f64, color: Color) {
        let track = Rect::from_origin_size((left, top), (width, 6.0));
        let shape =
            |part: Rect| rounded_rect(part.scale_from_origin(self.scale) + self.origin.to_vec2(), 9.0);
        to.fill(&shape(track), NIGHT);
        to.stroke(&shape(track), Pen::new(color.alpha(0.3), 1.0));
        if share > 0.0 {
            to.fill(&shape(bar_fill(track, share.min(1.0))), color);
        }
    }

    pub fn title(&self, to: &mut dyn Painter, text: &str, width: f64, color: Color) {
        to.text(text, self.at(0.0, 14.0), bold(13.0 * self.scale, color).fitting(width * self.scale));
    }

    pub fn caption(&self, to: &mut dyn Painter, text: &str, color: Color) {
        let font = Font::new(Face::Sans, 10.5 * self.scale, color).fitting(self.width * self.scale);
        to.text(text, self.at(0.0, 50.0), font);
    }

    fn mana(&self, to: &mut dyn Painter, world: &World, is_night: bool) {
        let pitch = if self.is_wide() { 16.0 } else { 9.5 };
        let most = world.most_mana();
        let color = if world.mana < 1 { RED } else { TEXT };
        self.title(to, &words::mana_title(world), self.width - pitch * f64::from(most) - 2.0, color);
        for drop in 0..most {
            let at = self.at(self.width - pitch * (f64::from(most - drop) - 0.5), 13.0);
            DROP.show_faded(to, at, pitch * 1.25 * self.scale, if drop < world.mana { 1.0 } else { 0.18 });
        }
        if world.gain() > 0 {
            let share = f64::from(world.mana_bar) / f64::from(Tuning::FULL_BAR);
            self.bar(to, [0.0, 27.0, self.width], share, MANA);
        }
        for weight in 0..world.drag {
            WEIGHT.show(to, self.at(self.width - 7.0 - 10.0 * f64::from(weight), 37.0), 11.0 * self.scale);
        }
        let caption = words::mana_caption(world, steps_to_drag(world), !is_night, self.is_wide());
        self.caption(to, &caption, if world.charger().is_some() && world.gain() > 0 { MANA } else { MUTED });
    }

    fn ghost(&self, to: &mut dyn Painter, world: &World) {
        let (color, icon, icon_y) =
            if world.possessed { (palette::WISP, WISP, 13.0) } else { (TEXT, DINGHY, 8.0) };
        self.title(to, words::ghost_title(world), self.width - 24.0, color);
        icon.show(to, self.at(self.width - 11.0, icon_y), 21.0 * self.scale);
        let share = f64::from(world.ghost_bar) / f64::from(Tuning::FULL_BAR);
        self.bar(to, [0.0, 27.0, self.width], share, palette::WISP);
        self.caption(to, &words::ghost_caption(world, self.is_wide()), MUTED);
    }

    fn treasures(&self, to: &mut dyn Painter, world: &World) {
        let column = (self.width + 5.0) / 3.0;
        for (index, item) in (0..).zip(Item::ALL) {
            let left = column * f64::from(index);
            let width = column - 5.0;
            let middle = left + width / 2.0;
            let held = world.holds(item);
            let name_shown = self.is_wide();
            let (height, side) = if name_shown { (18.0, 29.0) } else { (23.0, 26.0) };
            if held {
                to.glow(self.at(middle, height), 24.0 * self.scale, LANTERN.alpha(0.6));
                art::item(item).show(to, self.at(middle, height), 29.0 * self.scale);
            } else {
                let carrier_at = self.at(middle - width * 0.19, height);
                let item_at = self.at(middle + width * 0.25, height + 3.0);
                art::human(to, item.carrier(), None, carrier_at, side * self.scale);
                art::item(item).show(to, item_at, side * 0.7 * self.scale);
            }
            let pitch = (width + 1.5) / f64::from(SEGMENTS);
            let top = if name_shown { 36.0 } else { 45.0 };
            let score = world.scores[item as usize];
            let share = f64::from(score * SEGMENTS) / f64::from(Tuning::ITEM_SCORE);
            // Nearly won must not look like won.
            let (share, color) =
                if held { (share, LANTERN) } else { (share.min(f64::from(SEGMENTS) - 0.5), MUTED) };
            for segment in (0..SEGMENTS).map(f64::from) {
                self.bar(to, [left + pitch * segment, top, pitch - 1.5], share - segment, color);
            }
            if name_shown {
                let font = Font::new(Face::Sans, 10.5 * self.scale, if held { LANTERN } else { MUTED });
                let name = words::treasure(world, item);
                to.text(&name, self.at(middle, 51.0), font.centered().fitting(width * self.scale));
            }
        }
    }
}
