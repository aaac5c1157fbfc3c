//! The glass of the board: its panes, a line as it slides, the hatching, and the dawn.

use kurbo::Vec2;

use super::board::Picture;
use super::glass::{self, Hatch, Numeral};
use super::palette::{self, BRASS};
use crate::engine::grid::{Cell, Grid};
use crate::engine::paint::{Layer, Painter, Pen, ease_out};
use crate::games::garden::modes::forecast::Threat;
use crate::games::garden::rules::{Event, Line, Outcome, Shade, Side};

/// The shades of the dawn's rings, outward from the portal.
const DAWN: [u8; 12] = [10, 10, 9, 8, 7, 6, 5, 6, 7, 8, 9, 10];

impl Picture<'_> {
    /// The line that is sliding, what enters it, and how far it has gone.
    pub fn sliding(&self) -> Option<(Line, Shade, Vec2)> {
        let (event, progress) = self.moving?;
        let (line, entering) = match *event {
            Event::Shifted { row, .. } => {
                (Line::Row(row), self.view.board[Cell::new(self.layout.size - 1, row)])
            }
            _ => event.slide()?,
        };
        let along = self.layout.center(line.cell(1)) - self.layout.center(line.cell(0));
        Some((line, entering, along * ease_out(progress)))
    }

    /// The light falls through the glass, and so is drawn over that and under the holes.
    pub fn panes(&self, to: &mut dyn Painter) {
        let hatching = self.hatching();
        self.panes_where(to, &hatching, |shade| shade != Shade::BLACK);
        self.light(to);
        self.panes_where(to, &hatching, |shade| shade == Shade::BLACK);
        let Some((line, ..)) = self.sliding() else { return };
        let color = match self.moving {
            Some((Event::Shifted { side, .. }, _)) => palette::side(*side),
            _ => BRASS,
        };
        to.stroke(&self.layout.line(line).to_rounded_rect(3.0), Pen::new(color.alpha(0.9), 2.0));
    }

    fn panes_where(&self, to: &mut dyn Painter, hatching: &Grid<Option<Hatch>>, is_drawn: fn(Shade) -> bool) {
        let (board, layout) = (&self.view.board, self.layout);
        let sliding = self.sliding();
        for cell in board.cells().filter(|&cell| sliding.is_none_or(|(line, ..)| !line.holds(cell))) {
            let relit = self.relit(cell);
            let (place, shade) = (layout.square(cell), relit.unwrap_or(board[cell]));
            match (relit, hatching[cell]) {
                _ if !is_drawn(shade) => {}
                (Some(_), _) => glass::pane(to, place, shade, Numeral::None),
                (None, Some(hatch)) => glass::hatched(to, place, shade, hatch),
                (None, None) => self.pane(to, place, shade),
            }
        }
        let Some((line, entering, offset)) = sliding else { return };
        to.within(Layer::clipped(layout.line(line)), |to| {
            for along in -1..layout.size {
                let shade = board.get(line.cell(along)).copied().unwrap_or(entering);
                if is_drawn(shade) {
                    self.pane(to, layout.square(line.cell(along)) + offset, shade);
                }
            }
        });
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

    /// The dawn glazes the garden afresh, as a rose window about the portal.
    fn relit(&self, cell: Cell) -> Option<Shade> {
        let (portal, reach) = self.dawn()?;
        let distance = self.layout.center(cell).distance(self.layout.center(portal)) / self.layout.cell;
        (distance < reach).then(|| Shade(DAWN[(distance + 0.5) as usize % DAWN.len()]))
    }

    fn hatching(&self) -> Grid<Option<Hatch>> {
        let view = self.view;
        let mut hatching = Grid::filled(self.layout.size, self.layout.size, None);
        if view.is_classic() {
            let dark = view.dark();
            let flood = Vec::from_iter(dark.region(dark.entries()).into_iter().map(|(cell, _)| cell));
            self.hatch(&mut hatching, Side::Keeper, &flood);
        }
        let is_half_shown = self.moving.is_some_and(|(event, _)| !matches!(event, Event::Shifted { .. }));
        for prey in Side::BOTH {
            let threat =
                if is_half_shown { Threat::as_it_stands(prey, view) } else { Threat::to(prey, view) };
            // A duel's board soon has black and white all round its edge, and to hatch all of it would bury it.
            if let Some(threat) = threat.filter(|it| it.is_due || it.reaches_prey || view.puzzle.is_some()) {
                self.hatch(&mut hatching, prey, &threat.flood);
            }
        }
        hatching
    }

    fn hatch(&self, hatching: &mut Grid<Option<Hatch>>, prey: Side, flood: &[Cell]) {
        let board = &self.view.board;
        let mut is_flooded = Grid::filled(board.width(), board.height(), false);
        for &cell in flood {
            is_flooded[cell] = true;
            hatching[cell] = Some(Hatch::Reachable);
        }
        for (cell, _) in board.flood(board.beside(self.view.figure(prey).at), |cell| is_flooded[cell]) {
            hatching[cell] = Some(Hatch::LeadsToPrey);
        }
    }
}
