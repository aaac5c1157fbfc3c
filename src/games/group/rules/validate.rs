//! Finds what makes no sense in a level that parsed, naming each field at fault.

use std::ops::RangeInclusive;

use kurbo::{Line, Point, Rect};
use serde::Serialize;
use ts_rs::TS;

use super::catalogue::{self, Piece};
use super::density::crowded_spot;
use super::geometry::{RADIUS, Slab, bounds, cross, distance, encloses};
use super::level::lines;
use super::{
    Area, Count, Crate, Decor, Engine, FILE_VERSION, Form, Goal, Level, Lift, Prop, SeeSaw, Spot, Terrain,
};
use crate::engine::{Refusal, json, known_version};

pub const MAX_GOALS: usize = 8;
pub const MAX_HINTS: usize = 8;
pub(super) const MAX_UNITS: u32 = 200;
pub(super) const MAX_POINTS: usize = 5000;
/// A unit remembers the zones and springs that it is in as the bits of one word.
pub(super) const MAX_PROPS: usize = 64;
const MAX_DECOR: usize = 500;
/// Within a unit's reach of one spot. The campaign has at most 6 edges there.
const MAX_EDGES_AT_A_SPOT: usize = 100;
const MAX_SPAWNERS_AT_A_SPOT: usize = 20;
/// Pairs of a crate, see-saw or lift and an edge that could be near each other at once.
const MAX_EDGES_NEAR_MACHINES: usize = 2000;
/// Edges are tested for crossing in runs of this many, most of which lie too far off to look into.
const EDGES_A_RUN: usize = 32;
const REACH: RangeInclusive<f64> = -1000.0..=1000.0;
const LONGEST_SIDE: f64 = 2000.0;
const SHORTEST_SIDE: f64 = 0.01;
const SHORTEST_VIEW_SIDE: f64 = 2.0;
/// The share of a unit's radius that must be clear round a spawner.
const SPAWNER_CLEARANCE: f64 = 0.9;
/// How far a crate may start in the ground.
const CRATE_CLEARANCE: f64 = 0.05;
const CRATE_SIDES: RangeInclusive<f64> = 0.5..=20.0;
const TILTS: RangeInclusive<f64> = -80.0..=80.0;
/// A lift notices what it is crushing two ticks late, and must not have pushed it through the floor by then.
const LIFT_SPEEDS: RangeInclusive<f64> = 0.1..=5.0;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Fault {
    /// Such as `goals[0]: save`.
    pub field: String,
    pub reason: String,
    /// Where it lies on the sheet, if at one spot.
    #[serde(skip)]
    pub at: Option<Point>,
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::new(fault.reason).within(&fault.field)
    }
}

#[derive(Default)]
struct Audit {
    /// The fields that lead to what is being checked, each followed by a colon.
    within: String,
    faults: Vec<Fault>,
}

impl Level {
    pub fn validate(&self) -> Result<(), Refusal> {
        self.check_limits()?;
        self.faults().into_iter().next().map_or(Ok(()), |fault| Err(fault.into()))
    }

    /// Refuses a level too large or too strange even to be drawn.
    pub fn check_limits(&self) -> Result<(), Refusal> {
        known_version("version", self.version, FILE_VERSION)?;
        let mut audit = Audit::default();
        audit.limits(self);
        audit
            .faults
            .into_iter()
            .next()
            .map_or_else(|| self.check_limits_of_sheets(), |fault| Err(fault.into()))
    }

    /// All that keeps a level within its limits from being played.
    pub fn faults(&self) -> Vec<Fault> {
        let mut audit = Audit::default();
        audit.level(self);
        audit.faults.extend(self.faults_of_sheets());
        audit.faults
    }

    pub fn point_count(&self) -> usize {
        let sketched =
            self.decor.iter().map(|decor| if let Decor::Line { points } = decor { points.len() } else { 1 });
        let built =
            self.terrain.iter().map(|terrain| &terrain.points).chain(self.gates().map(|gate| &gate.points));
        built.map(Vec::len).chain(sketched).sum()
    }
}

