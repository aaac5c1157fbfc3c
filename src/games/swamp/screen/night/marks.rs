//! What a night's board tells you: beams, next steps, what each deed costs, and what it would change.

use super::art::{CAPE, CHEST, CROWN, SCARECROW, STARS, TURNING, WAITING};
use crate::engine::paint::{Color, Layer, Painter, Pen, Sprite, rgb};
use crate::engine::ui::{square, unit_vector};
use crate::games::swamp::modes::night::{Aim, Forecast, Night};
use crate::games::swamp::rules::{Danger, Deed, Human, Kind};
use crate::games::swamp::screen::art::{self, FLAG, GHOST, WISP};
use crate::games::swamp::screen::figures::{STATURE, earshot};
use crate::games::swamp::screen::palette::{self, AMBER, LANTERN, NIGHT, RED, TEXT, TORCH};
use crate::games::swamp::screen::picture::Picture;
use crate::games::swamp::screen::shapes::{arrowhead, cross, disc, pointer};
use crate::games::swamp::words::labels;
use crate::games::swamp::words::night::{names, panel};
use kurbo::Point;

/// For the price of a power that would leave you no mana.
const LAST_MANA: Color = rgb(0xffb8c8);

impl Picture<'_> {
    pub fn beams(&self, to: &mut dyn Painter, night: &Night) {
        let layout = self.layout;
        for human in &night.humans {
            let beam: Vec<_> = night.beam(human).collect();
            if let Some(way) = human.facing.filter(|_| !beam.is_empty()) {
                self.beam(to, human, way, beam.len(), TORCH);
            }
            let heard = night.earshot(human).into_iter().filter(|spot| !beam.contains(spot));
            heard.for_each(|spot| earshot(to, layout.center(spot), layout.cell));
        }
    }

    /// An arrow into the cell that he will step to.
    fn next_step(&self, to: &mut dyn Painter, human: &Human) {
        let layout = self.layout;
        let Some(step) = human.route.steps().next() else { return };
        let way = layout.orientation.on_screen(step);
        let center = layout.center(human.at) + layout.step(step) * 0.92;
        to.sprite(Sprite::square("next step", way as u32), square(center, layout.cell * 0.62), &|to| {
            let ahead = unit_vector(way);
            let (tail, head) = ((ahead * -36.0).to_point(), arrowhead((ahead * 12.0).to_point(), way, 30.0));
            to.line(tail, Point::ZERO, Pen::new(NIGHT, 27.0));
            to.stroke(&head, Pen::new(NIGHT, 12.0));
            to.line(tail, Point::ZERO, Pen::new(Color::WHITE, 15.0));
            to.fill(&head, Color::WHITE);
        });
    }

    /// With a `forecast`, as they will be after that deed. A step that it prevents is crossed out.
    pub fn next_steps(&self, to: &mut dyn Painter, night: &Night, forecasts: &[&Forecast]) {
        let layout = self.layout;
        to.push(Layer::faded(self.travelled()));
        for human in &night.humans {
            self.next_step(to, human);
            let is_kept = |forecast: &&Forecast| {
                forecast.outcome.is_some()
                    || forecast.removed.contains(&human.at)
                    || forecast.humans.iter().any(|it| (it.at, it.route) == (human.at, human.route))
            };
            if let Some(end) = human.route.end(human.at).filter(|_| !forecasts.iter().all(is_kept)) {
                cross(to, layout.center(end), layout.cell * 0.2, Pen::new(NIGHT, layout.cell * 0.13));
                cross(to, layout.center(end), layout.cell * 0.2, Pen::new(palette::WISP, layout.cell * 0.06));
            }
        }
        to.pop();
    }

    /// Behind the figures: what you are after, and what you have left about.
    pub fn props(&self, to: &mut dyn Painter, night: &Night) {
        let layout = self.layout;
        let cell = layout.cell;
        let tonight = &night.tonight;
        let standing = |spot| layout.center(spot) + layout.offset(0.0, -0.15);
        if let Some(at) = tonight.flag.map(standing) {
            to.halo(at, cell * 1.3, palette::WISP.alpha(0.7));
            FLAG.show(to, at, cell * 1.25);
        }
        if let Some(at) = tonight.ghost.map(standing) {
            to.halo(at, cell * 1.3, palette::WISP.alpha(0.9));
        }
        tonight.decoy.iter().for_each(|&spot| SCARECROW.show(to, standing(spot), cell * 1.1));
        if let Some(at) = night.quarry().map(|human| self.position_of(human)) {
            to.halo(at, cell * 1.2, LANTERN.alpha(0.9));
            to.stroke(&disc(at, cell * 0.52), Pen::new(LANTERN, cell * 0.06));
            if tonight.aim == Aim::Duel {
                CAPE.show(to, at + layout.offset(0.0, -0.2), cell * STATURE);
            }
        }
    }

    /// In front of the figures: the lost ghost, and what each human wears or carries tonight.
    pub fn tokens(&self, to: &mut dyn Painter, night: &Night) {
        let layout = self.layout;
        let cell = layout.cell;
        if let Some(spot) = night.tonight.ghost {
            let aside = if night.human_at(spot).is_some() { -0.35 } else { 0.0 };
            WISP.show(
                to,
                layout.center(spot) + layout.offset(aside, 0.08 * self.pulse() - 0.15),
                cell * 0.75,
            );
        }
        for human in &night.humans {
            let at = self.position_of(human);
            match night.tonight.aim {
                _ if !human.marked => {}
                Aim::Duel => CROWN.show(to, at + layout.offset(0.0, -0.78), cell * 0.5),
                _ => CHEST.show(to, at + layout.offset(-0.34, -0.04), cell * 0.52),
            }
            if human.dazed > 0 {
                STARS.show(to, at + layout.offset(0.0, -0.6), cell * 0.7);
            } else if human.kind == Kind::Photographer {
                TURNING.show(to, at + layout.offset(-0.38, -0.5), cell * 0.36);
            } else if human.route.is_empty() && night.outcome.is_none() {
                WAITING.show(to, at + layout.offset(-0.38, -0.4), cell * 0.36);
            }
            // With no beam and no step, nothing else would show which way he faces.
            if let Some(way) = human.facing.filter(|_| human.dazed == 0 && night.beam(human).next().is_none())
            {
                pointer(
                    to,
                    at + layout.step(way) * 0.5,
                    layout.orientation.on_screen(way),
                    cell * 0.12,
                    TORCH,
                );
            }
        }
    }

    /// Where you and anyone whom you move would stand, and who else would be gone.
    pub fn preview(&self, to: &mut dyn Painter, night: &Night, deed: Deed, forecast: &Forecast) {
        let layout = self.layout;
        let standing = |spot| layout.center(spot) + layout.offset(0.0, -0.2);
        let is_unmoved = |human: &&Human| night.human_at(human.at).is_some_and(|it| it.kind == human.kind);
        to.push(Layer::faded(0.6));
        for human in forecast.humans.iter().filter(|human| !is_unmoved(human) && human.at != night.you) {
            art::human(to, human.kind, None, standing(human.at), layout.cell * STATURE);
        }
        if deed.power.is_none() {
            GHOST.show(to, standing(deed.target), layout.cell * 0.9);
        }
        to.pop();
        for &spot in forecast.removed.iter().filter(|&&spot| spot != deed.target) {
            self.label(to, labels::SPOOKED, layout.center(spot), AMBER);
        }
    }

    /// A power's name and price stand at its target's feet. What else a deed costs stands in a corner, clear of any
    /// arrow.
    pub fn price(&self, to: &mut dyn Painter, deed: Deed, forecast: &Forecast, is_focused: bool) {
        let layout = self.layout;
        let center = layout.center(deed.target);
        let danger = self.analysis.danger(deed);
        if let Some(power) = deed.power {
            let takes_all = deed.cost > 0 && self.world.mana_after(deed) < 1 && forecast.outcome.is_none();
            let color = match danger {
                _ if is_focused => TEXT,
                Danger::Safe if takes_all => LAST_MANA,
                _ => self.color_of(deed),
            };
            self.label(to, &panel::tag(self.world, deed, power), center + layout.offset(0.0, 0.4), color);
        }
        let corner = center + layout.offset(0.3, -0.32);
        match danger {
            Danger::Safe => {}
            Danger::Risky => self.label(to, &panel::toll(deed, forecast), corner, AMBER),
            Danger::Fatal(_) => self.label(to, "×", corner, RED),
        }
    }

    /// Names what you must find first.
    pub fn dusk_labels(&self, to: &mut dyn Painter, night: &Night) {
        let quarry = night.quarry().map(|human| (names::quarry(night, human), human.at, LANTERN));
        let ghost = night.tonight.ghost.map(|at| (names::LOST_GHOST, at, palette::WISP));
        for (name, spot, color) in [quarry, ghost].into_iter().flatten() {
            self.name_tag(to, name, spot, color);
        }
    }
}
