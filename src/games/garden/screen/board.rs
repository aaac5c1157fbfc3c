//! The board as it stands: panes, hatching, portals, rings and figures.

use kurbo::{Circle, Point, Rect, Vec2};

use super::figures::{self, Arch, Pose};
use super::glass;
use super::layout::Layout;
use super::palette::{self, BRASS, LEAD, MUTED};
use crate::engine::grid::Cell;
use crate::engine::paint::{Color, Face, Font, Layer, Painter, Pen, ease_out};
use crate::games::garden::rules::{Event, Line, Outcome, Shade, Side, View};

/// One picture of the board.
pub struct Picture<'a> {
    pub view: &'a View,
    pub layout: &'a Layout,
    pub numerals: bool,
    /// The event under way, and its progress.
    pub moving: Option<(&'a Event, f64)>,
    /// From 0 to 1, for what breathes.
    pub pulse: f64,
}

impl Picture<'_> {
    pub fn pane(&self, to: &mut dyn Painter, place: Rect, shade: Shade) {
        glass::pane(to, place, shade, self.numerals);
    }

    /// Kept to the glass, since the canvas may end just beyond it. `radius` is in squares.
    pub fn glow(&self, to: &mut dyn Painter, center: Point, radius: f64, color: Color) {
        to.within(Layer::clipped(self.layout.board), |to| to.glow(center, radius * self.layout.cell, color));
    }

    /// The line that is sliding, what enters it, and how far it has gone.
    fn sliding(&self) -> Option<(Line, Shade, Vec2)> {
        let (event, progress) = self.moving?;
        let (line, entering) = match *event {
            Event::Shifted { row, .. } => {
                (Line::Row(row), self.view.board[Cell::new(self.layout.size - 1, row)])
            }
            Event::GardenShifted { line } => (line, Shade::BLACK),
            _ => return None,
        };
        let along = self.layout.center(line.cell(1)) - self.layout.center(line.cell(0));
        Some((line, entering, along * ease_out(progress)))
    }

    pub fn panes(&self, to: &mut dyn Painter) {
        let (board, layout) = (&self.view.board, self.layout);
        for cell in board.cells() {
            self.pane(to, layout.square(cell), self.relit(cell).unwrap_or(board[cell]));
        }
        if self.dawn().is_none() {
            self.hatching(to);
        }
        let Some((line, entering, offset)) = self.sliding() else { return };
        to.within(Layer::clipped(layout.line(line)), |to| {
            for along in -1..layout.size {
                let shade = board.get(line.cell(along)).copied().unwrap_or(entering);
                self.pane(to, layout.square(line.cell(along)) + offset, shade);
            }
        });
        let color = match self.moving {
            Some((Event::Shifted { side, .. }, _)) => palette::side(*side),
            _ => BRASS,
        };
        to.stroke(&layout.line(line).to_rounded_rect(3.0), Pen::new(color.alpha(0.9), 2.0));
    }

    /// Once the Keeper has won: where the light spreads from, and how many squares it has gone.
    fn dawn(&self) -> Option<(Cell, f64)> {
        match (self.moving, self.view.outcome) {
            (Some((&Event::PortalOpened { side: Side::Keeper, number: 3, at }, progress)), _) => {
                Some((at, 1.5 * f64::from(self.layout.size) * ease_out(progress)))
            }
            (_, Some(Outcome::Portal(Side::Keeper))) => Some((self.view.keeper.at, f64::INFINITY)),
            _ => None,
        }
    }

    /// The dawn glazes every hole again, in rings about the portal.
    fn relit(&self, cell: Cell) -> Option<Shade> {
        let (portal, reach) = self.dawn()?;
        let distance = self.layout.center(cell).distance(self.layout.center(portal)) / self.layout.cell;
        (self.view.board[cell] == Shade::BLACK && distance < reach)
            .then(|| Shade(10 - (distance * 0.45).min(7.0) as u8))
    }

    fn hatching(&self, to: &mut dyn Painter) {
        let (dark, keeper) = (self.view.dark(), self.view.keeper.at);
        let reachable = dark.region(dark.entries());
        let beside_keeper = reachable.iter().map(|(cell, _)| *cell).filter(|cell| cell.steps_to(keeper) == 1);
        let deadly: Vec<Cell> = dark.region(beside_keeper).into_iter().map(|(cell, _)| cell).collect();
        for (cell, _) in reachable {
            glass::hatch(to, self.layout.square(cell), deadly.contains(&cell));
        }
    }

    pub fn row_numbers(&self, to: &mut dyn Painter) {
        let layout = self.layout;
        let font = Font::new(Face::Sans, (layout.cell * 0.42).clamp(8.0, 12.0), MUTED).centered();
        for row in 0..layout.size {
            let at = (layout.board.x0 - layout.gutter * 0.62, layout.center(Cell::new(0, row)).y);
            to.text(&(row + 1).to_string(), at.into(), font);
        }
    }

    pub fn portals(&self, to: &mut dyn Painter) {
        for side in Side::BOTH {
            let opened = self.view.figure(side).portals;
            for (number, corner) in (1..).zip(side.corners(&self.view.board)) {
                self.portal(to, corner, side, number, Arch::of(number, opened));
            }
        }
        if let Some(cell) = self.view.third_portal {
            match self.view.outcome {
                Some(Outcome::Portal(side)) => self.portal(to, cell, side, 3, Arch::Open),
                _ => self.portal(to, cell, Side::Keeper, 3, Arch::Next),
            }
        }
    }

    fn portal(&self, to: &mut dyn Painter, cell: Cell, side: Side, number: u8, state: Arch) {
        let (square, size) = (self.layout.square(cell), self.layout.cell);
        if (state == Arch::Next && side == self.view.mover) || number == 3 {
            self.glow(to, square.center(), 1.5 + 0.35 * self.pulse, palette::side(side).alpha(0.6));
        }
        let grown = size
            * if number == 3 {
                0.42
            } else if side == self.view.mover {
                0.17
            } else {
                0.0
            };
        figures::arch(to, square.inflate(grown, grown), side, number, state);
    }

    /// Rings the squares that fit every clue.
    pub fn candidates(&self, to: &mut dyn Painter) {
        let Some(notebook) = self.view.notebook.as_ref().filter(|_| self.view.outcome.is_none()) else {
            return;
        };
        let (size, color) = (self.layout.cell, palette::side(self.view.side));
        for &cell in &notebook.candidates {
            let center = self.layout.center(cell);
            if notebook.candidates.len() == 1 {
                self.glow(to, center, 1.3 + 0.35 * self.pulse, color.alpha(0.5));
            }
            let ring = Circle::new(center, size * 0.58);
            to.stroke(&ring, Pen::new(LEAD, size * 0.2));
            to.stroke(&ring, Pen::new(color, size * 0.11));
            to.stroke(&ring, Pen::new(Color::WHITE, size * 0.04).dashed(size * 0.2));
        }
    }

    pub fn figures(&self, to: &mut dyn Painter) {
        for side in [Side::Foe, Side::Keeper] {
            let at = self.view.figure(side).at;
            let square = self.layout.square(at);
            match (self.moving, self.sliding()) {
                (Some((&Event::Stepped { side: mover, to: cell, .. }, progress)), _) if mover == side => {
                    let offset = (self.layout.center(cell) - square.center()) * ease_out(progress);
                    self.figure(to, square + offset, side, Pose::Striding);
                }
                (_, Some((line, _, offset))) if line.holds(at) => {
                    let wrapped = square + offset - Vec2::new(self.layout.board.width(), 0.0);
                    to.within(Layer::clipped(self.layout.board), |to| {
                        for place in [square + offset, wrapped] {
                            self.figure(to, place, side, Pose::Cheering);
                        }
                    });
                }
                _ => self.figure(to, square, side, self.resting_pose(side)),
            }
        }
    }

    fn resting_pose(&self, side: Side) -> Pose {
        match (self.moving, self.view.outcome) {
            (Some((&Event::PortalOpened { side: opener, .. }, _)), _) if opener == side => Pose::Cheering,
            (_, Some(outcome)) if outcome.winner() == side => Pose::Cheering,
            (_, Some(_)) => Pose::Fallen,
            _ => Pose::Standing,
        }
    }

    fn figure(&self, to: &mut dyn Painter, place: Rect, side: Side, pose: Pose) {
        let size = self.layout.cell;
        let swell = if side == self.view.mover { 0.25 * self.pulse } else { 0.0 };
        self.glow(to, place.center(), 1.15 + swell, palette::side(side).alpha(0.55));
        figures::figure(to, place.inflate(size * 0.07, size * 0.07), side, pose);
    }
}
