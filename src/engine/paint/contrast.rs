//! High contrast for any game: what is faint by design is drawn firmly.

use kurbo::{Point, Rect};

use super::{Color, Font, Ink, Layer, Outline, Painter, Pen, Sprite};

const THICKER: f64 = 1.35;

/// Passes a picture on with bold words and firmer lines. Sprites are cached, so they stay as they are.
pub struct HighContrast<'a>(pub &'a mut dyn Painter);

/// The square root lifts what is faint, and still lets a fade reach nothing.
fn firmer(color: Color) -> Color {
    color.opaque().alpha(color.opacity().sqrt())
}

impl Painter for HighContrast<'_> {
    fn fill_outline(&mut self, outline: Outline, ink: Ink) {
        self.0.fill_outline(outline, ink);
    }

    fn stroke_outline(&mut self, outline: Outline, pen: Pen) {
        self.0.stroke_outline(outline, Pen { color: firmer(pen.color), width: pen.width * THICKER, ..pen });
    }

    fn text(&mut self, text: &str, at: Point, font: Font) {
        self.0.text(text, at, Font { color: firmer(firmer(font.color)), bold: true, ..font });
    }

    fn rules(&mut self, lines: &[Rect], color: Color) {
        self.0.rules(lines, color);
    }

    fn sprite(&mut self, sprite: Sprite, place: Rect, draw: &dyn Fn(&mut dyn Painter)) {
        self.0.sprite(sprite, place, draw);
    }

    fn push(&mut self, layer: Layer) {
        self.0.push(layer);
    }

    fn pop(&mut self) {
        self.0.pop();
    }
}
