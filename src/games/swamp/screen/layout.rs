//! Where everything goes. Drawing and pointing share it.

use kurbo::{Point, Rect, Vec2};

use super::shapes::text_width;
use crate::engine::Frame;
use crate::engine::grid::{Cell, Direction};
use crate::engine::paint::TextScale;
use crate::engine::ui::{kept_within, square, unit_vector};
use crate::games::swamp::map::{Ground, Spot};
use crate::games::swamp::orientation::Orientation;

/// The switch that asks for a board alone, as a list of stages shows it.
pub const PORTRAIT: &str = "portrait";
const LARGEST_CELL: f64 = 98.0;
/// Cells smaller than this leave room only for brief tags.
const CRAMPED_CELL: f64 = 30.0;
/// Only on a canvas shorter than this may the gauges stand in a column, beside the board.
const SHORT_CANVAS: f64 = 480.0;
const GAUGE_COLUMN: f64 = 126.0;
const SHORTEST_COLUMN: f64 = 240.0;
/// The least and most height of the gauges' strip, above the board.
const THINNEST_STRIP: f64 = 62.0;
const THICKEST_STRIP: f64 = 104.0;
const GAP: f64 = 4.0;
/// In cells: how far a figure stands above its own.
const HEAD_ROOM: f64 = 0.35;
/// In cells: what is left under the board.
const BELOW: f64 = 0.15;
/// In rows.
const SMALL_BOARD: i32 = 9;
/// A gauge gains nothing from being less than this many times as wide as it is tall.
const GAUGE_SHAPE: f64 = 1.9;

pub struct Layout {
    pub bounds: Rect,
    pub board: Rect,
    pub cell: f64,
    pub orientation: Orientation,
    /// For mana, the ghost and the treasures.
    pub gauges: [Rect; 3],
    text_scale: TextScale,
}

impl Layout {
    pub fn new(frame: &Frame, ground: &Ground) -> Self {
        let bounds = frame.bounds();
        let useful_strip = frame.width / 3.0 / GAUGE_SHAPE + GAP;
        let proportional = (frame.width / 6.0).min(frame.height * 0.115);
        let usual_strip = proportional.clamp(THINNEST_STRIP, THICKEST_STRIP).min(useful_strip);
        let strip = frame.text_scale.grow(usual_strip, useful_strip.min(frame.height / 5.0));
        let column =
            frame.text_scale.grow(GAUGE_COLUMN, (frame.height / 3.0 * GAUGE_SHAPE).min(frame.width / 4.0));
        // A little is kept back for figures, which stand taller than their cells. A small board can spare it all.
        let above = if ground.height <= SMALL_BOARD { 0.5 } else { 0.25 };
        let fit = |room: Rect, (across, down): (f64, f64)| {
            (room.width() / (across + 0.2))
                .min(room.height() / (down + above + BELOW))
                .clamp(1.0, LARGEST_CELL)
        };
        let level = (f64::from(ground.width), f64::from(ground.height));
        let upright = (level.1, level.0);
        let below = Rect { y0: strip, ..bounds };
        let beside = Rect { x0: column, ..bounds };
        let in_column = frame.height < SHORT_CANVAS
            && fit(beside, level) >= fit(below, level)
            && frame.width > frame.height;
        let beside_gauges = if in_column { beside } else { below };
        let room = if frame.shows(PORTRAIT) { bounds } else { beside_gauges };
        let is_turned = frame.height > frame.width && fit(room, upright) > fit(room, level);
        let (across, down) = if is_turned { upright } else { level };
        let cell = frame.floor_to_pixel(fit(room, (across, down))).max(1.0 / frame.ratio);
        let board = Rect::from_center_size(
            room.center() + Vec2::new(0.0, cell * (above - BELOW) / 2.0),
            (across * cell, down * cell),
        );
        let board = board.with_origin((frame.round_to_pixel(board.x0), frame.round_to_pixel(board.y0)));
        let gauge = |index: f64| {
            if in_column {
                let height = board.height().max(SHORTEST_COLUMN).min(frame.height) / 3.0;
                let center = (board.x0 - column / 2.0 - GAP / 2.0, board.center().y + (index - 1.0) * height);
                Rect::from_center_size(center, (column - 2.0 * GAP, height - GAP))
            } else {
                let width = (board.width().max(frame.width.min(strip * 10.0) - 2.0 * GAP) + GAP) / 3.0;
                let top = board.y0 - cell * above - strip + GAP;
                let left = board.center().x + GAP / 2.0 + (index - 1.5) * width;
                Rect::from_origin_size((left, top), (width - GAP, strip - GAP))
            }
        };
        Self {
            bounds,
            board,
            cell,
            orientation: Orientation { is_turned, rows: ground.height },
            gauges: [gauge(0.0), gauge(1.0), gauge(2.0)],
            text_scale: frame.text_scale,
        }
    }

    /// A board alone, for the poster.
    pub fn bare(bounds: Rect, ground: &Ground) -> Self {
        Self {
            bounds,
            board: bounds,
            cell: bounds.width() / f64::from(ground.width),
            orientation: Orientation { is_turned: false, rows: ground.height },
            gauges: [Rect::ZERO; 3],
            text_scale: TextScale::USUAL,
        }
    }

    pub fn center(&self, spot: Spot) -> Point {
        self.center_of(self.orientation.cell_of(spot))
    }

    pub fn center_of(&self, Cell { x, y }: Cell) -> Point {
        self.board.origin() + Vec2::new(f64::from(x) + 0.5, f64::from(y) + 0.5) * self.cell
    }

    pub fn place(&self, spot: Spot) -> Rect {
        square(self.center(spot), self.cell)
    }

    /// What a figure on a cell covers, with its head.
    pub fn figure(&self, spot: Spot) -> Rect {
        let place = self.place(spot);
        Rect { y0: place.y0 - self.cell * HEAD_ROOM, ..place }
    }

    pub fn spot_at(&self, ground: &Ground, point: Point) -> Option<Spot> {
        ground.spots().find(|&spot| self.place(spot).contains(point))
    }

    /// One cell's length that way.
    pub fn step(&self, direction: Direction) -> Vec2 {
        unit_vector(self.orientation.on_screen(direction)) * self.cell
    }

    /// In cells, right and down the screen.
    pub fn offset(&self, right: f64, down: f64) -> Vec2 {
        Vec2::new(right, down) * self.cell
    }

    pub fn is_cramped(&self) -> bool {
        self.cell < CRAMPED_CELL
    }

    /// Where a label about `center` goes, if it is to stay on the board. `height` is in sizes of type.
    pub fn label_place(&self, text: &str, center: Point, height: f64) -> Rect {
        let size = self.type_size();
        kept_within(
            Rect::from_center_size(center, (text_width(text, size) + size, size * height)),
            self.board,
        )
    }

    /// For words on the board.
    pub fn type_size(&self) -> f64 {
        self.text_scale.grow((self.cell * 0.33).clamp(11.0, 17.0), self.cell * 0.75)
    }
}
