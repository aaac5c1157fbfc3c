//! A level, as its file holds it. Lengths are unit diameters, and y is up.

use kurbo::{Line, Point, Rect};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::goal::whole;
use super::{Colour, Conveyor, Crate, Flap, FurtherSheet, Goal, Lift, SeeSaw, Solution};
use crate::engine::{Refusal, ensure};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub version: u32,
    /// What stars and programs are stored under, so it never changes.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    pub name: String,
    /// One line that sets the scene.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub brief: String,
    /// Unset, it is drawn as a blueprint.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub look: Option<Look>,
    pub view: Area,
    pub kill_y: f64,
    /// The extra pieces on offer.
    #[serde(default)]
    pub palette: Vec<String>,
    pub engine: Engine,
    pub spawners: Vec<Spawner>,
    pub terrain: Vec<Terrain>,
    #[serde(default)]
    pub finishes: Vec<Finish>,
    #[serde(default)]
    pub props: Vec<Prop>,
    pub goals: Vec<Goal>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub decor: Vec<Decor>,
    /// The further sheets that the same program must win.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sheets: Vec<FurtherSheet>,
}

/// The paper that a level is drawn on. Each is named for its chapter of the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    Bodies,
    Machines,
    Sheets,
    Minds,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Spot(pub f64, pub f64);

/// Left, bottom, width and height.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Area(pub f64, pub f64, pub f64, pub f64);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Engine {
    pub group_size: u32,
    /// The least and most units that the player may pick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group_range: Option<(u32, u32)>,
    pub spin_accel: f64,
    pub max_speed: f64,
    pub jump_speed: f64,
    pub dash_speed: f64,
    pub dash_timeout: f64,
    /// 0 is no cap.
    pub max_alive: u32,
    /// Finishes stay shut until no more than this many are living or unborn. 0 is off.
    pub finish_pool: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Spawner {
    pub at: Spot,
    pub period: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    #[serde(rename = "type")]
    pub form: Form,
    pub points: Vec<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    Polyline,
    Polygon,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Finish {
    pub rect: Area,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub capacity: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Prop {
    Zone { rect: Area, colour: Colour },
    Spikes { rect: Area },
    Spring { rect: Area, speed: f64 },
    Gate(Gate),
    Crate(Crate),
    SeeSaw(SeeSaw),
    Conveyor(Conveyor),
    Lift(Lift),
    Flap(Flap),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    pub points: Vec<Spot>,
    pub plate: Area,
    #[serde(deserialize_with = "whole")]
    pub need: u32,
    /// Once active, it stays so.
    #[serde(default)]
    pub latch: bool,
    /// Solid while active, rather than while inactive.
    #[serde(default)]
    pub bridge: bool,
}

/// Drawn faintly behind the level, and no part of the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Decor {
    Line { points: Vec<Spot> },
    Circle { at: Spot, radius: f64 },
    Gear { at: Spot, radius: f64 },
    Label { at: Spot, text: String },
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            // No group is refused, so a level must name its own.
            group_size: 0,
            group_range: None,
            spin_accel: 16.0,
            max_speed: 3.0,
            jump_speed: 5.0,
            dash_speed: 5.0,
            dash_timeout: 5.0,
            max_alive: 0,
            finish_pool: 0,
        }
    }
}

impl Engine {
    /// `remaining` counts the living and the unborn.
    pub fn pool_is_met(&self, remaining: u32) -> bool {
        self.finish_pool == 0 || remaining <= self.finish_pool
    }

    pub fn group_sizes(&self) -> std::ops::RangeInclusive<u32> {
        let (least, most) = self.group_range.unwrap_or((self.group_size, self.group_size));
        least..=most
    }
}

impl Spot {
    pub fn point(self) -> Point {
        Point::new(self.0, self.1)
    }
}

impl Area {
    pub fn rect(self) -> Rect {
        Rect::from_origin_size((self.0, self.1), (self.2, self.3))
    }
}

pub fn lines(points: &[Spot]) -> impl Iterator<Item = Line> {
    points.windows(2).map(|pair| Line::new(pair[0].point(), pair[1].point()))
}

impl Terrain {
    pub fn edges(&self) -> impl Iterator<Item = Line> {
        let ends = self.points.last().zip(self.points.first());
        let closing = ends.filter(|(last, first)| self.form == Form::Polygon && last != first);
        lines(&self.points).chain(closing.map(|(last, first)| Line::new(last.point(), first.point())))
    }
}

impl Level {
    /// Without its words, its picture and its solutions, none of which can change a run.
    pub fn rules_only(&self) -> Self {
        let goals =
            self.goals.iter().map(|goal| Goal { text: String::new(), solution: None, ..goal.clone() });
        Self {
            name: String::new(),
            brief: String::new(),
            look: None,
            view: Area(0.0, 0.0, 0.0, 0.0),
            goals: goals.collect(),
            hints: Vec::new(),
            decor: Vec::new(),
            sheets: self.sheets.iter().map(FurtherSheet::rules_only).collect(),
            ..self.clone()
        }
    }

    /// Without the solutions that it could not run, such as one whose piece is no longer on offer.
    pub fn playable(&self) -> Self {
        let mut level = self.clone();
        for goal in &mut level.goals {
            goal.solution.take_if(|solution| solution.validate(self).is_err());
        }
        level
    }

    pub fn gates(&self) -> impl Iterator<Item = &Gate> {
        self.props.iter().filter_map(|prop| if let Prop::Gate(gate) = prop { Some(gate) } else { None })
    }

    /// How many of `group` units each spawner releases.
    pub fn shares(&self, group: u32) -> impl Iterator<Item = u32> {
        let count = self.spawners.len() as u32;
        (0..count).map(move |index| group / count + if index == 0 { group % count } else { 0 })
    }
}

impl Finish {
    /// Whether it is open, having already taken `taken` units.
    pub fn takes(&self, taken: u32, pool_met: bool) -> bool {
        pool_met && self.capacity.is_none_or(|capacity| taken < capacity)
    }
}

impl Solution {
    /// Whether it could be run on the level, not whether it wins.
    pub fn validate(&self, level: &Level) -> Result<(), Refusal> {
        let allowed = self.group_size.is_none_or(|size| level.engine.group_sizes().contains(&size));
        ensure(allowed, "group_size", "is not one that the level allows")?;
        self.program.validate(Some(&level.palette))
    }
}
