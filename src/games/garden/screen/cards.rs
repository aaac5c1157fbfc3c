//! The scores, the Rogue's meter, the clue and the legend, beside or above the board.

use kurbo::{Point, Rect, Size};

use super::board::Picture;
use super::figures::{self, Arch, Pose};
use super::layout::{CARD, LEGEND};
use super::palette::{self, BRASS, LEAD, MUTED, PANEL, ROGUE, TEXT};
use super::words;
use crate::engine::paint::{Color, Face, Font, Layer, Painter, Pen, thousands};
use crate::games::garden::rules::{Shade, Side};

const PORTRAIT: Rect = Rect::new(8.0, 10.0, 50.0, 52.0);
const TEXT_LEFT: f64 = 58.0;
const TEXT_RIGHT: f64 = CARD.width - 9.0;
const TEXT_WIDTH: f64 = TEXT_RIGHT - TEXT_LEFT;
const SMALL: Font = Font::new(Face::Sans, 11.5, MUTED).fitting(TEXT_WIDTH);
const HEADLINE: Font = Font::new(Face::Sans, 12.5, TEXT).bold().fitting(TEXT_WIDTH);

fn plate(to: &mut dyn Painter, size: Size, rim: Option<Color>) {
    let shape = size.to_rect().to_rounded_rect(9.0);
    to.fill(&shape, PANEL.alpha(0.94));
    to.stroke(&shape, rim.map_or(Pen::new(MUTED.alpha(0.2), 1.0), |color| Pen::new(color, 1.5)));
}

impl Picture<'_> {
    /// `odds_of` is the board that the Rogue's odds are for, which may be a preview.
    pub fn cards(&self, to: &mut dyn Painter, odds_of: &Picture) {
        let scale = self.layout.card_scale;
        let [keeper, foe, rogue, clue] = self.layout.cards;
        // Drawn outside the scaled layers, so that they stay sharp.
        let at = |origin: Point, part: Rect| part.scale_from_origin(scale) + origin.to_vec2();

        for (side, origin) in [(Side::Keeper, keeper), (Side::Foe, foe)] {
            to.within(Layer::placed(origin, scale), |to| self.score(to, side));
            figures::figure(to, at(origin, PORTRAIT), side, Pose::Standing);
            for number in 1..=3 {
                let place =
                    Rect::from_origin_size((TEXT_RIGHT - 79.0 + 20.0 * f64::from(number), 6.0), (21.0, 21.0));
                let state = Arch::of(number, self.view.figure(side).portals);
                figures::arch(to, at(origin, place), side, number, state);
            }
        }
        to.within(Layer::placed(rogue, scale), |to| odds_of.rogue_meter(to));
        figures::rogue(to, at(rogue, PORTRAIT.inflate(3.0, 3.0)));

        to.within(Layer::placed(clue, scale), |to| self.clue(to));
        match &self.view.notebook {
            Some(notebook) => self.pane(to, at(clue, PORTRAIT), notebook.clue.shade),
            None => figures::arch(to, at(clue, PORTRAIT), self.view.side, 3, Arch::Later),
        }

        let Some(legend) = self.layout.legend else { return };
        let swatch = |shade: u8| {
            let corner = (10.0 + 30.0 * f64::from(shade % 6), 27.0 + 61.0 * f64::from(shade / 6));
            Rect::from_origin_size(corner, (26.0, 26.0))
        };
        to.within(Layer::placed(legend, scale), |to| legend_text(to, swatch));
        (0..12).for_each(|shade| self.pane(to, at(legend, swatch(shade)), Shade(shade)));
    }

    fn score(&self, to: &mut dyn Painter, side: Side) {
        let (view, color) = (self.view, palette::side(side));
        plate(to, CARD, (view.two_players && view.mover == side).then_some(color));
        let name = if view.two_players || side == Side::Foe { side.name() } else { "You" };
        to.text(name, Point::new(TEXT_LEFT, 17.0), Font { color, ..HEADLINE });
        let score = Font::new(Face::Serif, 27.0, TEXT).bold().fitting(70.0);
        to.text(&thousands(view.figure(side).score), Point::new(TEXT_LEFT, 42.0), score);
        if view.lead(side) > 0 {
            let lead = format!("{} ahead", thousands(view.lead(side)));
            to.text(
                &lead,
                Point::new(TEXT_RIGHT, 45.0),
                Font { color: BRASS, ..SMALL }.right().fitting(56.0),
            );
        }
    }

    fn rogue_meter(&self, to: &mut dyn Painter) {
        let view = self.view;
        let odds = view.dark().odds(view.keeper.at);
        let near = words::rogue_is_near(view);
        plate(to, CARD, (odds.reaching > 0 && view.outcome.is_none()).then_some(ROGUE));
        if view.outcome.is_some() {
            to.text("The Rogue", Point::new(TEXT_LEFT, 22.0), HEADLINE);
            return to.text(&format!("Times it came: {}", view.rogues), Point::new(TEXT_LEFT, 41.0), SMALL);
        }
        let (headline, filled) = match view.rogue_called {
            true => ("The Rogue is coming".into(), 1.0),
            false => (
                format!("Rogue wakes in {}", view.points_to_rogue()),
                1.0 - f64::from(view.points_to_rogue()) / f64::from(view.tuning.rogue_every),
            ),
        };
        to.text(&headline, Point::new(TEXT_LEFT, 15.0), HEADLINE);
        let track = Rect::new(TEXT_LEFT, 27.0, TEXT_RIGHT, 34.0);
        to.fill(&track.to_rounded_rect(3.5), LEAD);
        let level = Rect { x1: TEXT_LEFT + TEXT_WIDTH * filled, ..track };
        to.fill(&level.to_rounded_rect(3.5), if near { ROGUE } else { ROGUE.mix(PANEL, 0.4) });
        let (line, color) = match odds.reaching {
            0 => ("No path reaches you".into(), MUTED),
            reaching => (format!("{reaching} of {} paths hit you", odds.entries), ROGUE.mix(TEXT, 0.45)),
        };
        let line = if view.two_players { line.replace("you", "Keeper") } else { line };
        to.text(&line, Point::new(TEXT_LEFT, 47.0), Font { color, ..SMALL });
    }

    fn clue(&self, to: &mut dyn Painter) {
        let notebook = self.view.notebook.as_ref();
        plate(to, CARD, notebook.map(|_| palette::side(self.view.side)));
        let lines = match notebook {
            None => ["Third portal".into(), "Open both corners".into(), "to get a clue".into()],
            Some(notebook) => words::clue_lines(notebook),
        };
        for (line, (y, font)) in lines.iter().zip([(15.0, HEADLINE), (32.0, SMALL), (47.0, SMALL)]) {
            to.text(line, Point::new(TEXT_LEFT, y), font);
        }
    }
}

fn legend_text(to: &mut dyn Painter, swatch: impl Fn(u8) -> Rect) {
    plate(to, LEGEND, None);
    let font = Font::new(Face::Sans, 11.0, MUTED);
    to.text("Points for a step", Point::new(10.0, 14.0), font.fitting(95.0));
    for (side, name, right, drop) in [(Side::Keeper, "Keeper", 158.0, 9.0), (Side::Foe, "Foe", 186.0, 22.0)] {
        let font = Font { color: palette::side(side), ..font };
        to.text(name, Point::new(right, 14.0), font.right().fitting(44.0));
        for shade in 0..12 {
            let points = side.points(Shade(shade)).map_or("×".into(), |points| points.to_string());
            to.text(&points, Point::new(swatch(shade).center().x, swatch(shade).y1 + drop), font.centered());
        }
    }
}