impl Audit {
    fn fault(&mut self, field: &str, reason: &str, at: Option<Point>) {
        self.faults.push(Fault { field: format!("{}{field}", self.within), reason: reason.into(), at });
    }

    fn ensure(&mut self, holds: bool, field: &str, demand: &str) {
        if !holds {
            self.fault(field, demand, None);
        }
    }

    fn inside(&mut self, field: &str, check: impl FnOnce(&mut Self)) {
        let outer = self.within.len();
        self.within += &format!("{field}: ");
        check(self);
        self.within.truncate(outer);
    }

    fn each<T>(&mut self, field: &str, items: &[T], most: usize, check: impl Fn(&mut Self, &T)) {
        self.ensure(items.len() <= most, field, &format!("a level holds at most {most}"));
        for (index, item) in items.iter().enumerate().take(most) {
            self.inside(&format!("{field}[{index}]"), |audit| check(audit, item));
        }
    }

    fn between(&mut self, field: &str, value: f64, range: RangeInclusive<f64>) {
        if !range.contains(&value) {
            self.fault(field, &format!("must be from {} to {}", range.start(), range.end()), None);
        }
    }

    fn text(&mut self, field: &str, text: &str, longest: usize) {
        self.ensure(text.chars().count() <= longest, field, &format!("must be at most {longest} characters"));
    }

    fn spot(&mut self, field: &str, Spot(x, y): Spot) {
        self.between(field, x, REACH);
        self.between(field, y, REACH);
    }

    fn area(&mut self, field: &str, Area(left, bottom, width, height): Area, least: f64) {
        self.spot(field, Spot(left, bottom));
        self.between(&format!("{field}'s width"), width, least..=LONGEST_SIDE);
        self.between(&format!("{field}'s height"), height, least..=LONGEST_SIDE);
    }

    fn path(&mut self, points: &[Spot], least: usize) {
        self.ensure(points.len() >= least, "points", &format!("there must be at least {least}"));
        if let Some(index) = points.iter().position(|Spot(x, y)| !REACH.contains(x) || !REACH.contains(y)) {
            self.spot(&format!("points[{index}]"), points[index]);
        }
    }

    fn names(&mut self, field: &str, listed: &[String], known: &[&Piece]) {
        if let Some(odd) = listed.iter().find(|name| known.iter().all(|piece| piece.name != *name)) {
            let known: Vec<&str> = known.iter().map(|piece| piece.name).collect();
            let reason = format!("\"{}\" is not one of {}", json::shortened(odd), known.join(", "));
            self.fault(field, &reason, None);
        }
    }

    fn limits(&mut self, level: &Level) {
        self.area("view", level.view, SHORTEST_VIEW_SIDE);
        self.between("kill_y", level.kill_y, REACH);
        self.ensure(level.point_count() <= MAX_POINTS, "terrain", "a level holds at most 5,000 points");
        self.each("terrain", &level.terrain, MAX_POINTS, |audit, terrain| {
            audit.path(&terrain.points, if terrain.form == Form::Polygon { 3 } else { 2 });
        });
        self.each("spawners", &level.spawners, MAX_UNITS as usize, |audit, it| audit.spot("at", it.at));
        self.each("finishes", &level.finishes, MAX_PROPS, |audit, it| {
            audit.area("rect", it.rect, SHORTEST_SIDE)
        });
        self.each("props", &level.props, MAX_PROPS, |audit, prop| match prop {
            Prop::Zone { rect, .. }
            | Prop::Spikes { rect }
            | Prop::Spring { rect, .. }
            | Prop::Crate(Crate { rect, .. }) => {
                audit.area("rect", *rect, SHORTEST_SIDE);
            }
            Prop::Gate(gate) => {
                audit.path(&gate.points, 2);
                audit.area("plate", gate.plate, SHORTEST_SIDE);
            }
            Prop::SeeSaw(see_saw) => {
                audit.spot("at", see_saw.at);
                audit.between("length", see_saw.length, 1.0..=60.0);
                audit.between("tilt", see_saw.tilt, TILTS);
                audit.between("tips_to", see_saw.tips_to, TILTS);
            }
            Prop::Conveyor(conveyor) => audit.path(&conveyor.points, 2),
            Prop::Flap(flap) => audit.path(&flap.points, 2),
            Prop::Lift(lift) => {
                audit.area("rect", lift.rect, SHORTEST_SIDE);
                audit.spot("travel", lift.travel);
                lift.plate.into_iter().for_each(|plate| audit.area("plate", plate, SHORTEST_SIDE));
            }
        });
        self.each("goals", &level.goals, MAX_GOALS, |_, _| {});
        self.each("hints", &level.hints, MAX_HINTS, |_, _| {});
        self.each("decor", &level.decor, MAX_DECOR, |audit, decor| match decor {
            Decor::Line { points } => audit.path(points, 2),
            Decor::Circle { at, radius } | Decor::Gear { at, radius } => {
                audit.spot("at", *at);
                audit.between("radius", *radius, 0.01..=50.0);
            }
            Decor::Label { at, .. } => audit.spot("at", *at),
        });
    }

