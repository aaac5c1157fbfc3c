//! The sheet between two pages: the pens on offer, and a warning of his next trick.

use kurbo::{Point, Rect, Vec2};

use super::emblems;
use super::picker::Picker;
use super::style::{INK, LETTER_WIDTH, LIT, PENCIL, RED, lettering, scrap, seat_color};
use crate::engine::Frame;
use crate::engine::paint::{Color, Layer, Painter, Pen, ease_out, rgb};
use crate::engine::ui::Typesetting;
use crate::engine::ui::square;
use crate::games::stickster::rules::{ChaseView, PenKind, Picking, View};
use crate::games::stickster::words::{pens, tricks};

const CARD_TEXT: Typesetting = Typesetting { letter_width: LETTER_WIDTH, line_spacing: 1.1, sinking: 0.5 };
const LARGEST: Vec2 = Vec2::new(820.0, 560.0);
/// Cards that lie one above another may take this much height.
const TALLEST_COLUMN: f64 = 680.0;
/// On a sheet that is narrower than this, the cards lie one above another.
const MIN_WIDTH_FOR_A_ROW: f64 = 520.0;
/// Shares of the sheet's height.
const HEADING_SHARE: f64 = 0.13;
const WARNING_SHARE: f64 = 0.2;
const GAP_SHARE: f64 = 0.022;
/// A card's words are at most this large, at the usual Text size.
const LARGEST_TYPE: f64 = 21.0;
const DEALING_TICKS: f64 = 14.0;
const MARKED: Color = rgb(0xfff3a3);
/// His vignette stands still at this tick, under reduced motion.
const STILL_TICK: f64 = 90.0;

/// Where the parts of the sheet lie.
pub struct Spread {
    heading: Rect,
    cards: Rect,
    warning: Rect,
    gap: f64,
    type_size: f64,
}

impl Spread {
    pub fn of(frame: &Frame) -> Self {
        let gap = frame.height.min(LARGEST.y) * GAP_SHARE;
        let fitted = |largest: f64, side: f64| frame.text_scale.grow(largest, side).min(side) - 2.0 * gap;
        let width = fitted(LARGEST.x, frame.width);
        let tallest = if width < MIN_WIDTH_FOR_A_ROW { TALLEST_COLUMN } else { LARGEST.y };
        let size = (width, fitted(tallest, frame.height));
        let sheet = Rect::from_center_size(frame.bounds().center(), size);
        let heading = Rect { y1: sheet.y0 + sheet.height() * HEADING_SHARE, ..sheet };
        let warning = Rect { y0: sheet.y1 - sheet.height() * WARNING_SHARE, ..sheet };
        let cards = Rect { y0: heading.y1 + gap, y1: warning.y0 - gap, ..sheet };
        Self { heading, cards, warning, gap, type_size: frame.text_scale.grow(LARGEST_TYPE, f64::MAX) }
    }

    fn card(&self, index: usize, count: usize) -> Rect {
        let Rect { x0, y0, x1, y1 } = self.cards;
        let part = |from: f64, to: f64| {
            let pitch = (to - from + self.gap) / count as f64;
            let start = from + pitch * index as f64;
            (start, start + pitch - self.gap)
        };
        if self.cards.width() >= MIN_WIDTH_FOR_A_ROW {
            let (x0, x1) = part(x0, x1);
            Rect { x0, y0, x1, y1 }
        } else {
            let (y0, y1) = part(y0, y1);
            Rect { x0, y0, x1, y1 }
        }
    }

    pub fn card_at(&self, point: Point, count: usize) -> Option<usize> {
        (0..count).find(|&index| self.card(index, count).contains(point))
    }
}

