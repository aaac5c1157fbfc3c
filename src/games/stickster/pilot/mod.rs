//! A bot companion. It knows only a player's view, tracker and memory, and is slow to take in other figures.

mod routes;

use serde::{Deserialize, Serialize};

use super::chart::Chart;
use super::rules::{Command, DOT_RANGE, Event, Hunt, Input, Life, Place, Reading, Skill, View, Way};
use crate::engine::random::Random;
use crate::engine::{Advice, Pilot};

/// All in ticks.
const MAX_WAIT: u32 = 300;
const PURSUIT: u32 = 240;
const PATIENCE: u32 = 60;
const WAKE_UP: u32 = 600;
const REPLAN: u32 = 120;
const BETWEEN_CALLS: u32 = 900;
/// An ambush farther off than this many steps is not worth the walk.
const AMBUSH_REACH: i32 = 8;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Companion {
    chart: Chart,
    /// Where the Stickster and the others were, from each tick on which that changed. Oldest first.
    wire_views: Vec<(u32, Option<Place>, Vec<Place>)>,
    errand: Errand,
    /// Last step first, from `route_from`.
    route: Vec<Way>,
    route_from: Option<Place>,
    planned: u32,
    /// When it last began to wait in ambush.
    waiting_since: Option<u32>,
    blocked: u32,
    next_call: u32,
    intent: Input,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Errand {
    #[default]
    Explore,
    Fight,
    Flee,
    Ambush,
    Ladder(Way),
    Pursue,
    /// Out of someone's way.
    Detour,
}

impl Pilot<Hunt> for Companion {
    type Reason = String;

    fn observe(&mut self, view: &View, events: &[Event]) {
        if events.contains(&Event::RoundBegun) {
            *self = Self::default();
        }
        let Self { chart, wire_views, .. } = self;
        let body = view.me.figure.body;
        if view.now <= body.set_out + 1 || !events.is_empty() || chart.get(body.at).is_none() {
            chart.note(view);
        }

        let him = view.stickster.map(|him| him.body.at);
        let others = view.figures.iter().map(|figure| figure.body.at);
        if wire_views.last().is_none_or(|last| last.1 != him || !last.2.iter().copied().eq(others.clone())) {
            wire_views.push((view.now, him, others.collect()));
        }
        let delay = match view.skill {
            Skill::Easy => 42,
            Skill::Normal => 30,
            Skill::Hard => 18,
        };
        let is_old = |wire_view: &(u32, _, _)| view.now.saturating_sub(wire_view.0) >= delay;
        wire_views.drain(..wire_views.iter().rposition(is_old).unwrap_or(0));
        let him = wire_views.first().filter(|first| is_old(first)).and_then(|first| first.1);
        let him = him.filter(|him| {
            him.level == body.at.level && him.index().is_some() && view.tracker != Reading::NoSignal
        });

        self.intent = if view.me.life == Life::Alive && view.ticks_left() > 0 {
            self.decide(view, him)
        } else {
            Input::default()
        };
        // In the lesson he sleeps until he hears a shot.
        self.intent.fire |= view.lesson && view.now % WAKE_UP == WAKE_UP / 2;
        if let Some(place) =
            him.filter(|_| view.now >= self.next_call && view.roster.len() > 1 && view.ticks_left() > 0)
        {
            self.next_call = view.now + BETWEEN_CALLS;
            let cry = ["He's at", "Seen him:", "Help! He's at", "Contact,"][(view.now % 4) as usize];
            self.intent.command = Some(Command::Say(format!("{cry} {place}!")));
        }
    }

    fn choose(&self, _: &View) -> Option<Advice<Input>> {
        let reason = match self.errand {
            Errand::Fight => "He is in line: face him and fire.",
            Errand::Flee => "Your gun is empty: run until it refills.",
            Errand::Ambush => "He is close. Wait at the end of a long lane, or in the middle of a room.",
            Errand::Ladder(Way::Up) => "He is on a higher level: find a free-standing ladder.",
            Errand::Ladder(_) => "He is on a lower level: find a ladder that goes down a hole.",
            Errand::Pursue => "Follow the tracker. Straight shots hurt him most.",
            Errand::Explore | Errand::Detour => "Learn the maze while you can, and look for long lanes.",
        };
        // A memory from a damaged record must not have every tick refused.
        let is_sound =
            self.intent.validate().is_ok() && matches!(self.intent.command, None | Some(Command::Say(_)));
        Some(Advice {
            input: if is_sound { self.intent.clone() } else { Input::default() },
            reason: reason.into(),
        })
    }
}

impl Companion {
    /// The first rule that fits.
    fn decide(&mut self, view: &View, him: Option<Place>) -> Input {
        let (here, now) = (view.me.at, view.now);
        if let Some(shot) = self.shot(view, him).filter(|_| view.me.dots > 0) {
            self.errand = Errand::Fight;
            return shot;
        }
        self.waiting_since.take_if(|since| now.saturating_sub(*since) > MAX_WAIT + PURSUIT);
        let may_wait = self.waiting_since.is_none_or(|since| now.saturating_sub(since) < MAX_WAIT);
        let errand = match view.tracker {
            _ if him.is_some() && view.me.dots == 0 => Errand::Flee,
            _ if self.errand == Errand::Detour && !self.route.is_empty() => Errand::Detour,
            Reading::Near(_, ..=10) if may_wait => Errand::Ambush,
            Reading::Near(..) => Errand::Pursue,
            Reading::Level(level) => Errand::Ladder(if level < here.level { Way::Up } else { Way::Down }),
            Reading::NoSignal => Errand::Explore,
        };
        if self.route_from != Some(here) {
            let followed = self
                .route_from
                .filter(|from| from.index().is_some() && from.level == here.level)
                .zip(self.route.pop());
            if followed.is_none_or(|(from, way)| way.is_ladder() || from.toward(way) != here) {
                self.route.clear();
            }
            (self.route_from, self.blocked) = (Some(here), 0);
        }
        if now < view.me.figure.body.arrives {
            return Input { walk: self.intent.walk.filter(|way| !way.is_ladder()), ..Input::default() };
        }
        let resting = errand == Errand::Ambush && self.waiting_since.is_some();
        let stale = now.saturating_sub(self.planned) > REPLAN
            || errand == Errand::Flee
            || (self.route.is_empty() && !resting);
        if errand != self.errand || (stale && errand != Errand::Detour) {
            (self.errand, self.planned) = (errand, now);
            self.route = self.plan(view, him).unwrap_or_default();
        }
        self.follow(view)
    }

    fn shot(&self, view: &View, him: Option<Place>) -> Option<Input> {
        let here = view.me.at;
        let by_ladder = view.me.figure.seized && matches!(view.tracker, Reading::Level(_));
        if let Some(way) = self.chart.get(here).and_then(|known| known.ladder()).filter(|_| by_ladder) {
            return Some(Input { climb: Some(way), fire: view.me.figure.facing == way, ..Input::default() });
        }
        let him = him.filter(|him| (him.x == here.x) != (him.y == here.y))?;
        let way = here.bearing(him)?;
        let line = || routes::ray(&self.chart, here, way).take(DOT_RANGE.into());
        line().find(|&place| place == him)?;
        let others = &self.wire_views.first()?.2;
        let fire = !line().take_while(|&place| place != him).any(|place| others.contains(&place));
        Some(Input { turn: Some(way), fire, ..Input::default() })
    }

    fn plan(&self, view: &View, him: Option<Place>) -> Option<Vec<Way>> {
        let (chart, here) = (&self.chart, view.me.at);
        let unseen = |place: Place, steps: i32| (chart.get(place).is_none() && steps > 0).then_some(steps);
        let elsewhere = || self.somewhere(view, None);
        match (self.errand, view.tracker) {
            (Errand::Flee, _) => {
                let him = him?;
                routes::best(chart, here, Some(him), |place, steps| {
                    (steps <= 6).then(|| 30 + steps - 3 * place.distance(him).min(10))
                })
            }
            (Errand::Ambush, _) => routes::best(chart, here, None, |place, steps| match steps {
                0 if routes::ambush(chart, place).is_none() => Some(AMBUSH_REACH + 1),
                _ => routes::ambush(chart, place).map(|_| steps),
            }),
            (Errand::Ladder(way), _) => {
                let ladder = |place, steps| {
                    chart.get(place).filter(|known| known.ladder() == Some(way)).map(|_| steps)
                };
                routes::best(chart, here, None, ladder)
                    .or_else(|| routes::best(chart, here, None, unseen))
                    .or_else(elsewhere)
            }
            (Errand::Pursue, Reading::Near(way, distance)) => {
                let guess =
                    here.moved(way.delta().0 * i32::from(distance), way.delta().1 * i32::from(distance));
                let edge = |place: Place, steps| {
                    (steps > 0 && chart.get(place).is_none()) || (steps > 3 && place.distance(guess) <= 4)
                };
                routes::best(chart, here, None, |place, steps| {
                    edge(place, steps).then(|| steps + 2 * place.distance(guess))
                })
                .or_else(elsewhere)
            }
            _ => routes::best(chart, here, None, unseen).or_else(elsewhere),
        }
    }

    /// Some tile a short walk away, picked without reason.
    fn somewhere(&self, view: &View, avoid: Option<Place>) -> Option<Vec<Way>> {
        let mut random = Random::new(u64::from(view.now) * 16 + u64::from(view.me.figure.seat.0));
        let goal = view.me.at.moved(random.roll(-8..=8), random.roll(-8..=8));
        routes::best(&self.chart, view.me.at, avoid, |place, steps| {
            (steps > 0).then(|| steps + 3 * place.distance(goal))
        })
    }

    fn follow(&mut self, view: &View) -> Input {
        let here = view.me.at;
        let Some(&way) = self.route.last().filter(|way| !way.is_ladder()) else { return self.arrive(view) };
        self.blocked = self.blocked.saturating_add(1);
        if self.blocked > PATIENCE {
            self.route = self.somewhere(view, Some(here.toward(way))).unwrap_or_default();
            (self.errand, self.blocked) = (Errand::Detour, 0);
        }
        Input { walk: Some(way), ..Input::default() }
    }

    fn arrive(&mut self, view: &View) -> Input {
        match self.errand {
            Errand::Ladder(way) if way.is_ladder() => {
                self.blocked = self.blocked.saturating_add(1);
                if self.blocked > PATIENCE {
                    (self.route, self.errand, self.blocked) =
                        (self.somewhere(view, None).unwrap_or_default(), Errand::Detour, 0);
                }
                Input { climb: Some(way), ..Input::default() }
            }
            Errand::Ambush => {
                self.waiting_since.get_or_insert(view.now);
                Input { turn: routes::ambush(&self.chart, view.me.at), ..Input::default() }
            }
            _ => Input::default(),
        }
    }
}
