//! Building with a mouse or fingers.

use kurbo::Point;

use super::figure::Figure;
use super::thing::Thing;
use super::tool::Tool;
use super::{GRIDS, Level, Selection, Workshop};
use crate::engine::control::{Pointer, PointerPhase};

/// How near, in CSS pixels, counts as on something: for a mouse, and for a finger.
const REACH: (f64, f64) = (9.0, 20.0);
/// An edge shorter than this many CSS pixels has no room for a bud between its handles.
pub const BUDDING_LENGTH: f64 = 44.0;

pub struct Gesture {
    /// On the canvas.
    from: Point,
    /// It has left the spot where it began, so it is no click.
    dragging: bool,
    grip: Grip,
}

enum Grip {
    Sheet,
    /// The selection, whose figure was this when it was taken hold of.
    Figure(Figure),
    /// The tool in hand, which was put down here.
    Tool(Point),
}

impl Workshop {
    pub(super) fn point(&mut self, pointer: &Pointer) {
        let (at, finger) = (pointer.at(), self.fingers.iter().position(|&(id, _)| id == pointer.id));
        self.touch = pointer.touch;
        match (pointer.phase, finger) {
            (PointerPhase::Down, _) => {
                self.fingers.retain(|&(id, _)| id != pointer.id);
                self.fingers.push((pointer.id, at));
                if self.fingers.len() == 1 { self.take_hold(at) } else { self.abandon_gesture() }
            }
            (PointerPhase::Move, None) => self.cursor = Some(self.snapped(at)),
            (PointerPhase::Move, Some(finger)) => {
                let last = std::mem::replace(&mut self.fingers[finger].1, at);
                match self.fingers[..] {
                    [_] => self.drag(last, at),
                    [first, second] => self.pinch(last, at, if finger == 0 { second.1 } else { first.1 }),
                    _ => {}
                }
            }
            (PointerPhase::Up, Some(finger)) => {
                self.fingers.remove(finger);
                self.let_go(at);
            }
            (PointerPhase::Up | PointerPhase::Cancel, _) => {
                self.fingers.retain(|&(id, _)| id != pointer.id);
                self.abandon_gesture();
            }
        }
    }

    /// The drag that the tool in hand is making, as its two ends.
    pub(super) fn stroke(&self) -> Option<[Point; 2]> {
        match self.gesture {
            Some(Gesture { grip: Grip::Tool(start), dragging: true, .. }) if self.sketch.is_empty() => {
                self.cursor.filter(|&end| end != start).map(|end| [start, end])
            }
            _ => None,
        }
    }

    /// In the level's lengths.
    pub(super) fn reach(&self) -> f64 {
        (if self.touch { REACH.1 } else { REACH.0 }) / self.sheet().scale
    }

    /// The middles of a figure's edges that are long enough to be split by dragging.
    pub(super) fn buds_on_show(&self, figure: &Figure) -> Vec<(usize, Point)> {
        let (handles, least) = (figure.handles(), BUDDING_LENGTH / self.sheet().scale);
        figure
            .buds()
            .into_iter()
            .enumerate()
            .filter(|&(edge, bud)| 2.0 * bud.distance(handles[edge]) > least)
            .collect()
    }

    /// A point of the canvas, drawn to a corner of the terrain if one is near, or else to the grid.
    fn snapped(&self, at: Point) -> Point {
        let point = self.sheet().world(at);
        let held = self.selection.filter(|_| self.gesture.is_some()).map(|it| it.thing);
        let others =
            self.level.terrain.iter().enumerate().filter(|&(index, _)| held != Some(Thing::Terrain(index)));
        let corners = others.flat_map(|(_, terrain)| &terrain.points).map(|spot| spot.point());
        let corners = corners.filter(|_| GRIDS[self.grid] > 0.0);
        let ends = self.sketch.first().into_iter().chain(self.sketch.last()).copied();
        let nearest = corners.chain(ends).min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
        nearest.filter(|corner| corner.distance(point) <= self.reach()).unwrap_or_else(|| self.on_grid(point))
    }

    fn take_hold(&mut self, at: Point) {
        let cursor = self.snapped(at);
        (self.cursor, self.refusal) = (Some(cursor), None);
        let grip =
            if self.tool == Tool::Select { self.grip(self.sheet().world(at)) } else { Grip::Tool(cursor) };
        self.gesture = Some(Gesture { from: at, dragging: false, grip });
    }

