//! Fitting words to the room that there is.

use kurbo::{Point, Rect};

use crate::engine::paint::{Align, Font, Painter};

/// A block that does not fit is tried again at this share of its size, down to the smallest.
const SHRINKING: f64 = 0.95;
const SMALLEST_TYPE: f64 = 8.0;

/// An estimate, since fonts differ between devices. `letter_width` is a share of the type's size.
pub fn text_width(text: &str, size: f64, letter_width: f64) -> f64 {
    text.chars().count() as f64 * size * letter_width
}

/// Breaks text at spaces where it can, into lines of at most `letters`.
pub fn wrapped(text: &str, letters: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text;
    while let Some((limit, _)) = rest.char_indices().nth(letters.max(1)) {
        let end = rest[..limit].rfind(' ').map_or(limit, |space| space + 1);
        lines.push(&rest[..end]);
        rest = &rest[end..];
    }
    lines.push(rest);
    lines
}

/// How a block of text is set. Widths and spaces are shares of the type's size.
#[derive(Clone, Copy)]
pub struct Typesetting {
    pub letter_width: f64,
    pub line_spacing: f64,
    /// The share of the spare height that is left above the text.
    pub sinking: f64,
}

impl Typesetting {
    /// Sets text in an area, as large as it fits, up to the font's own size.
    pub fn draw(self, to: &mut dyn Painter, text: &str, area: Rect, font: Font) {
        let lines_at = |size: f64| wrapped(text, (area.width() / (size * self.letter_width)) as usize);
        let spare_at = |size: f64| area.height() - lines_at(size).len() as f64 * size * self.line_spacing;
        let mut size = font.size.min(area.height() / self.line_spacing).max(SMALLEST_TYPE);
        while size > SMALLEST_TYPE && spare_at(size) < -0.5 {
            size *= SHRINKING;
        }
        let x = if font.align == Align::Center { area.center().x } else { area.x0 };
        let top = area.y0 + spare_at(size) * self.sinking;
        for (row, line) in (0..).zip(lines_at(size)) {
            let y = top + (f64::from(row) + 0.5) * size * self.line_spacing;
            to.text(line.trim_end(), Point::new(x, y), Font { size, ..font }.fitting(area.width().max(1.0)));
        }
    }
}
