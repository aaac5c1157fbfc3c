//! One frame, from the paper up.

use kurbo::Vec2;

use super::style::{GLOOM, INK, RED};
use super::viewport::{Viewport, position, progress};
use super::{HuntScreen, Scene, figures, floor, labels, status};
use crate::engine::paint::Painter;
use crate::games::stickster::rules::Life;

impl HuntScreen {
    pub(super) fn draw(&self, scene: &Scene, to: &mut dyn Painter) {
        let Scene { view, frame, .. } = *scene;
        let time = f64::from(view.now) - 1.0 + frame.blend;
        let fright = if frame.reduced_motion { 0.0 } else { self.effects.fright(view.now) };
        let shake = Vec2::new((time * 2.1).sin(), (time * 2.9).cos()) * fright * 0.16;
        let center = position(&view.me.figure.body, time) + shake;
        let viewport = Viewport::new(frame, center + self.correction);

        floor::paper(to, &viewport);
        if !view.is_in_play() {
            floor::ruled_lines(to, &viewport);
            return self.draw_sheet(scene, to, &viewport);
        }
        self.draw_floor(scene, to, &viewport);
        draw_others(scene, to, &viewport, time);
        // A correction moves the maze under the player's figure, which stays in the middle.
        self.draw_player(scene, to, &Viewport::new(frame, center), time);
        self.draw_over_figures(scene, to, &viewport, time);
        if fright > 0.0 {
            to.fill(&viewport.bounds, RED.alpha(0.22 * fright));
        }
        self.draw_overlays(scene, to, &viewport);
    }

    fn draw_floor(&self, scene: &Scene, to: &mut dyn Painter, viewport: &Viewport) {
        let view = scene.view;
        floor::memory(to, viewport, &scene.notes.chart, view.me.at.level);
        if self.effects.darkness > 0.0 {
            to.fill(&viewport.bounds, GLOOM.alpha(self.effects.darkness));
        }
        floor::light(to, viewport, &view.tiles);
        floor::ruled_lines(to, viewport);
        self.effects.blots(to, viewport, view);
        floor::borders(to, viewport, &view.tiles.tiles);
    }

    fn draw_player(&self, scene: &Scene, to: &mut dyn Painter, viewport: &Viewport, time: f64) {
        let view = scene.view;
        if view.me.life != Life::Alive {
            return;
        }
        figures::figure(to, viewport, &view.me.figure, time);
        if self.effects.is_firing(view.now) && !scene.frame.reduced_motion {
            figures::muzzle_flash(to, viewport, &view.me.figure, time);
        }
    }

    fn draw_over_figures(&self, scene: &Scene, to: &mut dyn Painter, viewport: &Viewport, time: f64) {
        let view = scene.view;
        if view.now < self.shows_names_until {
            labels::names(to, viewport, view, time);
        }
        if !scene.frame.reduced_motion {
            self.effects.sparks(to, viewport, view.me.at.level, time);
        }
        status::tracker(to, viewport, view, &self.effects.readings);

        let body = &view.me.figure.body;
        let has_climbed = body.from.level != body.at.level;
        if has_climbed {
            to.fill(&viewport.bounds, INK.alpha(0.85 * (1.0 - progress(body, time))));
        }
    }
}

fn draw_others(scene: &Scene, to: &mut dyn Painter, viewport: &Viewport, time: f64) {
    let view = scene.view;
    for dot in &view.dots {
        figures::dot(to, viewport, dot, time);
    }
    if let Some(him) = &view.stickster {
        figures::stickster(to, viewport, him, time, scene.frame.reduced_motion);
    }
    for figure in &view.figures {
        figures::figure(to, viewport, figure, time);
    }
}
