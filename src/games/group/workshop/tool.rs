//! The tools, and what each makes from the points given to it.

use kurbo::{Line, Point, Rect, Vec2};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::arc::Arc;
use super::shape::{Shape, spanning};
use super::thing::{Thing, area, lay_plank, spot, spots, tidy};
use crate::engine::grid::Direction;
use crate::games::group::rules::{
    Area, Colour, Condition, Conveyor, Crate, Decor, Finish, Flap, Form, Gate, Level, Lift, Prop, SeeSaw,
    Spawner, Terrain, When,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    Select,
    Line,
    Block,
    Arc,
    Spawner,
    Finish,
    Zone,
    Spikes,
    Spring,
    Gate,
    Crate,
    SeeSaw,
    Conveyor,
    Lift,
    Flap,
    Label,
    Gear,
}

/// One that is put on the ground is lifted clear of it. One deep in a wall stays, as a mistake to mend.
fn stand_spawner(level: &mut Level, index: usize) {
    let clicked = level.spawners[index].at.point();
    let field = format!("spawners[{index}]");
    let mut fits = |lift: f64| {
        level.spawners[index].at = spot(clicked + Vec2::new(0.0, lift));
        level.faults().iter().all(|fault| !fault.field.starts_with(&field))
    };
    let stands = !fits(0.0) && fits(0.6) && fits(1.0);
    if !stands {
        fits(0.0);
    }
}

/// A click stands one on the point. A drag lays its plank as it rests, weighted at the lower end.
fn see_saw(first: Point, last: Point) -> SeeSaw {
    let at = spot(first + Vec2::new(0.0, 0.5));
    let mut see_saw = SeeSaw { at, length: 6.0, tilt: 10.0, tips_to: -10.0, weight: 0.5 };
    if first != last {
        lay_plank(&mut see_saw, Line::new(first, last));
    }
    see_saw
}

fn append<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}

/// A level's first zone brings the pieces that notice it, without which it would be only paint.
fn offer_zone_pieces(level: &mut Level) {
    let first = !level.props.iter().any(|prop| matches!(prop, Prop::Zone { .. }));
    for name in [When::ZoneEntered.piece().name, Condition::InZone { colour: Colour::Red }.piece().name] {
        if first && level.palette.iter().all(|offered| offered != name) {
            level.palette.push(name.into());
        }
    }
}

impl Tool {
    /// In the order in which the keys go round them.
    pub const ALL: [Self; 17] = [
        Self::Select,
        Self::Line,
        Self::Block,
        Self::Arc,
        Self::Spawner,
        Self::Finish,
        Self::Zone,
        Self::Spikes,
        Self::Spring,
        Self::Gate,
        Self::Crate,
        Self::SeeSaw,
        Self::Conveyor,
        Self::Lift,
        Self::Flap,
        Self::Label,
        Self::Gear,
    ];

    /// It takes point after point, and stays in hand afterwards.
    pub fn draws_terrain(self) -> bool {
        matches!(self, Self::Line | Self::Block | Self::Arc)
    }

