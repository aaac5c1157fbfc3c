//! All that the cards say, in three lines of plain type, for a canvas that has no room for them.

use kurbo::{Point, Rect};

use super::board::Picture;
use super::figures;
use super::layout::Strip;
use super::palette::{self, MUTED, PANEL, TEXT};
use crate::engine::paint::{Face, Font, Painter};
use crate::engine::words::thousands;
use crate::games::garden::rules::{Side, View};
use crate::games::garden::words::puzzle::Concern;
use crate::games::garden::words::{cards as words, puzzle, threats};

const PADDING: f64 = 4.0;

impl Strip {
    /// The left and right halves of a line, counted from 0.
    fn halves(&self, line: u8) -> [Rect; 2] {
        let height = self.area.height() / Self::LINES;
        let y0 = self.area.y0 + f64::from(line) * height;
        let whole = Rect { y0, y1: y0 + height, ..self.area };
        let middle = whole.center().x;
        [Rect { x1: middle, ..whole }, Rect { x0: middle, ..whole }].map(|it| it.inflate(-PADDING, 0.0))
    }
}

fn write(to: &mut dyn Painter, text: &str, place: Rect, font: Font) {
    to.text(text, Point::new(place.x0, place.center().y), font.fitting(place.width()));
}

impl Picture<'_> {
    /// `odds_of` is the board that the Rogue's odds are for, which may be a preview.
    pub fn strip(&self, to: &mut dyn Painter, strip: Strip, odds_of: &View) {
        let font = Font::new(Face::Sans, strip.type_size, MUTED);
        to.fill(&strip.area.inflate(0.0, 1.0).to_rounded_rect(6.0), PANEL.alpha(0.94));
        for (side, place) in Side::BOTH.into_iter().zip(strip.halves(0)) {
            self.score_line(to, side, place, font);
        }

        let [due, ways] = strip.halves(1);
        let [left, right] = strip.halves(2);
        if let Some(terms) = self.view.puzzle {
            write(to, &Concern::of(self.view, terms).in_one_line(odds_of), due.union(ways), font);
            return write(
                to,
                &puzzle::turns_card(self.view, terms).join(". "),
                left.union(right),
                Font { color: TEXT, ..font },
            );
        }
        if self.view.outcome.is_some() {
            write(to, &words::rogue_visits(self.view).join(" "), due.union(ways), font);
        } else if self.view.duel.is_some() {
            for (prey, place) in Side::BOTH.into_iter().zip([due, ways]) {
                let color = palette::alarm(self.view.is_hunted(prey));
                write(to, &threats::meter(self.view, prey), place, Font { color, ..font });
            }
        } else {
            let color = palette::alarm(self.view.rogue_is_near());
            write(to, &words::rogue_due(self.view), due, Font { color, ..font.bold() });
            let color = palette::alarm(odds_of.rogue_odds().reaching > 0);
            write(to, &words::rogue_ways(odds_of), ways, Font { color, ..font });
        }

        let color = if self.view.open_notebook().is_some() { TEXT } else { MUTED };
        write(to, &words::clue_strip(self.view), left.union(right), Font { color, ..font });
    }

    /// A side's name and score, and its three portals.
    fn score_line(&self, to: &mut dyn Painter, side: Side, place: Rect, font: Font) {
        let figure = self.view.figure(side);
        let pip = place.height();
        let pips_left = place.x1 - 3.0 * pip;
        let text = format!("{} {}", words::name(self.view, side), thousands(figure.score));
        write(to, &text, Rect { x1: pips_left, ..place }, Font { color: palette::side(side), ..font.bold() });
        for opened in (0..3).filter(|_| self.view.puzzle.is_none()) {
            let square = Rect::from_origin_size((pips_left + f64::from(opened) * pip, place.y0), (pip, pip));
            figures::portal_pip(to, square, side, opened < figure.portals);
        }
    }
}
