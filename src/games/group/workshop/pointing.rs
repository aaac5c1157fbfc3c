//! Building with a mouse or fingers.

use kurbo::Point;

use super::shape::Shape;
use super::thing::Thing;
use super::tool::Tool;
use super::{GRIDS, Level, Selection, Workshop};
use crate::engine::control::{Pointer, PointerPhase};

/// How near, in CSS pixels, counts as on something: for a mouse, and for a finger.
const MOUSE_REACH: f64 = 9.0;
const FINGER_REACH: f64 = 20.0;
/// An edge shorter than this many CSS pixels has no room for a midpoint between its handles.
const SHORTEST_SPLIT: f64 = 44.0;

pub struct Gesture {
    /// On the canvas.
    from: Point,
    /// It has left the spot where it began, so it is no click.
    dragging: bool,
    grip: Grip,
}

enum Grip {
    Sheet,
    /// The selection, whose shape was this when it was taken hold of.
    Shape(Shape),
    /// The tool in hand, which was put down here.
    Tool(Point),
}

impl Workshop {
    pub(super) fn point(&mut self, pointer: &Pointer) {
        let at = pointer.at();
        let finger = self.fingers.iter().position(|&(id, _)| id == pointer.id);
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
    pub(super) fn drag_ends(&self) -> Option<[Point; 2]> {
        match self.gesture {
            Some(Gesture { grip: Grip::Tool(start), dragging: true, .. }) if self.sketch.is_empty() => {
                self.cursor.filter(|&end| end != start).map(|end| [start, end])
            }
            _ => None,
        }
    }

    /// In the level's lengths.
    pub(super) fn reach(&self) -> f64 {
        (if self.touch { FINGER_REACH } else { MOUSE_REACH }) / self.sheet().scale
    }

    /// The middles of a shape's edges that are long enough to be split by dragging.
    pub(super) fn midpoints_on_show(&self, shape: &Shape) -> Vec<(usize, Point)> {
        let handles = shape.handles();
        let least = SHORTEST_SPLIT / self.sheet().scale;
        let midpoints = shape.midpoints().into_iter().enumerate();
        midpoints.filter(|&(edge, middle)| 2.0 * middle.distance(handles[edge]) > least).collect()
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
        self.cursor = Some(cursor);
        self.refusal = None;
        let grip =
            if self.tool == Tool::Select { self.grip(self.sheet().world(at)) } else { Grip::Tool(cursor) };
        self.gesture = Some(Gesture { from: at, dragging: false, grip });
    }

    /// Selects what is at a point: one of the selection's handles, or else a whole thing.
    fn grip(&mut self, point: Point) -> Grip {
        if let Some(Selection { thing, .. }) = self.selection {
            let shape = thing.shape(&self.level);
            // The middle of a small thing must still move the whole of it.
            let reach = match shape {
                Shape::Box(rect) => self.reach().min(rect.center().distance(point)),
                _ => self.reach(),
            };
            let nearest = |points: Vec<(usize, Point)>| {
                let near = points.into_iter().filter(|(_, it)| it.distance(point) <= reach);
                near.min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point)))
                    .map(|(index, _)| index)
            };
            if let Some(handle) = nearest(shape.handles().into_iter().enumerate().collect()) {
                self.selection = Some(Selection { thing, handle: Some(handle) });
                return Grip::Shape(shape);
            }
            if let Some(edge) = nearest(self.midpoints_on_show(&shape))
                && let Some(split) = shape.split_edge(edge)
            {
                self.selection = Some(Selection { thing, handle: Some(edge + 1) });
                return Grip::Shape(split);
            }
        }
        let thing = Thing::at(&self.level, point, self.reach());
        self.selection = thing.map(|thing| Selection { thing, handle: None });
        thing.map_or(Grip::Sheet, |thing| Grip::Shape(thing.shape(&self.level)))
    }

    fn drag(&mut self, last: Point, at: Point) {
        let sheet = self.sheet();
        let cursor = self.snapped(at);
        let slack = self.reach() / 2.0;
        let Some(gesture) = &mut self.gesture else { return };
        let from = gesture.from;
        let began = gesture.dragging;
        gesture.dragging |= at.distance(from) > slack * sheet.scale;
        if !gesture.dragging {
            return;
        }
        self.cursor = Some(cursor);
        match (&gesture.grip, self.selection) {
            (Grip::Sheet, _) => {
                self.camera = Some(self.camera().panned(at - if began { last } else { from }))
            }
            (Grip::Shape(shape), Some(Selection { thing, handle })) => {
                let shape = shape.clone();
                let shift = self.on_grid((sheet.world(at) - sheet.world(from)).to_point()).to_vec2();
                let moved = handle.map_or_else(|| shape.shifted(shift), |it| shape.with_handle(it, cursor));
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
        let drag_ends = self.drag_ends();
        let end = self.snapped(at);
        let Some(gesture) = self.gesture.take() else { return };
        match (gesture.grip, drag_ends) {
            (Grip::Shape(_), _) if gesture.dragging => _ = self.try_edit(Level::clone(&self.level), None),
            (Grip::Shape(shape), _) => {
                // A click on a midpoint keeps its new point.
                if let Some(it) = self.selection.filter(|it| it.thing.shape(&self.level) != shape) {
                    self.try_edit(self.reshaped(it.thing, &shape), None);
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
        if self.gesture.take().is_some() && *self.level != self.turned(self.level().clone()) {
            self.follow_history();
        }
    }

    /// A click with the tool in hand.
    pub(super) fn give_point(&mut self, point: Point) {
        let again = self.sketch.last() == Some(&point);
        let closes = self.sketch.first() == Some(&point);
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
