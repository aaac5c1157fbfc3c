//! The two sticks of a touch screen. The left half of a view moves. The right half aims, and fires on letting go.

use kurbo::{Circle, Point, Rect, Vec2};

use super::style::{INK, LADDER, LIT, lettering};
use super::viewport::Viewport;
use crate::engine::control::{Pointer, PointerPhase};
use crate::engine::paint::{Painter, Pen};
use crate::games::stickster::rules::Way;

/// In CSS pixels: where a stick begins to count, and how far it stretches before its base follows.
const DEAD_ZONE: f64 = 11.0;
const REACH: f64 = 44.0;
const KNOB_RADIUS: f64 = 25.0;
/// From the edges of the canvas to a resting stick's middle.
const REST_INSET: f64 = REACH + 34.0;
/// The side of the square that a resting stick takes up, in each lower corner.
pub const STICK_CORNER: f64 = 2.0 * REACH + 42.0;
/// The size of type at which “climb” fills a stick.
const LARGEST_LABEL: f64 = 19.5;
/// A stick counts as diagonal once its lesser axis is this share of the greater.
const WALK_SLANT: f64 = 0.45;
const AIM_SLANT: f64 = 0.75;
const PEN_RADIUS: f64 = 28.0;
/// The room that the pen's button takes up. A thumb that lands anywhere in it presses the button.
const PEN_ROOM: f64 = 2.0 * PEN_RADIUS + 12.0;

/// What the sticks do just now, other than move and fire.
#[derive(Clone, Copy)]
pub struct Labels {
    pub climbs: bool,
    pub claws: bool,
}

fn is_upright(bounds: Rect) -> bool {
    bounds.height() > bounds.width()
}

/// Above the right stick on an upright phone, and beside it otherwise.
pub fn pen_button(bounds: Rect) -> Circle {
    let along_edge = STICK_CORNER + PEN_ROOM / 2.0;
    let from_edge = PEN_ROOM / 2.0 + 4.0;
    let (across, up) = if is_upright(bounds) { (from_edge, along_edge) } else { (along_edge, from_edge) };
    Circle::new((bounds.x1 - across, bounds.y1 - up), PEN_RADIUS)
}

pub fn presses_pen(pointer: &Pointer, bounds: Rect) -> bool {
    pointer.phase == PointerPhase::Down && pointer.at().distance(pen_button(bounds).center) <= PEN_ROOM / 2.0
}

/// What the thumbs leave for words: above the sticks on an upright phone, and between them on its side.
pub fn free_area(bounds: Rect, has_pen: bool) -> Rect {
    let x1 = bounds.x1 - if has_pen { PEN_ROOM } else { 0.0 };
    if is_upright(bounds) {
        Rect { x1, y1: bounds.y1 - STICK_CORNER, ..bounds }
    } else {
        Rect { x0: STICK_CORNER, x1: x1 - STICK_CORNER, ..bounds }
    }
}

#[derive(Clone, Copy)]
struct Stick {
    pointer: i32,
    base: Point,
    tip: Point,
    has_left_dead_zone: bool,
}

/// Each is set while a finger holds it.
#[derive(Default)]
pub struct TouchSticks {
    left: Option<Stick>,
    right: Option<Stick>,
}

/// What lifting a finger asks for.
pub enum Gesture {
    Fire(Option<Way>),
    Climb,
}

impl Stick {
    fn way(self, slant: f64) -> Option<Way> {
        let Vec2 { x, y } = self.tip - self.base;
        let part =
            |own: f64, other: f64| if own.abs() >= other.abs() * slant { own.signum() as i32 } else { 0 };
        Way::of(part(x, y), -part(y, x)).filter(|_| x.hypot(y) >= DEAD_ZONE)
    }

    fn drag_to(&mut self, at: Point) {
        let length = at.distance(self.base);
        self.base = at - (at - self.base) * (REACH / length.max(REACH));
        self.tip = at;
        self.has_left_dead_zone |= length >= DEAD_ZONE;
    }
}

/// Moves a stick if this pointer holds it, and gives the stick as it is let go.
fn follow(slot: &mut Option<Stick>, pointer: &Pointer) -> Option<Stick> {
    slot.as_mut().filter(|stick| stick.pointer == pointer.id)?.drag_to(pointer.at());
    let released = slot.take_if(|_| matches!(pointer.phase, PointerPhase::Up | PointerPhase::Cancel));
    released.filter(|_| pointer.phase == PointerPhase::Up)
}

impl TouchSticks {
    pub fn walk(&self) -> Option<Way> {
        self.left?.way(WALK_SLANT)
    }

    pub fn aim(&self) -> Option<Way> {
        self.right?.way(AIM_SLANT)
    }

    /// A finger that comes down outside `bounds` is the other player's.
    pub fn touch(&mut self, pointer: &Pointer, bounds: Rect) -> Option<Gesture> {
        let at = pointer.at();
        if pointer.phase == PointerPhase::Down && bounds.contains(at) {
            let slot = if at.x > bounds.center().x { &mut self.right } else { &mut self.left };
            *slot = Some(Stick { pointer: pointer.id, base: at, tip: at, has_left_dead_zone: false });
        }
        if self.left.is_some_and(|stick| stick.pointer == pointer.id) {
            let released = follow(&mut self.left, pointer)?;
            (!released.has_left_dead_zone).then_some(Gesture::Climb)
        } else {
            let released = follow(&mut self.right, pointer)?;
            Some(Gesture::Fire(released.way(AIM_SLANT)))
        }
    }

    /// The sticks rest in the corners until a finger takes them. On a ladder the left one offers to climb.
    pub fn draw(&self, to: &mut dyn Painter, viewport: &Viewport, labels: Labels) {
        let bounds = viewport.bounds;
        let font = lettering(viewport.text_scale.grow(15.0, LARGEST_LABEL), INK).centered();
        // Each rests within its own half, however narrow the view.
        let inset = REST_INSET.min(bounds.width() / 4.0);
        let paper = LIT.alpha(0.75);
        let mut draw = |stick: Option<Stick>, rest_x: f64, label: &str, color| {
            let rest = Point::new(rest_x, bounds.y1 - inset);
            let base = stick.map_or(rest, |stick| stick.base);
            let tip = stick.map_or(rest, |stick| stick.tip);
            to.ring(base, REACH + 6.0, Pen::new(LIT.alpha(0.55), 2.0).dashed(7.0));
            to.disc(tip, KNOB_RADIUS, color);
            to.ring(tip, KNOB_RADIUS, Pen::new(INK.alpha(0.35), 1.0));
            to.text(label, tip, font);
        };
        if labels.climbs {
            draw(self.left, inset, "climb", LADDER);
        } else {
            draw(self.left, inset, "move", paper);
        }
        draw(self.right, bounds.x1 - inset, if labels.claws { "claw" } else { "fire" }, paper);
    }
}
