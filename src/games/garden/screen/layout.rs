//! Where everything goes. Drawing and hit-testing both ask here.

use kurbo::{Point, Rect, Size, Vec2};

use crate::engine::Frame;
use crate::engine::grid::Cell;
use crate::engine::paint::TextScale;
use crate::games::garden::rules::Line;

/// Cards are drawn at this size and scaled to fit.
pub const CARD: Size = Size::new(196.0, 62.0);
pub const LEGEND: Size = Size::new(196.0, 150.0);
const CARD_GAP: f64 = 7.0;
/// The size of a card's small type, before the card is scaled, and the usual size of a strip's.
pub const SMALL_TYPE: f64 = 11.5;
/// However large the text, the cards beside the board take no more of the width than this.
const WIDEST_COLUMN: f64 = 0.36;
/// In CSS pixels. Squares smaller than this are hard to touch, so the cards give way to a strip.
const COMFORTABLE_CELL: f64 = 20.0;
/// The same for a duel or a puzzle, whose squares carry more marks.
const COMFORTABLE_SMALL_BOARD_CELL: f64 = 32.0;
const LARGEST_SMALL_BOARD: i32 = 8;
/// The strip is plainer than the cards, so it must make the squares or the words this much larger.
const WORTH_A_STRIP: f64 = 1.1;

/// The canvas on which cards beside the board are their own size, and the limits of their scale.
const COLUMN_CANVAS: Size = Size::new(780.0, 540.0);
const COLUMN_SCALES: [f64; 2] = [0.84, 1.5];
/// The same for cards above the board.
const HEADER_CANVAS_HEIGHT: f64 = 480.0;
const LARGEST_HEADER_SCALE: f64 = 1.4;
/// From one card's corner to the next.
const CARD_PITCH: Size = Size::new(CARD.width + CARD_GAP, CARD.height + CARD_GAP);

/// Stands above the board, in place of the cards.
#[derive(Clone, Copy)]
pub struct Strip {
    pub area: Rect,
    pub type_size: f64,
}

impl Strip {
    pub const LINES: f64 = 3.0;
    const MARGIN: f64 = 4.0;
    const LINE_HEIGHT: f64 = 1.28;
    /// Its longest line is about this many times the size of its type.
    const WIDTH_IN_TYPE: f64 = 24.0;
}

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
    pub strip: Option<Strip>,
    pub text_scale: TextScale,
}

impl Layout {
    pub fn new(frame: &Frame, size: i32) -> Self {
        let cards = Self::with_cards(frame, size);
        let (plain, strip) = cards.with_strip(frame);
        let frees_the_board = match size {
            ..=LARGEST_SMALL_BOARD => cards.cell < COMFORTABLE_SMALL_BOARD_CELL && plain.cell > cards.cell,
            _ => cards.cell < COMFORTABLE_CELL && plain.cell > cards.cell * WORTH_A_STRIP,
        };
        let is_asked_for = frame.text_scale != TextScale::USUAL
            && strip.type_size > SMALL_TYPE * cards.card_scale * WORTH_A_STRIP;
        if frees_the_board || is_asked_for { plain } else { cards }
    }

    /// The board alone, as large as fits.
    pub fn bare(frame: &Frame, size: i32) -> Self {
        let cell = frame.floor_to_pixel(frame.bounds().size().min_side() * 0.94 / f64::from(size)).max(1.0);
        let side = cell * f64::from(size);
        let board = board_at(frame, (frame.width - side) / 2.0, (frame.height - side) / 2.0, side);
        Self { board, cell, ..Self::with_cards(frame, size) }
    }

    fn with_strip(self, frame: &Frame) -> (Self, Strip) {
        let room = frame.bounds().inset(-Strip::MARGIN);
        let usual_type = SMALL_TYPE.min(room.width() / Strip::WIDTH_IN_TYPE);
        let type_size = frame.text_scale.grow(usual_type, room.size().min_side() / Strip::WIDTH_IN_TYPE);
        let height = type_size * Strip::LINE_HEIGHT * Strip::LINES;
        let header = height + 2.0 * Strip::MARGIN;
        let longest_side = (room.height() - header).min(room.width() - self.gutter);
        let cell = frame.floor_to_pixel(longest_side / f64::from(self.size)).max(1.0);
        let side = cell * f64::from(self.size);
        let top = room.y0 + (room.height() - header - side) / 2.0;

        let width = (side + self.gutter).max(type_size * Strip::WIDTH_IN_TYPE).min(room.width());
        let area = Rect::from_origin_size(((frame.width - width) / 2.0, top), (width, height));
        let strip = Strip { area, type_size };
        let board = board_at(frame, (frame.width - side + self.gutter) / 2.0, top + header, side);
        (Self { board, cell, legend: None, strip: Some(strip), ..self }, strip)
    }