pub fn draw(
    to: &mut dyn Painter,
    frame: &Frame,
    view: &View,
    chase: &ChaseView,
    picking: &Picking,
    picker: &Picker,
) {
    let spread = Spread::of(frame);
    let time = if frame.reduced_motion { STILL_TICK } else { f64::from(picker.age) + frame.blend };
    // The page that is left behind lies dark, so that the heading needs no scrap, and is not taken for a card.
    to.fill(&frame.bounds(), INK.alpha(0.75));
    heading(to, spread.heading, &pens::pick_heading(view), &pens::pick_progress(view, chase, picking));
    let dealt = ease_out(time / DEALING_TICKS);
    for (index, &pen) in view.offer.iter().enumerate() {
        let area = spread.card(index, view.offer.len()) + Vec2::new(0.0, (1.0 - dealt) * 4.0 * spread.gap);
        let mark = (picker.marked == Some(index)).then(|| seat_color(view.seat()));
        let color = if pens::displaced(chase, pen).is_some() { RED } else { PENCIL };
        to.within(Layer::faded(dealt), |to| {
            card(to, &spread, area, pen, mark, (&pens::manner(chase, pen), color));
        });
    }
    if let Some(&pen) = chase.pens.last().filter(|_| view.offer.is_empty()) {
        card(to, &spread, spread.card(1, 3), pen, Some(seat_color(view.seat())), (pens::TAKEN, PENCIL));
    }
    warning(to, &spread, view, chase, time);
}

/// A band across an area, between two shares of its height.
fn band(area: Rect, from: f64, to: f64) -> Rect {
    Rect { y0: area.y0 + area.height() * from, y1: area.y0 + area.height() * to, ..area }
}

fn heading(to: &mut dyn Painter, area: Rect, title: &str, progress: &str) {
    CARD_TEXT.draw(to, title, band(area, 0.0, 0.6), lettering(area.height(), LIT).centered());
    CARD_TEXT.draw(
        to,
        progress,
        band(area, 0.6, 1.0),
        lettering(LARGEST_TYPE.max(area.height() / 4.0), LIT).centered(),
    );
}

/// The icon stands above the words on a tall card, and beside them on a wide one.
fn card(
    to: &mut dyn Painter,
    spread: &Spread,
    area: Rect,
    pen: PenKind,
    mark: Option<Color>,
    foot: (&str, Color),
) {
    scrap(to, area);
    if let Some(color) = mark {
        to.fill(&area, MARKED);
        to.stroke(&area, Pen::new(color, 5.0));
    }
    let inner = area.inset(-area.size().min_side() * 0.06);
    let is_tall = area.width() < 1.5 * area.height();
    let (icon, words) = if is_tall {
        (band(inner, 0.0, 0.4), band(inner, 0.42, 1.0))
    } else {
        let side = inner.height().min(inner.width() / 4.0);
        let icon = Rect { x1: inner.x0 + side, ..inner };
        (icon, Rect { x0: icon.x1 + spread.gap, ..inner })
    };
    let font = |times: f64, color| {
        let font = lettering(spread.type_size * times, color);
        if is_tall { font.centered() } else { font }
    };
    emblems::pen(to, square(icon.center(), icon.size().min_side()), pen);
    CARD_TEXT.draw(to, pens::title(pen), band(words, 0.0, 0.32), font(1.5, INK));
    CARD_TEXT.draw(to, pens::effect(pen), band(words, 0.32, 0.76), font(1.0, INK));
    CARD_TEXT.draw(to, foot.0, band(words, 0.76, 1.0), font(0.85, foot.1));
}

fn warning(to: &mut dyn Painter, spread: &Spread, view: &View, chase: &ChaseView, time: f64) {
    scrap(to, spread.warning);
    let inner = spread.warning.inset(-spread.warning.height() * 0.06);
    let width = (inner.height() * 1.5).min(inner.width() / 3.0);
    let picture = Rect::from_center_size((inner.x0 + width / 2.0, inner.center().y), (width, width / 1.5));
    let words = Rect { x0: picture.x1 + spread.gap, ..inner };
    to.within(Layer::clipped(picture), |to| emblems::trick(to, picture, chase.trick, time));
    let title = tricks::coming(view.floor, chase.trick);
    CARD_TEXT.draw(to, &title, band(words, 0.0, 0.38), lettering(spread.type_size * 1.25, RED));
    CARD_TEXT.draw(
        to,
        &tricks::explained(chase.trick),
        band(words, 0.38, 1.0),
        lettering(spread.type_size, INK),
    );
}
