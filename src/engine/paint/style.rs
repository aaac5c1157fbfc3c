//! How shapes and words are drawn.

use kurbo::{Affine, Point, Rect};

use super::Color;
use crate::engine::checksum::Checksum;

/// Gradients are slow to make, so they belong inside sprites.
#[derive(Clone, Copy, Debug)]
pub enum Ink<'a> {
    Solid(Color),
    Linear { from: Point, to: Point, stops: &'a [(f64, Color)] },
    Radial { center: Point, radius: f64, stops: &'a [(f64, Color)] },
}

impl From<Color> for Ink<'_> {
    fn from(color: Color) -> Self {
        Self::Solid(color)
    }
}

/// Draws lines, always with round ends and joins.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub color: Color,
    pub width: f64,
    /// The length of each dash and of each gap.
    pub dash: Option<f64>,
}

impl Pen {
    pub const fn new(color: Color, width: f64) -> Self {
        Self { color, width, dash: None }
    }

    pub const fn dashed(self, length: f64) -> Self {
        Self { dash: Some(length), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Sans,
    Serif,
    Mono,
    /// Written with a pen.
    Hand,
}

impl Face {
    /// The page's style sheet uses the same lists. The device's own fonts stand in for other scripts.
    pub fn family(self) -> &'static str {
        match self {
            Self::Sans => "'Atkinson Hyperlegible Next', system-ui, sans-serif",
            Self::Serif => "Fraunces, Georgia, serif",
            Self::Mono => "'DM Mono', ui-monospace, monospace",
            Self::Hand => "'Patrick Hand', system-ui, sans-serif",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// Text is placed by the middle of its height.
#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub face: Face,
    pub size: f64,
    pub bold: bool,
    pub align: Align,
    pub color: Color,
    /// Wider text is squeezed to this, since fonts differ between devices.
    pub max_width: Option<f64>,
}

impl Font {
    pub const fn new(face: Face, size: f64, color: Color) -> Self {
        Self { face, size, bold: false, align: Align::Left, color, max_width: None }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn fitting(self, width: f64) -> Self {
        Self { max_width: Some(width), ..self }
    }

    /// The alphabetic baseline for text whose capitals are centred on `middle`.
    pub fn baseline(&self, middle: f64) -> f64 {
        middle + self.size * 0.35
    }
}

/// Applies to everything drawn within it. The clip is in the coordinates outside the transform.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub transform: Affine,
    pub alpha: f64,
    pub clip: Option<Rect>,
}

impl Default for Layer {
    fn default() -> Self {
        Self { transform: Affine::IDENTITY, alpha: 1.0, clip: None }
    }
}

impl Layer {
    pub fn clipped(clip: Rect) -> Self {
        Self { clip: Some(clip), ..Self::default() }
    }

    pub fn faded(alpha: f64) -> Self {
        Self { alpha, ..Self::default() }
    }

    /// Moves the origin to `origin` and scales about it.
    pub fn placed(origin: Point, scale: f64) -> Self {
        Self::default().transformed(Affine::translate(origin.to_vec2()) * Affine::scale(scale))
    }

    pub fn transformed(self, transform: Affine) -> Self {
        Self { transform, ..self }
    }
}

/// Names a picture that is drawn once and then reused.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub name: &'static str,
    /// Tells apart pictures that share a name and are in use together.
    pub variant: u32,
    /// A change here redraws the picture in place, as when a still layer's content changes.
    pub version: u64,
    /// The coordinates that the picture is drawn in.
    pub canvas: Rect,
    /// It covers the whole of its place, so it can be copied without blending.
    pub opaque: bool,
}

impl Sprite {
    /// Drawn in a square from -50 to 50.
    pub const fn square(name: &'static str, variant: u32) -> Self {
        Self { name, variant, version: 0, canvas: Rect::new(-50.0, -50.0, 50.0, 50.0), opaque: false }
    }

    /// A version for a picture that shows these figures and nothing else that changes.
    pub fn version_of(figures: impl IntoIterator<Item = impl Into<i64>>) -> u64 {
        let bytes = figures.into_iter().flat_map(|figure| figure.into().to_le_bytes());
        Checksum::default().bytes(bytes).finish()
    }

    /// A still layer, drawn in the coordinates of the place where it goes.
    pub const fn still(name: &'static str, version: u64, place: Rect) -> Self {
        Self { name, variant: 0, version, canvas: place, opaque: false }
    }

    pub const fn opaque(self) -> Self {
        Self { opaque: true, ..self }
    }

    /// Maps the picture's coordinates onto `place`.
    pub fn onto(&self, place: Rect) -> Affine {
        let (wide, tall) = (place.width() / self.canvas.width(), place.height() / self.canvas.height());
        let left = place.x0 - self.canvas.x0 * wide;
        let top = place.y0 - self.canvas.y0 * tall;
        Affine::new([wide, 0.0, 0.0, tall, left, top])
    }
}
