//! One frame, from the paper up.

use kurbo::Vec2;

use super::floor::Sheet;
use super::paper::Paper;
use super::style::INK;
use super::survey::Survey;
use super::viewport::{Viewport, position, progress};
use super::{HuntScreen, Scene, figures, floor, labels, monster, page_turn, props, status};
use crate::engine::paint::{Color, Layer, Painter, rgb};
use crate::games::stickster::rules::{Figure, Life, Monster, SIDE, Stance, View, Way};

/// In tiles, at a near scream.
const FRIGHT_SHAKE: f64 = 0.16;
/// What falls on all that is out of sight: as he nears, and as he screams.
const GLOOM: Color = rgb(0x1a0205).alpha(0.36);
const FLASH: Color = rgb(0x8c0712).alpha(0.4);
const HIGHLIGHT: Color = rgb(0xf7ec3a);

impl HuntScreen {
    pub(super) fn draw(&self, scene: &Scene, to: &mut dyn Painter) {
        let Scene { view, frame, .. } = *scene;
        let time = f64::from(view.now) - 1.0 + frame.blend;
        let motion = if frame.reduced_motion { 0.0 } else { 1.0 };
        let fright = self.effects.fright(view.now) * motion;
        let tremor = fright * FRIGHT_SHAKE + self.effects.dread.tremor() * motion;
        let shake = Vec2::new((time * 2.1).sin(), (time * 2.9).cos()) * tremor;
        let place = position(&view.me.figure.body, time) + self.correction;
        let viewport = match &view.chase {
            Some(chase) => Viewport::on_page(frame, place, chase.side),
            None => Viewport::new(frame, place),
        };
        let viewport = viewport.shifted(shake).on(Paper::numbered(view.paper()));

        self.draw_floor(scene, to, &viewport, time);
        if !view.is_in_play() {
            return self.draw_sheet(scene, to, &viewport);
        }
        self.draw_others(scene, to, &viewport, time);
        // A correction moves the maze under the player's figure, which stays in the middle.
        self.draw_player(scene, to, &viewport.shifted(self.correction), time);
        // He is so large that whoever plays him would not see their prey.
        for figure in view.figures.iter().filter(|_| view.is_monster()) {
            self.draw_figure(scene, to, &viewport, figure, time);
        }
        self.draw_over_figures(scene, to, &viewport, time);
        if view.round > 1 && !frame.reduced_motion {
            page_turn::draw(to, &viewport, Paper::numbered(view.paper().saturating_sub(1)), time);
        }
        self.draw_overlays(scene, to, &viewport);
    }

    fn draw_floor(&self, scene: &Scene, to: &mut dyn Painter, viewport: &Viewport, time: f64) {
        let Scene { view, frame, .. } = *scene;
        let survey = &Survey::new(&scene.notes.chart, &view.tiles);
        let side = view.chase.as_ref().map_or(SIDE, |chase| chase.side.into());
        let sheet = Sheet { seat: view.seat(), side, survey, stains: &self.effects.stains };
        sheet.draw(to, viewport, viewport.bounds);
        floor::shade(to, viewport);
        if !view.is_in_play() {
            return;
        }
        // High contrast keeps the remembered walls plain, however near he is.
        let gloom = if frame.high_contrast { 0.0 } else { self.effects.dread.gloom() };
        let flash = if frame.reduced_motion { 0.0 } else { self.effects.fright(view.now) };
        if gloom.max(flash) > 0.0 {
            to.fill(&viewport.bounds, GLOOM.alpha(gloom).mix(FLASH, flash));
        }
        sheet.light(to, viewport, &view.tiles);
        if !frame.reduced_motion {
            self.effects.dread.rips(to, viewport, sheet.area(viewport), time);
        }
        // Someone who plays him sees all round.
        let is_played = view.chase.as_ref().is_some_and(|chase| chase.monster.is_some());
        for him in view.monsters().filter(|him| him.stance == Stance::Tracking && !is_played) {
            monster::gaze(to, viewport, him, survey, &view.tiles);
        }
    }

    fn draw_others(&self, scene: &Scene, to: &mut dyn Painter, viewport: &Viewport, time: f64) {
        let view = scene.view;
        if let Some(chase) = &view.chase {
            props::prints(to, viewport, chase, view.is_monster(), time);
            props::things(to, viewport, chase, time, scene.frame.reduced_motion);
            for fallen in &chase.fallen {
                figures::fallen(to, viewport, fallen);
            }
        }
        for him in view.monsters().skip(view.is_monster().into()) {
            draw_monster(scene, to, viewport, him, time);
        }
        for dot in &view.dots {
            figures::dot(to, viewport, dot, time);
        }
        for figure in view.figures.iter().filter(|_| !view.is_monster()) {
            self.draw_figure(scene, to, viewport, figure, time);
        }
    }

    fn draw_player(&self, scene: &Scene, to: &mut dyn Painter, viewport: &Viewport, time: f64) {
        let view = scene.view;
        if let Some(him) = view.stickster.as_ref().filter(|_| view.is_monster()) {
            draw_monster(scene, to, viewport, him, time);
        } else if view.me.life == Life::Alive {
            self.draw_figure(scene, to, viewport, &view.me.figure, time);
        }
    }

    fn draw_figure(
        &self,
        scene: &Scene,
        to: &mut dyn Painter,
        viewport: &Viewport,
        figure: &Figure,
        time: f64,
    ) {
        let recoil = if scene.frame.reduced_motion { 0.0 } else { self.effects.recoil(&figure.body, time) };
        figures::firing(to, viewport, figure, time, recoil);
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
        let has_climbed = body.from.level != body.at.level && progress(body, time) < 1.0;
        if has_climbed {
            to.fill(&viewport.bounds, INK.alpha(0.85 * (1.0 - progress(body, time))));
        }
    }
}

fn draw_monster(scene: &Scene, to: &mut dyn Painter, viewport: &Viewport, him: &Monster, time: f64) {
    let view = scene.view;
    // Classic's is as ragged as the maze is deep.
    let anger = view.chase.as_ref().map_or(view.levels.saturating_sub(1), |chase| chase.anger);
    let is_behind_walls = !view.tiles.sees(him.body.at) && !view.is_monster();
    if is_behind_walls {
        to.halo(viewport.at(position(&him.body, time)), viewport.tile * 2.4, HIGHLIGHT);
    }
    let him = Monster { facing: way_to_catch(view, him).unwrap_or(him.facing), ..*him };
    to.within(Layer::faded(if is_behind_walls { 0.7 } else { 1.0 }), |to| {
        monster::angry(to, viewport, &him, anger, time, scene.frame.reduced_motion);
    });
    monster::health(to, viewport, &him, time);
}

/// Toward whoever he is seen to hold.
fn way_to_catch(view: &View, him: &Monster) -> Option<Way> {
    let mut figures = view.figures.iter().chain([&view.me.figure]);
    let catch = figures.find(|figure| him.stance == Stance::Seizing(figure.seat))?;
    him.body.at.bearing(catch.body.at)
}
