//! The gauges of a Descent or a Skirmish: how a player stands at the left, and what they aim for at the right.

use std::f64::consts::TAU;

use kurbo::{Point, Rect, Vec2};

use super::layout::{GAUGES, MARGIN, SCORES_WIDTH, scale};
use super::style::{INK, LADDER, LIT, PENCIL, RED, lettering, scrap, seat_color};
use super::viewport::Viewport;
use super::{emblems, status};
use crate::engine::paint::{Color, Layer, Painter, Pen, polyline};
use crate::engine::ui::{bar_fill, square};
use crate::engine::words::counted;
use crate::games::stickster::modes::skirmish::winning_score;
use crate::games::stickster::modes::{DIVE_RECHARGE, MAX_ANGER};
use crate::games::stickster::rules::{ChaseMode, ChaseView, PenKind, ThingKind, Trick, View};
use crate::games::stickster::words::{self, chase as labels, pens, tricks};

const PADDING: f64 = 8.0;
const RIGHT: f64 = SCORES_WIDTH - PADDING;
/// The room that the lives have, and his anger.
const LIVES_WIDTH: f64 = 48.0;
const ANGER_WIDTH: f64 = 56.0;
const LIFE_SIDE: f64 = 15.0;
const GOAL_HEIGHT: f64 = 42.0;
const BAR: Rect = Rect::new(PADDING, 31.0, RIGHT, 37.0);
/// Of the rows under the goal.
const ROW_HEIGHT: f64 = 22.0;
const HELD_ROW_HEIGHT: f64 = 34.0;
const RING_SEGMENTS: u8 = 32;

pub fn own(to: &mut dyn Painter, viewport: &Viewport, view: &View, chase: &ChaseView) {
    to.within(Layer::placed(Point::new(MARGIN, MARGIN), scale(viewport)), |to| {
        scrap(to, GAUGES.to_rect());
        let left = Point::new(PADDING, 15.0);
        let right = Point::new(GAUGES.width - PADDING, 15.0);
        if chase.mode == ChaseMode::Descent && !view.is_out_of_time() {
            to.text(&labels::page(view), left, lettering(18.0, INK).fitting(78.0));
        } else {
            to.text(&words::timer(view), left, lettering(21.0, status::timer_color(view)));
        }
        match chase.mode {
            ChaseMode::Descent => lives(to, right, chase.lives),
            ChaseMode::Skirmish if chase.trick == Trick::Footprints => {}
            ChaseMode::Skirmish => {
                to.text(tricks::title(chase.trick), right, lettering(14.0, RED).right().fitting(96.0));
            }
        }
        match view.stickster.filter(|_| view.is_monster()) {
            Some(him) => health(to, f64::from(him.health) / f64::from(him.full_health.max(1))),
            None => status::gun(to, view),
        }
        match chase.anger {
            _ if view.is_monster() => status::reading(to, view, labels::LAST_NOISE),
            0 => status::reading(to, view, words::STICKSTER),
            level => {
                status::reading(to, view, labels::ANGER);
                anger(to, level);
            }
        }
    });
}

fn lives(to: &mut dyn Painter, right: Point, count: u8) {
    if count == 0 {
        return to.text(labels::LAST_LIFE, right, lettering(14.0, RED).right());
    }
    let pitch = (LIVES_WIDTH / f64::from(count)).min(LIFE_SIDE + 1.0);
    for life in 0..count {
        let center = right - Vec2::new(LIFE_SIDE / 2.0 + pitch * f64::from(life), 0.0);
        emblems::life(to, square(center, LIFE_SIDE), RED);
    }
}

/// In place of the gun, for whoever plays him.
fn health(to: &mut dyn Painter, share: f64) {
    emblems::life(to, square(Point::new(17.0, 38.0), LIFE_SIDE), RED);
    bar(to, Rect::new(31.0, 33.0, RIGHT, 43.0), share, RED);
}

/// A zigzag in pencil, with a spike gone over in red for each level.
fn anger(to: &mut dyn Painter, level: u8) {
    let pitch = ANGER_WIDTH / f64::from(MAX_ANGER);
    let corner = |index: u8| {
        let height = if index.is_multiple_of(2) { 0.0 } else { 11.0 };
        Point::new(RIGHT - ANGER_WIDTH + pitch * f64::from(index) / 2.0, 68.0 - height)
    };
    for (spikes, pen) in [(MAX_ANGER, Pen::new(PENCIL.alpha(0.5), 0.8)), (level, Pen::new(RED, 2.6))] {
        to.stroke(&polyline((0..=2 * spikes.min(MAX_ANGER)).map(corner)), pen);
    }
}

fn bar(to: &mut dyn Painter, track: Rect, share: f64, color: Color) {
    to.fill(&bar_fill(track, share.clamp(0.0, 1.0)), color);
    to.stroke(&track, Pen::new(PENCIL, 1.0));
}

