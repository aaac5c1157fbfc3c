//! Refuses a level that parsed but makes no sense, naming the field at fault.

use std::ops::RangeInclusive;

use kurbo::Line;

use super::catalogue::{self, Piece};
use super::geometry::{RADIUS, cross, distance, encloses};
use super::level::lines;
use super::{Area, Count, Decor, Engine, Form, Goal, Level, Prop, Spot, Terrain};
use crate::engine::{Refusal, ensure, json};

const MAX_UNITS: u32 = 200;
const MAX_POINTS: usize = 5000;
/// A unit remembers the zones and springs that it is in as the bits of one word.
const MAX_PROPS: usize = 64;
const REACH: RangeInclusive<f64> = -1000.0..=1000.0;

type Verdict = Result<(), Refusal>;

fn each<T>(field: &str, items: &[T], most: usize, check: impl Fn(&T) -> Verdict) -> Verdict {
    ensure(items.len() <= most, field, &format!("a level holds at most {most}"))?;
    let checked =
        |(index, item)| check(item).map_err(|refusal: Refusal| refusal.within(&format!("{field}[{index}]")));
    items.iter().enumerate().try_for_each(checked)
}

fn between(field: &str, value: f64, range: RangeInclusive<f64>) -> Verdict {
    ensure(range.contains(&value), field, &format!("must be from {} to {}", range.start(), range.end()))
}

fn text(field: &str, text: &str, longest: usize) -> Verdict {
    ensure(text.chars().count() <= longest, field, &format!("must be at most {longest} characters"))
}

fn spot(field: &str, Spot(x, y): Spot) -> Verdict {
    between(field, x, REACH).and(between(field, y, REACH))
}

fn area(field: &str, Area(left, bottom, width, height): Area, least: f64) -> Verdict {
    spot(field, Spot(left, bottom))?;
    between(&format!("{field}'s width"), width, least..=2000.0)?;
    between(&format!("{field}'s height"), height, least..=2000.0)
}

fn path(points: &[Spot], least: usize) -> Verdict {
    ensure(points.len() >= least, "points", &format!("there must be at least {least}"))?;
    points.iter().enumerate().try_for_each(|(index, &point)| spot(&format!("points[{index}]"), point))?;
    match lines(points).position(|line| (line.p1 - line.p0).hypot2() < 1e-6) {
        Some(index) => ensure(false, &format!("points[{}]", index + 1), "repeats the point before it"),
        None => Ok(()),
    }
}

fn names(field: &str, listed: &[String], known: &[&Piece]) -> Verdict {
    let Some(odd) = listed.iter().find(|name| known.iter().all(|piece| piece.name != *name)) else {
        return Ok(());
    };
    let known: Vec<&str> = known.iter().map(|piece| piece.name).collect();
    ensure(false, field, &format!("\"{}\" is not one of {}", json::shortened(odd), known.join(", ")))
}

impl Level {
    pub fn validate(&self) -> Verdict {
        super::known_version(self.version)?;
        ensure(!self.name.trim().is_empty(), "name", "a level needs one")?;
        text("name", &self.name, 60).and(text("id", &self.id, 60)).and(text("brief", &self.brief, 200))?;
        area("view", self.view, 2.0).and(between("kill_y", self.kill_y, REACH))?;
        names("palette", &self.palette, &catalogue::all().collect::<Vec<_>>())?;
        self.engine.validate().map_err(|refusal| refusal.within("engine"))?;
        ensure(self.point_count() <= MAX_POINTS, "terrain", "a level holds at most 5,000 points")?;
        each("terrain", &self.terrain, MAX_POINTS, Terrain::validate)?;
        ensure(!self.spawners.is_empty(), "spawners", "a level needs at least one")?;
        each("spawners", &self.spawners, MAX_UNITS as usize, |spawner| {
            spot("at", spawner.at).and(between("period", spawner.period, 0.02..=60.0))?;
            ensure(spawner.at.1 >= self.kill_y, "at", "is below kill_y")?;
            ensure(
                self.terrain.iter().all(|terrain| terrain.leaves_room(spawner.at)),
                "at",
                "is inside a wall",
            )
        })?;
        each("finishes", &self.finishes, MAX_PROPS, |finish| {
            ensure(finish.capacity != Some(0), "capacity", "must be at least 1").and(area(
                "rect",
                finish.rect,
                0.01,
            ))
        })?;
        each("props", &self.props, MAX_PROPS, Prop::validate)?;
        ensure(!self.goals.is_empty(), "goals", "a level needs at least one")?;
        each("goals", &self.goals, 8, |goal| goal.validate(self))?;
        each("hints", &self.hints, 8, |hint| text("text", hint, 300))?;
        each("decor", &self.decor, 500, Decor::validate)
    }

