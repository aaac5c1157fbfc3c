//! No sprite that a browser has cached is ever out of date.

use std::collections::HashMap;

use curio::engine::Frame;
use curio::engine::paint::{Font, Ink, Layer, Outline, Painter, Pen, Sprite, Svg};
use kurbo::{Point, Rect, Size};
use serde_json::json;

use crate::support::{edited, fly};

const FRAME_MS: f64 = 130.0;

/// Holds each sprite to what it showed when it was first drawn under that name and at that size.
struct Cache {
    shown: HashMap<(&'static str, u32, u64, [u32; 2]), String>,
    /// Pixels to a unit, in the sprite that is being drawn.
    density: f64,
}

impl Painter for Cache {
    fn fill_outline(&mut self, _: Outline, _: Ink) {}
    fn stroke_outline(&mut self, _: Outline, _: Pen) {}
    fn text(&mut self, _: &str, _: Point, _: Font) {}
    fn push(&mut self, _: Layer) {}
    fn pop(&mut self) {}

    fn sprite(&mut self, sprite: Sprite, place: Rect, draw: &dyn Fn(&mut dyn Painter)) {
        let mut svg = Svg::default();
        draw(&mut svg);
        let content = svg.finish(Size::ZERO);
        let pixels = [place.width(), place.height()].map(|side| (side * self.density).round() as u32);
        match self.shown.insert((sprite.name, sprite.variant, sprite.version, pixels), content.clone()) {
            Some(before) => {
                assert!(
                    before == content,
                    "{} {} would be shown as it was before",
                    sprite.name,
                    sprite.variant
                )
            }
            None => {
                let outer =
                    std::mem::replace(&mut self.density, f64::from(pixels[0]) / sprite.canvas.width());
                draw(self);
                self.density = outer;
            }
        }
    }
}

/// Draws 60 frames of each of the pilot's games, with some steps before every other one. `busiest` names a sprite
/// that must take more than so many forms meanwhile.
fn check(id: &str, options: &[&str], steps: u32, (busiest, fewest): (&str, usize)) {
    let entry = curio::games::ALL.iter().find(|entry| entry.id == id).unwrap();
    for options in options {
        let mut game = (entry.start)(options, 1).unwrap();
        let mut cache = Cache { shown: HashMap::new(), density: 1.0 };
        for frame in 0..60 {
            fly(&mut *game, steps * (frame % 2));
            let time = Some(f64::from(frame) * FRAME_MS);
            let switches = Vec::from_iter((frame % 10 == 0).then(|| "numerals".into()));
            let (high_contrast, touch, reduced_motion) = (frame % 10 == 2, frame % 10 == 4, frame % 10 == 6);
            let shown = Frame { time, switches, high_contrast, touch, reduced_motion, ..Frame::default() };
            game.set_frame(shown).unwrap();
            game.render(&mut cache);
        }
        let forms = cache.shown.keys().filter(|(name, ..)| *name == busiest).count();
        assert!(forms > fewest, "{options} drew {forms} of {busiest}");
    }
}

#[test]
fn garden() {
    // Classic's board is 16 panels, so this many forms show that they were drawn again as it changed.
    check("garden", &["{}"], 2, ("panel", 64));
    check(
        "garden",
        &[r#"{"mode": "duel", "foe": 3}"#, r#"{"mode": "puzzle", "puzzle": 30}"#],
        2,
        ("panel", 16),
    );
}

#[test]
fn swamp() {
    check("swamp", &["{}"], 3, ("clearing", 15));
    check("swamp", &[r#"{"mode": "haunt"}"#, r#"{"mode": "haunt", "rank": 4}"#], 3, ("lit ground", 8));
}

#[test]
fn picoteras() {
    check("picoteras", &["{}", r#"{"mode": "odyssey"}"#], 500, ("well", 1));
    check("picoteras", &[r#"{"mode": "trial", "trial": 24}"#], 40, ("well", 1));
}

#[test]
fn stickster() {
    check("stickster", &[r#"{"players": 2}"#, r#"{"mode": "descent", "bots": 3}"#], 134, ("patch", 100));
    check(
        "stickster",
        &[r#"{"mode": "skirmish", "monster": true, "bots": 3}"#],
        134,
        ("stickster's body", 15),
    );
}

#[test]
fn group() {
    check("group", &[r#"{"level": 4}"#, r#"{"level": 12}"#, r#"{"level": 40}"#], 30, ("unit", 1));
    let pen = edited(include_str!("../../benches/pen.json"), "/view", json!([-1, -2, 32, 18]));
    check("group", &[&format!(r#"{{"level": {pen}}}"#)], 10, ("unit of a crowd", 60));
}
