//! Scraps of paper over the maze: place, gun, tracker, timer, scores, map and messages.

use kurbo::{BezPath, Circle, Point, Rect, Size, Vec2};

use super::page::{self, INK, LIT, PENCIL, Page, RED};
use super::touch;
use super::traces::{Line, Traces};
use super::{floor, words};
use crate::engine::paint::{Color, Face, Font, Layer, Painter, Pen, Sprite, polygon, polyline};
use crate::games::stickster::chart::Chart;
use crate::games::stickster::rules::{CLIP, Life, Reading, View, Way};

const MARGIN: f64 = 6.0;
const GEAR: Size = Size::new(150.0, 96.0);
/// The most of the page's height that the gear takes.
const GEAR_SHARE: f64 = 0.4;
/// Below this its words could not be read, so it had better overlap.
const SMALLEST_SCALE: f64 = 0.6;
const DIAL: Circle = Circle { center: Point::new(26.0, 73.0), radius: 17.0 };
const SCORES_WIDTH: f64 = 150.0;
const ROW: f64 = 17.0;
/// A room keeps the scores of many more people than it seats.
pub const MAX_ROWS: usize = 14;

pub const fn lettering(size: f64, color: Color) -> Font {
    Font::new(Face::Mono, size, color).bold()
}

pub fn scrap(to: &mut dyn Painter, rect: Rect) {
    to.fill(&(rect + Vec2::new(2.0, 3.0)), Color::BLACK.alpha(0.25));
    to.fill(&rect, LIT);
}

/// One line on a strip of paper, centred on `at` but kept on the page.
pub fn strip(to: &mut dyn Painter, page: &Page, text: &str, at: Point, font: Font) {
    let width =
        (font.size * (0.6 * text.chars().count() as f64 + 1.0)).min(page.bounds.width() - 2.0 * MARGIN);
    let x = at.x.min(page.bounds.x1 - MARGIN - width / 2.0).max(MARGIN + width / 2.0);
    let rect = Rect::from_center_size((x, at.y), (width, font.size * 1.45));
    to.fill(&rect, LIT.alpha(0.92));
    to.text(text, rect.center(), font.centered().fitting((width - font.size * 0.6).max(1.0)));
}

/// The scale at which the gear and the scores just fit side by side, and keep above the player.
fn largest_scale(page: &Page) -> f64 {
    let across = (page.bounds.width() - 3.0 * MARGIN) / (GEAR.width + SCORES_WIDTH);
    let down = page.bounds.height() * GEAR_SHARE / GEAR.height;
    across.min(down).max(SMALLEST_SCALE)
}

fn usual_scale(page: &Page) -> f64 {
    (page.bounds.size().min_side() / 440.0).clamp(0.86, 1.3).min(largest_scale(page))
}

/// Of the scraps and their words.
pub fn scale(page: &Page) -> f64 {
    page.text_scale.grow(usual_scale(page), largest_scale(page))
}

pub fn gear(to: &mut dyn Painter, page: &Page, view: &View) {
    to.within(Layer::placed(Point::new(MARGIN, MARGIN), scale(page)), |to| {
        scrap(to, GEAR.to_rect());
        let color = page::pen(view.me.figure.seat);
        to.text("at", Point::new(9.0, 16.0), lettering(11.0, PENCIL));
        to.text(&view.me.at.to_string(), Point::new(26.0, 15.0), lettering(15.0, color));
        let timer = lettering(15.0, if view.ticks_left() <= 1800 { RED } else { INK }).right();
        to.text(&view.timer(), Point::new(GEAR.width - 8.0, 15.0), timer);
        for slot in 0..CLIP {
            let dot = Circle::new((17.0 + 23.2 * f64::from(slot), 37.0), 7.0);
            if slot < view.me.dots {
                to.fill(&dot, color)
            } else {
                to.stroke(&dot, Pen::new(PENCIL.alpha(0.6), 1.2))
            }
        }
        if view.me.reload > 0 {
            let done = 1.0 - f64::from(view.me.reload) / f64::from(view.tuning.reload.max(1));
            to.stroke(&polyline([(10.0, 50.0), (10.0 + 130.0 * done.max(0.0), 50.0)]), Pen::new(color, 3.0));
        }
        let close = matches!(view.tracker, Reading::Near(_, ..=10));
        dial(to, view);
        to.text("the Stickster", Point::new(50.0, 63.0), lettering(11.0, PENCIL));
        let font = lettering(18.0, if close { RED } else { INK }).fitting(92.0);
        to.text(&words::reading(view.tracker), Point::new(50.0, 80.0), font);
    });
}

