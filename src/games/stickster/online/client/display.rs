//! The offline game's screen, with what a session would otherwise keep for it.

use std::sync::Arc;

use super::round::LocalRound;
use crate::engine::cue::{self, Cue};
use crate::engine::{Frame, Screen};
use crate::games::stickster::rules::{Event, Row, View};
use crate::games::stickster::screen::{HuntScreen, Notes, Scene};

pub struct Display {
    pub round: LocalRound,
    pub screen: HuntScreen,
    pub view: View,
    pub cues: Vec<Cue>,
    notes: Notes,
}

impl Display {
    pub fn new(round: LocalRound, scores: &Arc<[Row]>) -> Self {
        let view = round.view(scores);
        let mut notes = Notes::default();
        notes.chart.update(&view);
        Self { round, screen: HuntScreen::new(&view), view, cues: Vec::new(), notes }
    }

    pub fn scene<'a>(&'a mut self, frame: &'a Frame) -> (&'a mut HuntScreen, Scene<'a>) {
        cue::trim(&mut self.cues);
        (&mut self.screen, Scene { view: &self.view, notes: &mut self.notes, frame, cues: &mut self.cues })
    }

    /// Shows the round as it now stands.
    pub fn update(&mut self, frame: &Frame, scores: &Arc<[Row]>, events: &[Event]) {
        let before = std::mem::replace(&mut self.view, self.round.view(scores));
        self.screen.correction = self.round.correction();
        HuntScreen::remember(&mut self.notes, &self.view, events);
        // `remember` counts on a view for every tick, and here new tiles may come on any.
        if !Arc::ptr_eq(&before.tiles, &self.view.tiles) {
            self.notes.chart.update(&self.view);
        }
        let (screen, mut scene) = self.scene(frame);
        screen.observe(&mut scene, events);
    }
}
