//! Drawing without a platform. Geometry is `kurbo`'s.
#![allow(clippy::disallowed_methods, reason = "drawing need not be the same on every platform")]

mod color;
mod contrast;
mod style;
mod svg;
mod text_scale;

use std::f64::consts::TAU;

use kurbo::{BezPath, PathEl, Point, Rect, Shape, Size, Vec2};

pub use self::color::{Color, rgb, rgba};
pub use self::contrast::HighContrast;
pub use self::style::{Align, Face, Font, Ink, Layer, Pen, Sprite};
pub use self::svg::Svg;
pub use self::text_scale::TextScale;

/// How closely Béziers follow a circle, as a distance in the shape's own units.
const TOLERANCE: f64 = 0.01;

/// The size of the picture on a game's card in the menu.
pub const POSTER: Size = Size::new(640.0, 400.0);

pub type Outline<'a> = &'a mut dyn Iterator<Item = PathEl>;

pub trait Painter {
    fn fill_outline(&mut self, outline: Outline, ink: Ink);
    fn stroke_outline(&mut self, outline: Outline, pen: Pen);
    fn text(&mut self, text: &str, at: Point, font: Font);
    /// Level and upright lines one unit thick, each given as a rect of no width or no height.
    fn rules(&mut self, lines: &[Rect], color: Color) {
        let ends =
            |line: &Rect| [PathEl::MoveTo(line.origin()), PathEl::LineTo(Point::new(line.x1, line.y1))];
        self.stroke_outline(&mut lines.iter().flat_map(ends), Pen::new(color, 1.0));
    }
    /// Shows a sprite in `place`, calling `draw` only if it is not cached at that size. To animate
    /// its size, scale a layer around it instead of changing `place`.
    fn sprite(&mut self, sprite: Sprite, place: Rect, draw: &dyn Fn(&mut dyn Painter));
    fn push(&mut self, layer: Layer);
    fn pop(&mut self);
}

impl dyn Painter + '_ {
    pub fn fill<'a>(&mut self, shape: &impl Shape, ink: impl Into<Ink<'a>>) {
        self.fill_outline(&mut shape.path_elements(TOLERANCE), ink.into());
    }

    pub fn stroke(&mut self, shape: &impl Shape, pen: Pen) {
        self.stroke_outline(&mut shape.path_elements(TOLERANCE), pen);
    }

    pub fn within(&mut self, layer: Layer, draw: impl FnOnce(&mut dyn Painter)) {
        self.push(layer);
        draw(self);
        self.pop();
    }

    /// A soft round light.
    pub fn glow(&mut self, center: Point, radius: f64, color: Color) {
        let sprite = Sprite::square("glow", color.opaque().packed());
        let layer = Layer { alpha: color.opacity(), ..Layer::placed(center, radius / 50.0) };
        self.within(layer, |to| {
            to.sprite(sprite, sprite.canvas, &|to| {
                let stops = [(0.0, 1.0), (0.3, 0.55), (0.65, 0.14), (1.0, 0.0)];
                let stops = stops.map(|(at, alpha)| (at, color.opaque().alpha(alpha)));
                to.fill(&sprite.canvas, Ink::Radial { center: Point::ZERO, radius: 50.0, stops: &stops });
            });
        });
    }

    /// A glow that keeps its size and strength, and so is copied where another would be scaled.
    pub fn halo(&mut self, center: Point, radius: f64, color: Color) {
        let place = Rect::from_center_size(center, (radius * 2.0, radius * 2.0));
        self.sprite(Sprite::square("halo", color.packed()), place, &|to| to.glow(Point::ZERO, 50.0, color));
    }
}

/// Spokes evenly round `center`, from one radius out to another. The first lies at `angle`.
pub fn rays(center: Point, count: u8, angle: f64, [inner, outer]: [f64; 2]) -> BezPath {
    let mut path = BezPath::new();
    for ray in 0..count {
        let out = Vec2::from_angle(TAU * f64::from(ray) / f64::from(count) + angle);
        path.move_to(center + out * inner);
        path.line_to(center + out * outer);
    }
    path
}

pub fn polyline<P: Into<Point>>(points: impl IntoIterator<Item = P>) -> BezPath {
    let joined = |(index, point): (usize, P)| match index {
        0 => PathEl::MoveTo(point.into()),
        _ => PathEl::LineTo(point.into()),
    };
    points.into_iter().enumerate().map(joined).collect()
}

pub fn polygon<P: Into<Point>>(points: impl IntoIterator<Item = P>) -> BezPath {
    let mut path = polyline(points);
    if !path.elements().is_empty() {
        path.close_path();
    }
    path
}

/// Fast at first, then settling: the curve of every move.
pub fn ease_out(progress: f64) -> f64 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left * left
}
