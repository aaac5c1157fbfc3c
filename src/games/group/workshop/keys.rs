//! Building with keys, a gamepad or the page's buttons.

use kurbo::Vec2;

use super::action::Action;
use super::thing::{Thing, spot};
use super::tool::Tool;
use super::{GRIDS, Level, Selection, Workshop};
use crate::engine::control::Press;
use crate::engine::grid::Direction;

const ZOOM_STEP: f64 = 1.3;
/// How far an arrow key moves when nothing snaps.
const FINE_STEP: f64 = 0.02;
/// Shift makes a step this many times longer.
const STRIDE: f64 = 4.0;

impl Workshop {
    pub(super) fn press(&mut self, press: Press<Action>) {
        // A finger that was lifted on another page would otherwise be down for ever.
        self.fingers.clear();
        if self.gesture.is_some() {
            return self.abandon_gesture();
        }
        self.refusal = None;
        let step = GRIDS[self.grid].max(FINE_STEP) * if press.shift { STRIDE } else { 1.0 };
        let turn = |count: usize| if press.shift { count - 1 } else { 1 };
        match press.action {
            Action::Arrow(Direction::Left) => self.step(Vec2::new(-step, 0.0)),
            Action::Arrow(Direction::Right) => self.step(Vec2::new(step, 0.0)),
            Action::Arrow(Direction::Up) => self.step(Vec2::new(0.0, step)),
            Action::Arrow(Direction::Down) => self.step(Vec2::new(0.0, -step)),
            Action::ZoomIn => self.zoom(ZOOM_STEP, self.frame.bounds().center()),
            Action::ZoomOut => self.zoom(1.0 / ZOOM_STEP, self.frame.bounds().center()),
            Action::Undo if !self.sketch.is_empty() => _ = self.sketch.pop(),
            Action::Undo if self.history.can_undo() => {
                self.history.undo();
                self.follow_history();
            }
            Action::Redo if self.history.can_redo() => {
                self.history.redo();
                self.follow_history();
            }
            _ if press.repeat => {}
            Action::Place => self.place(),
            Action::Done if !self.sketch.is_empty() => self.finish_sketch(),
            Action::Done => self.select(None),
            Action::Next => {
                let things = Thing::all(&self.level);
                let now = things.iter().position(|&thing| Some(thing) == self.selection.map(|it| it.thing));
                self.select(Some(things[now.map_or(0, |now| (now + turn(things.len())) % things.len())]));
            }
            Action::NextTool => self.take_tool(Tool::ALL[(self.tool as usize + 1) % Tool::ALL.len()]),
            Action::LastTool => {
                self.take_tool(Tool::ALL[(self.tool as usize + Tool::ALL.len() - 1) % Tool::ALL.len()])
            }
            Action::Split => self.split(),
            Action::Delete if !self.sketch.is_empty() => _ = self.sketch.pop(),
            Action::Delete => self.delete(),
            Action::Duplicate => self.duplicate(),
            Action::Snap => self.grid = (self.grid + 1) % GRIDS.len(),
            Action::Fit => self.camera = None,
            Action::Tool(tool) => self.take_tool(tool),
            Action::Build | Action::Undo | Action::Redo => {}
        }
    }

    fn cursor_or_middle(&self) -> kurbo::Point {
        self.cursor.unwrap_or_else(|| self.on_grid(self.sheet().world(self.frame.bounds().center())))
    }

    /// Moves the selection, or its handle, or else the cursor.
    fn step(&mut self, by: Vec2) {
        let Some(Selection { thing, handle }) = self.selection else {
            let cursor = self.on_grid(self.cursor_or_middle() + by);
            self.cursor = Some(cursor);
            return self.keep_in_view(cursor);
        };
        let shape = thing.shape(&self.level);
        let target = spot(handle.map_or(shape.center(), |handle| shape.handles()[handle]) + by).point();
        let moved = handle.map_or_else(|| shape.shifted(by), |handle| shape.with_handle(handle, target));
        if self.try_edit(self.reshaped(thing, &moved), Some(&format!("{thing:?} {handle:?}"))) {
            self.cursor = Some(self.on_grid(target));
            self.keep_in_view(target);
        }
    }

    /// Clicks at the cursor. On a selection, it goes round the handles and back to the whole.
    fn place(&mut self) {
        let cursor = self.cursor_or_middle();
        self.cursor = Some(cursor);
        match self.selection {
            _ if self.tool != Tool::Select => self.give_point(cursor),
            None => self.select(Thing::at(&self.level, cursor, self.reach().max(GRIDS[self.grid] / 2.0))),
            Some(Selection { thing, handle }) => {
                let handles = thing.shape(&self.level).handles();
                let next = handle.map_or(0, |it| it + 1);
                self.selection = Some(Selection { thing, handle: (next < handles.len()).then_some(next) });
                if let Some(&point) = handles.get(next) {
                    self.keep_in_view(point);
                }
            }
        }
    }

    fn split(&mut self) {
        let Some(Selection { thing, handle }) = self.selection else { return };
        let shape = thing.shape(&self.level);
        let edge = handle.unwrap_or(0).min(shape.midpoints().len().saturating_sub(1));
        if let Some(split) = shape.split_edge(edge)
            && self.try_edit(self.reshaped(thing, &split), None)
        {
            self.selection = Some(Selection { thing, handle: Some(edge + 1) });
        }
    }

    fn removable_selection(&self) -> Option<Selection> {
        self.selection.filter(|it| it.thing.is_removable())
    }

    /// The selected point, if its line can spare it, or else the whole thing.
    fn delete(&mut self) {
        let Some(Selection { thing, handle }) = self.removable_selection() else { return };
        let mut level = Level::clone(&self.level);
        let spared = handle.and_then(|handle| thing.shape(&level).without_handle(handle));
        match &spared {
            Some(shape) => thing.reshape(&mut level, shape),
            None => thing.remove(&mut level),
        }
        self.selection = spared.map(|_| Selection { thing, handle: None });
        self.try_edit(level, None);
    }

    fn duplicate(&mut self) {
        let Some(Selection { thing, .. }) = self.removable_selection() else { return };
        let mut level = Level::clone(&self.level);
        let copy = thing.duplicate(&mut level);
        let together = Thing::all(&level).into_iter().filter(|part| part.place() == copy.place());
        // A lift's landing is measured from its deck, and so moves with it.
        for part in together.filter(|part| !matches!(part, Thing::Landing(_))) {
            let shape = part.shape(&level).shifted(Vec2::new(1.0, 1.0));
            part.reshape(&mut level, &shape);
        }
        if self.try_edit(level, None) {
            self.select(Some(copy));
        }
    }
}
