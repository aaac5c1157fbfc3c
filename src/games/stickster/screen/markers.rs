//! Pointers to the landmarks and fallen friends that are beyond the window, or under its gauges.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::layout::{self, GAUGES, MARGIN, SCORES_WIDTH};
use super::sketch::{fill, stroke};
use super::style::{INK, LIT, seat_color};
use super::things;
use super::touch::STICK_CORNER;
use super::viewport::{Viewport, point_of};
use crate::engine::paint::{Painter, Sprite};
use crate::engine::ui::{Marks, square};
use crate::games::stickster::rules::{Location, ThingKind, View};

const RADIUS: f64 = 12.0;
/// For the open ladder and the fallen.
const URGENT_RADIUS: f64 = 18.0;
/// A marker backs away from a gauge in steps this long.
const STEP: f64 = 2.0;

struct Window<'a> {
    viewport: &'a Viewport,
    covered: Vec<Rect>,
}

/// `scores_bottom` is where the scraps at the top right end.
pub fn draw(to: &mut dyn Painter, viewport: &Viewport, view: &View, scores_bottom: f64, touch: bool) {
    let Some(chase) = &view.chase else { return };
    let window = Window::new(viewport, scores_bottom, touch);
    // The shut ladder is no use yet.
    for (kind, radius) in
        [(ThingKind::Inkwell, RADIUS), (ThingKind::Blot, RADIUS), (ThingKind::Ladder, URGENT_RADIUS)]
    {
        for at in chase.places_of(kind) {
            if let Some(area) = window.point_to(to, at, radius) {
                things::icon(to, area, kind);
            }
        }
    }
    for fallen in &chase.fallen {
        if let Some(area) = window.point_to(to, fallen.at, URGENT_RADIUS) {
            let mut cross = BezPath::new();
            cross.cross(area.center(), Vec2::new(area.width() / 3.0, 0.0));
            stroke(to, &cross, seat_color(fallen.seat), area.width() / 4.0);
        }
    }
}

impl<'a> Window<'a> {
    fn new(viewport: &'a Viewport, scores_bottom: f64, touch: bool) -> Self {
        let Rect { x1: width, y1: height, .. } = viewport.bounds;
        let scale = layout::scale(viewport);
        let mut covered = vec![
            (GAUGES * scale).to_rect() + Vec2::new(MARGIN, MARGIN),
            Rect::new(width - MARGIN - SCORES_WIDTH * scale, 0.0, width, scores_bottom),
        ];
        covered.extend(layout::map_area(viewport, touch, scores_bottom));
        if touch {
            let stick = Rect::new(0.0, height - STICK_CORNER, STICK_CORNER, height);
            covered.extend([stick, stick + Vec2::new(width - STICK_CORNER, 0.0)]);
        }
        Self { viewport, covered }
    }

    fn is_covered(&self, point: Point, margin: f64) -> bool {
        self.covered.iter().any(|area| area.inset(margin).contains(point))
    }

    /// Draws a blank marker for a place that cannot be seen, and gives the area for its icon.
    fn point_to(&self, to: &mut dyn Painter, at: Location, radius: f64) -> Option<Rect> {
        let viewport = self.viewport;
        let target = viewport.at(point_of(at));
        if viewport.bounds.contains(target) && !self.is_covered(target, 0.0) {
            return None;
        }
        let toward = target - viewport.player;
        let out = Vec2::from_angle(toward.atan2());
        let margin = radius * 1.9;
        let mut reach = viewport.reach(out, viewport.bounds.inset(-margin)).min(toward.hypot());
        while reach > viewport.tile && self.is_covered(viewport.player + out * reach, margin) {
            reach -= STEP;
        }
        let center = viewport.player + out * reach;
        let mut pointer = BezPath::new();
        pointer.dart(center + out * radius * 1.15, out * radius * 0.7);
        stroke(to, &pointer, INK, 3.0);
        fill(to, &pointer, LIT);
        to.sprite(Sprite::square("marker", 0), square(center, 2.2 * radius), &|to| {
            to.disc(Point::ZERO, 49.0, INK);
            to.disc(Point::ZERO, 44.0, LIT);
        });
        Some(square(center, radius * 1.55))
    }
}
