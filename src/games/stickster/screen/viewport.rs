//! Where the maze and its figures lie on the canvas.

use std::f64::consts::FRAC_1_SQRT_2;
use std::ops::RangeInclusive;

use kurbo::{Point, Rect, Vec2};

use super::paper::Paper;
use crate::engine::Frame;
use crate::engine::paint::TextScale;
use crate::engine::ui::square;
use crate::games::stickster::rules::{Body, Location, RANGE, SIDE, Way};

/// On an upright phone the player stands at most this far below the middle of a square at the top, so that
/// the action stays above the thumbs.
const MAX_DROP: f64 = 96.0;
/// At each side of a wide canvas.
const GAUGES_ROOM: f64 = 200.0;
/// In tiles, beyond the rim of a page.
const DESK_SHOWN: f64 = 1.5;
/// In tiles. Any farther above the center, the player would be under the headline.
const MAX_RISE: f64 = 2.2;

/// A unit vector on the canvas, where north is up.
pub fn heading(way: Way) -> Vec2 {
    let (east, north) = way.delta();
    let shrink = if way.is_diagonal() { FRAC_1_SQRT_2 } else { 1.0 };
    Vec2::new(east.into(), (-north).into()) * shrink
}

/// In tiles.
pub fn point_of(location: Location) -> Point {
    Point::new(location.x.into(), location.y.into())
}

/// In hundredths of a tile, with north up: the coordinates that the sheet is cached in.
pub fn on_sheet(location: Location) -> Point {
    Point::new((100 * location.x).into(), (-100 * location.y).into())
}

/// How far through its stride a figure is at `time`, in ticks.
pub fn progress(body: &Body, time: f64) -> f64 {
    let set_out = f64::from(body.set_out);
    let duration = (f64::from(body.arrives) - set_out).max(1.0);
    ((time - set_out) / duration).clamp(0.0, 1.0)
}

/// In tiles.
pub fn position(body: &Body, time: f64) -> Point {
    point_of(body.from).lerp(point_of(body.at), progress(body, time))
}

#[derive(Clone, Copy)]
pub struct Viewport {
    pub bounds: Rect,
    /// A tile's side, in whole device pixels so that no seam shows.
    pub tile: f64,
    /// The middle of the action, clear of the thumbs.
    pub center: Point,
    /// Where the player stands. It leaves the center only near the edge of a small page.
    pub player: Point,
    /// Where the maze's (0, 0) is.
    origin: Point,
    pub text_scale: TextScale,
    pub paper: &'static Paper,
    /// The side of a device pixel.
    pub pixel: f64,
}

impl Viewport {
    /// All that is in sight of `player`, who is given in tiles.
    pub fn new(frame: &Frame, player: Point) -> Self {
        // The farthest tiles in sight are cut just beyond their middles.
        let tiles_in_sight = f64::from(2 * RANGE) + 0.4;
        let tile = frame.round_to_pixel(frame.width.min(frame.height) / tiles_in_sight).max(1.0);
        let center = Point::new(frame.width / 2.0, (frame.height / 2.0).min(frame.width / 2.0 + MAX_DROP));
        // The corners of tiles fall on whole pixels.
        let snapped = |middle: f64| frame.round_to_pixel(middle - tile / 2.0) + tile / 2.0;
        Self {
            bounds: frame.bounds(),
            tile,
            center,
            player: center,
            origin: Point::new(snapped(center.x - player.x * tile), snapped(center.y + player.y * tile)),
            text_scale: frame.text_scale,
            paper: Paper::numbered(1),
            pixel: 1.0 / frame.ratio,
        }
    }

    /// As `new`, but it stops short of the edges of a page of this `side`, to show more page and less desk.
    pub fn on_page(frame: &Frame, player: Point, side: u8) -> Self {
        let Self { tile, center, .. } = Self::new(frame, player);
        let side = f64::from(side);
        let held_back = |along: f64, reach: f64| {
            let slack = ((side - 1.0) / 2.0 - reach.max(0.0)).max(0.0);
            let middle = (side + 1.0) / 2.0;
            along.clamp(middle - slack, middle + slack)
        };
        let gauges = if frame.width > frame.height { GAUGES_ROOM } else { 0.0 };
        let x = held_back(player.x, (center.x - gauges) / tile - DESK_SHOWN);
        let y = held_back(player.y, f64::from(RANGE) - DESK_SHOWN).max(player.y - MAX_RISE);
        let viewport = Self::new(frame, Point::new(x, y));
        Self { player: center + Vec2::new(player.x - x, y - player.y) * tile, ..viewport }
    }

    /// With the maze moved by this many tiles.
    pub fn shifted(self, by: Vec2) -> Self {
        let by = (Vec2::new(by.x, -by.y) * self.tile / self.pixel).round() * self.pixel;
        Self { origin: self.origin + by, ..self }
    }

    pub fn on(self, paper: &'static Paper) -> Self {
        Self { paper, ..self }
    }

    /// The whole maze in `bounds`.
    pub fn overview(bounds: Rect) -> Self {
        let tile = bounds.width() / f64::from(SIDE);
        Self {
            bounds,
            tile,
            center: bounds.center(),
            player: bounds.center(),
            origin: Point::new(bounds.x0 - tile / 2.0, bounds.y1 + tile / 2.0),
            text_scale: TextScale::USUAL,
            paper: Paper::numbered(1),
            pixel: 1.0,
        }
    }

    pub fn zoomed(self, pivot: Point, times: f64) -> Self {
        Self { tile: self.tile * times, origin: pivot + (self.origin - pivot) * times, ..self }
    }

    /// From tiles to the canvas.
    pub fn at(&self, point: Point) -> Point {
        self.origin + Vec2::new(point.x, -point.y) * self.tile
    }

    /// From the canvas to tiles.
    pub fn tile_under(&self, point: Point) -> Point {
        let offset = (point - self.origin) / self.tile;
        Point::new(offset.x, -offset.y)
    }

    /// How far a line from the player runs before it leaves an area that they stand in.
    pub fn reach(&self, out: Vec2, area: Rect) -> f64 {
        let reach = |step: f64, low: f64, high: f64| (if step < 0.0 { low } else { high } / step).abs();
        let area = area - self.player.to_vec2();
        reach(out.x, area.x0, area.x1).min(reach(out.y, area.y0, area.y1))
    }

    /// On whole device pixels, where clipping to it is quick.
    pub fn snapped(&self, area: Rect) -> Rect {
        area.scale_from_origin(1.0 / self.pixel).round().scale_from_origin(self.pixel)
    }

    pub fn square(&self, x: i32, y: i32) -> Rect {
        square(self.at(Point::new(x.into(), y.into())), self.tile)
    }

    /// Those of the maze that are on the canvas.
    pub fn columns(&self) -> RangeInclusive<i32> {
        self.tiles_between(self.bounds.x0 - self.origin.x, self.bounds.x1 - self.origin.x)
    }

    pub fn rows(&self) -> RangeInclusive<i32> {
        self.tiles_between(self.origin.y - self.bounds.y1, self.origin.y - self.bounds.y0)
    }

    fn tiles_between(&self, from: f64, to: f64) -> RangeInclusive<i32> {
        let first = (from / self.tile) as i32;
        let last = (to / self.tile) as i32 + 1;
        first.max(1)..=last.min(SIDE)
    }
}
