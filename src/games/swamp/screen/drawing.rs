//! A drawing is a list of filled or stroked parts, in a square from -50 to 50.

use kurbo::{BezPath, Point};

use super::shapes::oval;
use crate::engine::paint::{Color, Layer, Painter, Pen, Sprite, rgb};
use crate::engine::ui::square;

const OUTLINE: Pen = Pen::new(rgb(0x0a181d), 5.0);

#[derive(Clone, Copy)]
pub struct Drawing {
    name: &'static str,
    parts: &'static [Part],
}

#[derive(Clone, Copy)]
pub struct Part {
    subpaths: &'static [Subpath],
    pen: Option<Pen>,
    fill: Option<Color>,
}

pub enum Subpath {
    /// SVG path data.
    Path(&'static str),
    /// Its center's x and y, then its two radii.
    Oval(i8, i8, i8, i8),
}

pub const fn filled(color: Color, subpaths: &'static [Subpath]) -> Part {
    Part { subpaths, pen: None, fill: Some(color) }
}

pub const fn outlined(color: Color, subpaths: &'static [Subpath]) -> Part {
    Part { subpaths, pen: Some(OUTLINE), fill: Some(color) }
}

pub const fn stroked(width: f64, color: Color, subpaths: &'static [Subpath]) -> Part {
    Part { subpaths, pen: Some(Pen::new(color, width)), fill: None }
}

impl Subpath {
    fn path(&self) -> BezPath {
        match *self {
            Self::Path(data) => BezPath::from_svg(data).expect("the art's paths are valid SVG"),
            Self::Oval(x, y, across, down) => {
                oval(Point::new(x.into(), y.into()), across.into(), down.into())
            }
        }
    }
}

pub fn paint(to: &mut dyn Painter, parts: &[Part]) {
    for part in parts {
        let path: BezPath = part.subpaths.iter().flat_map(Subpath::path).collect();
        if let Some(pen) = part.pen {
            to.stroke(&path, pen);
        }
        if let Some(color) = part.fill {
            to.fill(&path, color);
        }
    }
}

impl Drawing {
    pub const fn new(name: &'static str, parts: &'static [Part]) -> Self {
        Self { name, parts }
    }

    pub fn show(self, to: &mut dyn Painter, center: Point, side: f64) {
        to.sprite(Sprite::square(self.name, 0), square(center, side), &|to| paint(to, self.parts));
    }

    pub fn show_faded(self, to: &mut dyn Painter, center: Point, side: f64, alpha: f64) {
        to.within(Layer::faded(alpha), |to| self.show(to, center, side));
    }
}
