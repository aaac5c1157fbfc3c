//! Walls, as a pen line along the floor's edge with hatching behind it. They are drawn at 100 to a tile.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, BezPath, Point, Rect};

use super::paper::Paper;
use super::sketch::{fill, jitter, line, stroke};
use super::survey::Survey;
use super::viewport::{Viewport, on_sheet};
use crate::engine::paint::{Layer, Painter, Sprite};
use crate::engine::random::Random;
use crate::engine::ui::{Marks, square};
use crate::games::stickster::rules::{Location, Tile, Way};

/// How far from a tile's centre its walls run. Passages are drawn wider than walls, to give figures room.
pub const EDGE: f64 = 64.0;
/// Hatching reaches the middle of a wall, so it tells nothing of what lies behind.
const MIDDLE: f64 = 100.0;
const HATCH_GAP: f64 = 20.0;
const LINE_WIDTH: f64 = 9.0;

/// One side of a tile, described as if it were the north side.
struct Face {
    turn: Affine,
    /// How far its line runs to the left and to the right.
    ends: [f64; 2],
    seed: u64,
}

fn quarter_turns(side: u32) -> Affine {
    Affine::rotate(FRAC_PI_2 * f64::from(side))
}

fn faces(survey: &Survey, floors: &[Location]) -> Vec<Face> {
    let mut faces = Vec::new();
    for &tile in floors {
        for (side, way) in (0..).zip(Way::STRAIGHT).filter(|&(_, way)| survey.has_wall(tile, way)) {
            let end =
                |toward| match (survey.has_wall(tile, toward), survey.has_wall(tile.toward(toward), way)) {
                    (true, _) => EDGE,
                    (false, true) => 50.0,
                    (false, false) => MIDDLE - EDGE,
                };
            faces.push(Face {
                turn: Affine::translate(on_sheet(tile).to_vec2()) * quarter_turns(side),
                ends: [end(way.left()), end(way.right())],
                seed: tile.index().unwrap_or(0) as u64 * 4 + u64::from(side),
            });
        }
    }
    faces
}

/// Draws the walls of `floors` that touch an area.
pub fn draw(to: &mut dyn Painter, paper: &Paper, survey: &Survey, floors: &[Location], area: Rect) {
    let mut faces = faces(survey, floors);
    let whole_band = Rect::new(-MIDDLE, -MIDDLE, MIDDLE, -EDGE).inflate(2.0, LINE_WIDTH);
    faces.retain(|face| face.turn.transform_rect_bbox(whole_band).overlaps(area));
    let mut firm = BezPath::new();
    let mut loose = BezPath::new();
    for face in &faces {
        let [left, right] = face.ends.map(|end| if end == EDGE { MIDDLE } else { end });
        hatch(to, paper, face.turn.transform_rect_bbox(Rect::new(-left, -MIDDLE, right, -EDGE)));

        // Strokes wobble, but always meet the next tile's.
        let mut random = Random::new(face.seed);
        let [left, right] = face.ends;
        for (path, stray, overshoot) in [(&mut firm, 6.0, 0.0), (&mut loose, 17.0, 11.0)] {
            let mut wobble = |x: f64| face.turn * Point::new(x, -EDGE + stray * jitter(&mut random));
            path.move_to(face.turn * Point::new(-left - overshoot, -EDGE));
            path.curve_to(wobble(-15.0), wobble(15.0), face.turn * Point::new(right + overshoot, -EDGE));
        }
    }
    if !faces.is_empty() {
        stroke(to, &loose, paper.ink.alpha(0.7), LINE_WIDTH / 3.0);
        stroke(to, &firm, paper.ink, LINE_WIDTH);
    }
}

/// The strokes lie on one lattice, so they join from one band to the next.
fn hatch(to: &mut dyn Painter, paper: &Paper, band: Rect) {
    let sprite =
        Sprite { canvas: square(Point::ZERO, 300.0), ..Sprite::square("hatch", paper.number.into()) };
    let center = (band.center().to_vec2() / 100.0).round() * 100.0;
    to.within(Layer::clipped(band.inflate(1.0, 1.0)), |to| {
        to.sprite(sprite.opaque(), sprite.canvas + center, &|to| {
            let mut strokes = BezPath::new();
            for index in -15..=15 {
                let x = HATCH_GAP * f64::from(index);
                strokes.segment(Point::new(x - 160.0, 160.0), Point::new(x + 160.0, -160.0));
            }
            to.fill(&sprite.canvas, paper.wall);
            stroke(to, &strokes, paper.ink.alpha(0.62), 4.0);
        });
    });
}

/// Each hit breaks a wider chip out of a wall.
pub fn cracks(to: &mut dyn Painter, viewport: &Viewport, tile: &Tile) {
    let paper = viewport.paper;
    for (side, &hits) in (0..).zip(&tile.cracks).filter(|(_, hits)| **hits > 0) {
        let sprite = Sprite::square("crack", (side * 8 + u32::from(hits)) * 16 + u32::from(paper.number));
        let place = square(viewport.square(tile.x, tile.y).center(), viewport.tile * 3.0);
        to.sprite(sprite, place, &|to| {
            let mut random = Random::new(5);
            let mouth = 2.0 + 2.5 * f64::from(hits);
            let depth = 9.0 + 3.0 * f64::from(hits);
            let kinks = 2 + 2 * hits;
            let kink = |index: u8| {
                let x = mouth * (2.0 * f64::from(index) / f64::from(kinks) - 1.0);
                let share = match index {
                    _ if index == 0 || index == kinks => 0.0,
                    _ if index.is_multiple_of(2) => 0.35,
                    _ => 0.85 + 0.15 * jitter(&mut random),
                };
                Point::new(x, (LINE_WIDTH / 2.0 - EDGE) / 3.0 - depth * share)
            };
            let chip = quarter_turns(side) * line(&(0..=kinks).map(kink).collect::<Vec<_>>());
            fill(to, &chip, paper.floor);
            stroke(to, &chip, paper.ink, 1.3);
        });
    }
}
