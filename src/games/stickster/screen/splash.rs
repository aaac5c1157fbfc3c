//! The screen between rounds, with the winner and everyone's tally.

use std::f64::consts::TAU;

use kurbo::{Point, Rect, Vec2};

use super::figures;
use super::layout::MAX_SCORE_ROWS;
use super::style::{INK, PENCIL, RED, lettering, scrap, seat_color};
use super::viewport::{Viewport, point_of};
use crate::engine::Seat;
use crate::engine::paint::{Color, Layer, Painter, polygon, rgb};
use crate::games::stickster::modes::skirmish::winning_score;
use crate::games::stickster::rules::{Body, ChaseMode, Figure, Location, SIDE, TICKS_PER_SECOND, View, Way};
use crate::games::stickster::words::{self, endings, summary};

const WIDTH: f64 = 400.0;
/// Without its rows.
const BASE_HEIGHT: f64 = 196.0;
const ROW_HEIGHT: f64 = 21.0;
const GAP: f64 = 16.0;
const MAX_USUAL_SCALE: f64 = 1.6;
const PORTRAIT_TILE: f64 = 44.0;
const HIGHLIGHTER: Color = rgb(0xfff3a3);

/// The ending's dialog, as the shell's styles size it.
const DIALOG_WIDTH_SHARE: f64 = 0.28;
const MIN_DIALOG_WIDTH: f64 = 290.0;
const MAX_DIALOG_WIDTH: f64 = 400.0;
const DIALOG_HEIGHT: f64 = 330.0;

/// What the ending's dialog leaves free: it stands at the right, or at the foot.
fn beside_dialog(Rect { x1: width, y1: height, .. }: Rect) -> Rect {
    if width > height {
        let dialog = (width * DIALOG_WIDTH_SHARE).clamp(MIN_DIALOG_WIDTH, MAX_DIALOG_WIDTH);
        Rect::new(0.0, 0.0, (width - dialog - GAP).max(width / 2.0), height)
    } else {
        Rect::new(0.0, 0.0, width, (height - DIALOG_HEIGHT).max(height / 3.0))
    }
}

pub fn draw(to: &mut dyn Painter, viewport: &Viewport, view: &View, with_dialog: bool, is_in_room: bool) {
    let height = BASE_HEIGHT + ROW_HEIGHT * view.roster.len().min(MAX_SCORE_ROWS) as f64;
    // With two screens, the dialog stands over the second.
    let area = if with_dialog && view.screens < 2 { beside_dialog(viewport.bounds) } else { viewport.bounds };
    let largest = (area.width() / (WIDTH + GAP)).min(area.height() / (height + GAP));
    let scale = viewport.text_scale.grow(largest.min(MAX_USUAL_SCALE), largest);
    let corner = Point::new(area.center().x - WIDTH * scale / 2.0, area.center().y - height * scale / 2.0);
    to.within(Layer::placed(corner, scale), |to| {
        scrap(to, Rect::new(0.0, 0.0, WIDTH, height));
        header(to, view, is_in_room);
        table(to, view);
    });
    portrait(to, view, corner, scale);
}

/// A Descent is won by everyone, and so by this player.
pub fn winner(view: &View) -> Option<Seat> {
    match (&view.chase, view.par_to_match()) {
        (Some(chase), _) if chase.mode == ChaseMode::Descent => chase.is_won.then(|| view.seat()),
        (_, Some(par)) => (view.own_score() >= winning_score(par)).then(|| view.seat()),
        _ => view.leader().map(|row| row.seat),
    }
}

fn header(to: &mut dyn Painter, view: &View, is_in_room: bool) {
    let color = winner(view).map_or(INK, seat_color);
    let seconds = view.tuning.round_with_splash().saturating_sub(view.now).div_ceil(TICKS_PER_SECOND);
    let next = match view.chase.as_ref().map(|chase| endings::total(view, chase)) {
        None => summary::next_round_in(seconds),
        Some(total) if is_in_room => endings::lobby_in(&total, seconds),
        Some(total) => total,
    };
    to.text(summary::TITLE, Point::new(130.0, 38.0), lettering(22.0, RED));
    to.text(&endings::result(view), Point::new(130.0, 68.0), lettering(28.0, color).fitting(258.0));
    to.text(&next, Point::new(130.0, 97.0), lettering(15.0, PENCIL).fitting(258.0));
}

fn table(to: &mut dyn Painter, view: &View) {
    for (y, headings) in [142.0, 155.0].into_iter().zip(endings::columns(view)) {
        table_row(to, y, "", &headings, PENCIL);
    }
    for (line, (rank, row)) in (0..).zip(view.standings().take(MAX_SCORE_ROWS)) {
        let y = 177.0 + ROW_HEIGHT * f64::from(line);
        if winner(view) == Some(row.seat) {
            to.fill(&Rect::new(8.0, y - 10.0, WIDTH - 8.0, y + 10.0), HIGHLIGHTER);
        }
        let cells = summary::cells(view, row.score, &row.tally.unwrap_or_default());
        table_row(to, y, &words::ranked_name(view, rank, row), &cells, seat_color(row.seat));
    }
}

fn table_row(to: &mut dyn Painter, y: f64, name: &str, cells: &[impl AsRef<str>], color: Color) {
    to.text(name, Point::new(14.0, y), lettering(15.0, color).fitting(112.0));
    for (column, cell) in (0..).zip(cells) {
        let at = Point::new(152.0 + 44.0 * f64::from(column), y);
        to.text(cell.as_ref(), at, lettering(14.0, color).centered().fitting(42.0));
    }
}

/// The player if they have won, or else him. It is drawn as a figure in the northwest corner of a maze.
fn portrait(to: &mut dyn Painter, view: &View, corner: Point, scale: f64) {
    let side = f64::from(SIDE) * PORTRAIT_TILE * scale;
    let viewport = Viewport::overview(Rect::from_origin_size(corner, (side, side)));
    let location = Location::new(2, SIDE - 1, 1);
    let center = viewport.at(point_of(location));
    let seat = view.seat();
    if winner(view) == Some(seat) && !view.is_spectator && !view.is_monster() {
        let body = Body::standing(location, 0);
        let winner = Figure { seat, body, facing: Way::Ne, shielded: false, seized: false };
        gold_star(to, center, 58.0 * scale);
        figures::figure(to, &viewport.zoomed(center, 1.45), &winner, 1.0);
    } else {
        // Any larger, and his claws would reach the title.
        figures::stickster(to, &viewport.zoomed(center, 0.68), &figures::looming(location), 0.0, true);
    }
}

fn gold_star(to: &mut dyn Painter, center: Point, radius: f64) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.62 };
        center + Vec2::from_angle(TAU * (f64::from(index) / 10.0 - 0.25)) * reach
    };
    to.fill(&polygon((0..10).map(corner)), rgb(0xffd84d));
}
