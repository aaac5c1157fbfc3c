//! The sheet while it is being built: the level in the game's own art, under the draughtsman's marks.

use std::rc::Rc;

use kurbo::{BezPath, Point, Rect, Vec2};

use super::status::FAULTS_SHOWN;
use super::thing::Thing;
use super::tool::Tool;
use super::{Level, Selection, Workshop};
use crate::engine::paint::{Color, Layer, Painter, Pen, Sprite, polygon, polyline};
use crate::engine::ui::Marks;
use crate::games::group::rules::geometry::RADIUS;
use crate::games::group::rules::{Area, View};
use crate::games::group::screen::colors::{CHALK, HARM, INK, WIRE};
use crate::games::group::screen::sheet::Sheet;
use crate::games::group::screen::{Effects, drawing, layout, machinery, machines};
use crate::games::group::words::faults::reason_in_words;

/// In CSS pixels.
const HANDLE: f64 = 5.5;
const GHOST_ALPHA: f64 = 0.75;

/// All but the paper.
fn draw_level(to: &mut dyn Painter, sheet: &Sheet, view: &View) {
    drawing::contents(to, sheet, &view.level);
    machines::doors(to, sheet, view);
    machinery::draw(to, sheet, view, 1.0);
    machines::behind_units(to, sheet, view, &Effects::default());
    machines::over_units(to, sheet, view);
}

fn at_rest(level: Level) -> View {
    let group = level.engine.group_size;
    View::at_rest(Rc::new(level), None, group)
}

fn dot(to: &mut dyn Painter, at: Point, radius: f64, color: Color) {
    to.disc(at, radius + 1.5, INK);
    to.disc(at, radius, color);
}

/// Dims all that a player will not see.
fn frame(to: &mut dyn Painter, sheet: &Sheet, view: Area) {
    let seen = sheet.rect(view);
    let Rect { x0, y0, x1, y1 } = seen.intersect(sheet.bounds);
    // The hole is wound against the outside, so that it is left unfilled.
    let mut mat = BezPath::new();
    mat.block(sheet.bounds);
    mat.extend(polygon([(x0, y0), (x0, y1), (x1, y1), (x1, y0)]));
    to.fill(&mat, INK.alpha(0.45));
    to.stroke(&seen, Pen::new(sheet.colors.line.alpha(0.6), 1.5).dashed(7.0));
}

impl Workshop {
    /// The level as a player will first see it.
    pub(super) fn draw_portrait(&self, to: &mut dyn Painter) {
        let view = at_rest(self.level().clone());
        to.fill(&self.frame.bounds(), self.sheet().colors.desk);
        for (sheet, view) in layout::sheets(&self.frame, &view, 1.0).iter().zip(view.each_sheet()) {
            to.within(Layer::clipped(sheet.bounds), |to| {
                drawing::backdrop(to, sheet, &view.level);
                draw_level(to, sheet, view);
            });
        }
    }

    pub(super) fn draw(&self, to: &mut dyn Painter) {
        let bounds = self.frame.bounds();
        let sheet = self.sheet().lettered(self.frame.text_scale);
        let level = &self.level;
        let origin = sheet.at(Point::ZERO);
        let shown = [self.showing, sheet.scale.to_bits(), origin.x.to_bits(), origin.y.to_bits()];
        let version = Sprite::version_of(shown.map(u64::cast_signed));
        to.sprite(Sprite::still("draft", version, bounds).opaque(), bounds, &|to| {
            drawing::backdrop(to, &sheet, level);
            draw_level(to, &sheet, &at_rest(self.level().clone()).each_sheet()[self.sheet]);
            for spawner in &level.spawners {
                let pen = Pen::new(sheet.colors.line.alpha(0.6), 1.0).dashed(3.0);
                to.ring(sheet.at(spawner.at.point()), RADIUS * sheet.scale, pen);
            }
            frame(to, &sheet, level.view);
        });
        self.draw_ghost(to, &sheet);
        self.draw_selection(to, &sheet);
        self.draw_faults(to, &sheet);
        self.draw_cursor(to, &sheet);
    }

