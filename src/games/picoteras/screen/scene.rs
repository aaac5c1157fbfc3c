//! The order in which a frame is drawn.

use kurbo::{Affine, Vec2};

use super::banner::Banner;
use super::camera::Camera;
use super::guide::Guide;
use super::labels::{Label, Labels};
use super::lens::Shot;
use super::palette::{FLAME, GOLD};
use super::shapes::square_about;
use super::{
    Scene, VoyageScreen, backdrop, breeds, chart, craft, features, gates, grid, instruments, minimap, path,
    shroud, stars, swarms, worlds,
};
use crate::engine::paint::{Layer, Painter};
use crate::games::picoteras::rules::odyssey::SHROUD_CENTRE;
use crate::games::picoteras::words;

/// The switch under which a stage is drawn for its tile in a list.
const PORTRAIT: &str = "portrait";

fn sky(to: &mut dyn Painter, camera: &Camera) {
    stars::wells(to, camera);
    if !camera.is_far() {
        grid::draw(to, camera);
    }
    features::draw(to, camera);
    stars::bodies(to, camera);
    // A trial's planets are solid, and would be confused with these.
    if camera.view.trial.is_none() && !camera.is_far() {
        worlds::draw(to, camera);
    }
}

impl VoyageScreen {
    pub(super) fn camera<'a>(&self, scene: &Scene<'a>) -> Camera<'a> {
        let focus = self.lens.focus(scene.view, scene.frame);
        Camera::new(scene.view, scene.frame, focus, self.effects.shake(scene.frame))
    }

    /// What only a mode has. Returns its labels.
    fn draw_mode(&self, to: &mut dyn Painter, camera: &Camera) -> Vec<Label> {
        let view = camera.view;
        let mut labels = Vec::new();
        if let Some(trial) = &view.trial {
            labels = gates::draw(to, camera, trial, self.race.on_the_path);
            gates::line(to, camera, &self.race.flown, FLAME, false);
            if self.race.shows_par {
                gates::line(to, camera, &trial.par_line, GOLD, true);
                labels.extend(gates::ghost(to, camera, &trial.par_line, GOLD, words::trial::PAR));
            }
            labels.extend(gates::ghost(to, camera, &self.race.ghost.flight, FLAME, self.race.ghost.name()));
        }
        if let Some(odyssey) = &view.odyssey {
            let centre = camera.centre + (SHROUD_CENTRE - camera.eye) * camera.scale;
            shroud::draw(to, centre, odyssey.shroud * camera.scale, camera.bounds, camera.time);
            chart::loom(to, camera, odyssey);
            breeds::draw(to, camera, odyssey);
        }
        labels
    }

    pub(super) fn draw(&self, scene: &Scene, to: &mut dyn Painter) {
        let view = scene.view;
        let camera = self.camera(scene);
        backdrop::draw(to, &camera, self.travelled - view.habitat.body.velocity * camera.lag);
        if self.lens.is_moving() {
            let scale = self.lens.sprite_scale(view, scene.frame);
            let about: Vec2 = camera.centre.to_vec2();
            let stretch =
                Affine::translate(about) * Affine::scale(camera.scale / scale) * Affine::translate(-about);
            to.within(Layer::default().transformed(stretch), |to| sky(to, &Camera { scale, ..camera }));
        } else {
            sky(to, &camera);
        }
        let of_the_mode = self.draw_mode(to, &camera);
        let is_portrait = scene.frame.shows(PORTRAIT);
        let mut marks = Vec::new();
        if view.outcome.is_none() && self.controls.shows_path && !is_portrait {
            marks = path::draw(to, &camera, &self.forecast);
            features::foresee(to, &camera, &self.forecast);
        }
        let swarms = swarms::draw(to, &camera);
        craft::draw(to, &camera);
        if !is_portrait {
            // In a trial, a gate's colour says all that the marks would.
            let marks = if camera.is_far() || view.trial.is_some() { Vec::new() } else { marks };
            self.draw_words(scene, to, &camera, &[of_the_mode, marks, swarms]);
        }
    }

    fn draw_words(&self, scene: &Scene, to: &mut dyn Painter, camera: &Camera, vital: &[Vec<Label>]) {
        let view = scene.view;
        let is_whole = self.shot(scene) == Shot::Whole;
        let has_instruments = self.controls.shows_data && !is_whole && !view.has_a_tale();
        // It would hide the gates that a trial's view leans toward.
        let has_radar = has_instruments && view.trial.is_none();
        let banner = Banner::of(camera, &self.forecast).filter(|_| !view.is_halted() && !is_whole);
        let guide = self
            .guide(view)
            .or_else(|| Guide::marking(view, self.chart.marked))
            .filter(|_| !view.is_halted());
        let mut taken = vec![craft::extent(camera)];
        if let Some(odyssey) = &view.odyssey {
            taken.extend(chart::signs(to, camera, odyssey));
        }
        if view.trial.is_some() {
            taken.extend(
                camera.stars(0.0).iter().map(|&(_, star, at)| square_about(at, star.radius * camera.scale)),
            );
        }
        taken.extend(banner.as_ref().map(|banner| banner.area));
        taken.extend(guide.as_ref().and_then(|guide| guide.extent(camera)));
        if has_instruments {
            taken.extend(instruments::blocks(camera));
            taken.extend(has_radar.then(|| minimap::area(camera)));
        }
        let mut labels = Labels::new(camera, taken);
        craft::label(camera).iter().for_each(|label| labels.write(to, label));
        if is_whole {
            stars::names(to, camera, scene.notes, &mut labels);
        }
        vital.iter().flatten().for_each(|label| labels.write(to, label));
        if self.controls.shows_data && !is_whole {
            stars::names(to, camera, scene.notes, &mut labels);
        }
        if view.trial.is_none() {
            features::labels(camera).iter().for_each(|label| labels.write(to, label));
        }
        self.effects.draw(to, camera);
        if has_instruments {
            instruments::draw(to, camera, self.controls.speed(), &self.race.ghost);
        }
        if has_radar {
            minimap::draw(to, camera);
        }
        banner.inspect(|banner| banner.draw(to, camera));
        guide.inspect(|guide| guide.draw(to, camera));
    }
}
