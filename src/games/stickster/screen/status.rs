//! What lies over the maze: the gauges, the tracker's needle, the scores and the map.

use kurbo::{BezPath, Circle, Point, Rect, Vec2};

use super::layout::{GAUGES, MARGIN, MAX_SCORE_ROWS, SCORES_WIDTH, scale};
use super::style::{INK, LIT, PENCIL, RED, lettering, scrap, seat_color};
use super::viewport::{Viewport, heading, point_of};
use super::{emblems, floor};
use crate::engine::paint::{Color, Layer, Painter, Pen, Sprite, polygon};
use crate::engine::ui::square;
use crate::games::stickster::chart::Chart;
use crate::games::stickster::rules::{CLIP, SIDE, TICKS_PER_SECOND, TrackerReading, View, Way};
use crate::games::stickster::words;

const DIAL: Circle = Circle { center: Point::new(26.0, 73.0), radius: 17.0 };
/// The timer is red for this long.
const LAST_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// In tiles. The needle is no smaller, and no farther out, when he is beyond this.
const FAR: u8 = 30;
/// Newest first.
const TRAIL_ALPHAS: [f64; 3] = [0.3, 0.2, 0.1];
/// Of the map's width.
const MAP_ICON_SHARE: f64 = 0.11;
const SCORE_ROW_HEIGHT: f64 = 17.0;
/// The player's own, and the best of the others.
const FEWEST_SCORE_ROWS: usize = 2;

pub fn gauges(to: &mut dyn Painter, viewport: &Viewport, view: &View) {
    to.within(Layer::placed(Point::new(MARGIN, MARGIN), scale(viewport)), |to| {
        scrap(to, GAUGES.to_rect());
        to.text("at", Point::new(9.0, 16.0), lettering(14.0, PENCIL));
        to.text(&view.me.at.to_string(), Point::new(26.0, 15.0), lettering(19.0, seat_color(view.seat())));
        let timer = lettering(19.0, timer_color(view)).right();
        to.text(&words::timer(view), Point::new(GAUGES.width - 8.0, 15.0), timer);
        gun(to, view);
        reading(to, view, words::STICKSTER);
    });
}

pub fn timer_color(view: &View) -> Color {
    if view.ticks_left() <= LAST_TICKS || view.is_out_of_time() { RED } else { INK }
}

/// The tracker's dial and figures, under a label.
pub fn reading(to: &mut dyn Painter, view: &View, label: &str) {
    dial(to, view);
    to.text(label, Point::new(50.0, 63.0), lettering(14.0, PENCIL));
    let font = lettering(23.0, if view.tracker.is_close() { RED } else { INK }).fitting(92.0);
    to.text(&words::tracker(view.tracker), Point::new(50.0, 80.0), font);
}

pub fn gun(to: &mut dyn Painter, view: &View) {
    let color = seat_color(view.seat());
    for slot in 0..CLIP {
        let dot = Circle::new((17.0 + 23.2 * f64::from(slot), 37.0), 7.0);
        if slot < view.me.dots {
            to.fill(&dot, color);
        } else {
            to.stroke(&dot, Pen::new(PENCIL.alpha(0.6), 1.2));
        }
    }
    if view.me.reload > 0 {
        let done = 1.0 - f64::from(view.me.reload) / f64::from(view.tuning.reload.max(1));
        to.line((10.0, 50.0), (10.0 + 130.0 * done.max(0.0), 50.0), Pen::new(color, 3.0));
    }
}

fn needle(tip: Point, out: Vec2, size: f64) -> BezPath {
    let back = tip - out * size;
    let wing = out.turn_90() * size * 0.5;
    polygon([tip, back + wing, back + out * size * 0.3, back - wing])
}

/// The tracker's face: a needle toward him, or the kind of ladder that leads his way.
fn dial(to: &mut dyn Painter, view: &View) {
    to.stroke(&DIAL, Pen::new(PENCIL, 1.2));
    match view.tracker {
        TrackerReading::NoSignal => to.disc(DIAL.center, 2.0, PENCIL),
        TrackerReading::Level(level) => {
            floor::ladder(to, square(DIAL.center, 30.0), view.way_to_level(level))
        }
        TrackerReading::Near(way, _) => {
            let out = heading(way);
            to.fill(&needle(DIAL.center + out * 13.0, out, 20.0), RED);
        }
    }
}

