//! The scores, the Rogue's meter, the clue and the legend, beside or above the board.

use kurbo::{Point, Rect, Size};

use super::board::Picture;
use super::characters::{self, Character, Pose};
use super::figures::{self, Arch};
use super::layout::{CARD, LEGEND, SMALL_TYPE};
use super::palette::{self, BRASS, LEAD, MUTED, PANEL, ROGUE, TEXT};
use crate::engine::paint::{Color, Face, Font, Layer, Painter, Pen};
use crate::engine::ui::bar_fill;
use crate::engine::words::thousands;
use crate::games::garden::modes::forecast;
use crate::games::garden::rules::{PuzzleTerms, Shade, Side, View};
use crate::games::garden::words::puzzle::Concern;
use crate::games::garden::words::{cards as words, puzzle, threats};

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
            characters::draw(
                to,
                at(origin, PORTRAIT.inflate(6.0, 6.0)),
                Character::of(side, self.view),
                Pose::Standing,
            );
            for number in (1..=3).filter(|_| self.view.puzzle.is_none()) {
                let place =
                    Rect::from_origin_size((TEXT_RIGHT - 73.0 + 19.0 * f64::from(number), 7.0), (18.0, 18.0));
                figures::portal_pip(to, at(origin, place), side, number <= self.view.figure(side).portals);
            }
        }
        if let Some(terms) = self.view.puzzle {
            to.within(Layer::placed(rogue, scale), |to| {
                concern_card(to, odds_of, Concern::of(self.view, terms))
            });
            match Concern::of(self.view, terms) {
                Concern::Rogue(_) => figures::rogue(to, at(rogue, PORTRAIT.inflate(3.0, 3.0))),
                Concern::Slide(_) => self.pane(to, at(rogue, PORTRAIT), Shade::BLACK),
                Concern::FoesPortal => figures::arch(to, at(rogue, PORTRAIT), Side::Foe, 0, Arch::Next),
            }
            return to.within(Layer::placed(clue, scale), |to| turns_left(to, self.view, terms));
        }
        let meter =
            if self.view.duel.is_some() && self.view.outcome.is_none() { duel_meters } else { rogue_meter };
        to.within(Layer::placed(rogue, scale), |to| meter(to, odds_of));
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
        plate(to, CARD, (view.two_players && view.mover == side && view.outcome.is_none()).then_some(color));
        // A person's name may be long enough to run into the portals' pips.
        let name_font =
            Font { color, ..HEADLINE }.fitting(TEXT_WIDTH - if view.company.is_some() { 57.0 } else { 0.0 });
        to.text(words::name(view, side), Point::new(TEXT_LEFT, 17.0), name_font);
        if !forecast::do_points_matter(view) {
            return to.text(puzzle::standing(side), Point::new(TEXT_LEFT, 40.0), SMALL);
        }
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
        three_lines(to, &words::clue_card(self.view));
    }
}

fn three_lines(to: &mut dyn Painter, lines: &[String; 3]) {
    for (line, (y, font)) in lines.iter().zip([(15.0, HEADLINE), (32.0, SMALL), (47.0, SMALL)]) {
        to.text(line, Point::new(TEXT_LEFT, y), font);
    }
}

fn meter_bar(to: &mut dyn Painter, track: Rect, share: f64, color: Color) {
    let radius = track.height() / 2.0;
    to.fill(&track.to_rounded_rect(radius), LEAD);
    to.fill(&bar_fill(track, share).to_rounded_rect(radius), color);
}

fn concern_card(to: &mut dyn Painter, view: &View, concern: Concern) {
    plate(to, CARD, concern.is_pressing(view).then_some(ROGUE));
    three_lines(to, &concern.lines(view));
}

/// A lamp for each turn, which goes out once it is played. Those within par are gold.
fn turns_left(to: &mut dyn Painter, view: &View, terms: PuzzleTerms) {
    plate(to, CARD, None);
    let [left, par] = puzzle::turns_card(view, terms);
    to.text(&left, Point::new(12.0, 17.0), HEADLINE.fitting(104.0));
    to.text(&par, Point::new(TEXT_RIGHT, 17.0), Font { color: BRASS, ..SMALL }.right().fitting(64.0));
    for turn in 1..=terms.last_turn() {
        let center = Point::new(-6.0 + 29.0 * f64::from(turn), 42.0);
        let color = if turn <= terms.par { BRASS } else { MUTED };
        let is_left = turn >= view.turn && view.outcome.is_none() || turn > view.turn;
        to.disc(center, 11.0, if is_left { color } else { LEAD });
        if turn == view.turn {
            to.ring(center, 12.5, Pen::new(TEXT, 1.5));
        }
        let font = Font { color: if is_left { LEAD } else { MUTED }, ..HEADLINE };
        to.text(&turn.to_string(), center, font.centered().fitting(18.0));
    }
}

/// One meter for each side's points, which call the Rogue against the other.
fn duel_meters(to: &mut dyn Painter, view: &View) {
    plate(to, CARD, view.is_hunted(view.mover).then_some(ROGUE));
    for (prey, top) in [(Side::Keeper, 0.0), (Side::Foe, 27.0)] {
        let is_hunted = view.is_hunted(prey);
        let font = Font { color: palette::alarm(is_hunted), bold: is_hunted, ..SMALL };
        to.text(&threats::meter(view, prey), Point::new(TEXT_LEFT, top + 13.0), font);
        let points_left = if is_hunted { 0 } else { view.points_to_call(prey.other()) };
        let share = 1.0 - f64::from(points_left) / f64::from(view.tuning.rogue_every);
        let color = if is_hunted { ROGUE } else { palette::side(prey.other()) };
        meter_bar(to, Rect::new(TEXT_LEFT, top + 22.0, TEXT_RIGHT, top + 27.0), share, color);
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

    let points_left = if view.rogue_called { 0 } else { view.points_to_call(Side::Foe) };
    let track = Rect::new(TEXT_LEFT, 27.0, TEXT_RIGHT - 52.0, 34.0);
    let share = 1.0 - f64::from(points_left) / f64::from(view.tuning.rogue_every);
    meter_bar(to, track, share, if view.rogue_is_near() { ROGUE } else { ROGUE.mix(PANEL, 0.3) });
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
    for (side, right, drop) in
        [(Side::Keeper, if view.duel.is_some() { 138.0 } else { 158.0 }, 9.0), (Side::Foe, 186.0, 22.0)]
    {
        let font = Font { color: palette::side(side), ..font };
        to.text(words::short_name(view, side), Point::new(right, 14.0), font.right().fitting(44.0));
        for shade in Shade::BLACK.0..=Shade::WHITE.0 {
            let points = side.points(Shade(shade)).map_or("×".into(), |points| points.to_string());
            to.text(&points, Point::new(swatch(shade).center().x, swatch(shade).y1 + drop), font.centered());
        }
    }
}
