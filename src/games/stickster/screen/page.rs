//! The notebook page: its inks, and where the maze lies on it.

use kurbo::{Point, Rect, Vec2};

use crate::engine::paint::{Color, TextScale, rgb};
use crate::engine::{Frame, Seat};
use crate::games::stickster::rules::{Body, Place, RANGE, Way};

pub const LIT: Color = rgb(0xfdf8e7);
pub const INK: Color = rgb(0x1b1a2e);
pub const PENCIL: Color = rgb(0x5b564d);
pub const GLOOM: Color = rgb(0x1a0605);
pub const RED: Color = rgb(0xc3121c);

/// Each seat has a pen of its own.
pub fn pen(seat: Seat) -> Color {
    const PENS: [u32; 12] = [
        0x1747c9, 0x0c7a3b, 0x7a2fb5, 0xa84d00, 0x007483, 0xb01d73, 0x5c6410, 0x4b4f63, 0x70401f, 0x142a66,
        0x7d1230, 0x0f4a36,
    ];
    rgb(PENS[usize::from(seat.0) % PENS.len()])
}

/// On screen, where north is up.
pub fn heading(way: Way) -> Vec2 {
    let (east, north) = way.delta();
    Vec2::new(east.into(), (-north).into())
        * if way.is_diagonal() { std::f64::consts::FRAC_1_SQRT_2 } else { 1.0 }
}

pub fn spot(place: Place) -> Point {
    Point::new(place.x.into(), place.y.into())
}

/// How far through its stride a figure is at `time`, in ticks.
pub fn progress(body: &Body, time: f64) -> f64 {
    ((time - f64::from(body.set_out)) / (f64::from(body.arrives) - f64::from(body.set_out)).max(1.0))
        .clamp(0.0, 1.0)
}

pub fn position(body: &Body, time: f64) -> Point {
    spot(body.from).lerp(spot(body.at), progress(body, time))
}

#[derive(Clone, Copy)]
pub struct Page {
    pub bounds: Rect,
    /// A tile's side, in whole device pixels so that no seam shows.
    pub tile: f64,
    /// Where the player stands.
    pub center: Point,
    /// Where the maze's (0, 0) is.
    origin: Point,
    pub text_scale: TextScale,
}

impl Page {
    pub fn new(frame: &Frame, player: Point) -> Self {
        let whole = |length: f64| (length * frame.ratio).round() / frame.ratio;
        let tile = whole(frame.width.min(frame.height) / f64::from(2 * RANGE + 1)).max(1.0);
        // On an upright phone the action stays above the thumbs.
        let center = Point::new(frame.width / 2.0, (frame.height / 2.0).min(frame.width / 2.0 + 96.0));
        let origin = Point::new(whole(center.x - player.x * tile), whole(center.y + player.y * tile));
        Self { bounds: frame.bounds(), tile, center, origin, text_scale: frame.text_scale }
    }

    /// The whole maze in `bounds`.
    pub fn overview(bounds: Rect) -> Self {
        let tile = bounds.width() / 41.0;
        Self {
            bounds,
            tile,
            center: bounds.center(),
            origin: Point::new(bounds.x0 - tile / 2.0, bounds.y1 + tile / 2.0),
            text_scale: TextScale::USUAL,
        }
    }

    pub fn zoomed(self, pivot: Point, times: f64) -> Self {
        Self { tile: self.tile * times, origin: pivot + (self.origin - pivot) * times, ..self }
    }

    pub fn at(&self, spot: Point) -> Point {
        self.origin + Vec2::new(spot.x, -spot.y) * self.tile
    }

    pub fn square(&self, x: i32, y: i32) -> Rect {
        Rect::from_center_size(self.at(Point::new(x.into(), y.into())), (self.tile, self.tile))
    }

    /// The columns and the rows of the maze that are on the page.
    pub fn span(&self) -> [std::ops::RangeInclusive<i32>; 2] {
        let tiles =
            |from: f64, to: f64| ((from / self.tile) as i32).max(1)..=((to / self.tile) as i32 + 1).min(41);
        let Rect { x0, y0, x1, y1 } = self.bounds;
        [tiles(x0 - self.origin.x, x1 - self.origin.x), tiles(self.origin.y - y1, self.origin.y - y0)]
    }
}
