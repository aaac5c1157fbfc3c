//! The two sticks of a touch screen. The left half of a view moves; the right half aims, and fires on letting go.

use kurbo::{Circle, Point, Rect, Vec2};

use super::page::{INK, LIT, Page};
use super::status::lettering;
use crate::engine::control::{Pointer, PointerPhase};
use crate::engine::paint::{Painter, Pen, rgb};
use crate::games::stickster::rules::Way;

/// In CSS pixels: where a stick begins to count, and how far it stretches before its base follows.
const DEAD_ZONE: f64 = 11.0;
const REACH: f64 = 44.0;
/// The size of type at which “climb” fills a stick.
const LARGEST_LABEL: f64 = 15.5;
/// The side of the square that a resting stick takes up, in each lower corner.
pub const CORNER: f64 = 2.0 * REACH + 42.0;

#[derive(Clone, Copy)]
struct Thumb {
    id: i32,
    base: Point,
    tip: Point,
    has_left_the_middle: bool,
}

/// The moving thumb, and the aiming one.
#[derive(Default)]
pub struct Thumbs([Option<Thumb>; 2]);

/// What lifting a thumb asks for.
pub enum Gesture {
    Fire(Option<Way>),
    Climb,
}

impl Thumb {
    /// It counts as diagonal once the lesser axis is `slant` of the greater.
    fn way(self, slant: f64) -> Option<Way> {
        let Vec2 { x, y } = self.tip - self.base;
        let part =
            |own: f64, other: f64| if own.abs() >= other.abs() * slant { own.signum() as i32 } else { 0 };
        Way::of(part(x, y), -part(y, x)).filter(|_| x.hypot(y) >= DEAD_ZONE)
    }
}

impl Thumbs {
    pub fn walk(&self) -> Option<Way> {
        self.0[0]?.way(0.45)
    }

    pub fn aim(&self) -> Option<Way> {
        self.0[1]?.way(0.75)
    }

    /// A thumb that comes down outside `bounds` is the other player's.
    pub fn touch(&mut self, pointer: &Pointer, bounds: Rect) -> Option<Gesture> {
        let (id, at) = (pointer.id, pointer.at());
        if pointer.phase == PointerPhase::Down && bounds.contains(at) {
            let thumb = Thumb { id, base: at, tip: at, has_left_the_middle: false };
            self.0[usize::from(at.x > bounds.center().x)] = Some(thumb);
        }
        let side = self.0.iter().position(|thumb| thumb.is_some_and(|thumb| thumb.id == id))?;
        let thumb = self.0[side].as_mut()?;
        let (stretch, length) = (at - thumb.base, at.distance(thumb.base));
        (thumb.tip, thumb.base) = (at, at - stretch * (REACH / length.max(REACH)));
        thumb.has_left_the_middle |= length >= DEAD_ZONE;
        let gesture = match side {
            0 => (!thumb.has_left_the_middle).then_some(Gesture::Climb),
            _ => Some(Gesture::Fire(self.aim())),
        };
        self.0[side].take_if(|_| matches!(pointer.phase, PointerPhase::Up | PointerPhase::Cancel));
        gesture.filter(|_| pointer.phase == PointerPhase::Up)
    }

    /// The sticks rest in the corners until a thumb takes them. On a ladder the left one offers to climb.
    pub fn draw(&self, to: &mut dyn Painter, page: &Page, on_ladder: bool) {
        let bounds = page.bounds;
        let font = lettering(page.text_scale.grow(12.0, LARGEST_LABEL), INK).centered();
        // Each rests within its own half, however narrow the view.
        let inset = (REACH + 34.0).min(bounds.width() / 4.0);
        let paper = LIT.alpha(0.75);
        let left = if on_ladder { (inset, "climb", rgb(0xf2a91e)) } else { (inset, "move", paper) };
        for (thumb, (x, label, color)) in self.0.iter().zip([left, (bounds.x1 - inset, "fire", paper)]) {
            let rest = Point::new(x, bounds.y1 - inset);
            let (base, tip) = thumb.map_or((rest, rest), |thumb| (thumb.base, thumb.tip));
            to.stroke(&Circle::new(base, REACH + 6.0), Pen::new(LIT.alpha(0.55), 2.0).dashed(7.0));
            to.fill(&Circle::new(tip, 25.0), color);
            to.stroke(&Circle::new(tip, 25.0), Pen::new(INK.alpha(0.35), 1.0));
            to.text(label, tip, font);
        }
    }
}