    fn level(&mut self, level: &Level) {
        self.ensure(!level.name.trim().is_empty(), "name", "a level needs one");
        self.text("name", &level.name, 60);
        self.text("id", &level.id, 60);
        self.text("brief", &level.brief, 200);
        self.names("palette", &level.palette, &catalogue::all().collect::<Vec<_>>());
        self.inside("engine", |audit| audit.engine(&level.engine));
        self.each("terrain", &level.terrain, MAX_POINTS, Self::terrain);
        self.density(level);
        self.ensure(!level.spawners.is_empty(), "spawners", "a level needs at least one");
        self.each("spawners", &level.spawners, MAX_UNITS as usize, |audit, spawner| {
            let at = spawner.at.point();
            audit.between("period", spawner.period, 0.02..=60.0);
            if at.y < level.kill_y {
                audit.fault("at", "is below kill_y", Some(at));
            } else if !level.terrain.iter().all(|terrain| terrain.leaves_room(at)) {
                audit.fault("at", "is inside a wall", Some(at));
            }
        });
        self.each("finishes", &level.finishes, MAX_PROPS, |audit, finish| {
            audit.ensure(finish.capacity != Some(0), "capacity", "must be at least 1");
        });
        self.each("props", &level.props, MAX_PROPS, |audit, prop| match prop {
            Prop::Zone { .. } | Prop::Spikes { .. } => {}
            Prop::Spring { speed, .. } => audit.between("speed", *speed, -25.0..=25.0),
            Prop::Gate(gate) => {
                audit.ensure((1..=MAX_UNITS).contains(&gate.need), "need", "must be from 1 to 200");
                audit.segments(&gate.points);
            }
            Prop::Crate(it) => audit.loose_crate(it, level),
            Prop::SeeSaw(SeeSaw { tilt, tips_to, weight, .. }) => {
                audit.ensure(
                    (tilt - tips_to).abs() >= 1.0,
                    "tips_to",
                    "must differ from the tilt by a degree or more",
                );
                audit.between("weight", *weight, 0.0..=MAX_UNITS.into());
            }
            Prop::Conveyor(conveyor) => {
                audit.segments(&conveyor.points);
                audit.between("speed", conveyor.speed, -12.0..=12.0);
            }
            Prop::Lift(lift) => audit.lift(lift),
            Prop::Flap(flap) => {
                audit.segments(&flap.points);
                audit.ensure(flap.through().is_some(), "way", "must lead through the flap, not along it");
            }
        });
        self.ensure(!level.goals.is_empty(), "goals", "a level needs at least one");
        self.each("goals", &level.goals, MAX_GOALS, |audit, goal| audit.goal(goal, level));
        self.each("hints", &level.hints, MAX_HINTS, |audit, hint| audit.text("text", hint, 300));
        self.each("decor", &level.decor, MAX_DECOR, |audit, decor| match decor {
            Decor::Line { points } => audit.segments(points),
            Decor::Label { text, .. } => audit.text("text", text, 60),
            Decor::Circle { .. } | Decor::Gear { .. } => {}
        });
    }

