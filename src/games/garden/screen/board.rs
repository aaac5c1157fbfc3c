//! What stands on the glass: portals, rings and figures.

use kurbo::{Point, Rect, Vec2};

use super::characters::{self, Character, Pose};
use super::figures::{self, Arch};
use super::glass::{self, Numeral};
use super::layout::Layout;
use super::palette;
use crate::engine::grid::Cell;
use crate::engine::paint::{Color, Layer, Painter, ease_out};
use crate::games::garden::rules::terms::mirrored;
use crate::games::garden::rules::{Event, Outcome, Shade, Side, View};

/// What stands on a square of Classic's grows no further beyond it than on one of this size.
const ROOMY_CELL: f64 = 30.0;

/// One picture of the board.
pub struct Picture<'a> {
    pub view: &'a View,
    pub layout: &'a Layout,
    pub numerals: bool,
    /// The event under way, and its progress.
    pub moving: Option<(&'a Event, f64)>,
    /// How far the garden has bloomed, or below 0 dimmed.
    pub bloom: i32,
    /// From 0 to 1, for what breathes.
    pub pulse: f64,
}

impl Picture<'_> {
    pub fn pane(&self, to: &mut dyn Painter, place: Rect, shade: Shade) {
        let numeral = match self.numerals {
            false => Numeral::None,
            true if !self.view.is_classic() && place.width() >= self.layout.cell - 1.0 => Numeral::Corner,
            true => Numeral::Middle,
        };
        glass::pane(to, place, shade, numeral);
    }

    /// Kept to the glass, since the canvas may end just beyond it. `radius` is in squares.
    pub fn glow(&self, to: &mut dyn Painter, center: Point, radius: f64, color: Color) {
        to.within(Layer::clipped(self.layout.board), |to| to.glow(center, radius * self.layout.cell, color));
    }

    pub fn portals(&self, to: &mut dyn Painter) {
        let view = self.view;
        for side in Side::BOTH.into_iter().filter(|_| view.puzzle.is_none()) {
            for (number, corner) in (1..).zip(view.corners(side)) {
                self.portal(to, corner, side, number, Arch::of(number, view.figure(side).portals));
            }
        }
        // In Classic the two sides share one, which is drawn as the winner's.
        let sharer = if view.outcome == Some(Outcome::Portal(Side::Foe)) { Side::Foe } else { Side::Keeper };
        for side in Side::BOTH.into_iter().filter(|&side| !view.is_classic() || side == sharer) {
            let state = match view.outcome {
                Some(Outcome::Portal(opener)) if opener == side => Arch::Open,
                _ if view.puzzle.is_some() && side == Side::Keeper && view.lead(side) <= 0 => Arch::Later,
                _ => Arch::Next,
            };
            if let Some(cell) = view.last_portal(side) {
                self.portal(to, cell, side, if view.puzzle.is_some() { 0 } else { 3 }, state);
            }
        }
    }

    fn portal(&self, to: &mut dyn Painter, cell: Cell, side: Side, number: u8, state: Arch) {
        let square = self.layout.square(cell);
        let is_sought = state == Arch::Next && side == self.view.mover;
        // On a large square a glow would hide that it is black, and the arch needs none to be found.
        if (is_sought || number == 3) && self.view.is_classic() {
            self.glow(to, square.center(), 1.5 + 0.35 * self.pulse, palette::side(side).alpha(0.6));
        }
        let grown = match state {
            _ if number == 3 => self.overhang(0.6),
            _ if is_sought => self.overhang(0.28),
            _ => 0.0,
        };
        figures::arch(to, square.inflate(grown, grown), side, number, state);
    }

    /// How far something may stand out of its square. Only on a large board are the squares too small to hold it.
    pub fn overhang(&self, share: f64) -> f64 {
        let size = self.layout.cell;
        share * if self.view.is_classic() { size.min(ROOMY_CELL) } else { size / 3.5 }
    }

    /// Rings the squares that fit every clue.
    pub fn candidates(&self, to: &mut dyn Painter) {
        let Some(notebook) = self.view.open_notebook() else { return };
        let grown = self.overhang(0.2);
        let (side, other) = (self.view.side, self.view.side.other());
        let color = palette::side(side);
        for &cell in &notebook.candidates {
            let center = self.layout.center(cell);
            if notebook.candidates.len() == 1 {
                self.glow(to, center, 1.3 + 0.35 * self.pulse, color.alpha(0.5));
            }
            // In a duel the other side's portal is the mirror image, so the same clues give that away.
            if self.view.duel.is_some() && self.view.figure(other).has_both_corners() {
                let image = self.layout.square(mirrored(cell, &self.view.board));
                figures::ring(to, image.inset(-self.layout.cell * 0.1), other);
            }
            figures::ring(to, self.layout.square(cell).inflate(grown, grown), side);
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
            _ if self.view.is_hunted(side) && !self.view.is_classic() => Pose::Alarmed,
            _ if side == Side::Keeper && self.view.is_classic() && self.view.keeper_is_in_danger() => {
                Pose::Alarmed
            }
            _ => Pose::Standing,
        }
    }

    fn figure(&self, to: &mut dyn Painter, place: Rect, side: Side, pose: Pose) {
        let breath = if side == self.view.mover { self.pulse } else { 0.0 };
        let grown = self.overhang(0.36);
        let radius = 0.75 + 2.0 * grown / self.layout.cell;
        let glow = Layer { alpha: 0.55 + 0.4 * breath, ..Layer::clipped(self.layout.board) };
        to.within(glow, |to| to.halo(place.center(), radius * self.layout.cell, palette::side(side)));
        characters::draw(to, place.inflate(grown, grown), Character::of(side, self.view), pose);
    }
}
