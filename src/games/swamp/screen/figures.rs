//! You, the humans and the boats, on their way to where the last turn left them.

use kurbo::Point;

use super::Picture;
use super::art::{self, DINGHY, GHOST, HULL, SAIL, WISP};
use super::scenery::is_bright;
use super::shapes::{self, NIGHT, RED, SPIRIT, TEXT, TORCH, arrowhead, badge, disc, slab, square, swell};
use crate::engine::grid::Direction;
use crate::engine::paint::{Layer, Painter, Pen, ease_out, polygon};
use crate::engine::random::Random;
use crate::games::swamp::rules::{Boat, Event, Human, Kind, Outcome, Power};

pub const MOVE_MS: f64 = 140.0;
/// A figure's height, in cells.
pub const STATURE: f64 = 1.22;

impl Picture<'_> {
    fn travelled(&self) -> f64 {
        if self.calm { 1.0 } else { ease_out(self.since / MOVE_MS) }
    }

    pub fn your_position(&self) -> Point {
        let end = self.layout.center(self.world.you);
        match self.events.first() {
            Some(&Event::Acted { from, .. }) => self.layout.center(from).lerp(end, self.travelled()),
            _ => end,
        }
    }

    pub fn position_of(&self, human: &Human) -> Point {
        let mut start = human.at;
        for event in self.events.iter().rev() {
            match *event {
                Event::Walked { from, to } if to == human.at && start == human.at => start = from,
                Event::Acted { from, deed } if deed.power == Some(Power::Swap) && from == start => {
                    start = deed.target
                }
                _ => {}
            }
        }
        self.layout.center(start).lerp(self.layout.center(human.at), self.travelled())
    }

    /// A beam over the cells that each human sees. A Performer also hears along the other roads.
    pub fn gazes(&self, to: &mut dyn Painter) {
        let (world, layout) = (self.world, self.layout);
        for human in &world.humans {
            for way in Direction::ALL {
                let cells = world.gaze(human, way);
                if human.facing == Some(way) && !cells.is_empty() {
                    let color = if world.is_seen_by(human) { RED } else { TORCH };
                    for &spot in &cells {
                        let tile = slab(square(layout.center(spot), layout.cell * 0.8), layout.cell * 0.14);
                        to.fill(&tile, color.alpha(0.24));
                        to.stroke(&tile, Pen::new(color.alpha(0.75), layout.cell * 0.03));
                    }
                    let (eye, aside) = (self.position_of(human), layout.step(way.clockwise()));
                    let far = layout.center(human.at) + layout.step(way) * (cells.len() as f64 + 0.4);
                    let beam =
                        [eye + aside * 0.08, far + aside * 0.34, far - aside * 0.34, eye - aside * 0.08];
                    to.fill(&polygon(beam), color.alpha(0.5));
                } else if human.kind == Kind::Performer {
                    for spot in cells {
                        to.stroke(
                            &disc(layout.center(spot), layout.cell * 0.13),
                            Pen::new(shapes::WISP, layout.cell * 0.05),
                        );
                    }
                }
            }
        }
    }

    pub fn humans(&self, to: &mut dyn Painter) {
        let (world, layout, cell) = (self.world, self.layout, self.layout.cell);
        for human in &world.humans {
            let at = self.position_of(human);
            let arriving = self.events.contains(&Event::Spawned(human.at)) && !self.calm;
            let presence = if arriving { ease_out(self.since / 500.0) } else { 1.0 };
            to.push(Layer::faded(presence * if is_bright(world, human.at) { 1.0 } else { 0.88 }));
            let facing = human.facing.map(|way| layout.on_screen(way));
            art::human(to, human.kind, facing, at + layout.offset(0.0, -0.2), cell * STATURE);
            if let Some(item) = human.kind.item().filter(|&item| !world.holds(item)) {
                art::Drawing::of(item).show(to, at + layout.offset(-0.34, 0.12), cell * 0.52);
            }
            if let Some(facing) = facing {
                let reach = if facing == Direction::Up { 0.9 } else { 0.56 };
                let pointer = arrowhead(at + shapes::unit(facing) * cell * reach, facing, cell * 0.14);
                to.stroke(&pointer, Pen::new(NIGHT, cell * 0.08));
                to.fill(&pointer, TEXT);
            }
            if human.alert.is_some() {
                badge(to, "!", at + layout.offset(0.4, -0.68), layout.type_size(), RED);
            }
            to.pop();
        }
    }

    pub fn you(&self, to: &mut dyn Painter) {
        let (world, layout, side) = (self.world, self.layout, self.layout.cell * STATURE);
        let afloat = |center: Point| center + layout.offset(0.0, -0.14);
        if let Some(center) = world.dinghy.map(|spot| afloat(layout.center(spot))) {
            to.glow(center, side, shapes::WISP.alpha(0.6));
            WISP.show(to, center + layout.offset(0.0, -0.04 - 0.06 * self.pulse()), side * 0.55);
            DINGHY.show(to, center, side);
        }
        if let Some(center) = world.ship.map(|spot| afloat(layout.center(spot))) {
            SAIL.show(to, center, side);
            HULL.show(to, center, side);
        }
        let sunk = if world.outcome == Some(Outcome::Sunk) { self.progress(900.0) } else { 0.0 };
        let at = afloat(self.your_position()) + layout.offset(0.0, sunk * 0.3);
        let bobbing = at + layout.offset(0.0, -0.04 - 0.07 * self.pulse());
        to.push(Layer::faded(1.0 - sunk * 0.6));
        to.glow(bobbing, side * 0.85, SPIRIT.alpha(0.55));
        match world.boat {
            // In a harbor you stand aside, so that its lantern still shows.
            None if world.underfoot().is_harbor() => {
                GHOST.show(to, bobbing + layout.offset(-0.2, 0.22), side * 0.72)
            }
            None => GHOST.show(to, bobbing, side),
            Some(boat) => {
                if boat == Boat::Ship {
                    SAIL.show(to, at + layout.offset(0.2, -0.14), side);
                }
                GHOST.show(
                    to,
                    bobbing + layout.offset(if boat == Boat::Ship { -0.16 } else { 0.0 }, 0.0),
                    side * 0.8,
                );
                if boat == Boat::Ship { HULL } else { DINGHY }.show(to, at, side);
            }
        }
        if world.possessed {
            let perch = at + layout.offset(0.42, -0.36 + 0.1 * self.pulse());
            to.glow(perch, side * 0.45, shapes::WISP.alpha(0.7));
            WISP.show(to, perch, side * 0.42);
        }
        to.pop();
    }

    /// Only decoration, so they fade away before the picture comes to rest.
    pub fn fireflies(&self, to: &mut dyn Painter) {
        let (board, life) = (self.layout.board, self.progress(super::LIVELY_MS));
        let mut random = Random::new(self.world.board.checksum);
        for _ in 0..if life < 1.0 { 12 } else { 0 } {
            let [x, y, phase] = [(); 3].map(|()| random.fraction());
            let drift = |pace: f64| swell(phase + self.clock / pace) - 0.5;
            let home = board.origin() + (board.width() * (0.06 + 0.88 * x), board.height() * (0.1 + 0.8 * y));
            let at = home + self.layout.offset(drift(7000.0), drift(4300.0) * 0.6);
            let light = TORCH.alpha((drift(2600.0) + 0.5) * (4.0 - 4.0 * life).min(1.0));
            to.glow(at, self.layout.cell * 0.22, light);
            to.fill(&disc(at, self.layout.cell * 0.03), light);
        }
    }

    /// How far through an effect of this many milliseconds the turn is.
    pub fn progress(&self, length: f64) -> f64 {
        if self.calm { 1.0 } else { (self.since / length).min(1.0) }
    }

    pub fn pulse(&self) -> f64 {
        if self.calm { 0.0 } else { swell(self.clock / super::BREATH_MS) }
    }
}
