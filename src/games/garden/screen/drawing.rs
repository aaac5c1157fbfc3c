//! Puts one frame together, from the back to the front.

use std::f64::consts::TAU;

use super::animation::progress_at;
use super::board::Picture;
use super::characters::{self, Character, Pose};
use super::layout::Layout;
use super::{BREATH_MS, GardenScreen, Scene, as_seen, switches};
use crate::engine::Frame;
use crate::engine::paint::Painter;
use crate::engine::ui::square;
use crate::games::garden::rules::{Event, Input, Line, Phase, View};

impl GardenScreen {
    pub(super) fn draw(&self, scene: &Scene, to: &mut dyn Painter) {
        let frame = scene.frame;
        let shown = &*as_seen(&self.animation.shown, frame);
        if frame.shows(switches::PORTRAIT) {
            return portrait(to, shown, frame);
        }
        let layout = Layout::new(frame, shown.tuning.size);
        let calm = frame.reduced_motion;
        let breath = 0.5 - 0.5 * (TAU * self.since_move / BREATH_MS).cos();
        let is_still = !self.animation.is_busy() && shown.outcome.is_none();
        let choosing = (is_still && !shown.is_waiting()).then_some(shown.phase);
        // A dragged row is drawn as its shift is, stopped where the finger is.
        let dragged =
            self.cursor.dragged(&layout).filter(|_| choosing.is_some() && !shown.is_held(self.cursor.row));
        let shift = Event::Shifted { side: shown.mover, row: self.cursor.row };
        // With reduced motion each event still has its moment, but nothing travels.
        let playing =
            self.animation.now().map(|(event, progress)| (event, if calm { 1.0 } else { progress }));
        let picture = Picture {
            view: shown,
            layout: &layout,
            numerals: frame.shows(switches::NUMERALS),
            moving: dragged.map(|share| (&shift, progress_at(share))).or(playing),
            bloom: self.bloom(),
            pulse: if calm { 0.0 } else { breath },
        };
        let is_previewing = choosing.is_some() && self.cursor.previewing && dragged.is_none();
        let shifted = self.after_marked_shift(shown).filter(|_| is_previewing);
        let preview = Picture { view: shifted.as_ref().unwrap_or(shown), ..picture };

        picture.backdrop(to, frame);
        // A puzzle's forecasts are of whole turns, and would be wrong for one that is half shown.
        let odds_of = if playing.is_some() && shown.puzzle.is_some() { scene.view } else { preview.view };
        match layout.strip {
            Some(strip) => picture.strip(to, strip, odds_of),
            None => picture.cards(to, odds_of),
        }
        preview.panes(to);
        picture.blossoms(to);
        if let Some((side, row)) = self.last_shift.filter(|_| is_still && shown.phase == Phase::Step) {
            picture.last_shift(to, side, row);
        }
        match (choosing, self.cursor.wish.row().filter(|_| frame.shows(switches::QUICK_TURNS))) {
            (Some(Phase::Shift), _) => picture.marker(to, self.cursor.row, shifted.is_some()),
            (Some(Phase::Step), Some(row)) => picture.marker(to, row, false),
            _ => {}
        }
        if choosing.is_some() && shown.puzzle.is_some() {
            preview.foes_way(to);
        }
        picture.portals(to);
        preview.rogues_mark(to);
        picture.figures(to);
        picture.candidates(to);
        preview.slide_tabs(to);
        picture.effects(to, calm);
        if let Some(phase) = choosing.filter(|_| dragged.is_none()) {
            self.draw_choices(to, phase, &picture, &preview);
        }
        self.reader.draw_cursor(to, &|cell| layout.square(cell));
    }

    /// It changes once a turn, when all of that has been shown, since the lead swings with each step.
    fn bloom(&self) -> i32 {
        if self.animation.is_busy() { self.bloom[0] } else { self.bloom[1] }
    }

    /// `preview` has the marked row shifted, if the player has picked it.
    fn draw_choices(&self, to: &mut dyn Painter, phase: Phase, picture: &Picture, preview: &Picture) {
        let view = picture.view;
        let is_foe_foreseen = view.puzzle.is_some_and(|terms| view.turn < terms.last_turn())
            || view.is_classic() && !view.two_players && phase == Phase::Shift;
        if is_foe_foreseen {
            preview.foe_reply(to);
        }
        match phase {
            Phase::Step => picture.steps(to, self.cursor.hover, self.hinted),
            Phase::Shift if self.offers_shift(view) && self.cursor.row == view.here().y => picture.ride(to),
            Phase::Shift => {}
        }
        let layout = picture.layout;
        match self.mistake {
            Some(Input::Step(direction)) => picture.cross(to, layout.square(view.here().toward(direction))),
            Some(Input::Shift(row)) => picture.cross(to, layout.square(Line::Row(row).cell(0))),
            _ => {}
        }
    }
}

/// For the list of stages: a duel's Foe, or else the board alone.
fn portrait(to: &mut dyn Painter, view: &View, frame: &Frame) {
    let layout = Layout::bare(frame, view.tuning.size);
    let picture = Picture { view, layout: &layout, numerals: false, moving: None, bloom: 0, pulse: 0.0 };
    picture.night(to, frame.bounds());
    if let Some(duel) = view.duel {
        let center = frame.bounds().center();
        to.glow(center, frame.height * 0.7, super::palette::FOE.alpha(0.35));
        return characters::draw(
            to,
            square(center, frame.height * 0.92),
            Character::Rival(duel.foe),
            Pose::Standing,
        );
    }
    picture.panes(to);
    picture.portals(to);
    picture.figures(to);
}