/// The needle circles the player, larger and nearer as he closes. It trails `recent`, which is oldest first.
pub fn tracker(to: &mut dyn Painter, viewport: &Viewport, view: &View, recent: &[TrackerReading]) {
    if view.stickster.is_some() && !view.is_monster() {
        return;
    }
    let trail = recent.iter().rev().skip(1).zip(TRAIL_ALPHAS);
    for (reading, alpha) in trail.chain([(&view.tracker, 0.9)]) {
        let &TrackerReading::Near(way, distance) = reading else { continue };
        let out = heading(way);
        let far = f64::from(distance.min(FAR)) / f64::from(FAR);
        let tip = viewport.player + out * viewport.tile * (1.7 + 1.1 * far);
        let size = (viewport.tile * (0.85 - 0.3 * far)).max(16.0);
        let needle = needle(tip, out, size);
        to.fill(&needle, RED.alpha(alpha));
        to.stroke(&needle, Pen::new(LIT.alpha(alpha), 1.5));
    }
}

/// The list stands under whatever ends at `above`. Returns where it ends.
pub fn scores(to: &mut dyn Painter, viewport: &Viewport, view: &View, above: f64, shows_all: bool) -> f64 {
    let scale = scale(viewport);
    let rows: Vec<_> =
        view.standings().take(if shows_all { MAX_SCORE_ROWS } else { FEWEST_SCORE_ROWS }).collect();
    let height = 10.0 + SCORE_ROW_HEIGHT * rows.len() as f64;
    let corner = Point::new(viewport.bounds.x1 - MARGIN - SCORES_WIDTH * scale, above + MARGIN);
    to.within(Layer::placed(corner, scale), |to| {
        scrap(to, Rect::new(0.0, 0.0, SCORES_WIDTH, height));
        for (line, (rank, row)) in (0..).zip(rows) {
            let y = 13.5 + SCORE_ROW_HEIGHT * f64::from(line);
            let font = lettering(15.0, seat_color(row.seat));
            to.text(&words::ranked_name(view, rank, row), Point::new(8.0, y), font.fitting(112.0));
            to.text(&row.score.to_string(), Point::new(SCORES_WIDTH - 8.0, y), font.right());
        }
    });
    corner.y + height * scale
}

/// The whole level as remembered, with a chase's landmarks and whoever has fallen.
pub fn map(to: &mut dyn Painter, area: Rect, view: &View, chart: &Chart) {
    // A chase's page is the southwest corner of a level.
    let page = area.inset(-5.0);
    let side = view.chase.as_ref().map_or(SIDE, |chase| chase.side.into());
    let whole = page.width() * f64::from(SIDE) / f64::from(side);
    let overview = Viewport::overview(Rect::new(page.x0, page.y1 - whole, page.x0 + whole, page.y1));
    let level = view.me.at.level;
    let version = chart.revision * 8 + u64::from(level);
    let sprite = Sprite { variant: view.seat().0.into(), ..Sprite::still("map", version, area) };
    scrap(to, area);
    to.sprite(sprite, area, &|to| {
        to.stroke(&floor::remembered_walls(&overview, chart, level), Pen::new(PENCIL, 0.8));
        for (square, way) in floor::remembered_ladders(&overview, chart, level) {
            let tip = if way == Way::Up { -4.5 } else { 4.5 };
            let corners = [(0.0, tip), (4.5, -tip), (-4.5, -tip)];
            to.fill(&polygon(corners.map(|corner| square.center() + Vec2::from(corner))), INK);
        }
    });
    if let Some(chase) = &view.chase {
        let icon = |at| square(overview.at(point_of(at)), area.width() * MAP_ICON_SHARE);
        for thing in chase.things.iter().filter(|thing| thing.kind.is_landmark()) {
            emblems::thing(to, icon(thing.at), thing.kind);
        }
        for fallen in &chase.fallen {
            emblems::life(to, icon(fallen.at), seat_color(fallen.seat));
        }
        to.ring(overview.at(point_of(view.me.at)), 6.0, Pen::new(seat_color(view.seat()), 1.2));
    }
    to.disc(overview.at(point_of(view.me.at)), 3.5, seat_color(view.seat()));
}