    fn outline(&self, sheet: &Sheet, thing: Thing) -> BezPath {
        polyline(thing.shape(&self.level).outline().into_iter().map(|point| sheet.at(point)))
    }

    /// What the tool would make if it were used now.
    fn draw_ghost(&self, to: &mut dyn Painter, sheet: &Sheet) {
        let next = self.cursor.filter(|cursor| self.sketch.last() != Some(cursor));
        let points =
            self.drag_ends().map_or_else(|| self.sketch.iter().copied().chain(next).collect(), Vec::from);
        // A block's second corner is not yet the far corner of a square one.
        let one_edge = self.tool == Tool::Block && self.drag_ends().is_none() && points.len() == 2;
        let mut ghost = Level { engine: self.level.engine, ..super::blank() };
        if (if one_edge { Tool::Line } else { self.tool }).make(&mut ghost, &points).is_some() {
            let ghost = at_rest(ghost);
            to.within(Layer::faded(GHOST_ALPHA), |to| {
                draw_level(to, sheet, &ghost);
            });
        }
        for &point in &self.sketch {
            dot(to, sheet.at(point), HANDLE - 1.5, WIRE);
        }
    }

    fn draw_selection(&self, to: &mut dyn Painter, sheet: &Sheet) {
        let Some(Selection { thing, handle }) = self.selection else { return };
        let shape = thing.shape(&self.level);
        to.stroke(&self.outline(sheet, thing), Pen::new(sheet.colors.wire.alpha(0.3), 9.0));
        to.stroke(&self.outline(sheet, thing), Pen::new(sheet.colors.wire, 2.0));
        for (_, middle) in self.midpoints_on_show(&shape) {
            dot(to, sheet.at(middle), HANDLE / 2.0, WIRE);
        }
        for (index, point) in shape.handles().into_iter().enumerate() {
            let (radius, color) = if handle == Some(index) { (HANDLE + 2.0, WIRE) } else { (HANDLE, CHALK) };
            dot(to, sheet.at(point), radius, color);
        }
    }

    fn draw_faults(&self, to: &mut dyn Painter, sheet: &Sheet) {
        for fault in self.faults.iter().take(FAULTS_SHOWN).filter(|fault| self.is_on_show(fault)) {
            let thing = self.thing_at_fault(&fault.field);
            let Some(spot) = fault.at.or(thing.map(|thing| thing.shape(&self.level).center())) else {
                continue;
            };
            let at = sheet.at(spot);
            if let Some(thing) = thing {
                to.stroke(&self.outline(sheet, thing), Pen::new(HARM, 2.5));
            }
            to.ring(at, 15.0, Pen::new(INK, 6.0));
            to.ring(at, 15.0, Pen::new(HARM, 3.0));
            let reason = reason_in_words(&fault.reason);
            machines::tag(
                to,
                sheet,
                &reason,
                at + Vec2::new(0.0, 32.0),
                sheet.colors.harm.mix(sheet.colors.line, 0.4),
            );
        }
    }

    fn draw_cursor(&self, to: &mut dyn Painter, sheet: &Sheet) {
        let Some(cursor) = self.cursor.filter(|_| self.selection.is_none()) else { return };
        let Point { x, y } = sheet.at(cursor);
        let all = sheet.bounds;
        if self.tool != Tool::Select {
            to.rules(
                &[Rect::new(all.x0, y, all.x1, y), Rect::new(x, all.y0, x, all.y1)],
                sheet.colors.wire.alpha(0.3),
            );
        }
        let mut cross = BezPath::new();
        cross.cross(Point::new(x, y), Vec2::new(8.0, 0.0));
        to.stroke(&cross, Pen::new(INK, 4.5));
        to.stroke(&cross, Pen::new(WIRE, 2.0));
    }
}
