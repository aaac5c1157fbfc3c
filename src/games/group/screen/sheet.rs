//! The drawing sheet: its look, and where the level lies on it. Drawing and hit-testing both ask here.

use kurbo::{Affine, BezPath, Point, Rect};

use super::colors::Colors;
use crate::engine::paint::{Color, Face, Font, Pen, Sprite, TextScale, polyline};
use crate::games::group::rules::{Area, Look, Spot};

/// Of the sheet's lettering, as a share of its size.
pub const LETTER_WIDTH: f64 = 0.62;
/// In CSS pixels. A narrower picture of a level is a thumbnail.
const NARROWEST_LETTERED: f64 = 300.0;
/// Type grows no larger than the sheet's width divided by this, so that a sign still fits on it.
const LARGEST_TYPE_ACROSS: f64 = 30.0;

#[derive(Clone, Copy)]
pub struct Sheet {
    pub bounds: Rect,
    /// CSS pixels to a unit's diameter.
    pub scale: f64,
    /// Which of its level's sheets it is.
    pub index: u32,
    pub look: Option<Look>,
    pub colors: &'static Colors,
    /// Its paper has no ornament, for high contrast.
    pub is_plain: bool,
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
        let colors = Colors::of(None);
        Self { bounds, scale, index: 0, look: None, colors, is_plain: false, transform, text_scale }
    }

    pub fn in_look(self, look: Option<Look>) -> Self {
        Self { look, colors: Colors::of(look), ..self }
    }

    /// As one of a level's sheets.
    pub fn numbered(self, index: u32) -> Self {
        Self { index, ..self }
    }

    pub fn plain(self, is_plain: bool) -> Self {
        Self { is_plain, ..self }
    }

    /// A picture of the whole sheet. Those of a level's other sheets are in use at the same time.
    pub fn still(&self, name: &'static str, version: u64) -> Sprite {
        Sprite { variant: self.index, ..Sprite::still(name, version, self.bounds) }
    }

    /// A small picture in the sheet's colours, which the workshop can change.
    pub fn sprite(&self, name: &'static str, variant: u32, canvas: Rect) -> Sprite {
        let version = self.look.map_or(0, |look| 1 + look as u64);
        Sprite { canvas, version, ..Sprite::square(name, variant) }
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
