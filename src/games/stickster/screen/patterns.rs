//! What is printed on each paper. A pattern is drawn at 100 to a tile, and repeats after `PERIOD`.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::sketch::{blob, curve, fill, jitter, line, ragged, stroke, tangle};
use crate::engine::paint::{Color, Face, Font, Painter, Pen, rgb};
use crate::engine::random::Random;
use crate::engine::ui::Marks;
use crate::games::stickster::words::newsprint::HEADLINES;

pub const PERIOD: f64 = 1200.0;

/// Evenly spaced across the pattern, starting half a gap in.
fn every(gap: f64) -> impl Iterator<Item = f64> {
    (0..(PERIOD / gap) as u32).map(move |index| (f64::from(index) + 0.5) * gap)
}

/// A place at least `margin` from the pattern's edges, so that what is drawn there is not cut.
fn somewhere(random: &mut Random, margin: f64) -> Point {
    let reach = PERIOD / 2.0 - margin;
    Point::new(PERIOD / 2.0 + reach * jitter(random), PERIOD / 2.0 + reach * jitter(random))
}

fn across(path: &mut BezPath, y: f64) {
    path.segment(Point::new(0.0, y), Point::new(PERIOD, y));
}

pub fn ruled(to: &mut dyn Painter, _: &mut Random) {
    let mut lines = BezPath::new();
    for y in every(60.0) {
        across(&mut lines, y);
    }
    stroke(to, &lines, rgb(0x3d6fc8).alpha(0.33), 2.6);
}

pub fn squared(to: &mut dyn Painter, _: &mut Random) {
    for (gap, alpha, width) in [(100.0 / 3.0, 0.24, 2.0), (300.0, 0.3, 4.0)] {
        let mut lines = BezPath::new();
        for at in every(gap) {
            across(&mut lines, at);
            lines.segment(Point::new(at, 0.0), Point::new(at, PERIOD));
        }
        stroke(to, &lines, rgb(0x128a94).alpha(alpha), width);
    }
}

pub fn staves(to: &mut dyn Painter, random: &mut Random) {
    const GAP: f64 = 22.0;
    const SEPIA: Color = rgb(0x5a3014).alpha(0.3);
    let mut lines = BezPath::new();
    let mut heads = BezPath::new();
    for middle in every(200.0) {
        for place in -2..=2 {
            across(&mut lines, middle + GAP * f64::from(place));
        }
        for (beat, x) in every(75.0).enumerate() {
            let head = Point::new(x, middle + GAP / 2.0 * f64::from(random.roll(-2..=5)));
            let top = head + Vec2::new(12.0, -66.0);
            if beat % 4 == 0 {
                lines.segment(Point::new(x, middle - 2.0 * GAP), Point::new(x, middle + 2.0 * GAP));
                continue;
            }
            heads.segment(head + Vec2::new(-4.0, 2.0), head + Vec2::new(4.0, -2.0));
            lines.segment(head + Vec2::new(12.0, -4.0), top);
            if random.below(3) == 0 {
                lines.quad_to(top + Vec2::new(28.0, 24.0), top + Vec2::new(16.0, 44.0));
            }
        }
    }
    stroke(to, &lines, SEPIA, 2.6);
    stroke(to, &heads, SEPIA, 18.0);
}

pub fn newsprint(to: &mut dyn Painter, random: &mut Random) {
    const HALF_COLUMN: f64 = 178.0;
    const LINE_HEIGHT: f64 = 24.0;
    const LINES_IN_A_STORY: usize = 25;
    const PRINT: Color = rgb(0x16161a);
    let mut words = BezPath::new();
    let mut rules = BezPath::new();
    let mut headlines = HEADLINES.iter().cycle();
    for (column, middle) in every(400.0).enumerate() {
        let right = middle + HALF_COLUMN;
        rules.segment(Point::new(right + 20.0, 0.0), Point::new(right + 20.0, PERIOD));
        for (row, y) in every(LINE_HEIGHT).enumerate() {
            match (row + 9 * column) % LINES_IN_A_STORY {
                0 | 1 | 3 | 4 => {}
                2 => {
                    let font = Font::new(Face::Serif, 54.0, PRINT.alpha(0.2)).bold().centered();
                    let headline = headlines.next().unwrap_or(&"");
                    to.text(headline, Point::new(middle, y), font.fitting(2.0 * HALF_COLUMN));
                }
                _ => {
                    let mut x = middle - HALF_COLUMN;
                    while x < right {
                        let end = (x + 18.0 + 60.0 * random.fraction()).min(right);
                        words.block(Rect::new(x, y - 4.0, end, y + 4.0));
                        x = end + 11.0;
                    }
                }
            }
        }
    }
    fill(to, &words, PRINT.alpha(0.1));
    stroke(to, &rules, PRINT.alpha(0.3), 2.5);
}

