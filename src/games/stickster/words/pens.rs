//! The pens, and the pick between pages.

use super::name;
use crate::engine::panel::literally;
use crate::engine::words::{counted, listed, paragraph};
use crate::games::stickster::rules::{ChaseView, PAGES, PenKind, Picking, TICKS_PER_SECOND, View};

pub const TAKEN: &str = "This one is yours";

/// Its name, and what it does.
fn entry(pen: PenKind) -> (&'static str, &'static str) {
    match pen {
        PenKind::Decoy => ("Decoy", "Draws a double of you, which he stops to eat."),
        PenKind::Ruler => ("Ruler", "Draws a wall behind you, for a few seconds."),
        PenKind::Eraser => ("Eraser", "Rubs out the wall that you face."),
        PenKind::Rollerball => ("Rollerball", "Gives you a sprint that outruns his charge."),
        PenKind::InvisibleInk => ("Invisible ink", "Briefly hides you, even in his grip, unless you fire."),
        PenKind::Pin => ("Drawing pin", "Drops a pin, which holds him while you slip past."),
        PenKind::Ricochet => ("Ricochet", "Your dots turn corners."),
        PenKind::Blotter => ("Blotting paper", "Your footprints dry quickly, and he comes up farther off."),
        PenKind::Fountain => ("Fountain pen", "Each blot puts dots in your gun."),
        PenKind::FeltTip => ("Felt tip", "He cannot hear you, and angers half as fast."),
        PenKind::Marker => ("Marker", "Each hit stuns him, so you can slip past."),
        PenKind::RedPen => ("Red pen", "A hit counts three times if he has not seen you."),
        PenKind::Highlighter => ("Highlighter", "You see him through walls and disguises."),
        PenKind::Brush => ("Brush", "Shoot a blot to gather it. The shot is free."),
        PenKind::Carbon => ("Carbon paper", "Each shot also fires a free dot behind you."),
        PenKind::DipPen => ("Dip pen", "Every other kill leaves an inkwell, if it is yours."),
    }
}

pub fn title(pen: PenKind) -> &'static str {
    entry(pen).0
}

pub fn effect(pen: PenKind) -> &'static str {
    entry(pen).1
}

pub fn explained(pen: PenKind) -> String {
    format!("{}: {}", title(pen), effect(pen))
}

/// The pen that would be lost by picking this one.
pub fn displaced(chase: &ChaseView, pen: PenKind) -> Option<PenKind> {
    chase.pen_in_hand().filter(|_| pen.is_held())
}

/// The last line of a card.
pub fn manner(chase: &ChaseView, pen: PenKind) -> String {
    match displaced(chase, pen) {
        Some(old) => format!("Replaces your {}", title(old).to_ascii_lowercase()),
        None if pen.is_held() => "You choose when to use it".into(),
        None => "Works by itself".into(),
    }
}

/// A whole card, for the panel.
pub fn card(chase: &ChaseView, pen: PenKind) -> String {
    paragraph([explained(pen), manner(chase, pen)])
}

fn seconds(ticks: u32) -> u32 {
    ticks.div_ceil(TICKS_PER_SECOND)
}

/// Beside the pen in hand.
pub fn readiness(wait: u32) -> String {
    if wait == 0 { "ready".into() } else { format!("{} s", seconds(wait)) }
}

/// What the pen's button is called. `None` if there is nothing to use.
pub fn in_hand(view: &View) -> Option<&'static str> {
    if view.is_monster() { Some("Dive") } else { view.chase.as_ref()?.pen_in_hand().map(title) }
}

/// Why a press of the pen's key did nothing.
pub fn unused(view: &View, chase: &ChaseView) -> String {
    match chase.pen_in_hand() {
        _ if chase.pen_wait > 0 => format!("Not yet: wait {}.", counted(seconds(chase.pen_wait), "second")),
        Some(PenKind::Eraser) => "Face an inner wall to rub it out.".into(),
        Some(PenKind::Ruler) => "The ruler needs clear floor behind you.".into(),
        None if !view.is_monster() => "You hold no pen to use.".into(),
        None if view.stickster.is_some_and(|him| !him.stance.is_on_the_page()) => {
            "You are beneath the page already.".into()
        }
        _ => "You cannot do that just now.".into(),
    }
}

pub fn pick_heading(view: &View) -> String {
    match view.offer[..] {
        [] => "The page is turning".into(),
        _ if view.screens > 1 => format!("{}, pick a pen", name(view, view.seat())),
        _ if view.is_spectator => format!("{} is picking a pen", name(view, view.seat())),
        _ => "Pick a pen".into(),
    }
}

/// Under the heading: how the run stands, or whom it waits for.
pub fn pick_progress(view: &View, chase: &ChaseView, picking: &Picking) -> String {
    let awaited = || listed(picking.waiting_for.iter().map(|&seat| name(view, seat)));
    match picking.ticks_left.map(seconds) {
        Some(left) if view.offer.is_empty() => format!("Waiting for {}: {left} s.", awaited()),
        Some(left) => format!("The first pen is picked for you in {left} s."),
        None if view.offer.is_empty() => format!("Waiting for {}.", awaited()),
        None => format!("Page {} of {PAGES} is done, with {}.", view.floor, counted(chase.points, "point")),
    }
}

pub fn pick_prompt(view: &View, chase: &ChaseView, picking: &Picking, touch: bool) -> String {
    match (view.screens > 1, touch) {
        (true, true) => "Each of you taps a pen, in your own half.".into(),
        (true, false) => {
            "Blue chooses with {w} {e} and takes with {fire}; Green with {w2} {e2} and {fire2}.".into()
        }
        _ if view.offer.is_empty() => literally(&pick_progress(view, chase, picking)),
        (false, true) => "Tap a pen to take it down to the next page.".into(),
        (false, false) => "Choose a pen with {w} {e}, and take it with {fire}.".into(),
    }
}