    /// Adds what it makes from a click, a drag's two ends, or terrain's points. `None` if they are too few.
    pub fn make(self, level: &mut Level, points: &[Point]) -> Option<Thing> {
        let (&first, &last) = points.first().zip(points.last())?;
        let dragged = first != last;
        // A click stands a thing of the usual size on the point.
        let rect = |width: f64, height: f64| {
            let usual = Rect::from_origin_size(first - Vec2::new(width / 2.0, 0.0), (width, height));
            let drawn = spanning(first, last);
            area(match (first.x == last.x, first.y == last.y) {
                (true, true) => usual,
                (true, false) => Rect { x0: usual.x0, x1: usual.x1, ..drawn },
                (false, true) => Rect { y0: usual.y0, y1: usual.y1, ..drawn },
                (false, false) => drawn,
            })
        };
        if self == Self::Zone {
            offer_zone_pieces(level);
        }
        let mut prop = |prop| Thing::Prop(append(&mut level.props, prop));
        Some(match self {
            Self::Select => return None,
            Self::Line | Self::Block | Self::Arc => {
                Thing::Terrain(append(&mut level.terrain, self.terrain(points)?))
            }
            Self::Spawner => {
                let index = append(&mut level.spawners, Spawner { at: spot(last), period: 2.0 });
                stand_spawner(level, index);
                Thing::Spawner(index)
            }
            Self::Finish => {
                Thing::Finish(append(&mut level.finishes, Finish { rect: rect(1.0, 2.0), capacity: None }))
            }
            Self::Zone => prop(Prop::Zone { rect: rect(1.0, 2.0), colour: Colour::Red }),
            Self::Spikes => prop(Prop::Spikes { rect: rect(1.0, 0.3) }),
            Self::Spring => prop(Prop::Spring { rect: rect(1.0, 0.3), speed: 9.0 }),
            Self::Gate => {
                let end = if dragged { last } else { first + Vec2::new(0.0, 3.0) };
                let plate =
                    Rect::from_origin_size((first.x.min(end.x) - 4.0, first.y.min(end.y)), (2.0, 1.0));
                let points = spots(&[end, first]);
                let bridge = first.y == end.y;
                prop(Prop::Gate(Gate { points, plate: area(plate), need: 1, latch: true, bridge }))
            }
            Self::Crate => prop(Prop::Crate(Crate { rect: rect(1.5, 1.5), weight: 1 })),
            Self::SeeSaw => prop(Prop::SeeSaw(see_saw(first, last))),
            Self::Conveyor => {
                let half = Vec2::new(if dragged { 0.0 } else { 2.0 }, 0.0);
                let speed = if last.x < first.x { -2.0 } else { 2.0 };
                prop(Prop::Conveyor(Conveyor { points: [spot(first - half), spot(last + half)], speed }))
            }
            Self::Lift => {
                let rect = Area(tidy(first.x - 1.5), tidy(first.y - 0.4), 3.0, 0.4);
                let travel = spot(if dragged { last - first.to_vec2() } else { Point::new(0.0, 3.0) });
                prop(Prop::Lift(Lift { rect, travel, speed: 2.0, need: 1, plate: None, wait: None }))
            }
            Self::Flap => {
                let end = if dragged { last } else { first + Vec2::new(0.0, 2.0) };
                let (hinge, tip) = if end.y > first.y { (end, first) } else { (first, end) };
                let is_upright = (tip.y - hinge.y).abs() >= (tip.x - hinge.x).abs();
                let way = if is_upright { Direction::Right } else { Direction::Up };
                prop(Prop::Flap(Flap { points: [spot(hinge), spot(tip)], way }))
            }
            Self::Label => {
                Thing::Decor(append(&mut level.decor, Decor::Label { at: spot(last), text: "Label".into() }))
            }
            Self::Gear => {
                let radius = if dragged { tidy(first.distance(last)) } else { 1.0 };
                Thing::Decor(append(&mut level.decor, Decor::Gear { at: spot(first), radius }))
            }
        })
    }

    fn terrain(self, points: &[Point]) -> Option<Terrain> {
        let (form, points) = match (self, points) {
            (_, [] | [_]) => return None,
            (Self::Block, &[corner, opposite]) => {
                let thin = corner.y == opposite.y;
                let opposite = if thin { opposite - Vec2::new(0.0, 1.0) } else { opposite };
                (Form::Polygon, Shape::solid(spanning(corner, opposite)).points())
            }
            (Self::Block, _) => (Form::Polygon, points.into()),
            (Self::Arc, &[from, to, through]) => (Form::Polyline, Arc { from, through, to }.points()),
            _ => (Form::Polyline, points.into()),
        };
        Some(Terrain { form, points: spots(&points) })
    }
}
