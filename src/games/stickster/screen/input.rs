//! Turns held keys, sticks and thumbs into one input a tick.

use kurbo::Rect;

use super::touch::{Gesture, Thumbs};
use crate::engine::control::Pointer;
use crate::games::stickster::action::{Action, Verb};
use crate::games::stickster::rules::{Command, Input, Place, View, Way};

/// A turn that is pressed within this many ticks of a stride is helped round its corner.
const CORNERING: u32 = 10;

#[derive(Default)]
pub struct Hands {
    /// Actions that are down, oldest first.
    held: Vec<Action>,
    /// A direction pressed since the last stride began.
    tapped: Option<Way>,
    tapped_now: bool,
    /// A shot waiting for the gun: the dots it had, the ticks left to wait, and any aim.
    shot: Option<(u8, u16, Option<Way>)>,
    pub climb: Option<Way>,
    pub commands: Vec<Command>,
    pub thumbs: Thumbs,
}

impl Hands {
    pub fn press(&mut self, action: Action, view: &View) {
        self.release(action);
        self.held.push(action);
        match action.verb() {
            Verb::Fire => self.shot = Some((view.me.dots, view.tuning.shot_gap, None)),
            Verb::Walk(way) => (self.tapped, self.tapped_now) = (Some(way), true),
            _ => {}
        }
    }

    pub fn release(&mut self, action: Action) {
        self.held.retain(|&held| held != action);
    }

    pub fn touch(&mut self, pointer: &Pointer, bounds: Rect, view: &View) {
        match self.thumbs.touch(pointer, bounds) {
            Some(Gesture::Fire(aim)) => self.shot = Some((view.me.dots, view.tuning.shot_gap, aim)),
            Some(Gesture::Climb) => self.climb = view.ladder_here(),
            None => {}
        }
    }

    /// Of opposite keys the later wins.
    fn direction(&self, verb: fn(Way) -> Verb) -> Option<Way> {
        let ways = self
            .held
            .iter()
            .filter_map(|action| Way::COMPASS.into_iter().find(|&way| action.verb() == verb(way)));
        let either = |new: i32, old: i32| if new == 0 { old } else { new };
        let (east, north) = ways
            .fold((0, 0), |(east, north), way| (either(way.delta().0, east), either(way.delta().1, north)));
        Way::of(east, north)
    }

    pub fn input(&mut self, view: &View) -> Option<Input> {
        let holds = |wanted: Verb| self.held.iter().any(|action| action.verb() == wanted);
        let (turning, firing) = (holds(Verb::Turn), holds(Verb::Fire));
        let body = view.me.figure.body;
        let pressed = self.direction(Verb::Walk).or(self.thumbs.walk());
        let tap = self.tapped.filter(|_| std::mem::take(&mut self.tapped_now));
        // A tap toward a side passage waits for the stride to end. A tap backward only turns, to shoot.
        let waited = self.tapped.filter(|&way| {
            opens(view, body.at, way) && body.at.toward(way) != body.from && body.from.toward(way) != body.at
        });
        let free = view.now >= body.arrives;
        let wanted = pressed.or(tap).or(waited.filter(|_| free));
        self.tapped.take_if(|_| free || turning || firing);

        self.shot = self
            .shot
            .filter(|&(dots, ticks, _)| view.me.dots >= dots && ticks > 0)
            .map(|(dots, ticks, aim)| (dots, ticks - 1, aim));
        let fire = firing || self.shot.is_some();
        let input = Input {
            walk: wanted
                .filter(|_| !turning)
                .map(|way| if free && !fire { round_the_corner(view, way) } else { way }),
            turn: wanted.filter(|_| turning),
            aim: self.direction(Verb::Aim).or(self.thumbs.aim()).or(self.shot.and_then(|shot| shot.2)),
            fire,
            climb: self.climb.take(),
            command: (!self.commands.is_empty()).then(|| self.commands.remove(0)),
        };
        (input != Input::default()).then_some(input)
    }
}

fn opens(view: &View, place: Place, way: Way) -> bool {
    view.tiles.tile(place).is_some_and(|tile| tile.opens(way))
}

/// A runner who turns one tile too early, or too late, is carried to the opening.
fn round_the_corner(view: &View, wanted: Way) -> Way {
    let body = view.me.figure.body;
    let running =
        view.now < body.arrives + CORNERING && !wanted.is_diagonal() && !opens(view, body.at, wanted);
    let heading = body
        .from
        .bearing(body.at)
        .filter(|&way| running && [wanted.turned(2), wanted.turned(6)].contains(&way));
    let mut tries = heading.into_iter().flat_map(|heading| [heading, heading.turned(4)]);
    tries.find(|&way| opens(view, body.at.toward(way), wanted)).unwrap_or(wanted)
}
