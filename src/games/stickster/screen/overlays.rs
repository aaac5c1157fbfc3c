//! All that is drawn over the maze, or in its place.

use super::style::{INK, lettering};
use super::touch::{self, Labels};
use super::viewport::Viewport;
use super::{HuntScreen, Scene, cards, chase_gauges, labels, layout, markers, splash, status};
use crate::engine::paint::{Painter, Pen};
use crate::games::stickster::words::pens;

impl HuntScreen {
    /// The splash screen or the pens to pick from, on bare paper.
    pub(super) fn draw_sheet(&self, scene: &Scene, to: &mut dyn Painter, viewport: &Viewport) {
        let Scene { view, frame, .. } = *scene;
        if let Some(chase) = &view.chase
            && let Some(picking) = &chase.picking
        {
            cards::draw(to, frame, view, chase, picking, &self.picker);
        } else {
            splash::draw(to, viewport, view, self.shows_ending(view), self.room.is_some());
        }
        // A chase's sheets fill the canvas, so they give way only to what people in a room are saying.
        if view.chase.is_none() || self.room.is_some() {
            labels::lines(to, viewport, &self.effects.messages, &[], None);
        }
    }

    pub(super) fn draw_overlays(&self, scene: &Scene, to: &mut dyn Painter, viewport: &Viewport) {
        let Scene { view, frame, .. } = *scene;
        labels::headline(to, viewport, view, self.effects.headline.as_ref());
        self.draw_gauges(scene, to, viewport);
        let captions = if frame.shows("no_captions") { &[][..] } else { &self.effects.captions };
        let has_pen = pens::in_hand(view).is_some();
        let thumbs = frame.touch.then(|| touch::free_area(viewport.bounds, has_pen));
        labels::lines(to, viewport, &self.effects.messages, captions, thumbs);
        if view.screens > 1 {
            to.stroke(&viewport.bounds, Pen::new(INK, 5.0));
        }
        if frame.touch && !view.is_spectator {
            self.draw_touch_controls(scene, to, viewport);
        }
    }

    fn draw_gauges(&self, scene: &Scene, to: &mut dyn Painter, viewport: &Viewport) {
        let Scene { view, frame, .. } = *scene;
        let mut bottom = 0.0;
        match &view.chase {
            None => status::gauges(to, viewport, view),
            Some(chase) => {
                chase_gauges::own(to, viewport, view, chase);
                bottom = chase_gauges::goal(to, viewport, view, chase, frame.touch && !view.is_spectator);
            }
        }
        let shows_all_scores = self.shows_all_scores || layout::fits_all_scores(frame, view);
        if layout::lists_scores(view, shows_all_scores) {
            bottom = status::scores(to, viewport, view, bottom, shows_all_scores);
        }
        if let Some(area) = layout::map_area(viewport, frame.touch, bottom) {
            status::map(to, area, view, &scene.notes.chart);
        }
        markers::draw(to, viewport, view, bottom, frame.touch);
    }

    fn draw_touch_controls(&self, scene: &Scene, to: &mut dyn Painter, viewport: &Viewport) {
        let view = scene.view;
        let labels = Labels { climbs: view.ladder_here().is_some(), claws: view.is_monster() };
        self.input.sticks.draw(to, viewport, labels);
        let Some(chase) = view.chase.as_ref().filter(|_| pens::in_hand(view).is_some()) else { return };
        let button = touch::pen_button(viewport.bounds);
        chase_gauges::pen_in_hand(to, view, chase, button.center, button.radius);
        if chase.pen_wait > 0 {
            to.text(&pens::readiness(chase.pen_wait), button.center, lettering(20.0, INK).centered());
        }
    }
}
