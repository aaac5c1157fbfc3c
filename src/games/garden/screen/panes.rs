//! The glass of the board: its panes, a line as it slides, the hatching, and the dawn.

use kurbo::{Rect, Vec2};

use super::board::Picture;
use super::glass::{self, Hatch, Numeral};
use super::palette::{self, BRASS};
use crate::engine::grid::{Cell, Grid};
use crate::engine::paint::{Layer, Painter, Pen, Sprite, ease_out};
use crate::games::garden::modes::forecast::Threat;
use crate::games::garden::rules::{Event, Line, Outcome, Shade, Side};

/// The shades of the dawn's rings, outward from the portal.
const DAWN: [u8; 12] = [10, 10, 9, 8, 7, 6, 5, 6, 7, 8, 9, 10];
/// The glass is cached in panels of this many squares each way, so that a frame copies few and a move redraws few.
const PANEL: i32 = 4;

struct Pane {
    place: Rect,
    shade: Shade,
    is_relit: bool,
    hatch: Option<Hatch>,
}

impl Pane {
    /// It differs for any two that look different.
    fn look(&self) -> i32 {
        i32::from_le_bytes([self.shade.0, self.is_relit.into(), self.hatch.map_or(0, |it| it as u8 + 1), 0])
    }
}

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

    pub fn panes(&self, to: &mut dyn Painter) {
        let hatching = self.hatching();
        for corner in self.view.board.cells().filter(|cell| cell.x % PANEL == 0 && cell.y % PANEL == 0) {
            self.panel(to, &hatching, corner);
        }
        let Some((line, entering, offset)) = self.sliding() else { return };
        let pane = |along| Pane {
            place: self.layout.square(line.cell(along)) + offset,
            shade: self.view.board.get(line.cell(along)).copied().unwrap_or(entering),
            is_relit: false,
            hatch: None,
        };
        let panes = Vec::from_iter((-1..self.layout.size).map(pane));
        to.within(Layer::clipped(self.layout.line(line)), |to| self.glaze(to, &panes));
        let color = match self.moving {
            Some((Event::Shifted { side, .. }, _)) => palette::side(*side),
            _ => BRASS,
        };
        to.stroke(&self.layout.line(line).to_rounded_rect(3.0), Pen::new(color.alpha(0.9), 2.0));
    }

    /// `corner` is its top left square.
    fn panel(&self, to: &mut dyn Painter, hatching: &Grid<Option<Hatch>>, corner: Cell) {
        let span = |first: i32| first..(first + PANEL).min(self.layout.size);
        let cells = span(corner.y).flat_map(|y| span(corner.x).map(move |x| Cell::new(x, y)));
        let panes = Vec::from_iter(cells.map(|cell| {
            let relit = self.relit(cell);
            let shade = relit.unwrap_or(self.view.board[cell]);
            Pane { place: self.layout.square(cell), shade, is_relit: relit.is_some(), hatch: hatching[cell] }
        }));
        let place = panes[0].place.union(panes[panes.len() - 1].place);
        let shared = [self.layout.size, self.bloom, self.numerals.into(), self.view.is_classic().into()];
        let version = Sprite::version_of(panes.iter().map(Pane::look).chain(shared));
        let variant = (corner.y * self.layout.size + corner.x) as u32;
        let sprite = Sprite { variant, ..Sprite::still("panel", version, place) };
        to.sprite(sprite.opaque(), place, &|to| self.glaze(to, &panes));
    }

    /// The light falls through the glass, and so is drawn over that and under the holes.
    fn glaze(&self, to: &mut dyn Painter, panes: &[Pane]) {
        let draw = |to: &mut dyn Painter, &Pane { place, shade, is_relit, hatch }| match hatch {
            _ if is_relit => glass::pane(to, place, shade, Numeral::None),
            Some(hatch) => glass::hatched(to, place, shade, hatch),
            None => self.pane(to, place, shade),
        };
        panes.iter().filter(|pane| pane.shade != Shade::BLACK).for_each(|pane| draw(to, pane));
        self.light(to);
        panes.iter().filter(|pane| pane.shade == Shade::BLACK).for_each(|pane| draw(to, pane));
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
