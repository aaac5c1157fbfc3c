//! The sheet, with the maze as far as it is known, and the light that falls on what is in sight.

use kurbo::{BezPath, Ellipse, Point, Rect, Vec2};

use super::paper::Paper;
use super::patterns::PERIOD;
use super::sketch::fill;
use super::stains::{self, Stain};
use super::style::{INK, LADDER, RED};
use super::survey::{Survey, stirred};
use super::viewport::{Viewport, heading, on_sheet};
use super::walls::{self, EDGE};
use crate::engine::Seat;
use crate::engine::paint::{Color, Ink, Layer, Painter, Pen, Sprite, polyline, rgb};
use crate::engine::random::Random;
use crate::engine::ui::{Marks, square};
use crate::games::stickster::chart::Chart;
use crate::games::stickster::rules::{Location, Sight, Tile, Way};

/// The sheet is cached in square patches of this many tiles, so that a stride redraws little. It divides the
/// period of the patterns.
const PATCH: i32 = 4;
const DESK: Color = rgb(0x3b261b);
/// In hundredths of a tile, from the rim of the maze to the edge of the sheet. The rings are on the left.
const MARGIN: f64 = 90.0;
const LEFT_MARGIN: f64 = 210.0;
/// In tiles beyond those in sight: as far as their floor is drawn.
const LIGHT_REACH: f64 = (EDGE - 50.0) / 100.0;
/// In tiles from a tile's centre: where its walls run on the small map.
const MAP_EDGE: f64 = 0.45;

pub struct Sheet<'a> {
    /// Whose picture it is, since two players at one screen know different things.
    pub seat: Seat,
    /// In tiles.
    pub side: i32,
    pub survey: &'a Survey,
    pub stains: &'a [Stain],
}

impl Sheet<'_> {
    /// The maze's part of the canvas.
    pub fn area(&self, viewport: &Viewport) -> Rect {
        viewport.square(0, 0).union(viewport.square(self.side + 1, self.side + 1)).inset(-viewport.tile / 2.0)
    }

    /// Draws the patches that touch an area of the canvas.
    pub fn draw(&self, to: &mut dyn Painter, viewport: &Viewport, area: Rect) {
        let patch_of = |corner: Point| {
            let tile = viewport.tile_under(corner);
            [tile.x, -tile.y].map(|along| ((along + 0.5) / f64::from(PATCH)).floor() as i32)
        };
        let [left, top] = patch_of(area.origin());
        let [right, bottom] = patch_of(Point::new(area.x1, area.y1));
        for row in top..=bottom {
            for column in left..=right {
                self.patch(to, viewport, self.survey.location(column * PATCH, -row * PATCH));
            }
        }
    }

    /// `first` is its northwest tile.
    fn patch(&self, to: &mut dyn Painter, viewport: &Viewport, first: Location) {
        let columns = |margin: i32| first.x - margin..=first.x + PATCH - 1 + margin;
        let rows = |margin: i32| first.y - PATCH + 1 - margin..=first.y + margin;
        let touches = |stain: &&Stain| {
            let Location { x, y, level } = stain.at;
            level == first.level && columns(stains::REACH).contains(&x) && rows(stains::REACH).contains(&y)
        };
        // Walls reach in from the next tile, and end according to the tile after that.
        let known = self.survey.fingerprint(columns(2), rows(2));
        let sheet = stirred(stirred(known, viewport.paper.number.into()), self.side as u64);
        let version =
            self.stains.iter().filter(touches).fold(sheet, |sum, stain| stirred(sum, stain.made.into()));

        // Patches overlap by a pixel, so that no rounding opens a seam.
        let side = viewport.tile * f64::from(PATCH) + viewport.pixel;
        let place = Rect::from_origin_size(viewport.square(first.x, first.y).origin(), (side, side));
        let side = side * 100.0 / viewport.tile;
        let canvas = Rect::from_origin_size(on_sheet(first) - Vec2::new(50.0, 50.0), (side, side));
        let variant = u32::from_le_bytes([self.seat.0, first.x as u8, first.y as u8, 0]);
        to.sprite(Sprite { name: "patch", variant, version, canvas, opaque: true }, place, &|to| {
            let floors = self.survey.floors(columns(1), rows(1));
            self.stock(to, viewport.paper, canvas, &floors);
            for stain in self.stains.iter().filter(touches) {
                stain.draw(to);
            }
            walls::draw(to, viewport.paper, self.survey, &floors, canvas);
            for &floor in &floors {
                if let Some(way) = self.survey.floor(floor).and_then(|floor| floor.ladder) {
                    ladder(to, square(on_sheet(floor), 115.0), way);
                }
            }
        });
    }

    /// The paper itself, on the rest of the notebook, and paler where there is floor.
    fn stock(&self, to: &mut dyn Painter, paper: &Paper, canvas: Rect, floors: &[Location]) {
        let far = 100.0 * f64::from(self.side);
        let sheet = Rect::new(100.0 - LEFT_MARGIN, -far - MARGIN, far + MARGIN, MARGIN - 100.0);
        if !sheet.contains_rect(canvas) {
            to.fill(&canvas, DESK);
            for (depth, light) in [(44.0, 0.3), (30.0, 0.5), (15.0, 0.7)] {
                let below = sheet + Vec2::new(depth, depth * 0.8);
                to.fill(&below, DESK.mix(rgb(0xe6dcc0), light));
                to.stroke(&below, Pen::new(DESK.alpha(0.6), 3.0));
            }
        }
        if !sheet.overlaps(canvas) {
            return;
        }
        to.within(Layer::clipped(sheet), |to| {
            to.fill(&canvas, paper.unknown);
            let mut seen = BezPath::new();
            for &floor in floors {
                seen.block(square(on_sheet(floor), 2.0 * EDGE));
            }
            fill(to, &seen, paper.floor);
            pattern(to, paper, canvas);
            if canvas.x0 < 0.0 {
                binding(to, sheet, canvas);
            }
        });
    }

    /// Draws what is in sight again, over the shade.
    pub fn light(&self, to: &mut dyn Painter, viewport: &Viewport, sight: &Sight) {
        for tile in &sight.tiles {
            for way in Way::STRAIGHT {
                let beyond = self.survey.location(tile.x, tile.y).toward(way);
                if tile.opens(way) && !sight.sees(beyond) {
                    spill(to, viewport, beyond, way);
                }
            }
        }
        let reach = viewport.tile * LIGHT_REACH;
        for block in blocks(viewport, &sight.tiles) {
            let lit = viewport.snapped(block.inflate(reach, reach));
            to.within(Layer::clipped(lit), |to| self.draw(to, viewport, lit));
        }
        for tile in &sight.tiles {
            walls::cracks(to, viewport, tile);
        }
    }
}

