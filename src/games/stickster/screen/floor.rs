//! Paper, the floor in sight with its pen borders, and the pencil map of what was seen before.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, BezPath, Ellipse, Point, Rect, Shape};

use super::style::{INK, LADDER, LIT, PENCIL, RED};
use super::viewport::Viewport;
use crate::engine::paint::{Ink, Layer, Painter, Pen, Sprite, polyline, rgb};
use crate::engine::random::Random;
use crate::games::stickster::chart::Chart;
use crate::games::stickster::rules::{Location, Sight, Tile, Way};

/// How far from a tile's centre its borders run, in a sprite from -50 to 50.
const EDGE: f64 = 45.0;
/// The border of a tile that is open all round.
const NO_BORDER: u8 = u8::MAX;
/// Each border is drawn in this many ways, so that a long wall does not repeat.
const WOBBLES: u32 = 3;

/// Lit by one lamp, above the player.
pub fn paper(to: &mut dyn Painter, viewport: &Viewport) {
    to.sprite(Sprite::still("paper", 0, viewport.bounds).opaque(), viewport.bounds, &|to| {
        let stops = [(0.0, rgb(0xd3c9ae)), (0.4, rgb(0xb7ab8e)), (0.75, rgb(0x6b614e)), (1.0, rgb(0x2b261e))];
        to.fill(
            &viewport.bounds,
            Ink::Radial { center: viewport.center, radius: viewport.tile * 17.0, stops: &stops },
        );
    });
}

pub fn ruled_lines(to: &mut dyn Painter, viewport: &Viewport) {
    let Rect { x0, y0, x1, y1 } = viewport.bounds;
    let top = viewport.at(Point::ZERO).y.rem_euclid(viewport.tile);
    let heights = (0..=(y1 / viewport.tile) as u32).map(|line| top + viewport.tile * f64::from(line));
    to.rules(&heights.map(|y| Rect::new(x0, y, x1, y)).collect::<Vec<_>>(), rgb(0x3d6fb8).alpha(0.24));
    let margin = viewport.at(Point::new(0.4, 0.0)).x;
    to.line((margin, y0), (margin, y1), Pen::new(RED.alpha(0.45), 1.5));
}

pub fn light(to: &mut dyn Painter, viewport: &Viewport, sight: &Sight) {
    let tiles = &sight.tiles;
    for tile in tiles {
        for (side, way) in (0..).zip(Way::STRAIGHT) {
            let beyond = Location::new(tile.x, tile.y, sight.from.level).toward(way);
            if tile.opens(way) && !sight.sees(beyond) {
                spill(to, viewport.square(beyond.x, beyond.y), side);
            }
        }
    }
    let runs = tiles.chunk_by(|a, b| a.y == b.y && a.x + 1 == b.x);
    let strip = |run: &[Tile]| {
        viewport.square(run[0].x, run[0].y).union(viewport.square(run[run.len() - 1].x, run[0].y))
    };
    to.fill(&runs.flat_map(|run| strip(run).path_elements(1.0)).collect::<BezPath>(), LIT);
}

/// Light fading into an opening. It tells nothing that the missing border did not.
fn spill(to: &mut dyn Painter, square: Rect, side: u32) {
    let sprite = Sprite::square("spill", side);
    to.sprite(sprite, square, &|to| {
        let [from, far] = [50.0, -35.0].map(|y| quarter_turns(side) * Point::new(0.0, y));
        to.fill(
            &sprite.canvas,
            Ink::Linear { from, to: far, stops: &[(0.0, LIT.alpha(0.9)), (1.0, LIT.alpha(0.0))] },
        );
    });
}

pub fn borders(to: &mut dyn Painter, viewport: &Viewport, tiles: &[Tile]) {
    for tile in tiles {
        let square = viewport.square(tile.x, tile.y);
        if tile.border != NO_BORDER {
            let wobble = (tile.x * 7 + tile.y * 13) as u32 % WOBBLES;
            let variant = u32::from(tile.border) * 4 + wobble;
            to.sprite(Sprite::square("border", variant), square, &|to| border(to, tile, variant));
        }
        for (side, &hits) in (0..).zip(&tile.cracks).filter(|(_, hits)| **hits > 0) {
            let sprite = Sprite::square("crack", side * 8 + u32::from(hits));
            to.sprite(sprite, square.inflate(viewport.tile / 2.0, viewport.tile / 2.0), &|to| {
                crack(to, side, hits)
            });
        }
        if let Some(way) = tile.ladder {
            ladder(to, square, way);
        }
    }
}

fn quarter_turns(side: u32) -> Affine {
    Affine::rotate(FRAC_PI_2 * f64::from(side))
}

