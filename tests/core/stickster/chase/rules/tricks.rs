use curio::games::stickster::rules::{ChaseNews, STRAY, Stance, ThingKind, TrackerReading, Trick, Way};

use crate::stickster::chase::{FRIEND, ME, Page};
use crate::stickster::{at, fire};
use crate::test;

/// He is nine steps to the east of the player, and round two corners.
const APART: [&str; 3] = ["#######....S", "#######.####", "......@.####"];

#[test]
fn he_lets_his_catch_go_while_a_trick_is_new_and_not_afterwards() {
    for trick in [Trick::Tar, Trick::ThrownScream, Trick::Erasing, Trick::Silence, Trick::Splitting] {
        let mut run = Page::descent(&["@..S......"]).trick(trick).play();
        run.until(|run| run.was_told(ChaseNews::Spared { seat: ME }));
        assert!(run.was_told(ChaseNews::TrickShown(trick)) && run.me().is_alive(), "{trick:?}");
        run.until(|run| !run.me().is_alive());
    }
}

#[test]
fn his_tar_doubles_a_stride() {
    let mut run = Page::descent(&["b.......S.....@"]).trick(Trick::Tar).play();
    run.play("wwwwww");
    assert!(run.chase().lies_at(ThingKind::Tar, run.me().body.at));
    let body = run.play("w1").me().body;
    assert_eq!(body.arrives - body.set_out, 30);
}

#[test]
fn the_tracker_believes_a_thrown_scream_and_hears_nothing_of_silence() {
    let reading = |trick| Page::descent(&APART).trick(trick).play().wait(1).view().tracker;
    assert!(matches!(reading(Trick::Footprints), TrackerReading::Near(Way::E | Way::Ne, _)));
    assert!(matches!(reading(Trick::ThrownScream), TrackerReading::Near(Way::W | Way::Sw, _)));
    assert_eq!(reading(Trick::Silence), TrackerReading::NoSignal);
}

#[test]
fn erasing_he_comes_straight_through_a_wall() {
    let rows = ["S......", "######.", "@......"];
    let is_breached = |trick| Page::descent(&rows).trick(trick).play().wait(40).is_floor(at(4, 5));
    assert!(is_breached(Trick::Erasing) && !is_breached(Trick::Footprints));
}

#[test]
fn a_mimic_is_shown_as_a_stray_until_someone_comes_near_or_hits_him() {
    let masked = || {
        Page::descent(&["@....S"]).with(|chase| {
            chase.stalkers[0].stance = Stance::Masked(STRAY);
            chase.playing = Some(Trick::Mimicry);
        })
    };
    let mut run = masked().play();
    let stray = Page::descent(&["@....?"]).play().wait(30).view();
    let view = run.wait(30).view();
    assert_eq!((&view.figures, view.stickster), (&stray.figures, None));
    assert_eq!(run.play("eee").him().stance, Stance::Rearing);
    assert_eq!(masked().play().hold(1, fire()).wait(15).him().stance, Stance::Rearing);
}

#[test]
fn his_other_half_dies_of_two_hits_and_counts_for_no_kill() {
    let mut run = Page::descent(&["@......S"]).trick(Trick::Splitting).play();
    assert_eq!(run.wait(1).view().monsters().count(), 2);
    let mut apart = Page(run.hunt.state().clone()).with(|chase| chase.stalkers[1].body.at = at(10, 4));
    apart = apart.with(|chase| chase.stalkers[1].body.from = at(10, 4));
    let mut run = apart.play();
    run.hold(11, fire()).wait(20);
    assert!(run.was_told(ChaseNews::TwinSlain { by: ME }));
    assert_eq!((run.chase().stalkers.len(), run.him().health, run.me().tally.kills), (1, 6, 0));
}

#[test]
fn a_mimic_of_a_friend_walks_at_a_friends_pace() {
    let page = Page::descent(&["2#@......S"]).with(|chase| {
        chase.stalkers[0].stance = Stance::Masked(FRIEND);
        chase.playing = Some(Trick::Mimicry);
    });
    let view = page.play().wait(1).view();
    let body = view.figures[0].body;
    assert_eq!((view.figures[0].seat, body.arrives - body.set_out), (FRIEND, view.tuning.stride.into()));
}
