//! Where the units of the last run went, and where they were lost.

use kurbo::{BezPath, Point, Vec2};

use super::crowd::coat;
use super::sheet::Sheet;
use crate::engine::paint::{Painter, Pen, polyline};
use crate::engine::ui::Marks;
use crate::games::group::rules::{Deed, Look, View};

/// A trail gains a point when its unit has gone this far.
const STRIDE: f64 = 0.25;
/// Shared out among the group; beyond it the oldest stretch of a trail fades away.
const MAX_POINTS: usize = 12_000;
/// More trails than this are drawn fainter.
const CROWD: usize = 10;

#[derive(Default)]
pub struct Trails {
    /// By unit number, from 1.
    paths: Vec<Vec<Point>>,
    losses: Vec<Point>,
    /// Rises with every change, so that the picture is drawn again.
    version: u64,
}

impl Trails {
    pub fn clear(&mut self) {
        *self = Self { version: self.version + 1, ..Self::default() };
    }

    pub fn follow(&mut self, view: &View) {
        let most = MAX_POINTS / view.group_size as usize;
        self.paths.resize(self.paths.len().max(view.group_size as usize), Vec::new());
        for unit in &view.units {
            let path = &mut self.paths[unit.number as usize - 1];
            if path.last().is_none_or(|&last| (unit.at() - last).hypot2() > STRIDE * STRIDE) {
                path.push(unit.at());
                path.drain(..if path.len() > most { most / 4 } else { 0 });
                self.version += 1;
            }
        }
    }

    pub fn note(&mut self, deed: Deed, at: Point) {
        if matches!(deed, Deed::Spiked | Deed::Fell | Deed::Froze) {
            self.losses.push(at);
            self.version += 1;
        }
    }

    pub fn draw(&self, to: &mut dyn Painter, sheet: &Sheet) {
        if self.paths.is_empty() {
            return;
        }
        to.sprite(sheet.still("trails", self.version), sheet.bounds, &|to| {
            let alpha = if self.paths.len() > CROWD { 0.3 } else { 0.6 };
            // The coats are pale, and would be lost on pale paper.
            let darkening = if sheet.look == Some(Look::Sheets) { 0.45 } else { 0.0 };
            for (number, path) in (1..).zip(&self.paths) {
                let pen = sheet.pen(coat(number).mix(sheet.colors.line, darkening).alpha(alpha), 0.05);
                to.stroke(&polyline(path.iter().map(|&point| sheet.at(point))), pen);
            }
            let arm = sheet.width(0.2) + 1.0;
            for loss in self.losses.iter().map(|&loss| sheet.at(loss)) {
                let center = Point::new(loss.x, loss.y.min(sheet.bounds.y1 - 2.0 * arm));
                let mut cross = BezPath::new();
                for slant in [Vec2::new(arm, arm), Vec2::new(arm, -arm)] {
                    cross.segment(center - slant, center + slant);
                }
                to.stroke(&cross, Pen::new(sheet.colors.halo, arm * 0.9));
                to.stroke(&cross, Pen::new(sheet.colors.harm.mix(sheet.colors.line, 0.3), arm * 0.45));
            }
        });
    }
}
