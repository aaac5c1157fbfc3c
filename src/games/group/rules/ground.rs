//! The straight edges of a level's terrain and gates, found quickly by where they lie.

use std::sync::OnceLock;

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
    /// For each end, the edges that it is joined to. Found when a unit first comes near.
    joins: [OnceLock<Vec<u32>>; 2],
}

impl Edge {
    fn new(line: Line, gate: Option<usize>) -> Self {
        Self { line, gate, joins: Default::default() }
    }

    /// `gates` says which gates are solid.
    pub fn is_solid(&self, gates: &[bool]) -> bool {
        self.gate.is_none_or(|gate| gates[gate])
    }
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
            level.terrain.iter().flat_map(|terrain| terrain.edges()).map(|line| Edge::new(line, None));
        let gates = level.gates().enumerate();
        let gates =
            gates.flat_map(|(index, gate)| lines(&gate.points).map(move |line| Edge::new(line, Some(index))));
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
        joined.any(|other| other.is_solid(gates) && distance(other.line, center) < reach)
    }
}
