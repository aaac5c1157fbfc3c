//! The small shapes that pictures are made of.

use kurbo::{BezPath, Circle, Point, Rect, Shape, Vec2};

use crate::engine::paint::{Color, Ink, Painter, Pen, polyline};

impl dyn Painter + '_ {
    pub fn disc<'a>(&mut self, center: impl Into<Point>, radius: f64, ink: impl Into<Ink<'a>>) {
        self.fill(&Circle::new(center, radius), ink);
    }

    pub fn ring(&mut self, center: impl Into<Point>, radius: f64, pen: Pen) {
        self.stroke(&Circle::new(center, radius), pen);
    }

    /// A disc whose colour changes from its center to its rim.
    pub fn haze(&mut self, center: Point, radius: f64, stops: &[(f64, Color)]) {
        self.disc(center, radius, Ink::Radial { center, radius, stops });
    }

    pub fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, pen: Pen) {
        self.stroke(&polyline([from.into(), to.into()]), pen);
    }
}

/// Adding to one path lets many marks of a colour be painted in one call.
pub trait Marks {
    fn segment(&mut self, from: Point, to: Point);
    fn block(&mut self, area: Rect);
    fn cross(&mut self, center: Point, arm: Vec2);
    /// An arrowhead whose tip is `reach` from its center.
    fn dart(&mut self, center: Point, reach: Vec2);
}

impl Marks for BezPath {
    fn segment(&mut self, from: Point, to: Point) {
        self.move_to(from);
        self.line_to(to);
    }

    fn block(&mut self, area: Rect) {
        self.extend(area.path_elements(0.0));
    }

    fn cross(&mut self, center: Point, arm: Vec2) {
        self.segment(center - arm, center + arm);
        self.segment(center - arm.turn_90(), center + arm.turn_90());
    }

    fn dart(&mut self, center: Point, reach: Vec2) {
        let tail = center - reach * 0.8;
        let wing = reach.turn_90() * 0.7;
        self.segment(center + reach, tail + wing);
        self.line_to(center - reach * 0.35);
        self.line_to(tail - wing);
        self.close_path();
    }
}
