//! What the screen keeps of one sheet from tick to tick, and the drawing of that sheet.

use kurbo::Point;

use super::effects::Effects;
use super::sheet::Sheet;
use super::trails::Trails;
use super::{crowd, drawing, machinery, machines};
use crate::engine::paint::Painter;
use crate::games::group::rules::{Deed, UnitView, View};

/// How one sheet is to be drawn just now.
#[derive(Clone, Copy)]
pub struct Showing {
    /// How far the units are drawn from the last tick toward this one. Unset while the run stands still.
    pub blend: Option<f64>,
    pub inspected: Option<u32>,
}

#[derive(Default)]
pub struct SheetScene {
    units_a_tick_ago: Vec<UnitView>,
    units_now: Vec<UnitView>,
    pub trails: Trails,
    pub effects: Effects,
}

impl SheetScene {
    pub fn follow(&mut self, view: &View) {
        std::mem::swap(&mut self.units_a_tick_ago, &mut self.units_now);
        self.units_now.clone_from(&view.units);
        if view.program.is_some() {
            self.trails.follow(view);
        }
    }

    pub fn note(&mut self, deed: Deed, number: u32, at: Point) {
        self.effects.add(deed, number, at);
        self.trails.note(deed, at);
    }

    /// A unit as it is drawn.
    pub fn between_ticks(&self, unit: &UnitView, blend: Option<f64>) -> UnitView {
        blend.map_or(*unit, |blend| crowd::between(&self.units_a_tick_ago, unit, blend))
    }

    pub fn draw(&self, to: &mut dyn Painter, sheet: &Sheet, view: &View, showing: Showing) {
        let shown = |unit| self.between_ticks(unit, showing.blend);
        drawing::draw(to, sheet, view);
        if showing.blend.is_none() {
            self.trails.draw(to, sheet);
        }
        machinery::draw(to, sheet, view, showing.blend.unwrap_or(1.0));
        machines::behind_units(to, sheet, view, &self.effects);
        crowd::statues(to, sheet, &view.statues);
        crowd::units(to, sheet, view.group_size, view.units.iter().map(shown));
        machines::over_units(to, sheet, view);
        self.effects.draw(to, sheet);
        if let Some(unit) = view.units.iter().find(|unit| Some(unit.number) == showing.inspected) {
            crowd::inspected(to, sheet, view, &shown(unit));
        }
    }
}
