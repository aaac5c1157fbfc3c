//! The mark in the corner of each sheet of many: its letter, its count, and whether it is won or failed.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::sheet::{LETTER_WIDTH, Sheet};
use crate::engine::paint::{Align, Font, Painter, Pen, polyline};
use crate::engine::ui::Marks;
use crate::games::group::rules::{GoalState, View};
use crate::games::group::words::{goals, signs};

/// From the sheet's edges, in CSS pixels.
const MARGIN: f64 = 4.0;
const LEAST_TYPE: f64 = 11.0;
const FRAME_WIDTH: f64 = 3.0;

/// `view` is that of the one sheet.
pub fn draw(to: &mut dyn Painter, sheet: &Sheet, view: &View) {
    if sheet.is_thumbnail() {
        return;
    }
    let colors = sheet.colors;
    let state = view.goals[0];
    let (plate_color, ink) = match state {
        GoalState::Open => (colors.halo.alpha(0.88), colors.line),
        GoalState::Met => (colors.home, colors.halo),
        GoalState::Failed(_) => (colors.harm, colors.halo),
    };
    if state != GoalState::Open {
        to.stroke(&sheet.bounds.inset(-FRAME_WIDTH / 2.0), Pen::new(plate_color, FRAME_WIDTH));
    }

    let lettering = sheet.lettering(ink);
    let size = lettering.size.max(LEAST_TYPE);
    let height = size * 1.7;
    let count = goals::sheet_count(view);
    let words_width = size * LETTER_WIDTH * count.chars().count() as f64;
    let mark_width = if state == GoalState::Open { 0.0 } else { size * 1.2 };
    let corner = sheet.bounds.origin() + Vec2::new(MARGIN, MARGIN);
    let plate = Rect::from_origin_size(corner, (height + words_width + mark_width + size * 0.9, height));
    let middle = plate.center().y;
    to.fill(&plate.to_rounded_rect(height / 2.0), plate_color);

    let roundel = Point::new(plate.x0 + height / 2.0, middle);
    let letter = signs::letter(sheet.index as usize).to_string();
    to.disc(roundel, height / 2.0 - 1.5, ink);
    to.text(&letter, roundel, Font { size: size * 1.1, color: plate_color.opaque(), ..lettering });
    let font = Font { size, align: Align::Left, ..lettering }.fitting(words_width);
    to.text(&count, Point::new(plate.x0 + height + size * 0.3, middle), font);

    let center = Point::new(plate.x1 - size * 0.95, middle);
    let pen = Pen::new(ink, size * 0.18);
    match state {
        GoalState::Open => {}
        GoalState::Met => {
            let tick = [(-0.35, 0.0), (-0.1, 0.28), (0.38, -0.3)].map(|it| center + Vec2::from(it) * size);
            to.stroke(&polyline(tick), pen);
        }
        GoalState::Failed(_) => {
            let mut cross = BezPath::new();
            cross.cross(center, Vec2::new(0.28, 0.28) * size);
            to.stroke(&cross, pen);
        }
    }
}
