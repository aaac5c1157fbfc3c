//! The five machines, as a level's file holds them.

use kurbo::{Line, Point, Rect, Vec2};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::geometry::RADIUS;
use super::goal::whole;
use super::{Area, Spot};
use crate::engine::grid::Direction;

/// A lift's riders are counted this far above its deck, which takes in two layers and a jump.
const HEADROOM: f64 = 4.0 * RADIUS;

/// A loose box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Crate {
    pub rect: Area,
    /// In units.
    #[serde(deserialize_with = "whole")]
    pub weight: u32,
}

/// A plank that turns about the middle of its upper face, between two stops.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct SeeSaw {
    pub at: Spot,
    pub length: f64,
    /// The stop that it rests on, in degrees anticlockwise from level.
    pub tilt: f64,
    /// The other stop.
    pub tips_to: f64,
    /// In units, fixed to the end that holds it at rest.
    pub weight: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Conveyor {
    pub points: [Spot; 2],
    /// Of its upper side, to the right.
    pub speed: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Lift {
    /// Its deck, at rest.
    pub rect: Area,
    /// How far the deck goes, across and up.
    pub travel: Spot,
    pub speed: f64,
    /// The weight that sends it. With 0 it shuttles for ever.
    #[serde(deserialize_with = "whole")]
    pub need: u32,
    /// Where the weight must be, if not aboard.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plate: Option<Area>,
    /// The seconds for which a shuttle waits at each end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wait: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Flap {
    /// Its hinge, then its tip.
    pub points: [Spot; 2],
    /// The way through.
    #[ts(type = r#""left" | "right" | "up" | "down""#)]
    pub way: Direction,
}

/// The cosine and sine of an angle in degrees.
pub fn turn_of(degrees: f64) -> Vec2 {
    let (sine, cosine) = libm::sincos(degrees.to_radians());
    Vec2::new(cosine, sine)
}

impl SeeSaw {
    pub const THICKNESS: f64 = 0.24;

    /// The plank's upper face from left to right, when it is tilted by `degrees`.
    pub fn plank(&self, degrees: f64) -> Line {
        let arm = turn_of(degrees) * (self.length / 2.0);
        Line::new(self.at.point() - arm, self.at.point() + arm)
    }

    /// -1 if the weight is on the left end, and 1 if it is on the right.
    pub fn weighted_side(&self) -> f64 {
        if self.tilt > self.tips_to { -1.0 } else { 1.0 }
    }
}

impl Conveyor {
    pub fn line(&self) -> Line {
        Line::new(self.points[0].point(), self.points[1].point())
    }
}

impl Lift {
    pub const USUAL_WAIT: f64 = 1.0;

    pub fn journey(&self) -> Vec2 {
        self.travel.point().to_vec2()
    }

    /// Where weight is counted while the deck's middle is at `middle`.
    pub fn scales(&self, middle: Point) -> Rect {
        let deck = Rect::from_center_size(middle, self.rect.rect().size());
        self.plate.map_or(Rect { y0: deck.y1, y1: deck.y1 + HEADROOM, ..deck }, Area::rect)
    }
}

impl Flap {
    pub fn line(&self) -> Line {
        Line::new(self.points[0].point(), self.points[1].point())
    }

    /// The direction that is square to it and leads through it, unless `way` only runs along it.
    pub fn through(&self) -> Option<Vec2> {
        let square = (self.line().p1 - self.line().p0).turn_90().normalize();
        let agreement = match self.way {
            Direction::Left => -square.x,
            Direction::Right => square.x,
            Direction::Up => square.y,
            Direction::Down => -square.y,
        };
        (agreement.abs() > 0.0).then(|| square * agreement.signum())
    }
}