    /// The cards go in a column beside the board or in two rows above it, whichever leaves it larger.
    fn with_cards(frame: &Frame, size: i32) -> Self {
        let Frame { width, height, .. } = *frame;
        let margin = (width.min(height) * 0.026).clamp(7.0, 24.0);
        let gutter = (width.min(height) * 0.046).clamp(17.0, 34.0);

        let column_scale = column_scale(frame);
        let column = CARD.width * column_scale + margin;
        let side_by_column = (height - 2.0 * margin).min(width - column - gutter - 2.0 * margin);
        let header_scale = header_scale(frame, margin);
        let header = 2.0 * CARD_PITCH.height * header_scale + margin * 0.6;
        let side_under_header = (height - header - 2.0 * margin).min(width - gutter - 2.0 * margin);

        let cell = frame.floor_to_pixel(side_by_column.max(side_under_header) / f64::from(size)).max(1.0);
        let side = cell * f64::from(size);
        let placed = |board, card_scale, slot: &dyn Fn(u8) -> Point| Self {
            board,
            cell,
            size,
            gutter,
            cards: [0, 1, 2, 3].map(slot),
            card_scale,
            legend: None,
            strip: None,
            text_scale: frame.text_scale,
        };
        if side_by_column >= side_under_header {
            let left = (width - column - gutter - side) / 2.0;
            let board = board_at(frame, left + column + gutter, (height - side) / 2.0, side);
            let top = board.y0.min((height - 4.0 * CARD_PITCH.height * column_scale) / 2.0);
            let slot =
                |index: u8| Point::new(left, top + f64::from(index) * CARD_PITCH.height * column_scale);
            let legend = Point::new(left, board.y1 - LEGEND.height * column_scale);
            let legend_fits = legend.y >= slot(4).y;
            Self { legend: legend_fits.then_some(legend), ..placed(board, column_scale, &slot) }
        } else {
            // High up, which leaves the ending room beneath the board.
            let top = ((height - header - side) / 2.0).min(margin);
            let board = board_at(frame, (width - side + gutter) / 2.0, top + header, side);
            let left = (width - (CARD_PITCH.width + CARD.width) * header_scale) / 2.0;
            let slot = |index: u8| {
                let across = f64::from(index % 2) * CARD_PITCH.width;
                let down = f64::from(index / 2) * CARD_PITCH.height;
                Point::new(left + across * header_scale, top + down * header_scale)
            };
            placed(board, header_scale, &slot)
        }
    }

    /// The middle of a row's number, in the gutter.
    pub fn row_number_x(&self) -> f64 {
        self.board.x0 - self.gutter * 0.62
    }

    /// Enlarges the type of a row's number, as far as the gutter and the row allow.
    pub fn row_number_size(&self, usual: f64) -> f64 {
        self.text_scale.grow(usual, (self.gutter * 0.6).min(self.cell * 0.7))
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

fn board_at(frame: &Frame, x: f64, y: f64, side: f64) -> Rect {
    Rect::from_origin_size((frame.floor_to_pixel(x), frame.floor_to_pixel(y)), (side, side))
}

fn column_scale(frame: &Frame) -> f64 {
    let [least, most] = COLUMN_SCALES;
    let tallest = frame.height / (4.2 * CARD_PITCH.height);
    let widest = frame.width * WIDEST_COLUMN / CARD.width;
    let proportional = (frame.height / COLUMN_CANVAS.height).min(frame.width / COLUMN_CANVAS.width);
    frame.text_scale.grow(proportional.clamp(least, most).min(tallest), tallest.min(widest))
}

fn header_scale(frame: &Frame, margin: f64) -> f64 {
    let widest = (frame.width - 2.0 * margin) / (CARD_PITCH.width + CARD.width);
    let usual = widest.min(frame.height / HEADER_CANVAS_HEIGHT).min(LARGEST_HEADER_SCALE);
    frame.text_scale.grow(usual, widest)
}