    /// Selects what is at a point: one of the selection's handles, or else a whole thing.
    fn grip(&mut self, point: Point) -> Grip {
        if let Some(Selection { thing, .. }) = self.selection {
            let figure = thing.figure(&self.level);
            // The middle of a small thing must still move the whole of it.
            let reach = match figure {
                Figure::Box(rect) => self.reach().min(rect.center().distance(point)),
                _ => self.reach(),
            };
            let nearest = |points: Vec<(usize, Point)>| {
                let near = points.into_iter().filter(|(_, it)| it.distance(point) <= reach);
                near.min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point)))
                    .map(|(index, _)| index)
            };
            if let Some(handle) = nearest(figure.handles().into_iter().enumerate().collect()) {
                self.selection = Some(Selection { thing, handle: Some(handle) });
                return Grip::Figure(figure);
            }
            if let Some(bud) = nearest(self.buds_on_show(&figure))
                && let Some(split) = figure.with_bud(bud)
            {
                self.selection = Some(Selection { thing, handle: Some(bud + 1) });
                return Grip::Figure(split);
            }
        }
        let thing = Thing::at(&self.level, point, self.reach());
        self.selection = thing.map(|thing| Selection { thing, handle: None });
        thing.map_or(Grip::Sheet, |thing| Grip::Figure(thing.figure(&self.level)))
    }

    fn drag(&mut self, last: Point, at: Point) {
        let (sheet, cursor, slack) = (self.sheet(), self.snapped(at), self.reach() / 2.0);
        let Some(gesture) = &mut self.gesture else { return };
        let (from, began) = (gesture.from, gesture.dragging);
        gesture.dragging |= at.distance(from) > slack * sheet.scale;
        if !gesture.dragging {
            return;
        }
        self.cursor = Some(cursor);
        match (&gesture.grip, self.selection) {
            (Grip::Sheet, _) => {
                self.camera = Some(self.camera().panned(at - if began { last } else { from }))
            }
            (Grip::Figure(figure), Some(Selection { thing, handle })) => {
                let figure = figure.clone();
                let shift = self.on_grid((sheet.world(at) - sheet.world(from)).to_point()).to_vec2();
                let moved = handle.map_or_else(|| figure.shifted(shift), |it| figure.with_handle(it, cursor));
                // The sheet must not slide from under the hand when the frame is moved.
                self.camera = self.camera.or((thing == Thing::Frame).then(|| self.camera()));
                self.preview(self.reshaped(thing, &moved));
            }
            _ => {}
        }
    }

    fn pinch(&mut self, last: Point, at: Point, other: Point) {
        self.camera = Some(self.camera().panned((at - last) / 2.0));
        self.zoom(at.distance(other).max(1.0) / last.distance(other).max(1.0), at.midpoint(other));
    }

    fn let_go(&mut self, at: Point) {
        let (stroke, end) = (self.stroke(), self.snapped(at));
        let Some(gesture) = self.gesture.take() else { return };
        match (gesture.grip, stroke) {
            (Grip::Figure(_), _) if gesture.dragging => _ = self.try_edit(Level::clone(&self.level), None),
            (Grip::Figure(figure), _) => {
                // A click on a bud keeps its new point.
                if let Some(Selection { thing, .. }) =
                    self.selection.filter(|it| it.thing.figure(&self.level) != figure)
                {
                    self.try_edit(self.reshaped(thing, &figure), None);
                }
            }
            (Grip::Tool(_), Some(ends)) => {
                self.sketch = ends.into();
                if self.tool != Tool::Arc {
                    self.finish_sketch();
                }
            }
            (Grip::Tool(start), None) => self.give_point(if gesture.dragging { end } else { start }),
            (Grip::Sheet, _) => {}
        }
    }

    /// Puts back whatever is being dragged.
    pub(super) fn abandon_gesture(&mut self) {
        self.cursor = None;
        if self.gesture.take().is_some() && self.level != *self.history.level() {
            self.follow_history();
        }
    }

    /// A click with the tool in hand.
    pub(super) fn give_point(&mut self, point: Point) {
        let (again, closes) = (self.sketch.last() == Some(&point), self.sketch.first() == Some(&point));
        let makes_loop = closes && self.tool == Tool::Line && self.sketch.len() > 2;
        if makes_loop || !(again || closes) {
            self.sketch.push(point);
        }
        let complete = !self.tool.draws_terrain() || (self.tool == Tool::Arc && self.sketch.len() == 3);
        if again || closes || complete {
            self.finish_sketch()
        } else {
            self.cues.push(super::sounds::click())
        }
    }
}