fn needle(tip: Point, out: Vec2, size: f64) -> BezPath {
    let (back, wing) = (tip - out * size, out.turn_90() * size * 0.5);
    polygon([tip, back + wing, back + out * size * 0.3, back - wing])
}

/// The tracker's face: a needle toward him, or the kind of ladder that leads his way.
fn dial(to: &mut dyn Painter, view: &View) {
    to.stroke(&DIAL, Pen::new(PENCIL, 1.2));
    match view.tracker {
        Reading::NoSignal => to.fill(&Circle::new(DIAL.center, 2.0), PENCIL),
        Reading::Level(level) => {
            floor::ladder(to, Rect::from_center_size(DIAL.center, (30.0, 30.0)), words::way_to(view, level));
        }
        Reading::Near(way, _) => {
            let out = page::heading(way);
            to.fill(&needle(DIAL.center + out * 13.0, out, 20.0), RED);
        }
    }
}

/// The needle circles the player, larger and nearer as he closes, and trails its last readings.
pub fn tracker(to: &mut dyn Painter, page: &Page, view: &View, traces: &Traces) {
    let old = traces.readings.iter().rev().skip(1).zip([0.3, 0.2, 0.1]);
    for (reading, alpha) in old.chain([(&view.tracker, 0.9)]).filter(|_| view.stickster.is_none()) {
        let &Reading::Near(way, distance) = reading else { continue };
        let (out, far) = (page::heading(way), f64::from(distance.min(30)) / 30.0);
        let (tip, size) =
            (page.center + out * page.tile * (1.7 + 1.1 * far), (page.tile * (0.85 - 0.3 * far)).max(16.0));
        let needle = needle(tip, out, size);
        to.fill(&needle, RED.alpha(alpha));
        to.stroke(&needle, Pen::new(LIT.alpha(alpha), 1.5));
    }
}

/// Only the player and the leader, unless `all` are asked for. Returns where the list ends.
pub fn scores(to: &mut dyn Painter, page: &Page, view: &View, all: bool) -> f64 {
    let scale = scale(page);
    let rows: Vec<_> = view.standings().take(if all { MAX_ROWS } else { 2 }).collect();
    let height = 10.0 + ROW * rows.len() as f64;
    to.within(
        Layer::placed(Point::new(page.bounds.x1 - MARGIN - SCORES_WIDTH * scale, MARGIN), scale),
        |to| {
            scrap(to, Rect::new(0.0, 0.0, SCORES_WIDTH, height));
            for (line, (rank, row)) in (0..).zip(rows) {
                let (y, font) = (13.5 + ROW * f64::from(line), lettering(12.0, page::pen(row.seat)));
                to.text(
                    &format!("{rank}. {}", words::listed(view, row)),
                    Point::new(8.0, y),
                    font.fitting(112.0),
                );
                to.text(&row.score.to_string(), Point::new(SCORES_WIDTH - 8.0, y), font.right());
            }
        },
    );
    MARGIN + height * scale
}

