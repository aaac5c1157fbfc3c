//! The marks by which a duel or a puzzle announces what is coming: slides, the Rogue, and the Foe's way.

use kurbo::{BezPath, Point, Rect, Vec2};

use super::board::Picture;
use super::figures;
use super::palette::{self, BRASS, FOE, HOLE, LEAD, ROGUE, TEXT};
use crate::engine::grid::Direction;
use crate::engine::paint::{Color, Face, Font, Layer, Painter, Pen, polygon};
use crate::engine::ui::{Marks, square, unit_vector};
use crate::games::garden::modes::forecast;
use crate::games::garden::rules::{Line, Shade, Side, Slide};
use crate::games::garden::words::threats;

impl Picture<'_> {
    /// The size of a mark, which must be legible on a small square and modest on a large one.
    fn mark_size(&self) -> f64 {
        self.layout.text_scale.grow((self.layout.cell * 0.3).clamp(12.0, 22.0), self.layout.cell * 0.45)
    }

    /// With a letter, so that it is not taken for a row's number.
    fn turn_label(&self, to: &mut dyn Painter, turn: u32, at: Point, color: Color) {
        let size = self.mark_size();
        to.text(
            &threats::turn_mark(turn),
            at,
            Font::new(Face::Sans, size * 0.85, color).bold().centered().fitting(size * 1.3),
        );
    }

    pub fn slide_tabs(&self, to: &mut dyn Painter) {
        for (index, slide) in self.view.slides.iter().enumerate().filter(|_| self.view.outcome.is_none()) {
            let earlier = self.view.slides[..index].iter().filter(|it| it.line == slide.line).count();
            self.slide_tab(to, slide, earlier as f64);
        }
    }

    pub fn rogues_mark(&self, to: &mut dyn Painter) {
        let Some(visit) = self.view.puzzle.and_then(|terms| terms.rogue) else { return };
        if visit.turn >= self.view.turn && self.view.rogues == 0 && self.view.outcome.is_none() {
            let size = self.layout.cell;
            let center = self.layout.center(visit.entry);
            let is_shut_out = !self.view.dark().is_open(visit.entry);
            to.within(Layer::faded(if is_shut_out { 0.6 } else { 1.0 }), |to| {
                figures::rogue(to, square(center, size * 0.8))
            });
            let badge = center + Vec2::new(0.28, 0.28) * size;
            to.disc(badge, self.mark_size() * 0.88, LEAD);
            to.ring(badge, self.mark_size() * 0.82, Pen::new(ROGUE, 2.0));
            self.turn_label(to, visit.turn, badge, TEXT);
        }
    }

    /// A pointed tab where the line will let in its square, which bears the turn. `earlier` tabs are on the same line.
    fn slide_tab(&self, to: &mut dyn Painter, slide: &Slide, earlier: f64) {
        let size = self.mark_size();
        let along =
            unit_vector(if let Line::Row(_) = slide.line { Direction::Right } else { Direction::Down });
        let across = along.turn_90() * size * if along.x > 0.0 { 0.62 } else { 0.78 };
        let back = self.layout.center(slide.line.cell(0))
            - along * (self.layout.cell / 2.0 + 2.0 - earlier * size * 1.9);
        // A row's keeps to the top of its square, clear of the row's number and of whatever stands there.
        let back = back - Vec2::new(size * 0.45, self.layout.cell / 2.0 - size * 0.62) * along.x;
        let is_held = self.view.holds_still(slide.line);
        let is_due = slide.turn == self.view.turn && !is_held;
        if is_due {
            let band = self.layout.line(slide.line).inset(-1.0);
            to.stroke(&band, Pen::new(LEAD, 4.5));
            to.stroke(&band, Pen::new(BRASS, 2.0).dashed(size * 0.4));
        }
        let shoulder = back + along * size * 1.3;
        let tab = polygon([
            back - across,
            shoulder - across,
            shoulder + along * size * 0.6,
            shoulder + across,
            back + across,
        ]);
        let (ground, ink) =
            if slide.shade == Shade::BLACK { (HOLE, Color::WHITE) } else { (Color::WHITE, LEAD) };
        to.stroke(&tab, Pen::new(LEAD, 5.0));
        to.fill(&tab, ground);
        to.stroke(&tab, Pen::new(BRASS, if is_due { 2.4 } else { 1.4 }));
        self.turn_label(to, slide.turn, back + along * size * 0.78, ink);
    }

    /// Where a puzzle's Foe would go after its next step, if the Keeper did no more.
    pub fn foes_way(&self, to: &mut dyn Painter) {
        let size = self.layout.cell;
        let way = forecast::foes_way(self.view);
        let mut dots = BezPath::new();
        for pair in way.windows(2).filter(|pair| pair[0] != pair[1]) {
            let [from, onto] = [pair[0], pair[1]].map(|cell| self.layout.center(cell));
            for share in [0.34, 0.67, 1.0] {
                let dot = from.lerp(onto, share);
                dots.segment(dot, dot + Vec2::new(0.01, 0.0));
            }
        }
        to.stroke(&dots, Pen::new(LEAD, size * 0.07 + 3.0));
        to.stroke(&dots, Pen::new(FOE, size * 0.07));
    }

    /// The row that the other side has just shifted.
    pub fn last_shift(&self, to: &mut dyn Painter, side: Side, row: i32) {
        let size = self.mark_size();
        let band = self.layout.line(Line::Row(row));
        let color = palette::side(side);
        to.stroke(&band.inset(-1.0), Pen::new(color.alpha(0.75), 1.5));
        let mut chevrons = BezPath::new();
        for back in [0.15, 0.65] {
            let tip = Point::new(band.x1 - size * back, band.y0 + size * 0.65);
            chevrons.segment(tip + Vec2::new(-0.35, -0.35) * size, tip);
            chevrons.line_to(tip + Vec2::new(-0.35, 0.35) * size);
        }
        to.stroke(&chevrons, Pen::new(LEAD, 6.0));
        to.stroke(&chevrons, Pen::new(color, 2.5));
    }

    /// For a move that loses, or that lost.
    pub fn cross(&self, to: &mut dyn Painter, place: Rect) {
        let mut cross = BezPath::new();
        cross.cross(place.center(), Vec2::new(0.2, 0.2) * self.layout.cell);
        to.stroke(&cross, Pen::new(LEAD, self.layout.cell * 0.2));
        to.stroke(&cross, Pen::new(ROGUE, self.layout.cell * 0.11));
    }
}
