//! Words on strips of paper: messages, captions, headlines and names.

use kurbo::{Point, Rect, Vec2};

use super::effects::Line;
use super::layout::{MARGIN, scale};
use super::style::{INK, LETTER_WIDTH, LIT, lettering, seat_color};
use super::viewport::{Viewport, position};
use crate::engine::paint::{Font, Painter};
use crate::engine::ui::wrapped;
use crate::games::stickster::rules::{Life, View};
use crate::games::stickster::words;

/// As shares of the type's size.
const STRIP_HEIGHT: f64 = 1.2;
const LINE_SPACING: f64 = 1.28;
const MIN_LETTERS_PER_LINE: f64 = 8.0;
const MAX_LETTERS_PER_LINE: f64 = 52.0;
/// On a canvas wider than this, messages and captions stand side by side.
const SIDE_BY_SIDE_WIDTH: f64 = 700.0;
/// Of each kind, on a phone that is on its side.
const MAX_LINES_BETWEEN_STICKS: usize = 2;
/// In tiles above the figure.
const HEADLINE_HEIGHT: f64 = 3.4;
const NAME_HEIGHT: f64 = 0.85;
/// In tiles above the middle of the action. Any higher, the headline would be under a phone's gauges.
const MAX_HEADLINE_HEIGHT: f64 = 4.6;

/// As a share of the type's size. Other scripts are set in the device's fonts, which are wider.
fn letter_width(letter: char) -> f64 {
    match letter {
        ..='\u{24f}' | '\u{2000}'..='\u{206f}' => LETTER_WIDTH,
        '\u{250}'..='\u{10ff}' => 0.6,
        _ => 1.0,
    }
}

fn strip_width(text: &str, size: f64) -> f64 {
    size * (text.chars().map(letter_width).sum::<f64>() + 1.0)
}

/// One line, centred on `at` but kept on the canvas.
fn strip(to: &mut dyn Painter, viewport: &Viewport, text: &str, at: Point, font: Font) {
    let width = strip_width(text, font.size).min(viewport.bounds.width() - 2.0 * MARGIN);
    let x = at.x.min(viewport.bounds.x1 - MARGIN - width / 2.0).max(MARGIN + width / 2.0);
    let rect = Rect::from_center_size((x, at.y), (width, font.size * STRIP_HEIGHT));
    to.fill(&rect, LIT.alpha(0.92));
    to.text(text, rect.center(), font.centered().fitting((width - font.size * LETTER_WIDTH).max(1.0)));
}

/// Messages gather at the bottom left, and captions at the bottom right, or above them on a narrow canvas.
/// `clear_of_thumbs` is set on a touch screen.
pub fn lines(
    to: &mut dyn Painter,
    viewport: &Viewport,
    messages: &[Line],
    captions: &[Line],
    clear_of_thumbs: Option<Rect>,
) {
    let bounds = viewport.bounds;
    let area = clear_of_thumbs.unwrap_or(bounds);
    let is_between_sticks = area.x0 > bounds.x0;
    let size = 15.0 * scale(viewport);
    let width = if is_between_sticks { bounds.width() } else { area.width() };
    let letters = (width - 4.0 * MARGIN) / (size * LETTER_WIDTH);
    let letters = letters.clamp(MIN_LETTERS_PER_LINE, MAX_LETTERS_PER_LINE) as usize;
    let max_lines = if is_between_sticks { MAX_LINES_BETWEEN_STICKS } else { usize::MAX };

    let bottom = area.y1 - size;
    let mut y = bottom;
    for (lines, side) in [(messages, -1.0), (captions, 1.0)] {
        if bounds.width() > SIDE_BY_SIDE_WIDTH {
            y = bottom;
        }
        for line in lines.iter().rev().take(max_lines) {
            for part in wrapped(&line.text, letters).iter().rev() {
                let x = area.center().x + side * (area.width() - strip_width(part, size)) / 2.0;
                strip(to, viewport, part, Point::new(x, y), lettering(size, line.color));
                y -= size * LINE_SPACING;
            }
        }
    }
}

/// Above the player's head: what they have just done or suffered, and the wait after a death.
pub fn headline(to: &mut dyn Painter, viewport: &Viewport, view: &View, headline: Option<&Line>) {
    let size = 22.0 * scale(viewport);
    // It keeps to the side that he is not on.
    let is_he_above = view.stickster.is_some_and(|him| him.body.at.y > view.me.at.y);
    let has_room_below = viewport.player.y < viewport.center.y + viewport.tile / 2.0;
    let height = if is_he_above && has_room_below { -HEADLINE_HEIGHT } else { HEADLINE_HEIGHT };
    let highest = viewport.center.y - viewport.tile * MAX_HEADLINE_HEIGHT;
    let at = Point::new(viewport.center.x, (viewport.player.y - viewport.tile * height).max(highest));
    if let Life::Dead(_) = view.me.life {
        to.fill(&viewport.bounds, INK.alpha(0.3));
    }
    if let Some(wait) = words::news::wait(view) {
        let below = at + Vec2::new(0.0, size * STRIP_HEIGHT);
        strip(to, viewport, &wait, below, lettering(size * 0.8, INK));
    }
    if let Some(line) = headline {
        strip(to, viewport, &line.text, at, lettering(size, line.color));
    }
}

/// Over the heads of the other players.
pub fn names(to: &mut dyn Painter, viewport: &Viewport, view: &View, time: f64) {
    let size = 15.0 * scale(viewport).max(1.0);
    for figure in &view.figures {
        let above = viewport.at(position(&figure.body, time) + Vec2::new(0.0, NAME_HEIGHT));
        strip(to, viewport, &words::name(view, figure.seat), above, lettering(size, seat_color(figure.seat)));
    }
}
