//! A painter that notes where words and shapes land, so that a test can look at a picture as a player does.

use curio::engine::paint::{Align, Color, Face, Font, Ink, Layer, Outline, Painter, Pen, Sprite};
use curio::engine::{DynSession, Frame};
use kurbo::{Affine, BezPath, Point, Rect, Shape};

#[derive(Clone, Debug)]
pub struct Words {
    pub text: String,
    /// Round the capitals, in CSS pixels.
    pub place: Rect,
    pub size: f64,
    /// The share of their natural width that they are given, which is 1 unless they are squeezed.
    pub width_kept: f64,
}

#[derive(Default)]
pub struct Canvas {
    pub words: Vec<Words>,
    pub fills: Vec<(Rect, Color)>,
    pub sprites: Vec<(&'static str, Rect)>,
    transforms: Vec<Affine>,
}

pub fn sized(width: f64, height: f64) -> Frame {
    Frame { width, height, ..Frame::default() }
}

impl Canvas {
    pub fn of(game: &mut dyn DynSession, frame: &Frame) -> Self {
        let mut canvas = Self::default();
        game.set_frame(frame.clone()).unwrap();
        game.render(&mut canvas);
        canvas
    }

    pub fn says(&self, text: &str) -> bool {
        self.words.iter().any(|words| words.text.contains(text))
    }

    fn transform(&self) -> Affine {
        self.transforms.last().copied().unwrap_or_default()
    }
}

impl Painter for Canvas {
    fn fill_outline(&mut self, outline: Outline, ink: Ink) {
        if let Ink::Solid(color) = ink {
            let place = BezPath::from_iter(outline).bounding_box();
            self.fills.push((self.transform().transform_rect_bbox(place), color));
        }
    }

    fn stroke_outline(&mut self, _: Outline, _: Pen) {}

    fn text(&mut self, text: &str, at: Point, font: Font) {
        let letter_width = match font.face {
            Face::Mono => 0.6,
            Face::Hand => 0.39,
            Face::Sans | Face::Serif => 0.52,
        };
        let natural = text.chars().count() as f64 * letter_width * font.size;
        let width = natural.min(font.max_width.unwrap_or(natural));
        let middle = match font.align {
            Align::Left => at.x + width / 2.0,
            Align::Center => at.x,
            Align::Right => at.x - width / 2.0,
        };
        let place = Rect::from_center_size((middle, at.y), (width, font.size * 0.7));
        let transform = self.transform();
        self.words.extend((!text.is_empty()).then(|| Words {
            text: text.into(),
            place: transform.transform_rect_bbox(place),
            size: font.size * transform.determinant().abs().sqrt(),
            width_kept: width / natural,
        }));
    }

    fn sprite(&mut self, sprite: Sprite, place: Rect, draw: &dyn Fn(&mut dyn Painter)) {
        self.sprites.push((sprite.name, self.transform().transform_rect_bbox(place)));
        self.transforms.push(self.transform() * sprite.onto(place));
        draw(self);
        self.pop();
    }

    fn push(&mut self, layer: Layer) {
        self.transforms.push(self.transform() * layer.transform);
    }

    fn pop(&mut self) {
        self.transforms.pop();
    }
}
