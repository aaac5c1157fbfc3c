//! The painter for a 2D canvas. Each call into the browser costs, so repeated styles are skipped.

use kurbo::{Affine, PathEl, Point, Rect, Size};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasGradient, CanvasRenderingContext2d, OffscreenCanvas};

use super::css;
use super::sprites::{Key, Sprites};
use crate::engine::paint::{Align, Color, Face, Font, Ink, Layer, Outline, Painter, Pen, Sprite};

/// In device pixels. On a line this thin a bevelled join looks round, and takes a third less time.
const THIN_LINE: f64 = 2.5;

/// What the context is set to. It is saved and restored along with the context's own state.
#[derive(Clone, Copy)]
struct State {
    /// To device pixels.
    transform: Affine,
    /// Device pixels to a unit outside every layer: the sharpness that sprites are drawn at.
    density: (f64, f64),
    alpha: f64,
    fill: Option<u32>,
    stroke: Option<u32>,
    width: Option<f64>,
    is_thin: Option<bool>,
    dash: Option<f64>,
    font: Option<(Face, f64, bool)>,
    align: Option<Align>,
}

pub struct Canvas<'a> {
    context: &'a CanvasRenderingContext2d,
    sprites: &'a mut Sprites,
    state: State,
    outer: Vec<State>,
}

/// Records `wanted`, and says whether the context has yet to be told.
fn differs<T: PartialEq>(current: &mut Option<T>, wanted: T) -> bool {
    let changed = current.as_ref() != Some(&wanted);
    *current = Some(wanted);
    changed
}

// The calls whose results are ignored fail only on non-finite numbers, and then draw nothing.
impl<'a> Canvas<'a> {
    pub fn new(context: &'a CanvasRenderingContext2d, sprites: &'a mut Sprites, transform: Affine) -> Self {
        let [a, b, c, d, e, f] = transform.as_coeffs();
        context.save();
        let _ = context.set_transform(a, b, c, d, e, f);
        context.set_line_cap("round");
        let state = State {
            transform,
            density: (a, d),
            alpha: 1.0,
            fill: None,
            stroke: None,
            width: None,
            is_thin: None,
            dash: None,
            font: None,
            align: None,
        };
        Self { context, sprites, state, outer: Vec::new() }
    }

    fn trace(&self, outline: Outline) {
        self.context.begin_path();
        for element in outline {
            match element {
                PathEl::MoveTo(to) => self.context.move_to(to.x, to.y),
                PathEl::LineTo(to) => self.context.line_to(to.x, to.y),
                PathEl::QuadTo(by, to) => self.context.quadratic_curve_to(by.x, by.y, to.x, to.y),
                PathEl::CurveTo(a, b, to) => self.context.bezier_curve_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathEl::ClosePath => self.context.close_path(),
            }
        }
    }

    fn use_color(&mut self, color: Color) {
        if differs(&mut self.state.fill, color.packed()) {
            css::set_fill(self.context, color);
        }
    }

    fn use_gradient(&mut self, gradient: &CanvasGradient, stops: &[(f64, Color)]) {
        for (at, color) in stops {
            let _ = gradient.add_color_stop(*at as f32, &color.to_string());
        }
        self.context.set_fill_style_canvas_gradient(gradient);
        self.state.fill = None;
    }

    /// Moves a place onto whole device pixels, where a sprite is copied without blurring.
    fn snapped(&self, place: Rect, [width, height]: [u32; 2]) -> Rect {
        let [a, b, c, d, e, f] = self.state.transform.as_coeffs();
        if (a, d) != self.state.density || b != 0.0 || c != 0.0 {
            return place;
        }
        let origin = (((place.x0 * a + e).round() - e) / a, ((place.y0 * d + f).round() - f) / d);
        Rect::from_origin_size(origin, (f64::from(width) / a, f64::from(height) / d))
    }

    /// The size in whole device pixels.
    fn pixels(&self, size: Size) -> [u32; 2] {
        let (across, down) = self.state.density;
        [size.width * across, size.height * down].map(|side| (side.round() as u32).max(1))
    }

    /// Draws a sprite afresh, on its old canvas if it has one, and gives its place in the cache.
    fn draw_sprite(&mut self, key: Key, sprite: Sprite, draw: &dyn Fn(&mut dyn Painter)) -> Option<usize> {
        let [width, height] = key.2;
        let canvas = match self.sprites.find(&key) {
            Ok(stale) => self.sprites.canvas(stale).clone(),
            Err(_) => OffscreenCanvas::new(width, height).ok()?,
        };
        let settings = js_sys::Object::new();
        js_sys::Reflect::set(&settings, &"alpha".into(), &(!sprite.opaque).into()).ok()?;
        // An offscreen context has every method used here.
        let context: CanvasRenderingContext2d =
            canvas.get_context_with_context_options("2d", &settings).ok()??.unchecked_into();
        let whole = Rect::new(0.0, 0.0, width.into(), height.into());
        context.clear_rect(0.0, 0.0, whole.x1, whole.y1);
        draw(&mut Canvas::new(&context, self.sprites, sprite.onto(whole)));
        Some(self.sprites.insert(key, sprite.version, canvas))
    }
}

