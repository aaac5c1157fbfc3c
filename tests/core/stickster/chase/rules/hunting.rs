//! How he finds a player, and how he is lost.

use curio::games::stickster::modes::RISING_TICKS;
use curio::games::stickster::rules::{Stance, Way};

use crate::stickster::chase::{Page, Run};
use crate::stickster::{at, fire};
use crate::test;

fn stride_ticks(run: &Run) -> u32 {
    run.him().body.arrives - run.him().body.set_out
}

/// The tiles that he enters, in order.
fn his_way(run: &mut Run, strides: usize) -> Vec<(i32, i32)> {
    let next_tile = |_| {
        let last = run.him().body.at;
        run.until(|run| run.him().body.at != last);
        (run.him().body.at.x, run.him().body.at.y)
    };
    (0..strides).map(next_tile).collect()
}

#[test]
fn he_rears_on_sight_and_then_outruns_a_player() {
    let mut run = Page::descent(&["@......S"]).play();
    assert_eq!(run.wait(1).him().stance, Stance::Rearing);
    assert_eq!(run.until(|run| run.him().stance == Stance::Charging), 41);
    assert_eq!(stride_ticks(&run), 12);
    run.until(|run| !run.me().is_alive());
}

#[test]
fn he_does_not_see_what_is_behind_him() {
    let mut run = Page::descent(&["b......S..@"]).play();
    assert_eq!(run.wait(60).him().stance, Stance::Tracking);
    assert!(run.view().stickster.is_some());
}

#[test]
fn round_a_corner_his_charge_ends_and_he_is_slower_than_a_player() {
    let mut run = Page::descent(&[".#######", ".#######", ".#######", "@......S"]).play();
    run.until(|run| run.him().stance == Stance::Charging);
    run.play("nnn");
    assert_eq!((run.him().stance, stride_ticks(&run)), (Stance::Tracking, 18));
}

#[test]
fn he_walks_the_whole_of_a_way_that_a_player_doubled_back_on() {
    let rows = ["##.######", "##.######", "S@.....##", "######.##", "#####...#", "#####.###"];
    let mut run = Page::descent(&rows).with(|chase| chase.stalkers[0].free_at = 200).play();
    run.play("ennsseeeessws");
    assert_eq!(his_way(&mut run, 7), [(5, 7), (6, 7), (6, 8), (6, 9), (6, 8), (6, 7), (7, 7)]);
}

#[test]
fn a_shot_draws_him_from_where_he_was_going() {
    let rows = ["######@", "######.", "######.", "b..S..."];
    let first_stride = |input| {
        let mut run = Page::descent(&rows).play();
        run.hold(1, input).him().facing
    };
    assert_eq!((first_stride(Default::default()), first_stride(fire())), (Way::W, Way::E));
}

#[test]
fn he_breaks_a_wall_to_reach_someone_who_waits_at_the_end_of_a_lane() {
    let rows = ["@.....", "#####.", ".....S"];
    let mut run = Page::descent(&rows).with(|chase| chase.stalkers[0].free_at = 360).play();
    run.until(|run| !run.me().is_alive());
    assert!((4..=6).any(|x| run.is_floor(at(x, 5))));
}

#[test]
fn far_behind_he_dives_and_the_page_tears_before_he_is_through_it() {
    let mut run =
        Page::descent(&["@...................S....b"]).with(|it| it.stalkers[0].facing = Way::E).play();
    run.until(|run| run.him().stance == Stance::Under);
    let torn = run.until(|run| run.him().stance == Stance::Rising);
    assert!((7..=8).contains(&run.him().body.at.steps_to(run.me().body.at)));
    assert_eq!(run.until(|run| run.him().stance != Stance::Rising), torn + RISING_TICKS);
}

#[test]
fn a_kill_buys_seconds_and_angers_him_until_he_has_eaten() {
    let mut run = Page::descent(&["@.....S......"]).with(|chase| chase.anger = 1).play();
    run.hold(25, fire());
    let slain = run.until(|run| run.him().stance == Stance::Under);
    let back = run.until(|run| run.him().stance.is_on_the_page());
    assert!((180..300).contains(&(back - slain)));
    assert_eq!((run.chase().anger, run.him().health), (2, 8));
    run.until(|run| !run.me().is_alive());
    assert_eq!(run.chase().anger, 0);
}

#[test]
fn whoever_he_ate_has_five_seconds_to_get_away_and_he_comes_up_no_nearer_for_the_wait() {
    let mut run = Page::descent(&["@.S............"]).play();
    run.until(|run| !run.me().is_alive());
    let stood = run.until(|run| run.me().is_alive());
    assert!(run.until(|run| run.him().stance.is_on_the_page()) - stood >= 300);
    assert!(run.him().body.from.steps_to(run.me().body.at) >= 7);
}
