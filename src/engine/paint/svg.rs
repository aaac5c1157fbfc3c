//! A painter that writes SVG: for the menu's cards, and for tests that compare pictures as text.

use kurbo::{Affine, BezPath, Point, Rect, Size};

use super::{Align, Color, Font, Ink, Layer, Outline, Painter, Pen, Sprite};

#[derive(Default)]
pub struct Svg {
    body: String,
    definitions: Vec<String>,
    /// The definition that holds each sprite drawn so far.
    sprites: Vec<((&'static str, u32, u64), usize)>,
}

impl Svg {
    pub fn finish(self, size: Size) -> String {
        let root =
            format!(r#"xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}""#, size.width, size.height);
        let pens = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;
        format!("<svg {root} {pens}><defs>{}</defs>{}</svg>\n", self.definitions.concat(), self.body)
    }

    /// Returns the element's number, which its id ends in.
    fn define(&mut self, tag: &str, attributes: &str, content: &str) -> usize {
        let number = self.definitions.len();
        self.definitions.push(format!(r#"<{tag} id="d{number}" {attributes}>{content}</{tag}>"#));
        number
    }

    fn clip(&mut self, area: Rect) -> String {
        let [x, y, width, height] = [area.x0, area.y0, area.width(), area.height()].map(hundredths);
        let content = format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}"/>"#);
        format!(r#" clip-path="url(#d{})""#, self.define("clipPath", "", &content))
    }

    fn paint(&mut self, ink: Ink) -> String {
        let (tag, place, stops) = match ink {
            Ink::Solid(color) => return color.to_string(),
            Ink::Linear { from, to, stops } => {
                let [x1, y1, x2, y2] = [from.x, from.y, to.x, to.y].map(hundredths);
                ("linearGradient", format!(r#"x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}""#), stops)
            }
            Ink::Radial { center, radius, stops } => {
                let [x, y, radius] = [center.x, center.y, radius].map(hundredths);
                ("radialGradient", format!(r#"cx="{x}" cy="{y}" r="{radius}""#), stops)
            }
        };
        let stop = |(at, color): &(f64, Color)| format!(r#"<stop offset="{at}" stop-color="{color}"/>"#);
        let stops: String = stops.iter().map(stop).collect();
        format!("url(#d{})", self.define(tag, &format!(r#"gradientUnits="userSpaceOnUse" {place}"#), &stops))
    }
}

fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

fn path_data(outline: Outline) -> String {
    let tenths: BezPath = outline.map(|element| Affine::scale(10.0) * element).collect();
    let rounded = tenths.iter().map(|element| {
        use kurbo::PathEl::{ClosePath, CurveTo, LineTo, MoveTo, QuadTo};
        let round = |point: Point| Point::new(point.x.round() / 10.0, point.y.round() / 10.0);
        match element {
            MoveTo(a) => MoveTo(round(a)),
            LineTo(a) => LineTo(round(a)),
            QuadTo(a, b) => QuadTo(round(a), round(b)),
            CurveTo(a, b, c) => CurveTo(round(a), round(b), round(c)),
            ClosePath => ClosePath,
        }
    });
    rounded.collect::<BezPath>().to_svg()
}

fn matrix(transform: Affine) -> String {
    let [a, b, c, d, x, y] = transform.as_coeffs();
    let [a, b, c, d] = [a, b, c, d].map(|factor| (factor * 1000.0).round() / 1000.0);
    format!("matrix({a} {b} {c} {d} {} {})", hundredths(x), hundredths(y))
}

impl Painter for Svg {
    fn fill_outline(&mut self, outline: Outline, ink: Ink) {
        let paint = self.paint(ink);
        self.body += &format!(r#"<path d="{}" fill="{paint}"/>"#, path_data(outline));
    }

    fn stroke_outline(&mut self, outline: Outline, pen: Pen) {
        let dash =
            pen.dash.map(|dash| format!(r#" stroke-dasharray="{}""#, hundredths(dash))).unwrap_or_default();
        let data = path_data(outline);
        let color = pen.color;
        let width = hundredths(pen.width);
        self.body += &format!(r#"<path d="{data}" stroke="{color}" stroke-width="{width}"{dash}/>"#);
    }

    fn text(&mut self, text: &str, at: Point, font: Font) {
        let anchor = match font.align {
            Align::Left => "start",
            Align::Center => "middle",
            Align::Right => "end",
        };
        let [x, y, size] = [at.x, font.baseline(at.y), font.size].map(hundredths);
        // Not a `style`, which a content security policy would block.
        let weight = if font.bold { 700 } else { 400 };
        let family = font.face.family();
        let face = format!(r#"font-weight="{weight}" font-size="{size}" font-family="{family}""#);
        let color = font.color;
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        self.body +=
            &format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{color}" {face}>{text}</text>"#);
    }

    fn sprite(&mut self, sprite: Sprite, place: Rect, draw: &dyn Fn(&mut dyn Painter)) {
        let key = (sprite.name, sprite.variant, sprite.version);
        let known = self.sprites.iter().find(|(known, _)| *known == key).map(|(_, number)| *number);
        let number = known.unwrap_or_else(|| {
            let outer = std::mem::take(&mut self.body);
            draw(self);
            let content = std::mem::replace(&mut self.body, outer);
            let clip = self.clip(sprite.canvas);
            let number = self.define("g", &clip, &content);
            self.sprites.push((key, number));
            number
        });
        self.body += &format!(r##"<use href="#d{number}" transform="{}"/>"##, matrix(sprite.onto(place)));
    }

    fn push(&mut self, layer: Layer) {
        let clip = layer.clip.map(|area| self.clip(area)).unwrap_or_default();
        let alpha = hundredths(layer.alpha);
        let transform = matrix(layer.transform);
        self.body += &format!(r#"<g{clip}><g opacity="{alpha}" transform="{transform}">"#);
    }

    fn pop(&mut self) {
        self.body += "</g></g>";
    }
}