impl Drop for Canvas<'_> {
    fn drop(&mut self) {
        self.context.restore();
    }
}

impl Painter for Canvas<'_> {
    fn fill_outline(&mut self, outline: Outline, ink: Ink) {
        match ink {
            Ink::Solid(color) => self.use_color(color),
            Ink::Linear { from, to, stops } => {
                self.use_gradient(&self.context.create_linear_gradient(from.x, from.y, to.x, to.y), stops);
            }
            Ink::Radial { center: Point { x, y }, radius, stops } => {
                let Ok(gradient) = self.context.create_radial_gradient(x, y, 0.0, x, y, radius) else {
                    return;
                };
                self.use_gradient(&gradient, stops);
            }
        }
        self.trace(outline);
        self.context.fill();
    }

    fn stroke_outline(&mut self, outline: Outline, pen: Pen) {
        if differs(&mut self.state.stroke, pen.color.packed()) {
            css::set_stroke(self.context, pen.color);
        }
        if differs(&mut self.state.width, pen.width) {
            self.context.set_line_width(pen.width);
        }
        let is_thin = pen.width * self.state.transform.determinant().abs().sqrt() <= THIN_LINE;
        if differs(&mut self.state.is_thin, is_thin) {
            self.context.set_line_join(if is_thin { "bevel" } else { "round" });
        }
        if std::mem::replace(&mut self.state.dash, pen.dash) != pen.dash {
            let dashes: js_sys::Array = pen.dash.map(JsValue::from).into_iter().collect();
            let _ = self.context.set_line_dash(&dashes);
        }
        self.trace(outline);
        self.context.stroke();
    }

    /// Rects on whole device pixels, which are far quicker to fill than lines are to stroke.
    fn rules(&mut self, lines: &[Rect], color: Color) {
        self.use_color(color);
        for line in lines {
            let size = Size::new(line.width().max(1.0), line.height().max(1.0));
            let rect = self.snapped(line.with_size(size) - kurbo::Vec2::new(0.5, 0.5), self.pixels(size));
            self.context.fill_rect(rect.x0, rect.y0, rect.width(), rect.height());
        }
    }

    fn text(&mut self, text: &str, at: Point, font: Font) {
        self.use_color(font.color);
        if differs(&mut self.state.font, (font.face, font.size, font.bold)) {
            // Whole tenths, which keeps float formatting out of the module.
            let weight = if font.bold { 700 } else { 400 };
            let tenths = (font.size * 10.0).round() as u32;
            self.context.set_font(&format!(
                "{weight} {}.{}px {}",
                tenths / 10,
                tenths % 10,
                font.face.family()
            ));
        }
        if differs(&mut self.state.align, font.align) {
            self.context.set_text_align(match font.align {
                Align::Left => "left",
                Align::Center => "center",
                Align::Right => "right",
            });
        }
        let _ = match font.max_width {
            Some(width) => self.context.fill_text_with_max_width(text, at.x, font.baseline(at.y), width),
            None => self.context.fill_text(text, at.x, font.baseline(at.y)),
        };
    }

    fn sprite(&mut self, sprite: Sprite, place: Rect, draw: &dyn Fn(&mut dyn Painter)) {
        let key = (sprite.name, sprite.variant, self.pixels(place.size()));
        let cached = self.sprites.find(&key).ok().filter(|&index| self.sprites.shows(index, sprite.version));
        let Some(index) = cached.or_else(|| self.draw_sprite(key, sprite, draw)) else { return };
        let place = self.snapped(place, key.2);
        let _ = self.context.draw_image_with_offscreen_canvas_and_dw_and_dh(
            self.sprites.canvas(index),
            place.x0,
            place.y0,
            place.width(),
            place.height(),
        );
    }

    fn push(&mut self, layer: Layer) {
        self.outer.push(self.state);
        self.context.save();
        if let Some(clip) = layer.clip {
            self.context.begin_path();
            self.context.rect(clip.x0, clip.y0, clip.width(), clip.height());
            self.context.clip();
        }
        if layer.transform != Affine::IDENTITY {
            let [a, b, c, d, e, f] = layer.transform.as_coeffs();
            let _ = self.context.transform(a, b, c, d, e, f);
            self.state.transform *= layer.transform;
        }
        if layer.alpha < 1.0 {
            self.state.alpha *= layer.alpha.max(0.0);
            self.context.set_global_alpha(self.state.alpha);
        }
    }

    fn pop(&mut self) {
        if let Some(state) = self.outer.pop() {
            self.state = state;
            self.context.restore();
        }
    }
}
