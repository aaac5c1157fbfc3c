//! What the board tells you beyond where things are: powers, dangers, the mana thread and voyages.

use kurbo::Point;

use super::palette::{AMBER, LANTERN, MANA, NIGHT, RED, SPIRIT, TEXT, WISP};
use super::picture::Picture;
use super::shapes::{arrowhead, badge, bold, cross, disc, pointer, rounded_rect, spark};
use super::tags::Tag;
use crate::engine::grid::Direction;
use crate::engine::paint::{Color, Painter, Pen, Sprite, polyline};
use crate::engine::ui::{square, unit_vector};
use crate::games::swamp::map::{FAR, Spot};
use crate::games::swamp::rules::{Danger, Deed, Power, Voyage};
use crate::games::swamp::words::labels;

fn warning_color(danger: Danger) -> Option<Color> {
    match danger {
        Danger::Safe => None,
        Danger::Risky => Some(AMBER),
        Danger::Fatal(_) => Some(RED),
    }
}

impl Picture<'_> {
    /// A badge that stays on the board.
    pub fn label(&self, to: &mut dyn Painter, text: &str, center: Point, color: Color) {
        let place = self.layout.label_place(text, center, 1.5);
        badge(to, text, place.center(), self.layout.type_size(), color);
    }

    /// Names the three things that a stranger must find first.
    pub fn opening_labels(&self, to: &mut dyn Painter) {
        let world = self.world;
        let goal = world.harbors.iter().find(|harbor| harbor.dock.is_none());
        let walk_to = |dock| world.board.walk(world.you, dock);
        let nearest = world.harbors.iter().min_by_key(|harbor| harbor.dock.map_or(FAR, walk_to));
        let [goal, nearest] = [goal, nearest].map(|harbor| harbor.map(|harbor| harbor.at));
        for (name, spot, color) in [
            (labels::GOAL, goal, LANTERN),
            (labels::HARBOR, nearest, TEXT),
            (labels::YOU, Some(world.you), SPIRIT),
        ] {
            if let Some(spot) = spot {
                self.name_tag(to, name, spot, color);
            }
        }
    }

    pub fn name_tag(&self, to: &mut dyn Painter, name: &str, spot: Spot, color: Color) {
        let layout = self.layout;
        let center = layout.center(spot);
        let has_room_above = center.y - layout.board.y0 > layout.cell;
        self.label(to, name, center + layout.offset(0.0, if has_room_above { -1.15 } else { 0.85 }), color);
    }

    /// Dots along a shortest walk to a far cell, and a ring round it.
    pub fn trail(&self, to: &mut dyn Painter, goal: Spot) {
        let board = &self.world.board;
        let mut at = self.world.you;
        if !(2..FAR).contains(&board.walk(at, goal)) {
            return;
        }
        while let Some(next) =
            at.beside().into_iter().find(|&next| board.walk(next, goal) < board.walk(at, goal))
        {
            spark(to, self.layout.center(next), self.layout.cell * 0.3, SPIRIT, Color::WHITE);
            at = next;
        }
        self.ring(to, goal, SPIRIT);
    }

    /// A dashed ring, round where you are travelling to or the move that a review finds fault with.
    pub fn ring(&self, to: &mut dyn Painter, spot: Spot, color: Color) {
        let cell = self.layout.cell;
        to.stroke(
            &disc(self.layout.center(spot), cell * 0.45),
            Pen::new(color, cell * 0.08).dashed(cell * 0.14),
        );
    }

    /// Mana runs from the human who charges you.
    pub fn mana_thread(&self, to: &mut dyn Painter) {
        let is_charging = self.world.outcome.is_none() && self.world.gain() > 0;
        let Some(human) = self.world.charger().filter(|_| is_charging) else { return };
        let from = self.position_of(human);
        let end = self.your_position();
        let cell = self.layout.cell;
        to.line(from, end, Pen::new(MANA.alpha(0.28), cell * 0.22));
        to.line(from, end, Pen::new(MANA, cell * 0.05));
        let beads = human.at.steps_to(self.world.you);
        let flow = if self.calm { 0.0 } else { self.clock / 500.0 };
        for bead in 0..beads {
            let at = from.lerp(end, (f64::from(bead) + flow - flow.floor()) / f64::from(beads));
            spark(to, at, cell * 0.3, MANA, Color::WHITE);
        }
        if beads > 2 && !self.is_night {
            self.label(to, &format!("+{}", self.world.gain()), from.midpoint(end), MANA);
        }
    }

    pub fn voyage(&self, to: &mut dyn Painter, voyage: &Voyage) {
        let is_ready = self.world.mana >= voyage.mana_needed && voyage.wait == 0;
        self.course(to, &voyage.deeds, if is_ready { LANTERN } else { TEXT });
    }

    /// A line of arrows along `deeds`, from where you are.
    pub fn course(&self, to: &mut dyn Painter, deeds: &[Deed], color: Color) {
        let layout = self.layout;
        let cell = self.layout.cell;
        let leg = |to: &mut dyn Painter, center: Point, way: Direction, tipped: bool| {
            let sprite =
                Sprite::square("course", color.packed() << 3 | (way as u32) << 1 | u32::from(tipped));
            to.sprite(sprite, square(center, cell), &|to| {
                let half = unit_vector(way) * 50.0;
                let width = (300.0 / cell).max(9.0);
                let arrow = arrowhead(Point::ZERO, way, width * 2.0);
                to.line(Point::ZERO - half, Point::ZERO + half, Pen::new(NIGHT, width * 2.0));
                if tipped {
                    to.stroke(&arrow, Pen::new(NIGHT, width * 0.8));
                    to.fill(&arrow, color);
                }
                to.line(Point::ZERO - half, Point::ZERO + half, Pen::new(color, width));
            });
        };
        let mut from = self.world.you;
        for deed in deeds {
            let way = layout.orientation.on_screen(deed.direction);
            let step = layout.step(deed.direction);
            for back in 0..from.steps_to(deed.target) {
                leg(to, layout.center(deed.target) - step * (f64::from(back) + 0.5), way, back == 0);
            }
            from = deed.target;
        }
    }

    /// Which lit harbors Engineers are making for, and which are closed.
    pub fn harbor_warnings(&self, to: &mut dyn Painter) {
        let world = self.world;
        let layout = self.layout;
        let cell = self.layout.cell;
        for harbor in &world.harbors {
            let center = layout.center(harbor.at);
            for human in world.humans.iter().filter(|human| human.bound_for == Some(harbor.at)) {
                let pen = Pen::new(AMBER, cell * 0.05).dashed(cell * 0.14);
                to.line(self.position_of(human), center, Pen { color: AMBER.alpha(0.55), ..pen });
                to.stroke(&disc(center + layout.offset(0.0, -0.1), cell * 0.72), pen);
            }
            if harbor.closed && harbor.at != world.you {
                cross(to, center, cell * 0.26, Pen::new(RED, cell * 0.09));
            }
        }
    }

    /// A pip on each cell that you can step to, and a frame if it is singled out or dangerous.
    pub fn steps(&self, to: &mut dyn Painter, deeds: &[Deed], focus: Option<Deed>) {
        let layout = self.layout;
        let cell = self.layout.cell;
        for &deed in deeds.iter().filter(|deed| deed.power.is_none()) {
            let center = layout.center(deed.target);
            let danger = self.analysis.danger(deed);
            let color = warning_color(danger);
            if color.is_some() || focus == Some(deed) {
                let frame = rounded_rect(square(center, cell * 0.9), cell * 0.18);
                let color = color.unwrap_or(SPIRIT);
                to.fill(&frame, color.alpha(0.28));
                to.stroke(&frame, Pen::new(color, cell * if focus == Some(deed) { 0.09 } else { 0.05 }));
            }
            let terrain = self.world.board[deed.target];
            let is_afoot = terrain.is_land()
                || self.is_night && terrain.is_harbor()
                || self.world.dinghy == Some(deed.target);
            // A course has arrows of its own.
            if danger == Danger::Safe && is_afoot && self.analysis.crossing.is_none() {
                let ahead = center + layout.step(deed.direction) * 0.1;
                pointer(to, ahead, layout.orientation.on_screen(deed.direction), cell * 0.13, SPIRIT);
            }
        }
    }

    /// So that color is not all that warns: "?" if it could lose, a cross if it loses at once.
    pub fn danger_sign(&self, to: &mut dyn Painter, deed: Deed, at: Point) {
        match self.analysis.danger(deed) {
            Danger::Safe => {}
            Danger::Risky => badge(to, "?", at, self.layout.type_size(), AMBER),
            Danger::Fatal(_) => badge(to, "×", at, self.layout.type_size(), RED),
        }
    }

    pub fn color_of(&self, deed: Deed) -> Color {
        warning_color(self.analysis.danger(deed)).unwrap_or(match deed.power {
            Some(Power::Light) => TEXT,
            Some(Power::Swap | Power::Teleport) => WISP,
            _ => SPIRIT,
        })
    }

    /// A power's ray, and the outline of its target.
    pub fn ray(&self, to: &mut dyn Painter, deed: Deed) {
        let layout = self.layout;
        let cell = self.layout.cell;
        let color = self.color_of(deed);
        let target = layout.center(deed.target);
        let pen = Pen::new(color, cell * 0.06);
        let corner = self.world.you.corner_before(deed.target, deed.direction);
        let bend = (corner != deed.target).then(|| layout.center(corner));
        to.stroke(
            &polyline([Some(self.your_position()), bend, Some(target)].into_iter().flatten()),
            pen.dashed(cell * 0.16),
        );
        let frame = rounded_rect(square(target, cell * 1.04), cell * 0.22);
        to.fill(&frame, color.alpha(0.2));
        to.stroke(&frame, pen);
    }

    pub fn tag(&self, to: &mut dyn Painter, Tag { deed, text, place, sum }: &Tag, focused: bool) {
        let layout = self.layout;
        let size = self.layout.type_size();
        let color = self.color_of(*deed);
        let (plate, ink) = if focused { (color, NIGHT) } else { (NIGHT.alpha(0.9), color) };
        let target = layout.center(deed.target);
        let across = target.x.max(place.x0 + size).min(place.x1 - size);
        let anchor = Point::new(across, target.y.max(place.y0).min(place.y1));
        let gap = (anchor - target).hypot2().sqrt().max(1.0);
        to.line(anchor, target.lerp(anchor, (layout.cell * 0.54 / gap).min(1.0)), Pen::new(color, 1.5));
        to.fill(&rounded_rect(*place, size * 0.6), plate);
        to.stroke(&rounded_rect(*place, size * 0.6), Pen::new(color, 1.5));
        let start = Point::new(place.x0 + size * 0.95, place.center().y);
        to.fill(&arrowhead(start, layout.orientation.on_screen(deed.direction), size * 0.42), ink);
        to.text(text, start + (size * 0.75, 0.0), bold(size, ink).fitting(place.width() - size * 2.2));
        self.danger_sign(to, *deed, Point::new(place.x1 - size * 0.3, place.y0 - size * 0.15));
        if let Some((sum, place)) = sum.as_ref().filter(|_| focused) {
            badge(to, sum, place.center(), size, TEXT);
        }
    }
}
