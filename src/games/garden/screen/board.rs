//! What stands on the glass: portals, rings and figures.

use kurbo::{Point, Rect, Vec2};

use super::figures::{self, Arch, Pose};
use super::layout::Layout;
use super::{glass, palette};
use crate::engine::grid::Cell;
use crate::engine::paint::{Color, Layer, Painter, ease_out};
use crate::games::garden::rules::{Event, Outcome, Shade, Side, View};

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
        let square = self.layout.square(cell);
        let size = self.layout.cell;
        if (state == Arch::Next && side == self.view.mover) || number == 3 {
            self.glow(to, square.center(), 1.5 + 0.35 * self.pulse, palette::side(side).alpha(0.6));
        }
        let grown = match state {
            _ if number == 3 => size * 0.6,
            Arch::Next if side == self.view.mover => size * 0.28,
            _ => 0.0,
        };
        figures::arch(to, square.inflate(grown, grown), side, number, state);
    }

    /// Rings the squares that fit every clue.
    pub fn candidates(&self, to: &mut dyn Painter) {
        let Some(notebook) = self.view.open_notebook() else { return };
        let size = self.layout.cell;
        let color = palette::side(self.view.side);
        for &cell in &notebook.candidates {
            let center = self.layout.center(cell);
            if notebook.candidates.len() == 1 {
                self.glow(to, center, 1.3 + 0.35 * self.pulse, color.alpha(0.5));
            }
            figures::ring(to, self.layout.square(cell).inflate(size * 0.2, size * 0.2), self.view.side);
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
        let breath = if side == self.view.mover { self.pulse } else { 0.0 };
        self.glow(to, place.center(), 1.25, palette::side(side).alpha(0.55 + 0.4 * breath));
        figures::figure(to, place.inflate(size * 0.16, size * 0.16), side, pose);
    }
}
