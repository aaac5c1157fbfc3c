//! The straight edges of a level's terrain, gates, conveyors and flaps, found quickly by where they lie.

use std::sync::OnceLock;

use kurbo::{Line, Point, Vec2};

use super::geometry::{RADIUS, distance, nearest};
use super::level::lines;
use super::{Level, Prop};

const COLUMNS: usize = 128;
/// An edge is listed in every column from which a unit could touch it within a tick.
const REACH: f64 = 2.0 * RADIUS;
/// Edges this close count as joined.
const JOINED: f64 = 1e-3;
/// A thing that is leaving a flap faster than this is still on its way through.
const LEAVING: f64 = 0.1;

#[derive(Clone, Copy)]
enum Surface {
    Plain,
    /// With its speed, clockwise.
    Belt(f64),
    /// With the direction that leads through it.
    Flap(Vec2),
}

pub struct Edge {
    pub line: Line,
    /// Which of the level's gates it belongs to.
    pub gate: Option<usize>,
    surface: Surface,
    /// For each end, the edges that it is joined to. Found when a unit first comes near.
    joins: [OnceLock<Vec<u32>>; 2],
}

impl Edge {
    fn new(line: Line, gate: Option<usize>) -> Self {
        Self { line, gate, surface: Surface::Plain, joins: Default::default() }
    }

    fn of_machine(prop: &Prop) -> Option<Self> {
        let (line, surface) = match prop {
            Prop::Conveyor(conveyor) => (conveyor.line(), Surface::Belt(conveyor.speed)),
            Prop::Flap(flap) => (flap.line(), Surface::Flap(flap.through()?)),
            _ => return None,
        };
        Some(Self { surface, ..Self::new(line, None) })
    }

    pub fn belt_speed(&self) -> Option<f64> {
        if let Surface::Belt(speed) = self.surface { Some(speed) } else { None }
    }

    /// Whether it is a flap that is open to a thing at `center`.
    pub fn lets_through(&self, center: Point, velocity: impl Fn() -> Vec2) -> bool {
        matches!(self.surface, Surface::Flap(way) if is_passing(self.line, way, center, velocity()))
    }

    /// Whether a unit at `center` could rest on it, as none can on a flap that it is partly in.
    fn could_bear(&self, center: Point) -> bool {
        !matches!(self.surface, Surface::Flap(way) if (center - self.line.p0).dot(way) < 0.9 * RADIUS)
    }

    /// `gates` says which gates are solid.
    pub fn is_solid(&self, gates: &[bool]) -> bool {
        self.gate.is_none_or(|gate| gates[gate])
    }
}

/// A flap shuts behind a thing's centre, so that nothing can be squeezed back through it.
pub fn is_passing(flap: Line, through: Vec2, center: Point, velocity: Vec2) -> bool {
    (center - flap.p0).dot(through) < 0.0 || velocity.dot(through) > LEAVING
}

/// What is left of `line` where `belt` does not lie along it. Both would grip a unit, and fight over it.
fn uncovered(line: Line, belt: Line) -> Vec<Line> {
    let [one, other] = [belt.p0, belt.p1].map(|end| nearest(line, end));
    let (from, to) = if (other - one).dot(line.p1 - line.p0) > 0.0 { (one, other) } else { (other, one) };
    if from.distance(to) < JOINED || distance(belt, from).max(distance(belt, to)) > JOINED {
        return vec![line];
    }
    let parts = [Line::new(line.p0, from), Line::new(to, line.p1)];
    parts.into_iter().filter(|part| part.p0.distance(part.p1) > JOINED).collect()
}

pub struct Ground {
    pub edges: Vec<Edge>,
    left: f64,
    column_width: f64,
    columns: Vec<Vec<u32>>,
}

impl Ground {
    pub fn new(level: &Level) -> Self {
        let machines: Vec<Edge> = level.props.iter().filter_map(Edge::of_machine).collect();
        let mut fixed: Vec<Line> = level.terrain.iter().flat_map(|terrain| terrain.edges()).collect();
        for belt in machines.iter().filter(|edge| edge.belt_speed().is_some()) {
            fixed = fixed.into_iter().flat_map(|line| uncovered(line, belt.line)).collect();
        }
        let fixed = fixed.into_iter().map(|line| Edge::new(line, None));
        let gates = level.gates().enumerate();
        let gates =
            gates.flat_map(|(index, gate)| lines(&gate.points).map(move |line| Edge::new(line, Some(index))));
        let edges: Vec<Edge> = fixed.chain(gates).chain(machines).collect();

        let xs = edges.iter().flat_map(|edge| [edge.line.p0.x, edge.line.p1.x]);
        let (left, right) = xs.fold((0.0_f64, 1.0_f64), |(left, right), x| (left.min(x), right.max(x)));
        let column_width = (right - left) / COLUMNS as f64;
        let mut ground = Self { edges, left, column_width, columns: vec![Vec::new(); COLUMNS] };
        for index in 0..ground.edges.len() {
            let Line { p0, p1 } = ground.edges[index].line;
            for column in ground.column(p0.x.min(p1.x) - REACH)..=ground.column(p0.x.max(p1.x) + REACH) {
                ground.columns[column].push(index as u32);
            }
        }
        ground
    }

    fn column(&self, x: f64) -> usize {
        (((x - self.left) / self.column_width) as usize).min(COLUMNS - 1)
    }

    /// The numbers of the edges that may be near `point`.
    fn candidates(&self, point: Point) -> impl Iterator<Item = u32> {
        self.columns[self.column(point.x)].iter().copied().filter(move |&index| {
            let Line { p0, p1 } = self.edges[index as usize].line;
            (p0.y >= point.y - REACH || p1.y >= point.y - REACH)
                && (p0.y <= point.y + REACH || p1.y <= point.y + REACH)
        })
    }

    /// The solid edges that may be near `point`.
    pub fn near(&self, point: Point, gates: &[bool]) -> impl Iterator<Item = &Edge> {
        self.candidates(point).map(|index| &self.edges[index as usize]).filter(|edge| edge.is_solid(gates))
    }

    /// Whether a unit could meet `edge` only at an end that lies flush with a nearer edge. The solver
    /// would take that end for a bump, and a fast unit would hop at every seam.
    pub fn is_seam(&self, edge: &Edge, center: Point, gates: &[bool]) -> bool {
        let end = nearest(edge.line, center);
        let Some(which) = [edge.line.p0, edge.line.p1].iter().position(|&it| it == end) else { return false };
        let joins = edge.joins[which].get_or_init(|| {
            self.candidates(end)
                .filter(|&index| distance(self.edges[index as usize].line, end) < JOINED)
                .collect()
        });
        let reach = (end - center).hypot2().sqrt() - 1e-6;
        let mut joined = joins.iter().map(|&index| &self.edges[index as usize]);
        joined.any(|other| {
            other.is_solid(gates) && distance(other.line, center) < reach && other.could_bear(center)
        })
    }
}
