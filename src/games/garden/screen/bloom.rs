//! The light that falls through the window, and the vine that climbs its frame. Both follow the Keeper's lead.

use std::f64::consts::{PI, TAU};

use kurbo::{BezPath, Point, Rect, Vec2};

use super::board::Picture;
use super::palette::{KEEPER, LEAD};
use crate::engine::paint::{Color, Ink, Layer, Painter, Pen, Sprite, polygon, polyline, rgb};
use crate::engine::random::Random;
use crate::engine::ui::square;
use crate::games::garden::modes::forecast;
use crate::games::garden::rules::{Side, View};

/// How far the garden can bloom, or dim.
pub const FULLEST: i32 = 3;
/// The lead at which it reaches each level. The first is more than a step can gain.
const LEADS: [i64; FULLEST as usize] = [95, 200, 400];
const SUNLIGHT: Color = rgb(0xfff0d0);
const DUSK: Color = rgb(0x0a0828);
/// Along each side of the frame.
const SPRIGS: i32 = 9;

/// From `-FULLEST` to `FULLEST`.
pub fn level(view: &View) -> i32 {
    let lead = view.lead(Side::Keeper);
    match view.outcome.map(|outcome| outcome.winner()) {
        Some(Side::Keeper) => FULLEST,
        Some(Side::Foe) => -FULLEST,
        // A lead that was given is no cause for a full bloom.
        None if !forecast::do_points_matter(view) => 1,
        None => LEADS.iter().filter(|&&least| lead.abs() >= least).count() as i32 * lead.signum() as i32,
    }
}

impl Picture<'_> {
    /// Goes over the glass.
    pub fn light(&self, to: &mut dyn Painter) {
        let board = self.layout.board;
        let sprite = Sprite::still("light", Sprite::version_of([self.bloom]), board);
        to.sprite(sprite, board, &|to| daylight(to, board, self.bloom));
    }

    /// They open where the leads cross, once the lead is a good one.
    pub fn blossoms(&self, to: &mut dyn Painter) {
        let openings = 3 * (self.bloom - 1);
        if openings <= 0 {
            return;
        }
        let mut random = Random::new(3);
        let crossings = self.view.board.cells().filter(|cell| cell.x > 0 && cell.y > 0);
        let rarity = if self.view.is_classic() { 40 } else { 14 };
        let size = (self.layout.cell * 0.34).clamp(13.0, 28.0);
        for cell in crossings.filter(|_| random.roll(0..=rarity) < openings) {
            let is_blue = (cell.x + cell.y) % 3 == 0;
            let place = square(self.layout.square(cell).origin(), size);
            to.sprite(Sprite::square("blossom", is_blue.into()), place, &|to| flower(to, 20.0, is_blue));
        }
    }
}

fn daylight(to: &mut dyn Painter, board: Rect, level: i32) {
    let brightness = f64::from(level + FULLEST) / f64::from(2 * FULLEST);
    let side = board.width();
    let sun = board.origin() + Vec2::new(0.3, -0.25) * side;
    let shade = DUSK.alpha(0.16 + 0.5 * (1.0 - brightness) * (1.0 - brightness));
    let glow = SUNLIGHT.alpha(0.22 * brightness * brightness);
    let center = board.center().lerp(sun, 0.2);
    let stops = [
        (0.0, shade.alpha(0.7 * (1.0 - 2.0 * brightness).max(0.0))),
        (0.4, shade.alpha(0.8 - 0.8 * brightness)),
        (1.0, shade),
    ];
    to.fill(&board, Ink::Radial { center, radius: side * 0.8, stops: &stops });
    to.fill(
        &board,
        Ink::Radial { center, radius: side * 0.6, stops: &[(0.0, glow), (1.0, glow.alpha(0.0))] },
    );

    // Each shaft is several, one within another, which softens its edges.
    let stops = [(0.0, SUNLIGHT.alpha(0.085 * brightness)), (1.0, SUNLIGHT.alpha(0.0))];
    for (angle, width) in [(0.22, 0.07), (0.38, 0.09), (0.54, 0.06)] {
        for share in [0.2, 0.4, 0.6, 0.8, 1.0] {
            let edge =
                |way: f64| sun + Vec2::from_angle(PI * (angle + way * width * share / 2.0)) * side * 1.6;
            let shaft = polygon([sun, edge(-1.0), edge(1.0)]);
            to.fill(&shaft, Ink::Radial { center: sun, radius: side * 1.45, stops: &stops });
        }
    }
}

/// It climbs the top, right and bottom of the frame, and leaves the left to the rows' numbers. `reach` is how far
/// it may stand out.
pub fn vine(to: &mut dyn Painter, frame: Rect, reach: f64, level: i32) {
    let corners = [(frame.x0, frame.y0), (frame.x1, frame.y0), (frame.x1, frame.y1), (frame.x0, frame.y1)];
    let stem = if level < 0 { rgb(0x5c5470) } else { rgb(0x2fa898) };
    for side in corners.windows(2) {
        let (from, along) = (Point::from(side[0]), Point::from(side[1]) - Point::from(side[0]));
        let outward = -along.normalize().turn_90();
        let at = |share: f64| {
            from + along * share + outward * reach * (0.36 + 0.16 * (share * TAU * f64::from(SPRIGS)).sin())
        };
        to.stroke(&polyline((0..=90).map(|step| at(f64::from(step) / 90.0))), Pen::new(stem, reach * 0.12));
        for sprig in 0..SPRIGS {
            let place = at((f64::from(sprig) + 0.25) / f64::from(SPRIGS));
            let turn = kurbo::Affine::translate(place.to_vec2()) * kurbo::Affine::rotate(along.atan2());
            to.within(Layer::default().transformed(turn * kurbo::Affine::scale(reach / 20.0)), |to| {
                grow(to, stem, level - sprig % FULLEST, level);
            });
        }
    }
}

/// A sprig has thorns while the Foe leads, leaves otherwise, and a flower once its `ripeness` is above 0.
fn grow(to: &mut dyn Painter, stem: Color, ripeness: i32, level: i32) {
    for way in [-1.0, 1.0] {
        let mut leaf = BezPath::new();
        leaf.move_to((0.0, 0.0));
        if level < 0 {
            leaf.line_to((way * 9.0, f64::from(level) * 2.2 - 2.0));
            leaf.line_to((way * 8.0, 1.0));
        } else {
            leaf.quad_to((way * 8.0, -10.0), (way * 20.0, -4.0));
            leaf.quad_to((way * 10.0, 4.0), (0.0, 0.0));
        }
        to.fill(&leaf, stem);
    }
    if ripeness > 0 {
        flower(to, 2.6 + 0.5 * f64::from(ripeness), ripeness % 2 == 0);
    }
}

/// `size` is a petal's radius.
fn flower(to: &mut dyn Painter, size: f64, is_blue: bool) {
    for petal in 0..5 {
        let center = Point::ZERO + Vec2::from_angle(TAU * f64::from(petal) / 5.0) * size * 1.25;
        to.disc(center, size * 1.2, LEAD);
        to.disc(center, size, if is_blue { KEEPER } else { rgb(0xffc4e0) });
    }
    to.disc(Point::ZERO, size * 0.75, rgb(0xffc94a));
}
