//! Turns held keys, gamepad sticks and touches into one input a tick.

use std::collections::VecDeque;

use kurbo::Rect;

use super::touch::{Gesture, TouchSticks};
use crate::engine::control::Pointer;
use crate::games::stickster::action::{Action, Verb};
use crate::games::stickster::rules::{Command, Input, Location, View, Way};

/// A turn that is pressed within this many ticks of a stride is helped round its corner.
const CORNERING_TICKS: u32 = 10;
/// A press of the pen waits this long to be of use: longer than any stride.
const PATIENCE_TICKS: u16 = 32;

#[derive(Default)]
pub struct InputState {
    /// Actions that are down, oldest first.
    held: Vec<Action>,
    /// A direction pressed since the last stride began.
    tapped: Option<Way>,
    /// It was pressed since the last tick.
    is_tap_fresh: bool,
    shot: Option<PendingShot>,
    /// Ticks for which a press of the pen will go on waiting.
    pen_ticks: u16,
    pub climb: Option<Way>,
    pub commands: VecDeque<Command>,
    pub sticks: TouchSticks,
}

/// A tap on the trigger, which waits for the gun to be ready.
#[derive(Clone, Copy)]
struct PendingShot {
    /// The shot has gone once the gun has fewer.
    dots: u8,
    ticks_left: u16,
    aim: Option<Way>,
}

impl InputState {
    pub fn press(&mut self, action: Action, view: &View) {
        self.release(action);
        self.held.push(action);
        match action.verb() {
            Verb::Fire => self.queue_shot(view, None),
            Verb::Walk(way) => {
                self.tapped = Some(way);
                self.is_tap_fresh = true;
            }
            _ => {}
        }
    }

    pub fn release(&mut self, action: Action) {
        self.held.retain(|&held| held != action);
    }

    pub fn touch(&mut self, pointer: &Pointer, bounds: Rect, view: &View) {
        match self.sticks.touch(pointer, bounds) {
            Some(Gesture::Fire(aim)) => self.queue_shot(view, aim.or_else(|| line_to_him(view))),
            Some(Gesture::Climb) => self.climb = view.ladder_here(),
            None => {}
        }
    }

    pub fn use_pen(&mut self) {
        self.pen_ticks = PATIENCE_TICKS;
    }

    /// Whether a press of the pen is about to be given up, having done nothing.
    pub fn is_pen_in_vain(&self, view: &View) -> bool {
        self.pen_ticks == 1 && !has_used_pen(view)
    }

    /// This tick's input while pens are picked. Keys that are held count again on the next page.
    pub fn take_pick(&mut self, pick: Option<u8>) -> Option<Input> {
        self.tapped = None;
        self.shot = None;
        self.pen_ticks = 0;
        let input = Input { pick, command: self.commands.pop_front(), ..Input::default() };
        (input != Input::default()).then_some(input)
    }

    /// This tick's input.
    pub fn take(&mut self, view: &View) -> Option<Input> {
        let is_turning = self.holds(Verb::Turn);
        let can_stride = view.now >= view.me.figure.body.arrives;
        let tap = self.tapped_way(view, can_stride);
        let wanted = self.held_way(Verb::Walk).or(self.sticks.walk()).or(tap);
        if can_stride || is_turning || self.holds(Verb::Fire) {
            self.tapped = None;
        }

        self.age_shot(view);
        self.pen_ticks = if has_used_pen(view) { 0 } else { self.pen_ticks.saturating_sub(1) };
        let is_clawing = view.is_monster() && self.sticks.aim().is_some();
        let fire = self.holds(Verb::Fire) || self.shot.is_some() || is_clawing;
        let helped = |way| if can_stride && !fire { round_the_corner(view, way) } else { way };
        let input = Input {
            walk: wanted.filter(|_| !is_turning).map(helped),
            turn: wanted.filter(|_| is_turning),
            aim: self.held_way(Verb::Aim).or(self.sticks.aim()).or(self.shot.and_then(|shot| shot.aim)),
            fire,
            climb: self.climb.take(),
            pen: self.pen_ticks > 0,
            pick: None,
            command: self.commands.pop_front(),
        };
        (input != Input::default()).then_some(input)
    }

    fn holds(&self, verb: Verb) -> bool {
        self.held.iter().any(|action| action.verb() == verb)
    }

    /// Of opposite keys the later wins.
    fn held_way(&self, verb: fn(Way) -> Verb) -> Option<Way> {
        let way_of = |action: &Action| Way::COMPASS.into_iter().find(|&way| action.verb() == verb(way));
        let latest_first = || self.held.iter().rev().filter_map(way_of).map(Way::delta);
        let east = latest_first().map(|(east, _)| east).find(|&east| east != 0);
        let north = latest_first().map(|(_, north)| north).find(|&north| north != 0);
        Way::of(east.unwrap_or(0), north.unwrap_or(0))
    }

    /// A tap counts at once. One toward a side passage counts again as the stride ends, but one backward does
    /// not, since it was meant only to turn and shoot.
    fn tapped_way(&mut self, view: &View, can_stride: bool) -> Option<Way> {
        let way = self.tapped?;
        let body = view.me.figure.body;
        let is_sideways = body.at.toward(way) != body.from && body.from.toward(way) != body.at;
        let is_fresh = std::mem::take(&mut self.is_tap_fresh);
        (is_fresh || (can_stride && is_sideways && opens(view, body.at, way))).then_some(way)
    }

    fn queue_shot(&mut self, view: &View, aim: Option<Way>) {
        let ticks_left = if view.is_monster() { view.tuning.stride } else { view.tuning.shot_gap };
        self.shot = Some(PendingShot { dots: view.me.dots, ticks_left, aim });
    }

    fn age_shot(&mut self, view: &View) {
        self.shot.take_if(|shot| view.me.dots < shot.dots || shot.ticks_left == 0);
        if let Some(shot) = &mut self.shot {
            shot.ticks_left -= 1;
        }
    }
}

fn has_used_pen(view: &View) -> bool {
    view.chase.as_ref().is_some_and(|chase| chase.pen_wait > 0)
}

fn opens(view: &View, location: Location, way: Way) -> bool {
    view.tiles.tile(location).is_some_and(|tile| tile.opens(way))
}

/// A runner who turns one tile too early, or too late, is carried to the opening.
fn round_the_corner(view: &View, wanted: Way) -> Way {
    let body = view.me.figure.body;
    let Some(heading) = body.from.bearing(body.at) else { return wanted };
    let is_running = view.now < body.arrives + CORNERING_TICKS;
    let is_a_turn = !wanted.is_diagonal() && [wanted.left(), wanted.right()].contains(&heading);
    if !is_running || !is_a_turn || opens(view, body.at, wanted) {
        return wanted;
    }
    let leads_to_opening = |&way: &Way| opens(view, body.at.toward(way), wanted);
    [heading, heading.opposite()].into_iter().find(leads_to_opening).unwrap_or(wanted)
}

/// In a chase, where dots are few, a tap with no drag fires at him if he is in line.
fn line_to_him(view: &View) -> Option<Way> {
    let here = view.me.at;
    let places = view.monsters().filter(|_| view.chase.is_some()).map(|him| him.body.at);
    let in_line = places.filter(|&at| (at.x == here.x || at.y == here.y) && view.tiles.sees(at));
    here.bearing(in_line.min_by_key(|&at| here.distance(at))?)
}