pub fn map(to: &mut dyn Painter, random: &mut Random) {
    const CONTOUR: Color = rgb(0x8a5420).alpha(0.4);
    const WATER: Color = rgb(0x2a86c4).alpha(0.38);
    for (x, y, reach) in [(300.0, 290.0, 300.0), (900.0, 880.0, 310.0), (930.0, 230.0, 200.0)] {
        let peak = Point::new(x, y);
        let foot = ragged(random, peak, 12, [reach, reach * 0.85]);
        for height in 0..6 {
            let ring: Vec<Point> =
                foot.iter().map(|point| point.lerp(peak, f64::from(height) / 6.5)).collect();
            stroke(to, &blob(&ring), CONTOUR, 2.6);
        }
    }
    fill(to, &blob(&ragged(random, Point::new(270.0, 930.0), 10, [230.0, 150.0])), WATER);
    // The river and the road leave the pattern as they enter it.
    let winding = [600.0, 600.0, 680.0, 540.0, 620.0, 510.0, 600.0, 600.0];
    let course = (0..).zip(winding).map(|(bend, side)| Point::new(side, PERIOD * f64::from(bend) / 7.0));
    let river: Vec<Point> = course.collect();
    let road: Vec<Point> = river.iter().map(|point| Point::new(point.y, point.x)).collect();
    stroke(to, &curve(&river), WATER, 15.0);
    to.stroke(&curve(&road), Pen::new(rgb(0x5c3a1c).alpha(0.4), 5.0).dashed(20.0));
    let mut firs = BezPath::new();
    for _ in 0..44 {
        firs.dart(somewhere(random, 20.0), Vec2::new(0.0, -15.0));
    }
    fill(to, &firs, rgb(0x1f6a35).alpha(0.35));
}

/// The ghosts of all the handwriting that it has copied.
pub fn carbon(to: &mut dyn Painter, random: &mut Random) {
    let mut writing = BezPath::new();
    for y in every(100.0) {
        for start in every(240.0) {
            let mut word = Vec::new();
            for letter in 0..random.roll(4..=8) {
                let x = start - 110.0 + 25.0 * f64::from(letter);
                let height = if random.below(3) == 0 { 70.0 } else { 26.0 };
                let turns = [(0.0, 24.0), (26.0, 24.0 - height), (8.0, 24.0 - height)];
                word.extend(turns.map(|(right, down)| Point::new(x + right, y + down)));
            }
            writing.extend(curve(&word));
        }
    }
    stroke(to, &writing, rgb(0x9fb4ff).alpha(0.2), 3.0);
}

pub fn blotting(to: &mut dyn Painter, random: &mut Random) {
    const BLED: Color = rgb(0x7a2a8c);
    for _ in 0..13 {
        let center = somewhere(random, 130.0);
        let reach = 50.0 + 80.0 * random.fraction();
        for share in [1.0, 0.7, 0.4] {
            fill(to, &blob(&ragged(random, center, 18, [reach * share; 2])), BLED.alpha(0.07));
        }
    }
    for _ in 0..3 {
        let cup = somewhere(random, 170.0);
        to.ring(cup, 140.0, Pen::new(rgb(0x7a3c14).alpha(0.2), 12.0));
        to.ring(cup + Vec2::new(8.0, 5.0), 146.0, Pen::new(rgb(0x7a3c14).alpha(0.25), 3.0));
    }
    specks(to, random, BLED.alpha(0.22));
}

pub fn scorched(to: &mut dyn Painter, random: &mut Random) {
    const EMBER: Color = rgb(0xff5a14);
    for _ in 0..9 {
        let center = somewhere(random, 170.0);
        stroke(to, &tangle(random, center, 150.0, 26), Color::BLACK.alpha(0.3), 3.5);
    }
    for _ in 0..8 {
        let center = somewhere(random, 110.0);
        let burn = blob(&ragged(random, center, 16, [90.0, 60.0]));
        stroke(to, &burn, EMBER.alpha(0.09), 26.0);
        fill(to, &burn, Color::BLACK.alpha(0.3));
        stroke(to, &burn, EMBER.alpha(0.36), 3.0);
    }
    // He keeps count.
    let mut tallies = BezPath::new();
    for _ in 0..12 {
        let corner = somewhere(random, 90.0);
        for x in [0.0, 16.0, 32.0, 48.0] {
            tallies.segment(corner + Vec2::new(x, 0.0), corner + Vec2::new(x + 6.0 * jitter(random), 56.0));
        }
        tallies.extend(line(&[corner + Vec2::new(-10.0, 44.0), corner + Vec2::new(60.0, 12.0)]));
    }
    stroke(to, &tallies, rgb(0xe8d6c0).alpha(0.2), 3.5);
    specks(to, random, EMBER.alpha(0.5));
}

fn specks(to: &mut dyn Painter, random: &mut Random, color: Color) {
    let mut specks = BezPath::new();
    for _ in 0..120 {
        let at = somewhere(random, 12.0);
        specks.segment(at, at + Vec2::new(jitter(random), jitter(random)) * 8.0);
    }
    stroke(to, &specks, color, 3.0);
}
