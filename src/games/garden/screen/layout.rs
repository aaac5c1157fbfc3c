//! Where everything goes. Drawing and hit-testing both ask here.

use kurbo::{Point, Rect, Size, Vec2};

use crate::engine::Frame;
use crate::engine::grid::Cell;
use crate::games::garden::rules::Line;

/// Cards are drawn at this size and scaled to fit.
pub const CARD: Size = Size::new(196.0, 62.0);
pub const LEGEND: Size = Size::new(196.0, 150.0);
const CARD_GAP: f64 = 7.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub board: Rect,
    /// The side of a square, in whole device pixels so that no seam shows.
    pub cell: f64,
    pub size: i32,
    /// Room to the left of the board for row numbers and the marker.
    pub gutter: f64,
    /// The top left corners of the Keeper's, Foe's, Rogue's and clue's cards.
    pub cards: [Point; 4],
    pub card_scale: f64,
    pub legend: Option<Point>,
}

impl Layout {
    pub fn new(frame: &Frame, size: i32) -> Self {
        let (width, height) = (frame.width, frame.height);
        let margin = (width.min(height) * 0.026).clamp(7.0, 24.0);
        let gutter = (width.min(height) * 0.046).clamp(17.0, 34.0);
        let pitch = Size::new(CARD.width + CARD_GAP, CARD.height + CARD_GAP);

        let column_scale =
            (height / 540.0).min(width / 780.0).clamp(0.84, 1.5).min(height / (4.2 * pitch.height));
        let column = CARD.width * column_scale + margin;
        let beside = (height - 2.0 * margin).min(width - column - gutter - 2.0 * margin);
        let header_scale = ((width - 2.0 * margin) / (pitch.width + CARD.width)).min(height / 480.0).min(1.4);
        let header = 2.0 * pitch.height * header_scale + margin * 0.6;
        let below = (height - header - 2.0 * margin).min(width - gutter - 2.0 * margin);

        let whole_pixels = |length: f64| (length * frame.ratio).floor() / frame.ratio;
        let cell = whole_pixels(beside.max(below) / f64::from(size)).max(1.0);
        let side = cell * f64::from(size);
        let board_at = |x, y| Rect::from_origin_size((whole_pixels(x), whole_pixels(y)), (side, side));

        if beside >= below {
            let left = (width - column - gutter - side) / 2.0;
            let board = board_at(left + column + gutter, (height - side) / 2.0);
            let top = board.y0.min((height - 4.0 * pitch.height * column_scale) / 2.0);
            let slot = |index: u8| Point::new(left, top + f64::from(index) * pitch.height * column_scale);
            let legend = Point::new(left, board.y1 - LEGEND.height * column_scale);
            let legend = (legend.y >= slot(4).y).then_some(legend);
            Self {
                board,
                cell,
                size,
                gutter,
                cards: [0, 1, 2, 3].map(slot),
                card_scale: column_scale,
                legend,
            }
        } else {
            // High up, which leaves the ending room beneath the board.
            let top = ((height - header - side) / 2.0).min(margin);
            let board = board_at((width - side + gutter) / 2.0, top + header);
            let left = (width - (pitch.width + CARD.width) * header_scale) / 2.0;
            let slot = |index: u8| {
                let (across, down) =
                    (f64::from(index % 2) * pitch.width, f64::from(index / 2) * pitch.height);
                Point::new(left + across * header_scale, top + down * header_scale)
            };
            Self {
                board,
                cell,
                size,
                gutter,
                cards: [0, 1, 2, 3].map(slot),
                card_scale: header_scale,
                legend: None,
            }
        }
    }

    pub fn square(&self, cell: Cell) -> Rect {
        let offset = Vec2::new(cell.x.into(), cell.y.into()) * self.cell;
        Rect::from_origin_size(self.board.origin() + offset, (self.cell, self.cell))
    }

    pub fn center(&self, cell: Cell) -> Point {
        self.square(cell).center()
    }

    pub fn line(&self, line: Line) -> Rect {
        self.square(line.cell(0)).union(self.square(line.cell(self.size - 1)))
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let offset = (point - self.board.origin()) / self.cell;
        let inside = |along: f64| (along as i32).min(self.size - 1);
        self.board.contains(point).then(|| Cell::new(inside(offset.x), inside(offset.y)))
    }

    /// The gutter counts as part of a row.
    pub fn row_at(&self, point: Point) -> Option<i32> {
        let x = if point.x >= self.board.x0 - self.gutter { point.x.max(self.board.x0) } else { point.x };
        self.cell_at(Point::new(x, point.y)).map(|cell| cell.y)
    }
}
