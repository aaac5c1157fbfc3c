//! The sizes and places of the scraps of paper that lie over the maze.

use kurbo::{Rect, Size};

use super::touch::STICK_CORNER;
use super::viewport::Viewport;
use crate::engine::Frame;
use crate::games::stickster::rules::{ChaseMode, RANGE, View};

pub const MARGIN: f64 = 6.0;
/// The scrap with the player's location, gun, timer and tracker.
pub const GAUGES: Size = Size::new(150.0, 96.0);
pub const SCORES_WIDTH: f64 = 150.0;
/// A room keeps the scores of many more people than it seats.
pub const MAX_SCORE_ROWS: usize = 14;

/// The most of the canvas's height that the gauges take.
const MAX_GAUGES_SHARE: f64 = 0.4;
/// Below this the words could not be read, so the scraps had better overlap.
const SMALLEST_SCALE: f64 = 0.6;
/// The scale is 1 on a canvas whose shorter side is this long, and follows that side within these limits.
const FULL_SCALE_SIDE: f64 = 440.0;
const MIN_USUAL_SCALE: f64 = 0.86;
const MAX_USUAL_SCALE: f64 = 1.3;
const MIN_MAP_SIDE: f64 = 90.0;
const MIN_WIDTH_FOR_ALL_SCORES: f64 = 600.0;

/// Whether every score can be listed without hiding the maze.
pub fn fits_all_scores(frame: &Frame, view: &View) -> bool {
    !frame.touch && view.screens == 1 && frame.width > MIN_WIDTH_FOR_ALL_SCORES
}

/// A chase has a gauge of its own for a player who is alone, and a Descent's players are no rivals.
pub fn lists_scores(view: &View, shows_all: bool) -> bool {
    match &view.chase {
        None => true,
        Some(chase) => {
            view.par_to_match().is_none()
                && (chase.mode == ChaseMode::Skirmish || (shows_all && view.roster.len() > 1))
        }
    }
}

/// Of the scraps and their words.
pub fn scale(viewport: &Viewport) -> f64 {
    viewport.text_scale.grow(usual_scale(viewport), largest_scale(viewport))
}

/// The scale at which the gauges and the scores just fit side by side, and keep above the player.
fn largest_scale(viewport: &Viewport) -> f64 {
    let across = (viewport.bounds.width() - 3.0 * MARGIN) / (GAUGES.width + SCORES_WIDTH);
    let down = viewport.bounds.height() * MAX_GAUGES_SHARE / GAUGES.height;
    across.min(down).max(SMALLEST_SCALE)
}

fn usual_scale(viewport: &Viewport) -> f64 {
    let wanted = viewport.bounds.size().min_side() / FULL_SCALE_SIDE;
    wanted.clamp(MIN_USUAL_SCALE, MAX_USUAL_SCALE).min(largest_scale(viewport))
}

/// Under the gauges. With touch sticks in the corners, it goes under the scores or between the sticks.
/// `None` if it would hide anything in sight.
pub fn map_area(viewport: &Viewport, touch: bool, scores_bottom: f64) -> Option<Rect> {
    let Size { width, height } = viewport.bounds.size();
    let sight = viewport.tile * (f64::from(RANGE) + 0.5);
    let square = |x: f64, y: f64, side: f64| Rect::from_origin_size((x, y), (side, side));

    let side = GAUGES.width * usual_scale(viewport);
    let fits_beside_sight = viewport.center.x >= side + sight;
    match (fits_beside_sight, touch) {
        (true, false) => Some(square(MARGIN, 2.0 * MARGIN + GAUGES.height * scale(viewport), side)),
        (true, true) => {
            let area = square(width - MARGIN - side, scores_bottom + MARGIN, side);
            (area.y1 <= height - STICK_CORNER).then_some(area)
        }
        (false, true) => {
            let side = (width - 2.0 * STICK_CORNER).min(STICK_CORNER - 2.0 * MARGIN);
            let area = square((width - side) / 2.0, height - MARGIN - side, side);
            (side >= MIN_MAP_SIDE && area.y0 >= viewport.center.y + sight).then_some(area)
        }
        (false, false) => None,
    }
}
