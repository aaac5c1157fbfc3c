//! One round as a client pieces it together: the others a little behind, and its own figure ahead.

use std::sync::Arc;

use kurbo::Vec2;

use super::playout::Playout;
use super::prediction::Prediction;
use crate::games::stickster::online::wire::Keys;
use crate::games::stickster::online::{Noticed, WireView};
use crate::games::stickster::rules::{Event, Place, Row, Skill, Sound, Tuning, View};

pub struct Mirror {
    tuning: Tuning,
    playout: Playout,
    /// A spectator has nothing to predict.
    prediction: Option<Prediction>,
}

impl Mirror {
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
        self.prediction.iter_mut().for_each(|it| it.rebase(self.playout.latest(), &self.tuning));
    }

    /// Inputs are numbered afresh on each connection, and those still unanswered are lost.
    pub fn reconnect(&mut self, plays: bool) {
        self.prediction = plays.then(|| Prediction::new(self.playout.latest()));
    }

    /// Runs one tick, with the input that was sent for it if there was one.
    pub fn advance(&mut self, sent: Option<(u32, Keys)>) -> Vec<Event> {
        let mut noticed = self.playout.advance();
        if let Some(prediction) = &mut self.prediction {
            // The player's own shot was heard as it was fired.
            noticed.retain(|it| !matches!(it, Noticed::Heard { sound: Sound::Shot, bearing: None, .. }));
            let latest = self.playout.latest();
            if sent.is_some_and(|(number, keys)| prediction.push(number, keys, latest, &self.tuning)) {
                let at = Some(latest.sight.from);
                noticed.push(Noticed::Heard { sound: Sound::Shot, near: true, bearing: None, at });
            }
        }
        noticed.into_iter().map(Noticed::event).collect()
    }

    pub fn correction(&self) -> Vec2 {
        self.prediction.as_ref().map_or(Vec2::ZERO, |prediction| prediction.correction)
    }

    pub fn view(&self, roster: &Arc<[Row]>) -> View {
        let (shown, now) = (&self.playout.shown().wire_view, self.playout.now);
        let own = if self.prediction.is_some() { self.playout.latest() } else { self.playout.shown() };
        let WireView { round, levels, ref me, seized, .. } = own.wire_view;
        let is_here = |place: Place| place.level == me.body.at.level;
        View {
            tuning: self.tuning,
            skill: Skill::Normal,
            lesson: false,
            screens: 1,
            borrowed: self.prediction.is_none(),
            round,
            now,
            levels,
            me: self.prediction.as_ref().map_or_else(|| me.me(now, seized), |it| it.shown_at(now, seized)),
            tiles: own.sight.clone(),
            figures: shown.figures.iter().copied().filter(|figure| is_here(figure.body.at)).collect(),
            stickster: shown.stickster.filter(|him| is_here(him.body.at)),
            dots: shown.dots.iter().copied().filter(|dot| is_here(dot.at)).collect(),
            tracker: me.tracker,
            roster: roster.clone(),
        }
    }
}
