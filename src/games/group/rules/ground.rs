//! The straight edges of a level's terrain and gates, found quickly by where they lie.

use kurbo::{Line, Point};

use super::Level;
use super::geometry::{RADIUS, distance, nearest};
use super::level::lines;

const COLUMNS: usize = 128;
/// An edge is listed in every column from which a unit could touch it within a tick.
const REACH: f64 = 2.0 * RADIUS;
/// Edges this close count as joined.
const JOINED: f64 = 1e-3;

pub struct Edge {
    pub line: Line,
    /// Which of the level's gates it belongs to.
    pub gate: Option<usize>,
}

pub struct Ground {
    pub edges: Vec<Edge>,
    left: f64,
    column_width: f64,
    columns: Vec<Vec<u32>>,
}

impl Ground {
    pub fn new(level: &Level) -> Self {
        let fixed =
            level.terrain.iter().flat_map(|terrain| terrain.edges()).map(|line| Edge { line, gate: None });
        let gates = level.gates().enumerate();
        let gates = gates
            .flat_map(|(index, gate)| lines(&gate.points).map(move |line| Edge { line, gate: Some(index) }));
        let edges: Vec<Edge> = fixed.chain(gates).collect();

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

    /// The solid edges that may be near `point`. `gates` says which gates are solid.
    pub fn near(&self, point: Point, gates: &[bool]) -> impl Iterator<Item = Line> {
        let edges = self.columns[self.column(point.x)].iter().map(|&index| &self.edges[index as usize]);
        edges.filter(|edge| edge.gate.is_none_or(|gate| gates[gate])).map(|edge| edge.line)
    }

    /// Whether a unit could meet `line` only at an end that lies flush with a nearer edge. The solver
    /// would take that end for a bump, and a fast unit would hop at every seam.
    pub fn is_seam(&self, line: Line, center: Point, gates: &[bool]) -> bool {
        let end = nearest(line, center);
        let reach = (end - center).hypot2().sqrt() - 1e-6;
        let covers = |other: Line| distance(other, end) < JOINED && distance(other, center) < reach;
        (end == line.p0 || end == line.p1) && self.near(end, gates).any(covers)
    }
}
