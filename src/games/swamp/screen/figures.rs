//! You, the humans and the boats, on their way to where the last turn left them.

use kurbo::{Point, Vec2};

use super::art::{self, DINGHY, GHOST, HULL, SAIL, WISP};
use super::fog::is_bright;
use super::palette::{self, NIGHT, RED, SPIRIT, TEXT, TORCH};
use super::picture::{EFFECT_MS, LIVELY_MS, MOVE_MS, Picture};
use super::shapes::{badge, disc, oval, pointer, rounded_rect, spark, swell};
use crate::engine::grid::Direction;
use crate::engine::paint::{Color, Layer, Painter, Pen, Sprite, ease_out, polygon};
use crate::engine::random::Random;
use crate::engine::ui::{square, unit_vector};
use crate::games::swamp::rules::{Boat, Event, Human, Kind, Outcome, Power};

const ARRIVAL_MS: f64 = 500.0;
const FIREFLIES: u8 = 12;
/// A figure's height, in cells.
pub const STATURE: f64 = 1.22;

impl Picture<'_> {
    pub fn travelled(&self) -> f64 {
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
        let mut has_walked = false;
        for event in self.events.iter().rev() {
            match *event {
                Event::Shifted { from, to } if to == start => start = from,
                Event::Walked { from, to } if to == start && !has_walked => {
                    (start, has_walked) = (from, true)
                }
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
        let world = self.world;
        let layout = self.layout;
        for human in &world.humans {
            for way in Direction::ALL {
                let cells = world.gaze(human, way);
                if human.facing == Some(way) && !cells.is_empty() {
                    let color = if world.is_seen_by(human) { RED } else { TORCH };
                    self.beam(to, human, way, cells.len(), color);
                } else if human.kind == Kind::Performer {
                    cells.into_iter().for_each(|spot| earshot(to, layout.center(spot), layout.cell));
                }
            }
        }
    }

    /// Lights `cells` cells ahead of a human.
    pub fn beam(&self, to: &mut dyn Painter, human: &Human, way: Direction, cells: usize, color: Color) {
        let way = self.layout.orientation.on_screen(way);
        let cell = self.layout.cell;
        let length = cells as f64;
        let (ahead, aside) = (unit_vector(way), unit_vector(way.clockwise()));
        let canvas = square(Point::ZERO, 1.0).union(square((ahead * length).to_point(), 1.0));
        let variant = (cells as u32) << 3 | (way as u32) << 1 | u32::from(color == RED);
        let place = canvas.scale_from_origin(cell) + self.position_of(human).to_vec2();
        to.sprite(Sprite { canvas, ..Sprite::square("beam", variant) }, place, &|to| {
            for step in 1..=cells {
                let tile = rounded_rect(square((ahead * step as f64).to_point(), 0.8), 0.14);
                to.fill(&tile, color.alpha(0.24));
                to.stroke(&tile, Pen::new(color.alpha(0.6), 0.03));
            }
            let far = ahead * (length + 0.4);
            let beam = [aside * 0.08, far + aside * 0.34, far - aside * 0.34, aside * -0.08];
            to.fill(&polygon(beam.map(Vec2::to_point)), color.alpha(0.5));
        });
    }

    pub fn humans(&self, to: &mut dyn Painter) {
        let world = self.world;
        let layout = self.layout;
        let cell = self.layout.cell;
        for human in &world.humans {
            let at = self.position_of(human);
            let arriving = self.events.contains(&Event::Spawned(human.at)) && !self.calm;
            let presence = if arriving { ease_out(self.since / ARRIVAL_MS) } else { 1.0 };
            to.push(Layer::faded(
                presence * if self.is_night || is_bright(world, human.at) { 1.0 } else { 0.88 },
            ));
            let facing = human.facing.map(|way| layout.orientation.on_screen(way));
            art::human(to, human.kind, facing, at + layout.offset(0.0, -0.2), cell * STATURE);
            if let Some(item) = world.wanted_from(human).filter(|_| !self.is_night) {
                art::item(item).show(to, at + layout.offset(-0.34, 0.12), cell * 0.52);
            }
            // At night his beam and his next step show which way he faces.
            if let Some(facing) = facing.filter(|_| !self.is_night) {
                let reach = if facing == Direction::Up { 0.9 } else { 0.56 };
                pointer(to, at + unit_vector(facing) * cell * reach, facing, cell * 0.14, TEXT);
            }
            to.pop();
        }
    }

    /// Drawn over every figure, since one may stand just above an alerted human.
    pub fn alerts(&self, to: &mut dyn Painter) {
        for human in self.world.humans.iter().filter(|human| human.alert.is_some()) {
            let at = self.position_of(human) + self.layout.offset(0.4, -0.68);
            badge(to, "!", at, self.layout.type_size(), RED);
        }
    }

    pub fn you(&self, to: &mut dyn Painter) {
        let world = self.world;
        let layout = self.layout;
        let side = self.layout.cell * STATURE;
        let afloat = |center: Point| center + layout.offset(0.0, -0.14);
        if let Some(center) = world.dinghy.map(|spot| afloat(layout.center(spot))) {
            to.halo(center, side, palette::WISP.alpha(0.6));
            WISP.show(to, center + layout.offset(0.0, -0.04 - 0.06 * self.pulse()), side * 0.55);
            DINGHY.show(to, center, side);
        }
        if let Some(center) = world.ship.map(|spot| afloat(layout.center(spot))) {
            SAIL.show(to, center, side);
            HULL.show(to, center, side);
        }
        let sunk = if world.outcome == Some(Outcome::Sunk) { self.progress(EFFECT_MS) } else { 0.0 };
        let at = afloat(self.your_position()) + layout.offset(0.0, sunk * 0.3);
        let bobbing = at + layout.offset(0.0, -0.04 - 0.07 * self.pulse());
        to.push(Layer::faded(1.0 - sunk * 0.6));
        to.halo(bobbing, side * 0.85, SPIRIT.alpha(0.55));
        if world.underfoot().is_land() {
            foot_ring(to, self.your_position() + layout.offset(0.0, 0.2), side);
        }
        match world.boat {
            // In a harbor you stand aside, so that its lantern still shows.
            None if world.underfoot().is_harbor() => {
                GHOST.show(to, bobbing + layout.offset(-0.2, 0.22), side * 0.72)
            }
            None => GHOST.show(to, bobbing, side),
            Some(Boat::Ship) => {
                SAIL.show(to, at + layout.offset(0.2, -0.14), side);
                GHOST.show(to, bobbing + layout.offset(-0.16, 0.0), side * 0.8);
                HULL.show(to, at, side);
            }
            Some(Boat::Dinghy) => {
                GHOST.show(to, bobbing, side * 0.8);
                DINGHY.show(to, at, side);
            }
        }
        if world.possessed {
            let perch = at + layout.offset(0.42, -0.36 + 0.1 * self.pulse());
            to.halo(perch, side * 0.45, palette::WISP.alpha(0.7));
            WISP.show(to, perch, side * 0.42);
        }
        to.pop();
    }

    /// Only decoration, so they fade away before the picture comes to rest.
    pub fn fireflies(&self, to: &mut dyn Painter) {
        let board = self.layout.board;
        let life = self.progress(LIVELY_MS);
        let mut random = Random::new(self.world.board.checksum);
        if life >= 1.0 {
            return;
        }
        for _ in 0..FIREFLIES {
            let [x, y, phase] = [(); 3].map(|()| random.fraction());
            let drift = |pace: f64| swell(phase + self.clock / pace) - 0.5;
            let home = board.origin() + (board.width() * (0.06 + 0.88 * x), board.height() * (0.1 + 0.8 * y));
            let at = home + self.layout.offset(drift(7000.0), drift(4300.0) * 0.6);
            let light = Layer::faded((drift(2600.0) + 0.5) * (4.0 - 4.0 * life).min(1.0));
            to.within(light, |to| spark(to, at, self.layout.cell * 0.22, TORCH, TORCH));
        }
    }
}

/// Marks a cell on which a Performer would hear you.
pub fn earshot(to: &mut dyn Painter, center: Point, cell: f64) {
    to.sprite(Sprite::square("earshot", 0), square(center, cell * 0.36), &|to| {
        to.stroke(&disc(Point::ZERO, 36.0), Pen::new(palette::WISP, 14.0));
    });
}

/// A ring under you, by which you are found in a crowd.
fn foot_ring(to: &mut dyn Painter, center: Point, side: f64) {
    to.sprite(Sprite::square("footing", 0), square(center, side), &|to| {
        let ring = oval(Point::ZERO, 42.0, 24.0);
        to.fill(&ring, NIGHT.alpha(0.55));
        to.stroke(&ring, Pen::new(NIGHT, 12.0));
        to.stroke(&ring, Pen::new(SPIRIT, 6.5));
    });
}