    fn point_count(&self) -> usize {
        let sketched =
            self.decor.iter().map(|decor| if let Decor::Line { points } = decor { points.len() } else { 1 });
        let built =
            self.terrain.iter().map(|terrain| &terrain.points).chain(self.gates().map(|gate| &gate.points));
        built.map(Vec::len).chain(sketched).sum()
    }
}

impl Engine {
    fn validate(&self) -> Verdict {
        ensure((1..=MAX_UNITS).contains(&self.group_size), "group_size", "must be given, from 1 to 200")?;
        let sizes = self.group_sizes();
        let sound = *sizes.start() >= 1 && *sizes.end() <= MAX_UNITS && sizes.contains(&self.group_size);
        ensure(sound, "group_range", "must lie within 1 to 200, and include group_size")?;
        between("spin_accel", self.spin_accel, 0.0..=1000.0)?;
        between("max_speed", self.max_speed, 0.0..=20.0)?;
        between("jump_speed", self.jump_speed, 0.0..=20.0)?;
        between("dash_speed", self.dash_speed, 0.0..=20.0)?;
        between("dash_timeout", self.dash_timeout, 0.0..=600.0)
    }
}

impl Terrain {
    fn validate(&self) -> Verdict {
        path(&self.points, if self.form == Form::Polygon { 3 } else { 2 })?;
        let edges: Vec<Line> = self.edges().filter(|_| self.form == Form::Polygon).collect();
        for (first, &edge) in edges.iter().enumerate() {
            if let Some(second) = edges[first..].iter().position(|&other| cross(edge, other)) {
                let reason = format!("the edges from points {first} and {} cross each other", first + second);
                return ensure(false, "points", &reason);
            }
        }
        Ok(())
    }

    fn leaves_room(&self, at: Spot) -> bool {
        let buried = self.form == Form::Polygon && encloses(self.edges(), at.point());
        !buried && self.edges().all(|edge| distance(edge, at.point()) >= RADIUS * 0.9)
    }
}

impl Prop {
    fn validate(&self) -> Verdict {
        match self {
            Self::Zone { rect, .. } | Self::Spikes { rect } => area("rect", *rect, 0.01),
            Self::Spring { rect, speed } => {
                area("rect", *rect, 0.01).and(between("speed", *speed, -25.0..=25.0))
            }
            Self::Gate(gate) => {
                ensure((1..=MAX_UNITS).contains(&gate.need), "need", "must be from 1 to 200")?;
                path(&gate.points, 2).and(area("plate", gate.plate, 0.01))
            }
        }
    }
}

impl Decor {
    fn validate(&self) -> Verdict {
        match self {
            Self::Line { points } => path(points, 2),
            Self::Circle { at, radius } | Self::Gear { at, radius } => {
                spot("at", *at).and(between("radius", *radius, 0.01..=50.0))
            }
            Self::Label { at, text: words } => spot("at", *at).and(text("text", words, 60)),
        }
    }
}

impl Goal {
    fn validate(&self, level: &Level) -> Verdict {
        text("text", &self.text, 120)?;
        ensure(self.save.is_some() || self.kill.is_some(), "save", "a goal needs save, kill or both")?;
        ensure(
            (self.save, self.kill) != (Some(Count::All), Some(Count::All)),
            "kill",
            "save is already \"all\"",
        )?;
        for (field, count) in [("save", self.save), ("kill", self.kill)] {
            ensure(!matches!(count, Some(Count::Some(201..))), field, "must be at most 200")?;
        }
        self.time_limit.map_or(Ok(()), |limit| between("time_limit", limit, 0.1..=600.0))?;
        let ordered = self.group_min.zip(self.group_max).is_none_or(|(least, most)| least <= most);
        ensure(ordered, "group_min", "is more than group_max")?;
        names(
            "allowed_conditions",
            self.allowed_conditions.as_deref().unwrap_or(&[]),
            &catalogue::CONDITIONS.each_ref(),
        )?;
        names(
            "allowed_actions",
            self.allowed_actions.as_deref().unwrap_or(&[]),
            &catalogue::ACTIONS.each_ref(),
        )?;
        let Some(solution) = &self.solution else { return Ok(()) };
        let size = solution.group_size.unwrap_or(level.engine.group_size);
        ensure(
            level.engine.group_sizes().contains(&size),
            "solution: group_size",
            "is not one that the level allows",
        )?;
        solution.program.validate(Some(&level.palette)).map_err(|refusal| refusal.within("solution"))
    }
}