    fn loose_crate(&mut self, Crate { rect, weight }: &Crate, level: &Level) {
        self.between("weight", (*weight).into(), 1.0..=MAX_UNITS.into());
        self.between("rect's width", rect.2, CRATE_SIDES);
        self.between("rect's height", rect.3, CRATE_SIDES);
        let slab = Slab::upright(rect.rect());
        let is_in = |terrain: &Terrain| {
            terrain.buries(slab.middle) || terrain.edges().any(|edge| slab.is_cut_by(edge, CRATE_CLEARANCE))
        };
        if level.terrain.iter().any(is_in) {
            self.fault("rect", "is inside a wall", Some(slab.middle));
        }
        let inner = rect.rect().inset(-CRATE_CLEARANCE);
        let shares_its_place =
            |prop: &&Prop| matches!(prop, Prop::Crate(it) if it.rect.rect().overlaps(inner));
        // It shares its place with itself.
        if level.props.iter().filter(shares_its_place).count() > 1 {
            self.fault("rect", "is inside another crate", Some(slab.middle));
        }
    }

    fn lift(&mut self, lift: &Lift) {
        self.ensure(lift.journey().hypot() >= 0.1, "travel", "must be 0.1 or more");
        self.between("speed", lift.speed, LIFT_SPEEDS);
        self.between("need", lift.need.into(), 0.0..=MAX_UNITS.into());
        self.ensure(
            lift.need > 0 || lift.plate.is_none(),
            "need",
            "must be at least 1 for a lift with a plate",
        );
        self.between("wait", lift.wait.unwrap_or(Lift::USUAL_WAIT), 0.0..=60.0);
    }

    fn density(&mut self, level: &Level) {
        let gates = level.gates().flat_map(|gate| lines(&gate.points));
        let edges: Vec<Rect> =
            level.terrain.iter().flat_map(Terrain::edges).chain(gates).map(bounds).collect();
        self.edges_near_machines(level, &edges);
        let spots = level.spawners.iter().map(|spawner| spawner.at.point());
        let spawners: Vec<Rect> = spots.map(|at| Rect::from_points(at, at)).collect();
        for (things, boxes, most) in
            [("edges", edges, MAX_EDGES_AT_A_SPOT), ("spawners", spawners, MAX_SPAWNERS_AT_A_SPOT)]
        {
            if let Some(at) = crowded_spot(&boxes, most) {
                let [x, y] = [at.x, at.y].map(|figure| figure.round() as i32);
                let reason = format!("more than {most} {things} overlap near {x}, {y}; spread them out");
                self.fault("density", &reason, Some(at));
            }
        }
    }

    /// A crate can end up anywhere, so every machine is taken to be the largest, and at the most detailed spot.
    fn edges_near_machines(&mut self, level: &Level, edges: &[Rect]) {
        let span = |prop: &Prop| match prop {
            Prop::Crate(Crate { rect, .. }) | Prop::Lift(Lift { rect, .. }) => {
                Some(rect.rect().size().to_vec2().hypot())
            }
            Prop::SeeSaw(see_saw) => Some(see_saw.length),
            _ => None,
        };
        let spans: Vec<f64> = level.props.iter().filter_map(span).collect();
        let Some(most) = MAX_EDGES_NEAR_MACHINES.checked_div(spans.len()) else { return };
        let reach = spans.iter().copied().fold(0.0, f64::max) / 2.0;
        let reaches: Vec<Rect> = edges.iter().map(|edge| edge.inflate(reach, reach)).collect();
        if let Some(at) = crowded_spot(&reaches, most) {
            let reason = format!(
                "more than {most} edges lie close together, which is too many for so many machines of this size; use fewer edges, or fewer or smaller machines"
            );
            self.fault("density", &reason, Some(at));
        }
    }

