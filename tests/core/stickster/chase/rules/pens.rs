//! Each pen, beside the same play without it.

use curio::games::stickster::rules::{PenKind, Stance, ThingKind, Way};

use crate::stickster::at;
use crate::stickster::chase::{Page, Run};
use crate::test;

/// What comes of a line of play with the pen, and without it.
fn compare<T>(pen: PenKind, page: impl Fn() -> Page, line: &str, outcome: impl Fn(&Run) -> T) -> (T, T) {
    (outcome(page().pen(pen).play().play(line)), outcome(page().play().play(line)))
}

fn target(rows: &'static [&str]) -> impl Fn() -> Page {
    || Page::descent(rows).frozen()
}

fn health(run: &Run) -> u8 {
    run.him().health
}

fn is_alive(run: &Run) -> bool {
    run.me().is_alive()
}

#[test]
fn he_stops_to_eat_a_decoy() {
    let page = || Page::descent(&["...@...S"]);
    let stance = |run: &Run| run.him().stance;
    assert_eq!(compare(PenKind::Decoy, page, "o+1wwwo40", stance), (Stance::Feeding, Stance::Charging));
}

#[test]
fn a_ruler_draws_a_wall_behind_that_fades() {
    let is_open = |run: &Run| run.is_floor(at(4, 4));
    assert_eq!(compare(PenKind::Ruler, || Page::descent(&[".@."]), "o+", is_open), (false, true));
    assert_eq!(compare(PenKind::Ruler, || Page::descent(&[".@."]), "o+361", is_open), (true, true));
}

#[test]
fn a_ruler_buries_nothing_and_a_use_that_fails_costs_no_wait() {
    let mut run = Page::descent(&["b@."]).pen(PenKind::Ruler).play();
    assert!(run.play("o+").is_floor(at(4, 4)));
    assert_eq!(run.view().chase.unwrap().pen_wait, 0);
}

#[test]
fn an_eraser_opens_one_wall_and_must_then_recharge() {
    let place = |run: &Run| run.me().body.at.x;
    assert_eq!(compare(PenKind::Eraser, || Page::descent(&["@#.#."]), "o+eeo+ee", place), (6, 4));
}

#[test]
fn a_rollerball_shortens_strides() {
    let place = |run: &Run| run.me().body.at.x;
    assert_eq!(compare(PenKind::Rollerball, || Page::descent(&["@....."]), "o+1e9e9e9e9", place), (8, 6));
}

#[test]
fn invisible_ink_walks_through_him() {
    let outcome = |run: &Run| (is_alive(run), run.me().body.at.x);
    let page = || Page::descent(&["@.S....."]);
    assert_eq!(compare(PenKind::InvisibleInk, page, "o+1eeeeeee", outcome), ((true, 11), (false, 5)));
}

#[test]
fn a_pin_holds_him() {
    let page = || Page::descent(&["..@...S"]);
    assert_eq!(compare(PenKind::Pin, page, "o+1wwo150", is_alive), (true, false));
}

#[test]
fn a_ricochet_turns_a_corner() {
    assert_eq!(compare(PenKind::Ricochet, target(&["###S", "###.", "@..."]), "o!30", health), (4, 6));
}

#[test]
fn blotting_paper_dries_prints() {
    let prints = |run: &Run| run.chase().prints.len();
    assert_eq!(compare(PenKind::Blotter, || Page::descent(&["@.."]), "eeo90", prints), (0, 2));
}

#[test]
fn a_fountain_pen_draws_dots_from_a_blot() {
    let page = || Page::descent(&["@b"]).me(|me| me.dots = 1);
    assert_eq!(compare(PenKind::Fountain, page, "e", |run| run.me().dots), (3, 1));
}

#[test]
fn a_felt_tip_is_unheard_and_does_not_anger_him() {
    let outcome = |run: &Run| (run.chase().last_noise.is_some(), run.chase().anger);
    assert_eq!(compare(PenKind::FeltTip, target(&["@..S"]), "o!o!o!", outcome), ((false, 0), (true, 1)));
}

#[test]
fn a_marker_stuns_him_for_long_enough_to_slip_past() {
    let place = |run: &Run| run.me().body.at.x;
    assert_eq!(compare(PenKind::Marker, || Page::descent(&["@S.."]), "o!1ee", place), (6, 4));
}

#[test]
fn a_red_pen_kills_with_one_dot_unless_he_has_seen_someone() {
    assert_eq!(compare(PenKind::RedPen, target(&["@..S"]), "o!", health), (0, 4));
    assert_eq!(compare(PenKind::RedPen, || Page::descent(&["@..S"]), "o2o!", health), (4, 4));
}

#[test]
fn a_highlighter_shows_him_through_a_wall() {
    let is_seen = |run: &Run| run.view().stickster.is_some();
    assert_eq!(compare(PenKind::Highlighter, target(&["@#S"]), "o", is_seen), (true, false));
}

#[test]
fn a_brush_gathers_from_afar_and_gets_its_dot_back() {
    let outcome = |run: &Run| (run.chase().done, run.me().dots);
    assert_eq!(compare(PenKind::Brush, || Page::descent(&["@..b"]), "o!", outcome), ((1, 6), (0, 5)));
}

#[test]
fn carbon_paper_fires_backward_too() {
    let outcome = |run: &Run| (health(run), run.me().dots, run.me().facing);
    let expected = ((4, 5, Way::E), (6, 5, Way::E));
    assert_eq!(compare(PenKind::Carbon, target(&["S..@."]), "o!", outcome), expected);
}

#[test]
fn a_dip_pen_leaves_an_inkwell_where_he_died() {
    let has_inkwell = |run: &Run| run.chase().lies_at(ThingKind::Inkwell, at(7, 4));
    assert_eq!(compare(PenKind::DipPen, target(&["@..S"]), "o!o!o!", has_inkwell), (true, false));
}

#[test]
fn a_stun_in_mid_charge_does_not_make_the_next_hit_an_ambush() {
    let mut run = Page::descent(&["@..S"]).pen(PenKind::Marker).pen(PenKind::RedPen).play();
    assert_eq!(health(run.play("o2o!o!")), 2);
}

#[test]
fn a_drawn_wall_that_is_shot_down_is_gone() {
    let mut run = Page::descent(&["..@."]).pen(PenKind::Ruler).play();
    assert!(run.play("o+").chase().lies_at(ThingKind::DrawnWall, at(5, 4)));
    assert!(!run.play("W!W!W!W!W!").chase().lies_at(ThingKind::DrawnWall, at(5, 4)));
}

#[test]
fn a_dip_pen_and_a_felt_tip_do_nothing_for_the_second_kill() {
    let mut page = target(&["@..S"])().pen(PenKind::DipPen).pen(PenKind::FeltTip);
    page.0.slain = 1;
    let mut run = page.play();
    assert_eq!((run.play("o!o!o!").chase().anger, run.chase().things.len()), (1, 0));
}
