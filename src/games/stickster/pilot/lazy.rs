//! Players who make no effort, or only one. The modes are tuned so that they lose where the pilot wins.

use serde::{Deserialize, Serialize};

use super::chase::map::Map;
use crate::engine::random::Random;
use crate::engine::{Advice, Pilot};
use crate::games::stickster::chart::Chart;
use crate::games::stickster::rules::{Event, Hunt, Input, ThingKind, View, Way};

/// Never moves, and never fires.
pub type Still = Lazy<false, false>;
/// Never moves, and fires at once at whatever lines up.
pub type Turret = Lazy<false, true>;
/// Goes for the nearest blot, and then the ladder, as if he were not there.
pub type Greedy = Lazy<true, false>;
/// Does both: it gathers, and stops to fire at whatever lines up.
pub type Gunner = Lazy<true, true>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lazy<const GATHERS: bool, const FIRES: bool> {
    chart: Chart,
}

/// Presses keys at random.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Drunkard;

/// It also takes the first pen that it is offered.
fn advice(view: &View, input: Input) -> Option<Advice<Input, &'static str>> {
    Some(Advice { input: Input { pick: view.offer.first().map(|_| 0), ..input }, reason: "" })
}

impl<const GATHERS: bool, const FIRES: bool> Pilot<Hunt> for Lazy<GATHERS, FIRES> {
    type Reason = &'static str;

    fn observe(&mut self, view: &View, events: &[Event]) {
        self.chart.follow(view, events);
    }

    fn choose(&self, view: &View) -> Option<Advice<Input, Self::Reason>> {
        let shot = FIRES.then(|| shot(view)).flatten();
        let step = || GATHERS.then(|| step(&self.chart, view)).flatten();
        advice(view, shot.or_else(step).unwrap_or_default())
    }
}

fn shot(view: &View) -> Option<Input> {
    let here = view.me.at;
    let places = view.monsters().filter(|him| him.stance.is_on_the_page()).map(|him| him.body.at);
    let him = places.filter(|him| him.x == here.x || him.y == here.y).min_by_key(|him| him.distance(here));
    let turn = here.bearing(him.filter(|_| view.me.dots > 0)?);
    Some(Input { turn, fire: true, ..Input::default() })
}

fn step(chart: &Chart, view: &View) -> Option<Input> {
    let chase = view.chase.as_ref().filter(|_| view.now >= view.me.figure.body.arrives)?;
    let paths = Map::new(chart, chase).paths(view.me.at);
    let (target, _) =
        paths.nearest(chase.places_of(ThingKind::Blot).chain(chase.places_of(ThingKind::Ladder)))?;
    Some(Input { walk: paths.first_step(target), ..Input::default() })
}

impl Pilot<Hunt> for Drunkard {
    type Reason = &'static str;

    fn choose(&self, view: &View) -> Option<Advice<Input, Self::Reason>> {
        const TICKS_PER_WHIM: u32 = 30;
        let mut random = Random::new((view.now / TICKS_PER_WHIM).into());
        let walk = random.pick(&Way::COMPASS).copied();
        advice(
            view,
            Input { walk, fire: random.below(8) == 0, pen: random.below(8) == 0, ..Input::default() },
        )
    }
}
