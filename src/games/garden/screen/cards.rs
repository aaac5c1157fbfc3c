//! The scores, the Rogue's meter, the clue and the legend, beside or above the board.

use kurbo::{Point, Rect, Size};

use super::board::Picture;
use super::figures::{self, Arch, Pose};
use super::layout::{CARD, LEGEND, SMALL_TYPE};
use super::palette::{self, BRASS, LEAD, MUTED, PANEL, ROGUE, TEXT};
use crate::engine::paint::{Color, Face, Font, Layer, Painter, Pen};
use crate::engine::ui::bar_fill;
use crate::engine::words::thousands;
use crate::games::garden::rules::{Shade, Side, View};
use crate::games::garden::words::cards as words;

const PORTRAIT: Rect = Rect::new(8.0, 10.0, 50.0, 52.0);
const TEXT_LEFT: f64 = 58.0;
const TEXT_RIGHT: f64 = CARD.width - 9.0;
const TEXT_WIDTH: f64 = TEXT_RIGHT - TEXT_LEFT;
const SMALL: Font = Font::new(Face::Sans, SMALL_TYPE, MUTED).fitting(TEXT_WIDTH);
const HEADLINE: Font = Font::new(Face::Sans, 12.5, TEXT).bold().fitting(TEXT_WIDTH);

fn plate(to: &mut dyn Painter, size: Size, rim: Option<Color>) {
    let shape = size.to_rect().to_rounded_rect(9.0);
    to.fill(&shape, PANEL.alpha(0.94));
    to.stroke(&shape, rim.map_or(Pen::new(MUTED.alpha(0.2), 1.0), |color| Pen::new(color, 1.5)));
}

impl Picture<'_> {
    /// `odds_of` is the board that the Rogue's odds are for, which may be a preview.
    pub fn cards(&self, to: &mut dyn Painter, odds_of: &View) {
        let scale = self.layout.card_scale;
        let [keeper, foe, rogue, clue] = self.layout.cards;
        // Drawn outside the scaled layers, so that they stay sharp.
        let at = |origin: Point, part: Rect| part.scale_from_origin(scale) + origin.to_vec2();

        for (side, origin) in [(Side::Keeper, keeper), (Side::Foe, foe)] {
            to.within(Layer::placed(origin, scale), |to| self.score(to, side));
            figures::figure(to, at(origin, PORTRAIT.inflate(2.0, 2.0)), side, Pose::Standing);
            for number in 1..=3 {
                let place =
                    Rect::from_origin_size((TEXT_RIGHT - 73.0 + 19.0 * f64::from(number), 7.0), (18.0, 18.0));
                figures::portal_pip(to, at(origin, place), side, number <= self.view.figure(side).portals);
            }
        }
        to.within(Layer::placed(rogue, scale), |to| rogue_meter(to, odds_of));
        figures::rogue(to, at(rogue, PORTRAIT.inflate(3.0, 3.0)));

        to.within(Layer::placed(clue, scale), |to| self.clue(to));
        match self.view.open_notebook() {
            Some(notebook) => self.pane(to, at(clue, PORTRAIT), notebook.clue.shade),
            None => figures::arch(to, at(clue, PORTRAIT), self.view.side, 3, Arch::Later),
        }
    }

    pub fn legend(&self, to: &mut dyn Painter) {
        let Some(origin) = self.layout.legend else { return };
        let scale = self.layout.card_scale;
        to.within(Layer::placed(origin, scale), |to| legend_text(to, self.view));
        for shade in Shade::BLACK.0..=Shade::WHITE.0 {
            self.pane(to, swatch(shade).scale_from_origin(scale) + origin.to_vec2(), Shade(shade));
        }
    }

    fn score(&self, to: &mut dyn Painter, side: Side) {
        let view = self.view;
        let color = palette::side(side);
        plate(to, CARD, (view.two_players && view.mover == side).then_some(color));
        to.text(words::name(view, side), Point::new(TEXT_LEFT, 17.0), Font { color, ..HEADLINE });
        let score = Font::new(Face::Serif, 24.0, TEXT).bold().fitting(64.0);
        to.text(&thousands(view.figure(side).score), Point::new(TEXT_LEFT, 42.0), score);
        if view.lead(side) > 0 {
            let font = Font { color: BRASS, ..SMALL }.right().fitting(56.0);
            to.text(&words::lead(view.lead(side)), Point::new(TEXT_RIGHT, 45.0), font);
        }
    }

    fn clue(&self, to: &mut dyn Painter) {
        let notebook = self.view.open_notebook();
        plate(to, CARD, notebook.map(|_| palette::side(self.view.side)));
        let rows = [(15.0, HEADLINE), (32.0, SMALL), (47.0, SMALL)];
        for (line, (y, font)) in words::clue_card(self.view).iter().zip(rows) {
            to.text(line, Point::new(TEXT_LEFT, y), font);
        }
    }
}

fn rogue_meter(to: &mut dyn Painter, view: &View) {
    plate(to, CARD, (view.keeper_is_in_danger() && view.outcome.is_none()).then_some(ROGUE));
    if view.outcome.is_some() {
        let [headline, visits] = words::rogue_visits(view);
        to.text(&headline, Point::new(TEXT_LEFT, 22.0), HEADLINE);
        return to.text(&visits, Point::new(TEXT_LEFT, 41.0), SMALL);
    }
    to.text(&words::rogue_due(view), Point::new(TEXT_LEFT, 15.0), HEADLINE);

    let points_left = if view.rogue_called { 0 } else { view.points_to_rogue() };
    let track = Rect::new(TEXT_LEFT, 27.0, TEXT_RIGHT - 52.0, 34.0);
    let level = bar_fill(track, 1.0 - f64::from(points_left) / f64::from(view.tuning.rogue_every));
    to.fill(&track.to_rounded_rect(3.5), LEAD);
    to.fill(&level.to_rounded_rect(3.5), if view.rogue_is_near() { ROGUE } else { ROGUE.mix(PANEL, 0.3) });
    let font = Font { color: palette::FOE, size: 10.5, ..SMALL }.right().fitting(48.0);
    to.text(&words::points_to_go(points_left), Point::new(TEXT_RIGHT, 31.0), font);

    let color = palette::alarm(view.rogue_odds().reaching > 0);
    to.text(&words::rogue_ways(view), Point::new(TEXT_LEFT, 47.0), Font { color, ..SMALL });
}

fn swatch(shade: u8) -> Rect {
    let corner = (10.0 + 30.0 * f64::from(shade % 6), 27.0 + 61.0 * f64::from(shade / 6));
    Rect::from_origin_size(corner, (26.0, 26.0))
}

fn legend_text(to: &mut dyn Painter, view: &View) {
    plate(to, LEGEND, None);
    let font = Font::new(Face::Sans, 11.0, MUTED);
    to.text(words::LEGEND, Point::new(10.0, 14.0), font.fitting(95.0));
    for (side, right, drop) in [(Side::Keeper, 158.0, 9.0), (Side::Foe, 186.0, 22.0)] {
        let font = Font { color: palette::side(side), ..font };
        to.text(words::name(view, side), Point::new(right, 14.0), font.right().fitting(44.0));
        for shade in Shade::BLACK.0..=Shade::WHITE.0 {
            let points = side.points(Shade(shade)).map_or("×".into(), |points| points.to_string());
            to.text(&points, Point::new(swatch(shade).center().x, swatch(shade).y1 + drop), font.centered());
        }
    }
}
