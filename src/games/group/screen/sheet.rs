//! The drawing sheet: its colours, and where the level lies on it. Drawing and hit-testing both ask here.

use kurbo::{Affine, BezPath, Point, Rect};

use crate::engine::paint::{Color, Face, Font, Pen, TextScale, polyline, rgb};
use crate::games::group::rules::{Area, Colour, Spot};

pub const PAPER: Color = rgb(0x1a5fba);
pub const DEEP: Color = rgb(0x0f3f86);
pub const INK: Color = rgb(0x0a2348);
pub const CHALK: Color = rgb(0xf2f8ff);
pub const HOME: Color = rgb(0x6ff2a6);
pub const HARM: Color = rgb(0xff8a78);
pub const WIRE: Color = rgb(0xffd75e);
pub const ICE: Color = rgb(0xc9f1ff);

/// Of the sheet's lettering, as a share of its size.
pub const LETTER_WIDTH: f64 = 0.62;
/// In CSS pixels. A narrower picture of a level is a thumbnail.
const NARROWEST_LETTERED: f64 = 300.0;
/// Type grows no larger than the sheet's width divided by this, so that a sign still fits on it.
const LARGEST_TYPE_ACROSS: f64 = 30.0;

pub fn paint(colour: Colour) -> Color {
    if colour == Colour::Red { rgb(0xff5d5d) } else { rgb(0x5fe0ff) }
}

#[derive(Clone, Copy)]
pub struct Sheet {
    pub bounds: Rect,
    /// CSS pixels to a unit's diameter.
    pub scale: f64,
    transform: Affine,
    /// Unset on a thumbnail, which has no words.
    text_scale: Option<TextScale>,
}

impl Sheet {
    /// Shows the whole of `view`, as large as it will go.
    pub fn new(bounds: Rect, view: Area) -> Self {
        let view = view.rect();
        let scale = (bounds.width() / view.width()).min(bounds.height() / view.height());
        let centered = Affine::scale_non_uniform(scale, -scale) * Affine::translate(-view.center().to_vec2());
        let transform = Affine::translate(bounds.center().to_vec2()) * centered;
        let text_scale = (bounds.width() >= NARROWEST_LETTERED).then_some(TextScale::USUAL);
        Self { bounds, scale, transform, text_scale }
    }

    /// For a sheet that is played or built on, which needs its words however small it is.
    pub fn lettered(self, text_scale: TextScale) -> Self {
        Self { text_scale: Some(text_scale), ..self }
    }

    pub fn at(&self, point: impl Into<Point>) -> Point {
        self.transform * point.into()
    }

    pub fn rect(&self, area: Area) -> Rect {
        self.transform.transform_rect_bbox(area.rect())
    }

    pub fn path(&self, points: &[Spot]) -> BezPath {
        polyline(points.iter().map(|spot| self.at(spot.point())))
    }

    pub fn world(&self, on_screen: Point) -> Point {
        self.transform.inverse() * on_screen
    }

    /// A line's width, which never thins to nothing on a phone.
    pub fn width(&self, diameters: f64) -> f64 {
        (diameters * self.scale).max(1.0)
    }

    pub fn pen(&self, color: Color, diameters: f64) -> Pen {
        Pen::new(color, self.width(diameters))
    }

    pub fn lettering(&self, color: Color) -> Font {
        Font::new(Face::Mono, self.type_size((self.scale * 0.36).clamp(9.0, 15.0)), color).bold().centered()
    }

    /// A size of type, enlarged as the player asks.
    pub fn type_size(&self, usual: f64) -> f64 {
        self.text_scale.unwrap_or_default().grow(usual, self.bounds.width() / LARGEST_TYPE_ACROSS)
    }

    /// Too small for words, as in the level list.
    pub fn is_thumbnail(&self) -> bool {
        self.text_scale.is_none()
    }
}
