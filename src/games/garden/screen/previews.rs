//! What a move would do, drawn before it is made.

use kurbo::{Point, Rect, Vec2};

use super::board::Picture;
use super::characters::{self, Character, Pose};
use super::palette::{self, BRASS, FOE, LEAD, MUTED};
use crate::engine::grid::{Cell, Direction};
use crate::engine::paint::{Color, Face, Font, Layer, Painter, Pen, polygon, polyline};
use crate::games::garden::modes::forecast;
use crate::games::garden::rules::foe::{self, Target};
use crate::games::garden::rules::{Input, Line, Side, carried};

/// An arrow is drawn no larger than for a square of this size.
const LARGEST_ARROW: f64 = 56.0;

impl Picture<'_> {
    /// Tags each legal step with its points. `hint` and `hover` are outlined.
    pub fn steps(&self, to: &mut dyn Painter, hover: Option<Cell>, hint: Option<Input>) {
        let view = self.view;
        let size = self.layout.cell;
        let here = view.here();
        let hinted =
            hint.map(|input| if let Input::Step(direction) = input { here.toward(direction) } else { here });
        for cell in view.board.beside(here).chain([here]) {
            let points = view.points(view.mover, cell).filter(|_| cell != here);
            let is_hinted = hinted == Some(cell);
            if points.is_none() && !is_hinted {
                continue;
            }
            let square = self.layout.square(cell);
            let outline = square.inset(-size * 0.04).to_rounded_rect(size * 0.14);
            let color = if is_hinted { BRASS } else { palette::side(view.mover) };
            if is_hinted {
                self.glow(to, square.center(), 1.2 + 0.3 * self.pulse, BRASS.alpha(0.7));
            }
            if is_hinted || hover == Some(cell) {
                to.stroke(&outline, Pen::new(color, size * 0.11));
            }
            let step = Direction::ALL.into_iter().find(|&direction| here.toward(direction) == cell);
            if step.is_some_and(|direction| forecast::is_fatal(view, Input::Step(direction))) {
                self.cross(to, square);
            } else if !forecast::do_points_matter(view) {
                to.disc(square.center(), size * 0.11, LEAD.alpha(0.9));
                to.disc(square.center(), size * 0.07, color);
            } else if let Some(points) = points {
                let outward = (square.center() - self.layout.center(here)) * 0.1;
                let is_crowded = cell.y == here.y && view.is_classic();
                let low = Vec2::new(0.0, if is_crowded { size * 0.2 } else { 0.0 });
                self.tag(to, square.center() + outward + low, &format!("+{points}"), color);
            }
        }
    }

    fn tag(&self, to: &mut dyn Painter, at: Point, text: &str, color: Color) {
        let size =
            self.layout.text_scale.grow((self.layout.cell * 0.33).clamp(9.5, 16.0), self.layout.cell * 0.55);
        let plate = Rect::from_center_size(at, (size * (0.4 + 0.6 * text.len().max(3) as f64), size * 1.3));
        to.fill(&plate.to_rounded_rect(size * 0.5), LEAD.alpha(0.9));
        to.text(text, at, Font::new(Face::Sans, size, color).bold().centered().fitting(plate.width() - 2.0));
    }

    /// The marker and the band around its row. As a `ghost`, the row is already drawn shifted.
    pub fn marker(&self, to: &mut dyn Painter, row: i32, ghost: bool) {
        let view = self.view;
        let layout = self.layout;
        let size = self.layout.cell;
        let band = layout.line(Line::Row(row));
        let held = view.is_held(row);
        let color = if held { MUTED } else { palette::side(view.mover) };
        if ghost {
            for rest in [Rect { y1: band.y0, ..layout.board }, Rect { y0: band.y1, ..layout.board }] {
                to.fill(&rest, LEAD.alpha(0.16));
            }
            to.fill(&band, color.alpha(0.1));
        }
        let outline = band.inflate(1.0, 1.0).to_rounded_rect(size * 0.12);
        let pen = Pen::new(color, (size * 0.07).clamp(2.0, 3.5));
        to.stroke(&outline, Pen::new(LEAD, pen.width + 3.0));
        to.stroke(&outline, if ghost || held { pen.dashed(size * 0.22) } else { pen });

        let tip = Point::new(band.x0 + size * 0.06, band.center().y);
        let half = (size * 0.34).clamp(7.5, 15.0);
        let back = band.x0 - layout.gutter - 1.0;
        let shoulder = tip.x - half * 0.9;
        let corners = [(back, -half), (shoulder, -half), (tip.x, 0.0), (shoulder, half), (back, half)];
        to.fill(&polygon(corners.map(|(x, y)| (x, tip.y + y))), color);
        let type_size = layout.row_number_size((size * 0.42).clamp(9.0, 14.0));
        let font = Font::new(Face::Sans, type_size, LEAD).bold().centered();
        to.text(&(row + 1).to_string(), Point::new(layout.row_number_x(), tip.y), font);
    }

    /// Where a ride would set the mover down.
    pub fn ride(&self, to: &mut dyn Painter) {
        let view = self.view;
        let size = self.layout.cell;
        let here = view.here();
        let square = self.layout.square(carried(&view.board, here, here.y));
        to.within(Layer::faded(0.5), |to| {
            characters::draw(to, square, Character::of(view.mover, view), Pose::Cheering)
        });
        // After a wrap it keeps clear of the row's number.
        let gate = Point::new(square.x0.max(self.layout.board.x0 + size * 0.16), square.center().y);
        let tail = gate - Vec2::new(size * 0.12, 0.0);
        self.arrow(to, tail, gate + Vec2::new(size * 0.24, 0.0), palette::side(view.mover));
    }

    /// The Foe's next step, unless that would give away the third portal; and on Fierce, its shift.
    pub fn foe_reply(&self, to: &mut dyn Painter) {
        let view = self.view;
        let layout = self.layout;
        let from = layout.center(view.foe.at);
        let target = view.foe_target();
        if target == Target::ThirdPortal {
            return self.tag(to, from - Vec2::new(0.0, layout.cell * 0.6), "?", FOE);
        }
        let mut after = view.clone();
        if let Some(cell) = foe::step(&view.board, view.foe.at, target.cell(None)) {
            let along = layout.center(cell) - from;
            self.arrow(to, from + along * 0.48, from + along * 0.88, FOE);
            let points = Side::Foe.points(view.board[cell]).unwrap_or(0);
            let offset = match along.x {
                // The Keeper's own tag may be on the same square.
                _ if view.puzzle.is_some() => {
                    Vec2::new(0.18, if along.y > 0.0 { 0.34 } else { -0.34 }) * layout.cell
                }
                0.0 => along * 0.2,
                across => Vec2::new(across * 0.1, layout.cell * 0.36),
            };
            if forecast::do_points_matter(view) {
                self.tag(to, layout.center(cell) + offset, &format!("+{points}"), FOE);
            }
            after.imagine_step(Side::Foe, cell);
        }
        if view.tuning.foe_shifts
            && let Some(row) = foe::spiteful_row(&after.board, after.keeper.at, after.foe.at)
        {
            let square = layout.square(Cell::new(view.keeper.at.x, row));
            let gate = Point::new(square.x0, square.center().y);
            let half = Vec2::new(layout.cell * 0.2, 0.0);
            self.arrow(to, gate - half, gate + half, FOE);
        }
    }

    fn arrow(&self, to: &mut dyn Painter, from: Point, tip: Point, color: Color) {
        let size = self.layout.cell.min(LARGEST_ARROW);
        let back = (from - tip).normalize() * size * 0.17;
        let mut path = polyline([tip + back + back.turn_90(), tip, tip + back - back.turn_90()]);
        path.extend(polyline([from, tip]));
        to.stroke(&path, Pen::new(LEAD, size * 0.2));
        to.stroke(&path, Pen::new(color, size * 0.1));
    }
}
