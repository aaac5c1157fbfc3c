//! One round as a client pieces it together: the others a little behind, and its own figure ahead.

use std::sync::Arc;

use kurbo::Vec2;

use super::playout::Playout;
use super::prediction::Prediction;
use crate::engine::Seat;
use crate::games::stickster::online::{Keys, WireEvent, WireView};
use crate::games::stickster::rules::{
    ChaseView, Event, Figure, Location, Monster, Row, Skill, Sound, Tuning, View,
};

pub struct LocalRound {
    tuning: Tuning,
    playout: Playout,
    /// A spectator has nothing to predict.
    prediction: Option<Prediction>,
}

impl LocalRound {
    pub fn new(wire_view: WireView, tuning: Tuning, plays: bool) -> Self {
        let playout = Playout::new(wire_view);
        Self { tuning, prediction: plays.then(|| Prediction::new(playout.latest())), playout }
    }

    pub fn is_followed_by(&self, wire_view: &WireView) -> bool {
        let latest = &self.playout.latest().wire_view;
        latest.round == wire_view.round && latest.now <= wire_view.now
    }

    pub fn push(&mut self, wire_view: WireView) {
        self.playout.push(wire_view);
        if let Some(prediction) = &mut self.prediction {
            prediction.rebase(self.playout.latest(), &self.tuning);
        }
    }

    pub fn is_played(&self) -> bool {
        self.prediction.is_some()
    }

    /// `own_seat` is unset for a spectator.
    pub fn restart_prediction(&mut self, own_seat: Option<Seat>) {
        let plays = own_seat == Some(self.playout.latest().wire_view.me.seat);
        self.prediction = plays.then(|| Prediction::new(self.playout.latest()));
    }

    /// Runs one tick, with the input that was sent for it if there was one.
    pub fn advance(&mut self, sent: Option<(u32, Keys)>) -> Vec<Event> {
        let mut events = self.playout.advance();
        if let Some(prediction) = &mut self.prediction {
            // The player's own shot was heard as it was fired.
            events.retain(|it| !matches!(it, WireEvent::Heard { sound: Sound::Shot, bearing: None, .. }));
            let latest = self.playout.latest();
            if sent.is_some_and(|(number, keys)| prediction.push(number, keys, latest, &self.tuning)) {
                let at = Some(latest.sight.from);
                events.push(WireEvent::Heard { sound: Sound::Shot, near: true, bearing: None, at });
            }
        }
        events.into_iter().map(WireEvent::event).collect()
    }

    pub fn correction(&self) -> Vec2 {
        self.prediction.as_ref().map_or(Vec2::ZERO, |prediction| prediction.correction)
    }

    pub fn view(&self, roster: &Arc<[Row]>) -> View {
        let shown = &self.playout.shown().wire_view;
        let now = self.playout.now;
        let own = if self.prediction.is_some() { self.playout.latest() } else { self.playout.shown() };
        let WireView { round, levels, ref me, seized, .. } = own.wire_view;
        let is_here = |location: Location| location.level == me.body.at.level;
        let mut view = View {
            tuning: own.wire_view.tuning(self.tuning),
            skill: Skill::Normal,
            lesson: false,
            screens: 1,
            is_spectator: self.prediction.is_none(),
            round,
            now,
            levels,
            floor: me.body.at.level,
            me: self.prediction.as_ref().map_or_else(|| me.me(now, seized), |it| it.shown_at(now, seized)),
            tiles: own.sight.clone(),
            figures: shown.figures.iter().copied().filter(|figure| is_here(figure.body.at)).collect(),
            stickster: shown.stickster.filter(|him| is_here(him.body.at)),
            dots: shown.dots.iter().copied().filter(|dot| is_here(dot.at)).collect(),
            tracker: me.tracker,
            roster: roster.clone(),
            offer: Vec::new(),
            par: None,
            chase: None,
        };
        add_chase(&mut view, shown, &own.wire_view);
        view
    }
}

/// What lies about the player comes from `own`, as their sight does, and all else keeps time with the other figures.
fn add_chase(view: &mut View, shown: &WireView, own: &WireView) {
    let (Some(chase), Some(latest)) = (&shown.chase, &own.chase) else { return };
    view.floor = chase.floor;
    view.par = chase.par;
    view.offer.clone_from(&chase.offer);
    view.me.reload = 0;
    let ChaseView { ref things, pen_wait, .. } = latest.rest;
    view.chase = Some(ChaseView { things: things.clone(), pen_wait, ..chase.view_at(view.now) });
    if own.is_monster() {
        let Figure { body, facing, .. } = view.me.figure;
        view.stickster = own.stickster.map(|him| Monster { body, facing, ..him });
    }
}