/// Covers tiles, which are in rows from the southwest, with few rectangles.
fn blocks(viewport: &Viewport, tiles: &[Tile]) -> Vec<Rect> {
    let square = |tile: &Tile| viewport.square(tile.x, tile.y);
    let mut blocks: Vec<Rect> = Vec::new();
    for run in tiles.chunk_by(|a, b| a.y == b.y && a.x + 1 == b.x) {
        let strip = square(&run[0]).union(square(&run[run.len() - 1]));
        let is_just_below = |block: &&mut Rect| {
            (block.x0, block.x1) == (strip.x0, strip.x1) && block.y0 - strip.y1 < viewport.tile / 2.0
        };
        match blocks.iter_mut().find(is_just_below) {
            Some(block) => block.y0 = strip.y0,
            None => blocks.push(strip),
        }
    }
    blocks
}

fn pattern(to: &mut dyn Painter, paper: &Paper, patch: Rect) {
    let canvas = Rect::new(0.0, 0.0, PERIOD, PERIOD);
    let sprite = Sprite { canvas, ..Sprite::square("pattern", paper.number.into()) };
    let half_tile = Vec2::new(50.0, 50.0);
    let corner = ((patch.center().to_vec2() + half_tile) / PERIOD).floor() * PERIOD - half_tile;
    to.sprite(sprite, canvas + corner, &|to| (paper.pattern)(to, &mut Random::new(paper.number.into())));
}

/// The red margin, and the rings of the notebook.
fn binding(to: &mut dyn Painter, sheet: Rect, patch: Rect) {
    to.line((45.0, patch.y0), (45.0, patch.y1), Pen::new(RED.alpha(0.55), 4.0));
    for ring in 0..PATCH {
        let hole = Point::new(sheet.x0 + 68.0, patch.y0 + 50.0 + 100.0 * f64::from(ring));
        to.disc(hole, 19.0, DESK);
        for (color, width) in [(INK, 17.0), (rgb(0xd5d9e2), 9.0)] {
            to.line(hole, hole + Vec2::new(-80.0, 14.0), Pen::new(color, width));
        }
    }
}

/// Lit by one lamp, above the middle of the window.
pub fn shade(to: &mut dyn Painter, viewport: &Viewport) {
    let Viewport { bounds, center, paper, .. } = *viewport;
    to.sprite(Sprite { variant: paper.number.into(), ..Sprite::still("shade", 0, bounds) }, bounds, &|to| {
        let stops = [(0.0, 0.27), (0.35, 0.33), (0.7, 0.5), (1.0, 0.7)];
        // Dark paper needs more of it, for the light to show.
        let deepening = if paper.is_dark { 0.17 } else { 0.0 };
        let stops = stops.map(|(at, alpha)| (at, paper.shade.alpha(alpha + deepening)));
        to.fill(&bounds, Ink::Radial { center, radius: viewport.tile * 16.0, stops: &stops });
    });
}

/// Light fading into an opening. It tells nothing that the missing wall did not.
fn spill(to: &mut dyn Painter, viewport: &Viewport, beyond: Location, way: Way) {
    let opening = viewport.square(beyond.x, beyond.y).center() - heading(way) * viewport.tile * 0.5;
    let light = viewport.paper.floor;
    to.sprite(Sprite::square("spill", light.packed()), square(opening, viewport.tile * 1.9), &|to| {
        let stops = [(0.0, 1.0), (0.3, 0.75), (0.65, 0.25), (1.0, 0.0)];
        to.haze(Point::ZERO, 50.0, &stops.map(|(at, alpha)| (at, light.alpha(alpha))));
    });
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
            let line = f64::from(line) + MAP_EDGE * f64::from(east + north);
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