/// Under the gear. With thumbs in the corners, it goes between them or under the scores.
pub fn map_place(page: &Page, touch: bool, scores_end: f64) -> Option<Rect> {
    let (Size { width, height }, scale, sight) = (page.bounds.size(), scale(page), page.tile * 7.5);
    let (side, between_thumbs) = (GEAR.width * usual_scale(page), width - 2.0 * touch::CORNER);
    let square = |x: f64, y: f64, side: f64| Rect::from_origin_size((x, y), (side, side));
    if page.center.x >= side + sight {
        return match touch {
            true => Some(square(width - MARGIN - side, scores_end + MARGIN, side))
                .filter(|place| place.y1 <= height - touch::CORNER),
            false => Some(square(MARGIN, 2.0 * MARGIN + GEAR.height * scale, side)),
        };
    }
    let side = between_thumbs.min(touch::CORNER - 2.0 * MARGIN);
    let place = square((width - side) / 2.0, height - MARGIN - side, side);
    (touch && side >= 90.0 && place.y0 >= page.center.y + sight).then_some(place)
}

/// The whole level as remembered.
pub fn map(to: &mut dyn Painter, rect: Rect, view: &View, chart: &Chart) {
    let (overview, level) = (Page::overview(rect.inset(-5.0)), view.me.at.level);
    scrap(to, rect);
    to.sprite(Sprite::still("map", chart.revision * 8 + u64::from(level), rect), rect, &|to| {
        to.stroke(&floor::remembered(&overview, chart, level), Pen::new(PENCIL, 0.8));
        for (square, way) in floor::remembered_ladders(&overview, chart, level) {
            let point = if way == Way::Up { -4.5 } else { 4.5 };
            to.fill(
                &polygon(
                    [(0.0, point), (4.5, -point), (-4.5, -point)]
                        .map(|corner| square.center() + Vec2::from(corner)),
                ),
                INK,
            );
        }
    });
    to.fill(&Circle::new(overview.at(page::spot(view.me.at)), 3.5), page::pen(view.me.figure.seat));
}

/// Messages gather at the bottom left, and captions at the bottom right; on a narrow page, one above the other.
pub fn lines(to: &mut dyn Painter, page: &Page, messages: &[Line], captions: &[Line], touch: bool) {
    let size = 12.0 * scale(page);
    let letters = ((page.bounds.width() - 4.0 * MARGIN) / (size * 0.6)).clamp(8.0, 52.0) as usize;
    // Clear of the thumbs: above them on an upright phone, and between them on its side.
    let (thumb, upright) =
        (if touch { touch::CORNER } else { 0.0 }, page.bounds.height() > page.bounds.width());
    let (floor, inset) =
        if upright { (page.bounds.y1 - size - thumb, 0.0) } else { (page.bounds.y1 - size, thumb) };
    let mut y = floor;
    for (lines, side) in [(messages, -1.0), (captions, 1.0)] {
        y = if page.bounds.width() > 700.0 { floor } else { y };
        for line in lines.iter().rev().take(if touch && !upright { 2 } else { usize::MAX }) {
            for part in words::wrapped(&line.text, letters).iter().rev() {
                let x = page.center.x
                    + side * (page.center.x - inset - size * (0.3 * part.chars().count() as f64 + 0.5));
                strip(to, page, part, Point::new(x, y), lettering(size, line.color));
                y -= size * 1.55;
            }
        }
    }
}

/// Above the player's head: what they have just done or suffered, and the wait after a death.
pub fn headline(to: &mut dyn Painter, page: &Page, view: &View, traces: &Traces) {
    let (size, at) = (17.0 * scale(page), page.center - Vec2::new(0.0, page.tile * 3.4));
    if let Life::Dead(until) = view.me.life {
        to.fill(&page.bounds, INK.alpha(0.3));
        let text = format!("Redrawn in {}", until.saturating_sub(view.now).div_ceil(60).max(1));
        strip(to, page, &text, at + Vec2::new(0.0, size * 1.45), lettering(size * 0.8, INK));
    }
    if let Some(line) = &traces.headline {
        strip(to, page, &line.text, at, lettering(size, line.color));
    }
}
