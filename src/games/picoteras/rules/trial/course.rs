//! A trial's sky and gates, and the text that they are read from. docs/picoteras-modes.md gives the format.

use std::rc::Rc;

use kurbo::Vec2;
use serde::{Deserialize, Serialize};

use super::FlightPlan;
use crate::engine::text::{Entry, entries, numbered_lines};
use crate::engine::{Refusal, ensure, json};
use crate::games::picoteras::rules::{Body, Feature, FeatureKind, Kind, Rail, Sky, Star};

pub const HEADING: &str = "trial";
/// A file's places are measured from the middle of a sky so wide that no flight meets its seam.
const MIDDLE: Vec2 = Vec2::new(100.0, 100.0);
const FARTHEST: f64 = 80.0;
const MOST_GATES: usize = 12;
const GATE_RADIUS: f64 = 1.2;
/// How near a star's surface a skim must pass.
const SKIM_HEIGHT: f64 = 0.85;
const BERTH_RADIUS: f64 = 1.6;
const CATCH_RADIUS: f64 = 2.4;
/// The most that a habitat may differ in speed from a berth, and from a planet that it catches.
const BERTH_SPEED: f64 = 0.6;
const CATCH_SPEED: f64 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum GateKind {
    Hoop,
    Skim,
    Berth,
    Catch,
}

/// A circle to be entered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Gate {
    pub kind: GateKind,
    pub rail: Rail,
    pub radius: f64,
    /// The most that the habitat's velocity may differ from the gate's.
    pub speed_limit: Option<f64>,
}

impl Gate {
    pub fn admits(&self, body: Body, clock: u32) -> bool {
        let own = self.rail.at_step(clock);
        let is_slow = |limit| (body.velocity - own.velocity).hypot() <= limit;
        (body.at - own.at).hypot2() <= self.radius * self.radius && self.speed_limit.is_none_or(is_slow)
    }
}

/// It is saved as its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Course {
    text: String,
    pub name: String,
    /// A line that teaches what is new in it.
    pub tip: String,
    pub sky: Sky,
    pub start: Body,
    /// In order.
    pub gates: Vec<Gate>,
    /// Where a swarm starts, and its speed.
    pub swarm: Option<(Vec2, f64)>,
    /// The stored flight, which is the par.
    pub flight: FlightPlan,
}

/// The place that a line begins with, and the figures after it.
fn figures(value: &str) -> Result<(Vec2, Vec<f64>), Refusal> {
    let figure = |word| json::read::<f64>(word).ok().filter(|it| it.abs() <= FARTHEST);
    match value.split_whitespace().map(figure).collect::<Option<Vec<f64>>>().as_deref() {
        Some([x, y, rest @ ..]) => Ok((MIDDLE + Vec2::new(*x, *y), rest.to_vec())),
        _ => Err(Refusal::new(
            "is no line of a trial, or needs two figures for its place, with every figure from -80 to 80",
        )),
    }
}

fn rail(centre: Vec2, radius: f64, period: f64, phase: f64) -> Rail {
    Rail { centre, radius, rate: 1.0 / period, phase }
}

impl Course {
    /// Reads every course of a file. None has been flown.
    pub fn read_all(text: &str) -> Result<Vec<Self>, Refusal> {
        entries(HEADING, numbered_lines(text))?.iter().map(Self::read).collect()
    }

    fn read(entry: &Entry) -> Result<Self, Refusal> {
        let mut course = Self {
            text: format!("{HEADING}: {}", entry.name),
            name: entry.name.into(),
            tip: String::new(),
            sky: Sky { side: 2.0 * MIDDLE.x, stars: Rc::default(), features: Rc::default() },
            start: Body::resting(MIDDLE),
            gates: Vec::new(),
            swarm: None,
            flight: FlightPlan::default(),
        };
        entry.read_lines(|field, value| {
            let field = field.ok_or_else(|| Refusal::new("a line is a name, a colon and its figures"))?;
            course.text += &format!("\n{field}: {value}");
            match field {
                "tip" => course.tip = value.into(),
                "flight" => course.flight = FlightPlan::read(value)?,
                _ => course.place(field, value).map_err(|refusal| refusal.within(&json::shortened(field)))?,
            }
            Ok(())
        })?;
        course.validate().map_err(|refusal| entry.place(refusal))?;
        Ok(course)
    }

    fn place(&mut self, field: &str, value: &str) -> Result<(), Refusal> {
        let (at, rest) = figures(value)?;
        let fixed = Rail::fixed(at);
        let stars = Rc::make_mut(&mut self.sky.stars);
        let features = Rc::make_mut(&mut self.sky.features);
        let mut gate =
            |kind, rail, radius, speed_limit| self.gates.push(Gate { kind, rail, radius, speed_limit });
        match (field, &rest[..]) {
            ("start", &[across, down]) => self.start = Body { at, velocity: Vec2::new(across, down) },
            ("red", []) => stars.push(Star::new(Kind::Red, at)),
            ("yellow", []) => stars.push(Star::new(Kind::Yellow, at)),
            ("blue", []) => stars.push(Star::new(Kind::Blue, at)),
            ("planet" | "catch", &[radius, period, phase]) => {
                let rail = rail(at, radius, period, phase);
                features.push(Feature::new(FeatureKind::Planet, rail));
                if field == "catch" {
                    gate(GateKind::Catch, rail, CATCH_RADIUS, Some(CATCH_SPEED));
                }
            }
            ("twins", &[radius, period, phase]) => {
                features.extend(Feature::twins(rail(at, radius, period, phase)))
            }
            ("pulsar", &[period, phase]) => {
                features.push(Feature::new(FeatureKind::Pulsar, rail(at, 0.0, period, phase)));
            }
            ("dust", &[reach]) => features.push(Feature { reach, ..Feature::new(FeatureKind::Dust, fixed) }),
            ("hole", []) => features.push(Feature::new(FeatureKind::Hole, fixed)),
            ("swarm", &[speed]) => self.swarm = Some((at, speed)),
            ("gate", []) => gate(GateKind::Hoop, fixed, GATE_RADIUS, None),
            ("berth", []) => gate(GateKind::Berth, fixed, BERTH_RADIUS, Some(BERTH_SPEED)),
            ("skim", []) => {
                let star = stars.iter().find(|star| star.at == at);
                let star =
                    star.ok_or_else(|| Refusal::new("needs a star at that place, on an earlier line"))?;
                gate(GateKind::Skim, fixed, star.radius + SKIM_HEIGHT, None);
            }
            _ => return Err(Refusal::new("is no line of a trial, or has the wrong number of figures")),
        }
        Ok(())
    }

    fn validate(&self) -> Result<(), Refusal> {
        ensure((1..=MOST_GATES).contains(&self.gates.len()), "gate", "a trial has from 1 to 12")?;
        ensure(self.start.velocity.hypot() <= 5.0, "start", "can have a speed of at most 5")?;
        let is_swarm_sensible = self.swarm.is_none_or(|(_, speed)| (0.1..=5.0).contains(&speed));
        ensure(is_swarm_sensible, "swarm", "must have a speed from 0.1 to 5")?;
        self.sky.validate_bodies()
    }
}

impl TryFrom<String> for Course {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        let mut courses = Self::read_all(&text)?;
        ensure(courses.len() == 1, "course", "must be a single trial")?;
        Ok(courses.remove(0))
    }
}

impl From<Course> for String {
    fn from(course: Course) -> Self {
        course.text
    }
}
