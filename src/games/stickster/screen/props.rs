//! What lies about in a chase: footprints and things.

use kurbo::{Affine, Rect, Vec2};

use super::figures::pen_of;
use super::sketch::{blob, fill, points};
use super::style::GOLD;
use super::things;
use super::viewport::{Viewport, heading, point_of};
use crate::engine::paint::{Color, Layer, Painter, Pen, Sprite, rgb};
use crate::engine::ui::square;
use crate::games::stickster::rules::{ChaseView, Thing, ThingKind, Way};

const SCENT: Color = rgb(0x35ffb0);
const WAY_DOWN: Color = rgb(0x3dff8f);
/// A print shows once the foot has left it.
const TREADING_TICKS: f64 = 8.0;
/// What goes by itself fades for this long.
const FADING_TICKS: f64 = 60.0;
const PULSE_TICKS: f64 = 70.0;

/// They glow for a player who is the Stickster.
pub fn prints(to: &mut dyn Painter, viewport: &Viewport, chase: &ChaseView, are_smelt: bool, time: f64) {
    for (index, print) in chase.prints.iter().enumerate() {
        let mut newer = chase.prints[index + 1..].iter().filter(|other| other.at == print.at).peekable();
        // One glow to a tile, and one print each way, keep a well-trodden page cheap to draw.
        let glows = are_smelt && newer.peek().is_none();
        if newer.any(|other| other.way == print.way) {
            continue;
        }
        let age = time - f64::from(print.made);
        let wetness = (1.0 - age / f64::from(print.dries.saturating_sub(print.made).max(1))).clamp(0.0, 1.0);
        let alpha = (age / TREADING_TICKS).clamp(0.0, 1.0) * (0.12 + 0.7 * wetness);
        let center = viewport.at(point_of(print.at));
        to.within(Layer::faded(if are_smelt { alpha.sqrt() } else { alpha }), |to| {
            if glows {
                to.halo(center, viewport.tile * 0.7, SCENT);
            }
            feet(to, square(center, viewport.tile * 1.1), print.way, pen_of(viewport.paper, print.seat));
        });
    }
}

pub fn feet(to: &mut dyn Painter, place: Rect, way: Way, color: Color) {
    const SOLE: [i8; 10] = [-3, -5, 12, -9, 20, -1, 13, 8, -3, 5];
    const HEEL: [i8; 8] = [-16, -5, -6, -6, -6, 6, -16, 5];
    to.sprite(Sprite::square("feet", color.packed() ^ way as u32), place, &|to| {
        for step in [Vec2::new(-24.0, -13.0), Vec2::new(21.0, 13.0)] {
            let mut foot = blob(&points(&SOLE));
            foot.extend(blob(&points(&HEEL)));
            fill(to, &(Affine::rotate(heading(way).atan2()) * Affine::translate(step) * foot), color);
        }
    });
}

pub fn things(to: &mut dyn Painter, viewport: &Viewport, chase: &ChaseView, time: f64, is_still: bool) {
    // Tar lies under everything else.
    for is_tar in [true, false] {
        for thing in chase.things.iter().filter(|thing| (thing.kind == ThingKind::Tar) == is_tar) {
            let left = thing.until.map_or(1.0, |until| (f64::from(until) - time) / FADING_TICKS);
            let pulse =
                if is_still { 0.5 } else { (time / PULSE_TICKS + f64::from(thing.at.x) * 0.3).fract() };
            to.within(Layer::faded(left.clamp(0.25, 1.0)), |to| draw_thing(to, viewport, thing, pulse));
        }
    }
}

/// `pulse` runs from 0 to 1, over and over.
fn draw_thing(to: &mut dyn Painter, viewport: &Viewport, thing: &Thing, pulse: f64) {
    let tile = viewport.tile;
    let mut center = viewport.at(point_of(thing.at));
    if !viewport.bounds.inflate(2.0 * tile, 2.0 * tile).contains(center) {
        return;
    }
    match thing.kind {
        ThingKind::Blot => {
            to.halo(center, tile * 1.25, GOLD.alpha(0.8));
            center.y -= tile * 0.5 * pulse * (1.0 - pulse);
        }
        ThingKind::Inkwell => to.halo(center, tile, rgb(0x8cc8ff).alpha(0.8)),
        ThingKind::Ladder => {
            to.halo(center, tile * 2.0, WAY_DOWN);
            to.ring(center, tile * (0.7 + 1.3 * pulse), Pen::new(WAY_DOWN.alpha(1.0 - pulse), tile * 0.1));
        }
        _ => {}
    }
    let size = match thing.kind {
        ThingKind::Tar => 1.45,
        ThingKind::Ladder => 1.3,
        ThingKind::ShutLadder | ThingKind::Decoy => 1.1,
        _ => 0.95,
    };
    things::icon(to, square(center, tile * size), thing.kind);
}