/// The goal, the points and the pens. On a touch screen the pen in hand has a button instead. Returns where it ends.
pub fn goal(to: &mut dyn Painter, viewport: &Viewport, view: &View, chase: &ChaseView, touch: bool) -> f64 {
    let scale = scale(viewport);
    let is_descent = chase.mode == ChaseMode::Descent;
    let passives: Vec<PenKind> = chase.pens.iter().copied().filter(|pen| !pen.is_held()).collect();
    let held = pens::in_hand(view).filter(|_| !touch);
    let has_goal = is_descent || view.par_to_match().is_some();
    let height_if = |is_shown: bool, height: f64| if is_shown { height } else { 0.0 };
    let points_top = height_if(has_goal, GOAL_HEIGHT);
    let passives_top = points_top + height_if(is_descent, ROW_HEIGHT - 5.0);
    let held_top = passives_top + height_if(!passives.is_empty(), ROW_HEIGHT + 2.0);
    let height = held_top + height_if(held.is_some(), HELD_ROW_HEIGHT);
    if height == 0.0 {
        return 0.0;
    }

    let corner = Point::new(viewport.bounds.x1 - MARGIN - SCORES_WIDTH * scale, MARGIN);
    to.within(Layer::placed(corner, scale), |to| {
        scrap(to, Rect::new(0.0, 0.0, SCORES_WIDTH, height + 2.0));
        if is_descent {
            page_goal(to, view, chase);
            let at = Point::new(RIGHT, points_top + 7.0);
            to.text(&counted(chase.points, "point"), at, lettering(15.0, PENCIL).right());
        } else if let Some(par) = view.par_to_match() {
            par_goal(to, view, par);
        }
        passive_pens(to, &passives, passives_top + 1.0 + ROW_HEIGHT / 2.0);
        if let Some(name) = held {
            let y = held_top + HELD_ROW_HEIGHT / 2.0;
            pen_in_hand(to, view, chase, Point::new(21.0, y), 14.0);
            to.text(name, Point::new(41.0, y), lettering(15.0, INK).fitting(66.0));
            to.text(&pens::readiness(chase.pen_wait), Point::new(RIGHT, y), lettering(14.0, PENCIL).right());
        }
    });
    MARGIN + (height + 2.0) * scale
}

fn page_goal(to: &mut dyn Painter, view: &View, chase: &ChaseView) {
    let icon = square(Point::new(19.0, 16.0), 24.0);
    let (text, color) = if chase.is_fight() {
        emblems::life(to, icon.inset(-2.0), INK);
        (labels::progress(chase), RED)
    } else if chase.done < chase.needed {
        emblems::thing(to, icon, ThingKind::Blot);
        (labels::progress(chase), seat_color(view.seat()))
    } else {
        emblems::thing(to, icon, ThingKind::Ladder);
        (labels::LADDER_IS_OPEN.into(), LADDER)
    };
    to.text(&text, Point::new(36.0, 16.0), lettering(20.0, INK).fitting(RIGHT - 36.0));
    bar(to, BAR, f64::from(chase.done) / f64::from(chase.needed.max(1)), color);
}

/// The bar is full at the par, and has a notch at the score that wins.
fn par_goal(to: &mut dyn Painter, view: &View, par: i32) {
    let share = |score: i32| f64::from(score) / f64::from(par.max(1));
    let score = view.own_score();
    to.text(&counted(score, "point"), Point::new(PADDING, 16.0), lettering(22.0, INK).fitting(88.0));
    let target = if score < winning_score(par) { labels::to_win(par) } else { labels::par(par) };
    to.text(&target, Point::new(RIGHT, 17.0), lettering(15.0, PENCIL).right());
    bar(to, BAR, share(score), seat_color(view.seat()));
    let notch = bar_fill(BAR, share(winning_score(par))).x1;
    to.line((notch, BAR.y0 - 3.0), (notch, BAR.y1 + 3.0), Pen::new(INK, 2.0));
}

/// A lone pen has room for its name.
fn passive_pens(to: &mut dyn Painter, passives: &[PenKind], y: f64) {
    let pitch = ((RIGHT - PADDING) / passives.len() as f64).min(ROW_HEIGHT + 2.0);
    for (index, &pen) in passives.iter().enumerate() {
        emblems::pen(to, square(Point::new(PADDING + pitch * (index as f64 + 0.5), y), ROW_HEIGHT), pen);
    }
    if let [only] = *passives {
        to.text(pens::title(only), Point::new(41.0, y), lettering(15.0, INK).fitting(RIGHT - 41.0));
    }
}

/// The pen, or his dive, in a ring that fills as it recharges.
pub fn pen_in_hand(to: &mut dyn Painter, view: &View, chase: &ChaseView, center: Point, radius: f64) {
    let pen = chase.pen_in_hand();
    let recharge = pen.and_then(PenKind::recharge).unwrap_or(DIVE_RECHARGE);
    let charged = 1.0 - f64::from(chase.pen_wait.min(recharge)) / f64::from(recharge);
    to.disc(center, radius, LIT.alpha(0.9));
    to.within(Layer::faded(if chase.pen_wait == 0 { 1.0 } else { 0.35 }), |to| match pen {
        Some(pen) => emblems::pen(to, square(center, radius * 1.4), pen),
        None => dive_arrow(to, center, radius / 2.0),
    });
    let on_ring = |segment: u8| {
        let turns = charged * f64::from(segment) / f64::from(RING_SEGMENTS) - 0.25;
        center + Vec2::from_angle(TAU * turns) * radius
    };
    to.ring(center, radius, Pen::new(PENCIL.alpha(0.5), 1.0));
    to.stroke(&polyline((0..=RING_SEGMENTS).map(on_ring)), Pen::new(seat_color(view.seat()), radius / 7.0));
}

fn dive_arrow(to: &mut dyn Painter, center: Point, reach: f64) {
    let corners = [(0.0, -1.0), (0.0, 1.0), (-0.8, 0.2), (0.0, 1.0), (0.8, 0.2)];
    to.stroke(
        &polyline(corners.map(|corner| center + Vec2::from(corner) * reach)),
        Pen::new(RED, reach / 3.0),
    );
}