    fn engine(&mut self, engine: &Engine) {
        let size = engine.group_size;
        let sizes = engine.group_sizes();
        self.ensure((1..=MAX_UNITS).contains(&size), "group_size", "must be given, from 1 to 200");
        let sound = *sizes.start() >= 1 && *sizes.end() <= MAX_UNITS && sizes.contains(&size);
        let demand = "must lie within 1 to 200, and include group_size";
        self.ensure(sound || engine.group_range.is_none(), "group_range", demand);
        self.between("spin_accel", engine.spin_accel, 0.0..=1000.0);
        self.between("max_speed", engine.max_speed, 0.0..=20.0);
        self.between("jump_speed", engine.jump_speed, 0.0..=20.0);
        self.between("dash_speed", engine.dash_speed, 0.0..=20.0);
        self.between("dash_timeout", engine.dash_timeout, 0.0..=600.0);
    }

    fn segments(&mut self, points: &[Spot]) {
        if let Some(index) = lines(points).position(|line| (line.p1 - line.p0).hypot2() < 1e-6) {
            let field = format!("points[{}]", index + 1);
            self.fault(&field, "repeats the point before it", Some(points[index].point()));
        }
    }

    fn terrain(&mut self, terrain: &Terrain) {
        self.segments(&terrain.points);
        let edges: Vec<Line> = terrain.edges().filter(|_| terrain.form == Form::Polygon).collect();
        let span = |run: &[Line]| run.iter().fold(bounds(run[0]), |span, &edge| span.union(bounds(edge)));
        let spans: Vec<Rect> = edges.chunks(EDGES_A_RUN).map(span).collect();
        for (first, &edge) in edges.iter().enumerate() {
            let own = bounds(edge);
            let runs = (first / EDGES_A_RUN..spans.len()).filter(|&run| spans[run].overlaps(own));
            let mut others = runs.flat_map(|run| run * EDGES_A_RUN..edges.len().min((run + 1) * EDGES_A_RUN));
            if let Some(second) = others.find(|&other| cross(edge, edges[other])) {
                let reason = format!("the edges from points {first} and {second} cross each other");
                return self.fault("points", &reason, edge.crossing_point(edges[second]));
            }
        }
    }

    fn goal(&mut self, goal: &Goal, level: &Level) {
        self.text("text", &goal.text, 120);
        self.ensure(goal.save.is_some() || goal.kill.is_some(), "save", "a goal needs save, kill or both");
        let all_twice = (goal.save, goal.kill) == (Some(Count::All), Some(Count::All));
        self.ensure(!all_twice, "kill", "save is already \"all\"");
        for (field, count) in [("save", goal.save), ("kill", goal.kill)] {
            let is_too_many = matches!(count, Some(Count::Some(count)) if count > MAX_UNITS);
            self.ensure(!is_too_many, field, "must be at most 200");
        }
        if let Some(limit) = goal.time_limit {
            self.between("time_limit", limit, 0.1..=600.0);
        }
        let ordered = goal.group_min.zip(goal.group_max).is_none_or(|(least, most)| least <= most);
        self.ensure(ordered, "group_min", "is more than group_max");
        let conditions = goal.allowed_conditions.as_deref();
        let actions = goal.allowed_actions.as_deref();
        self.names("allowed_conditions", conditions.unwrap_or(&[]), &catalogue::CONDITIONS.each_ref());
        self.names("allowed_actions", actions.unwrap_or(&[]), &catalogue::ACTIONS.each_ref());
        if let Some(Err(refusal)) = goal.solution.as_ref().map(|solution| solution.validate(level)) {
            self.fault("solution", &refusal.to_string(), None);
        }
    }
}

impl Terrain {
    fn buries(&self, at: Point) -> bool {
        self.form == Form::Polygon && encloses(self.edges(), at)
    }

    fn leaves_room(&self, at: Point) -> bool {
        !self.buries(at) && self.edges().all(|edge| distance(edge, at) >= RADIUS * SPAWNER_CLEARANCE)
    }
}