/// Each side is drawn as if it were north. Strokes wobble, but always meet the next tile's at the edge.
fn border(to: &mut dyn Painter, tile: &Tile, variant: u32) {
    let mut random = Random::new(variant.into());
    for (side, way) in (0..).zip(Way::STRAIGHT) {
        let end = |toward| if tile.opens(toward) { 50.0 } else { EDGE + 2.0 };
        if !tile.opens(way) {
            for (width, alpha, stray) in [(7.0, 1.0, 11.0), (2.5, 0.6, 20.0)] {
                let mut wobble = |x: f64| (x, -EDGE + (random.fraction() - 0.35) * stray);
                let mut line = polyline([(-end(way.left()), -EDGE)]);
                line.curve_to(wobble(-17.0), wobble(17.0), (end(way.right()), -EDGE));
                to.stroke(&(quarter_turns(side) * line), Pen::new(INK.alpha(alpha), width));
            }
        } else if tile.opens(way.right()) && !tile.opens(way.half_right()) {
            to.stroke(
                &(quarter_turns(side) * polyline([(EDGE, -50.0), (EDGE, -EDGE), (50.0, -EDGE)])),
                Pen::new(INK, 7.0),
            );
        }
    }
}

/// In a sprite two tiles wide, since cracks run into the wall.
fn crack(to: &mut dyn Painter, side: u32, hits: u8) {
    let mut random = Random::new(5);
    for start in [0.0, -12.0, 12.0, -5.0].into_iter().take(hits.into()) {
        let zigzag = (0..=hits + 1).map(|kink| {
            (
                start * (1.0 + 0.1 * f64::from(kink)) + (random.fraction() - 0.5) * 9.0,
                -22.0 - 4.6 * f64::from(kink),
            )
        });
        to.stroke(&(quarter_turns(side) * polyline(zigzag)), Pen::new(INK, 2.0));
    }
}

pub fn ladder(to: &mut dyn Painter, area: Rect, way: Way) {
    to.sprite(Sprite::square("ladder", way as u32), area, &|to| {
        let (top, foot) = if way == Way::Up { (-42.0, 38.0) } else { (-26.0, 26.0) };
        if way == Way::Down {
            to.fill(&Ellipse::new((0.0, 12.0), (38.0, 25.0), 0.0), INK);
        }
        let mut path = polyline([(-19.0, foot), (-15.0, top)]);
        path.extend(polyline([(19.0, foot), (15.0, top)]));
        for y in (0..5).map(|rung| top + 9.0 + 15.5 * f64::from(rung)).filter(|&y| y < foot) {
            path.extend(polyline([(-17.0, y), (17.0, y - 1.5)]));
        }
        to.stroke(&path, Pen::new(INK, 9.0));
        to.stroke(&path, Pen::new(LADDER, 4.5));
    });
}

/// The remembered walls of a level, with each straight run as one line.
pub fn remembered_walls(viewport: &Viewport, chart: &Chart, level: u8) -> BezPath {
    let mut path = BezPath::new();
    for way in Way::STRAIGHT {
        let (east, north) = way.delta();
        let is_horizontal = east == 0;
        let across = if is_horizontal { viewport.rows() } else { viewport.columns() };
        let along = if is_horizontal { viewport.columns() } else { viewport.rows() };
        let corner = |line: i32, step: i32| {
            let line = f64::from(line) + EDGE / 100.0 * f64::from(east + north);
            let step = f64::from(step) - 0.5;
            viewport.at(if is_horizontal { Point::new(step, line) } else { Point::new(line, step) })
        };
        for line in across {
            let mut was_wall = false;
            for step in *along.start()..=*along.end() + 1 {
                let location = if is_horizontal {
                    Location::new(step, line, level)
                } else {
                    Location::new(line, step, level)
                };
                let is_wall =
                    step <= *along.end() && chart.get(location).is_some_and(|known| !known.opens(way));
                match (was_wall, is_wall) {
                    (false, true) => path.move_to(corner(line, step)),
                    (true, false) => path.line_to(corner(line, step)),
                    _ => {}
                }
                was_wall = is_wall;
            }
        }
    }
    path
}

pub fn remembered_ladders(viewport: &Viewport, chart: &Chart, level: u8) -> Vec<(Rect, Way)> {
    let locations = viewport.rows().flat_map(|y| viewport.columns().map(move |x| Location::new(x, y, level)));
    locations
        .filter_map(|location| {
            Some((viewport.square(location.x, location.y), chart.get(location)?.ladder()?))
        })
        .collect()
}

pub fn memory(to: &mut dyn Painter, viewport: &Viewport, chart: &Chart, level: u8) {
    to.stroke(
        &remembered_walls(viewport, chart, level),
        Pen::new(PENCIL.alpha(0.55), (viewport.tile * 0.035).max(1.0)),
    );
    for (square, way) in remembered_ladders(viewport, chart, level) {
        to.within(Layer::faded(0.45), |to| ladder(to, square, way));
    }
}
