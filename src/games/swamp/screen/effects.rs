//! What flares up and fades after a turn, and what marks an ending.

use kurbo::{Point, Vec2};

use super::art::{self, DROP};
use super::figures::STATURE;
use super::palette::{AMBER, LANTERN, MANA, MUTED, RED, SPIRIT, WISP};
use super::picture::{EFFECT_MS, Picture};
use super::shapes::{badge, cross, disc, oval};
use crate::engine::paint::{Color, Layer, Painter, Pen, ease_out};
use crate::engine::random::Random;
use crate::games::swamp::rules::{Event, Human, Item, Outcome, Power};
use crate::games::swamp::words::labels;

impl Picture<'_> {
    pub fn effects(&self, to: &mut dyn Painter) {
        let layout = self.layout;
        let cell = self.layout.cell;
        let progress = self.progress(EFFECT_MS);
        if progress >= 1.0 {
            return;
        }
        let you = self.your_position();
        let rise = ease_out(progress);
        let fading = Layer::faded(2.5 - 2.5 * progress);
        for event in self.events {
            match *event {
                Event::Acted { from, deed } => {
                    let end = layout.center(deed.target);
                    let color = match deed.power {
                        None | Some(Power::Land) => continue,
                        Some(Power::Light) => LANTERN,
                        Some(Power::Spook) => SPIRIT,
                        Some(_) => WISP,
                    };
                    let streak = Pen::new(color.alpha(0.7 * (1.0 - rise)), cell * 0.45);
                    to.line(layout.center(from).lerp(end, rise), end, streak);
                    self.burst(to, end, color, if deed.power == Some(Power::Light) { 3.2 } else { 1.4 });
                }
                Event::Spooked(human) => {
                    let Some(Event::Acted { deed, .. }) = self.events.first() else { continue };
                    self.flight(to, &human, layout.step(deed.direction) * 2.6, labels::SPOOKED);
                }
                Event::Collided(human) => self.flight(to, &human, layout.offset(0.5, 0.7), labels::COLLIDED),
                Event::Scared(human) => self.flight(to, &human, layout.offset(-0.8, -0.4), labels::SPOOKED),
                Event::Dunked(human) => {
                    self.burst(to, layout.center(human.at), MANA, 1.5);
                    self.flight(to, &human, layout.offset(0.6, 0.6), labels::DUNKED);
                }
                Event::Seen(_) | Event::Waded if self.world.outcome.is_none() => {
                    let words = if *event == Event::Waded { labels::WADED } else { labels::SEEN };
                    to.within(fading, |to| {
                        self.label(to, words, you + layout.offset(0.0, -0.9 - rise * 0.4), RED)
                    });
                }
                Event::Spared | Event::GhostFound => self.burst(to, you, WISP, 2.0),
                Event::Advanced => self.burst(to, you, LANTERN, 2.6),
                Event::Recovered(item) => {
                    let at = you + layout.offset(0.0, -0.6 - rise);
                    self.burst(to, at, LANTERN, 2.6);
                    to.within(fading, |to| art::item(item).show(to, at, cell * 1.7));
                }
                Event::PutOut(at) => self.burst(to, layout.center(at), MUTED, 1.6),
                Event::DinghyCame(at) | Event::GhostFled(at) => self.burst(to, layout.center(at), WISP, 1.5),
                Event::Charged { mana: 1.., .. } => {
                    let at = you + layout.offset(-0.4, -0.5 - rise * 0.7);
                    to.within(fading, |to| DROP.show(to, at, cell * 0.55));
                }
                _ => {}
            }
        }
        if matches!(self.world.outcome, Some(Outcome::Won | Outcome::Cleared)) {
            self.burst(to, you, LANTERN, 8.0);
        }
    }

    fn burst(&self, to: &mut dyn Painter, center: Point, color: Color, cells: f64) {
        let progress = self.progress(EFFECT_MS);
        let radius = self.layout.cell * cells * ease_out(progress);
        let color = color.alpha(1.0 - progress);
        let light = color.opaque().alpha(0.8);
        let reach = self.layout.cell * cells.min(3.0) * 0.9;
        let flare = Layer::faded(color.opacity() * ease_out(progress * 4.0));
        to.within(flare, |to| to.halo(center, reach, light));
        to.stroke(&disc(center, radius * 0.75), Pen::new(color.alpha(0.6), self.layout.cell * 0.05));
        let mut random = Random::new(3);
        for _ in 0..(cells * 7.0) as u32 {
            let spread = Vec2::new(random.fraction() - 0.5, random.fraction() - 0.6) * 1.7;
            to.fill(&disc(center + spread * radius, self.layout.cell * 0.055), color);
        }
    }

    /// A human leaps off the board with a cry.
    fn flight(&self, to: &mut dyn Painter, human: &Human, away: Vec2, cry: &str) {
        let layout = self.layout;
        let progress = self.progress(EFFECT_MS);
        let leap = layout.offset(0.0, -0.2 - 3.6 * progress * (1.0 - progress));
        let at = layout.center(human.at) + away * ease_out(progress) + leap;
        to.within(Layer::faded(2.2 - 2.2 * progress), |to| {
            art::human(to, human.kind, None, at, layout.cell * STATURE);
            badge(to, cry, at + layout.offset(0.0, -0.85), layout.type_size(), AMBER);
        });
    }

    /// The three treasures rise out of the goal.
    fn victory(&self, to: &mut dyn Painter) {
        let layout = self.layout;
        let risen = ease_out(self.progress(EFFECT_MS));
        let goal = layout.center(self.world.you);
        let middle = layout.board.center();
        let side = layout.board.size().min_side() * 0.17;
        for (place, item) in [-1.05, 0.0, 1.05].into_iter().zip(Item::ALL) {
            let at = goal.lerp(middle + (place * side, -0.08 * side * self.pulse()), risen);
            to.within(Layer::faded(risen), |to| to.halo(at, side * 1.3, LANTERN.alpha(0.75)));
            art::item(item).show_faded(to, at, side, risen);
        }
    }

    /// Points at the cause of a loss, for as long as the board is shown.
    pub fn outcome(&self, to: &mut dyn Painter, watcher: Option<&Human>) {
        let world = self.world;
        let layout = self.layout;
        let cell = self.layout.cell;
        let you = layout.center(world.you);
        let pen = Pen::new(RED, cell * 0.08);
        match world.outcome {
            Some(Outcome::Caught) => {
                if let Some(watcher) = watcher.map(|human| layout.center(human.at)) {
                    to.line(watcher.lerp(you, 0.3), watcher.lerp(you, 0.7), pen);
                    to.stroke(&disc(watcher + layout.offset(0.0, -0.15), cell * 0.72), pen);
                }
            }
            Some(Outcome::Sunk) => {
                for size in [0.6, 0.9] {
                    let ripple = oval(you + layout.offset(0.0, 0.3), cell * size, cell * size * 0.45);
                    to.stroke(&ripple, Pen { color: MANA, ..pen });
                }
            }
            Some(Outcome::Trapped) => {
                world.you.beside().iter().for_each(|&spot| cross(to, layout.center(spot), cell * 0.2, pen));
            }
            Some(Outcome::Won) if !self.is_night => self.victory(to),
            _ => {}
        }
        let Some(words) = world.outcome.and_then(labels::loss) else { return };
        // The words go on the side away from whoever saw you, so as not to hide him.
        let from_above = watcher.is_some_and(|human| layout.center(human.at).y < you.y);
        let is_low = from_above || you.y - layout.board.y0 < cell * 1.5;
        self.label(to, words, you + layout.offset(0.0, if is_low { 1.05 } else { -1.35 }), RED);
    }
}
