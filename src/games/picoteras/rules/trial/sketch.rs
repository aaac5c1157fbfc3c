//! Lays out the bank's courses. The bank stores only each one's number here, and its flight.
//! Nothing in this file may change without mining the bank again.

use kurbo::Vec2;

use crate::engine::random::Random;
use crate::games::picoteras::rules::bearing;

/// In turns.
const SHARPEST_BEND: f64 = 0.36;

#[derive(Clone, Copy, PartialEq)]
enum Figure {
    Swing,
    Skim,
    Planet,
    Twins,
    Pulsar,
    Dust,
    Hole,
}

/// The name, and the figure that it always has, for each day of the week. Day 0 of the calendar was a Thursday.
const THEMES: [(&str, Figure); 7] = [
    ("Lighthouse run", Figure::Pulsar),
    ("Flight from the swarm", Figure::Dust),
    ("Round the black hole", Figure::Hole),
    ("Between two suns", Figure::Twins),
    ("From well to well", Figure::Swing),
    ("Close shaves", Figure::Skim),
    ("Worlds on rails", Figure::Planet),
];
pub const THEME_COUNT: u32 = THEMES.len() as u32;

struct Sketch {
    random: Random,
    text: String,
    at: Vec2,
    /// In turns.
    heading: f64,
    /// Of the next bend: 1 for clockwise, or -1.
    sense: i32,
}

impl Sketch {
    fn write(&mut self, field: &str, at: Vec2, rest: &str) {
        self.text += &format!("{field}: {} {} {rest}\n", at.x.round() as i32, at.y.round() as i32);
    }

    fn ahead(&mut self, least: i32) -> Vec2 {
        (self.at + bearing(self.heading) * f64::from(self.random.roll(least..=least + 3))).round()
    }

    /// A period of about this many years, the way of the next bend, and a phase.
    fn timing(&mut self, period: i32) -> String {
        format!("{} 0.{}", self.sense * self.random.roll(period..=period + 6), self.random.below(10))
    }

    /// Bends the course round a place, with a gate this far out on the bend's outer side.
    fn round(&mut self, centre: Vec2, gap: f64) {
        let sense = f64::from(self.sense);
        let bend = sense * SHARPEST_BEND * (0.4 + 0.6 * self.random.fraction());
        if gap > 0.0 {
            self.write("gate", centre + bearing(self.heading + bend / 2.0 - sense / 4.0) * gap, "");
        }
        self.at = centre;
        self.heading += bend;
    }

    fn star(&mut self) -> Vec2 {
        let at = self.ahead(11);
        let kind = ["red", "yellow", "yellow", "blue", "blue"][self.random.below(5) as usize];
        self.write(kind, at, "");
        at
    }

    fn add(&mut self, figure: Figure) {
        self.sense = 1 - 2 * self.random.roll(0..=1);
        let (field, distance, gap, rest) = match figure {
            Figure::Swing => {
                let star = self.star();
                return self.round(star, 2.2);
            }
            Figure::Skim => {
                let star = self.star();
                self.write("skim", star, "");
                return self.round(star, 0.0);
            }
            Figure::Planet => ("catch", 13, 0.0, format!("4 {}", self.timing(24))),
            Figure::Twins => ("twins", 12, 0.1, format!("2.5 {}", self.timing(16))),
            Figure::Pulsar => ("pulsar", 11, 3.0, self.timing(22)),
            Figure::Dust => ("dust", 10, 5.5, "4".into()),
            Figure::Hole => ("hole", 14, 3.6, String::new()),
        };
        let centre = self.ahead(distance);
        self.write(field, centre, &rest);
        self.round(centre, gap);
    }
}

/// A course's text, with no flight. It may break the rules for a course, or be a dull one.
pub fn sketch(number: u32) -> String {
    let (name, theme) = THEMES[(number % THEME_COUNT) as usize];
    let mut random = Random::new(number.into());
    let heading = random.fraction();
    let mut sketch = Sketch { random, text: format!("trial: {name}\n"), at: Vec2::ZERO, heading, sense: 1 };
    if theme == Figure::Dust {
        sketch.write("swarm", bearing(heading) * -9.0, "1.2");
    }
    let count = sketch.random.roll(3..=4);
    let themed = sketch.random.roll(1..=count - 1);
    for index in 0..count {
        let plain = if sketch.random.below(3) == 0 { Figure::Skim } else { Figure::Swing };
        sketch.add(if index == themed { theme } else { plain });
    }
    let last = sketch.ahead(10);
    sketch.write("gate", last, "");
    sketch.text
}
