//! The big moments: a portal opening, the Rogue, and breaking glass.

use std::f64::consts::{PI, TAU};

use kurbo::{Point, Vec2};

use super::board::Picture;
use super::palette::{self, LEAD, ROGUE};
use super::{figures, glass};
use crate::engine::grid::{Cell, Direction};
use crate::engine::paint::{Color, Layer, Painter, Pen, ease_out, polygon, polyline, rgb};
use crate::engine::ui::{square, unit_vector};
use crate::games::garden::rules::{Event, Rampage, Shade};

const EMBER: Color = rgb(0xffc978);

impl Picture<'_> {
    /// With `calm`, nothing flies or flashes.
    pub fn effects(&self, to: &mut dyn Painter, calm: bool) {
        match (self.moving, self.view.outcome) {
            (Some((Event::Rogue(rampage), progress)), _) => self.rampage(to, rampage, progress, true),
            (Some((&Event::PortalOpened { side, number, at }, progress)), _) if !calm => {
                let reach = if number == 3 { f64::from(self.layout.size) } else { 3.2 };
                self.flare(to, at, reach, palette::side(side), progress);
            }
            (Some((&Event::Burst { at }, progress)), _) if !calm => {
                self.view.board.beside(at).for_each(|cell| self.shatter(to, cell, progress));
                self.flare(to, at, 2.2, ROGUE, progress);
            }
            (Some((Event::Turmoil { gems }, progress)), _) if !calm => {
                gems.iter().for_each(|&cell| self.shatter(to, cell, progress));
            }
            (None, Some(outcome)) => {
                let Some((prey, entry)) = outcome.catch() else { return };
                self.rampage(
                    to,
                    &self.view.ground(prey).rampage(entry, self.view.figure(prey).at),
                    1.0,
                    false,
                );
            }
            _ => {}
        }
    }

    /// The Rogue floods its region while it runs to the end of its path.
    fn rampage(&self, to: &mut dyn Painter, rampage: &Rampage, progress: f64, live: bool) {
        let layout = self.layout;
        let size = self.layout.cell;
        let run = ((progress - 0.2) / 0.65).clamp(0.0, 1.0);
        let depth = rampage.region.last().map_or(0, |(_, steps)| *steps);
        for &(cell, steps) in &rampage.region {
            let since = run * f64::from(depth + 1) - f64::from(steps);
            if since > 0.0 {
                let fresh = if live { (1.0 - since / 3.0).max(0.0) } else { 0.0 };
                to.fill(&layout.square(cell), ROGUE.mix(EMBER, fresh * 0.5).alpha(0.16 + 0.6 * fresh));
            }
        }

        let Some(&entry) = rampage.path.first() else { return };
        let mut points = vec![layout.center(entry) + unit_vector(self.outward(entry)) * size * 0.5];
        points.extend(rampage.path.iter().map(|&cell| layout.center(cell)));
        let along = run * (points.len() - 1) as f64;
        let passed = (along as usize).min(points.len() - 2);
        let head = points[passed].lerp(points[passed + 1], along - passed as f64);
        let trail = polyline(points[..=passed].iter().copied().chain([head]));
        to.stroke(&trail, Pen::new(LEAD.alpha(0.7), size * 0.26));
        to.stroke(&trail, Pen::new(EMBER, size * 0.12));

        self.glow(to, head, 2.2, ROGUE.alpha(0.75));
        let body = square(Point::ZERO, size + 2.0 * self.overhang(0.25));
        to.within(Layer::placed(head, ease_out(progress * 5.0).max(0.05)), |to| figures::rogue(to, body));
    }

    /// The way off the board from a square on its border.
    fn outward(&self, cell: Cell) -> Direction {
        match cell {
            Cell { y: 0, .. } => Direction::Up,
            Cell { x: 0, .. } => Direction::Left,
            Cell { y, .. } if y == self.layout.size - 1 => Direction::Down,
            _ => Direction::Right,
        }
    }

    /// A ring of light and sparks, spreading `reach` squares.
    fn flare(&self, to: &mut dyn Painter, from: Cell, reach: f64, color: Color, progress: f64) {
        let center = self.layout.center(from);
        let size = self.layout.cell;
        let radius = size * reach * ease_out(progress);
        let fade = 1.0 - progress;
        let flash = color.mix(Color::WHITE, 0.5).alpha((PI * progress).sin() * 0.85);
        self.glow(to, center, (radius / size).max(1.0) * 1.2, flash);
        to.ring(center, radius, Pen::new(color.alpha(fade), size * 0.25 * fade + 1.0));
        for spark in 0..18 {
            let share = [0.9, 0.55, 0.72][spark as usize % 3];
            let out = Vec2::from_angle(TAU * f64::from(spark) / 18.0) * radius * share;
            to.fill(&glass::sparkle(center + out, size * (0.2 + 0.3 * fade)), Color::WHITE.alpha(fade));
        }
    }

    fn shatter(&self, to: &mut dyn Painter, cell: Cell, progress: f64) {
        let shade = self.view.board[cell];
        let square = self.layout.square(cell);
        let size = self.layout.cell;
        if shade == Shade::BLACK {
            return;
        }
        self.pane(to, square, Shade::BLACK);
        let color = palette::shade(shade).mix(Color::WHITE, 0.25).alpha(1.0 - progress * progress);
        for shard in 0..7 {
            let angle = TAU * f64::from(shard) / 7.0 + f64::from(cell.x * 3 + cell.y);
            let fall = Vec2::new(0.0, size * 0.5 * progress * progress);
            let middle = square.center() + Vec2::from_angle(angle) * size * (0.2 + ease_out(progress)) + fall;
            let corner = |turn: f64| middle + Vec2::from_angle(angle + turn + progress * 5.0) * size * 0.2;
            to.fill(&polygon([0.0, 2.4, 3.6].map(corner)), color);
        }
    }
}
