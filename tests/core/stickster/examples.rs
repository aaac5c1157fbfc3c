//! Small cases worked out by the rules of docs/stickster.md.

use curio::engine::random::Random;
use curio::engine::{Game, Seat};
use curio::games::stickster::rules::Sound::{Death, Hit, Scream, Shot, WallBreak, WallHit};
use curio::games::stickster::rules::{Body, Hunt, Input, Life, Location, Mood, TrackerReading, View, Way};
use curio::games::stickster::words;

use super::{Scene, at, fire, walk};
use crate::test;

#[test]
fn example_1_six_shots_then_a_wait() {
    assert_eq!(Scene::new(&[]).play().until(185, fire()).ticks_of(Shot), [0, 10, 20, 30, 40, 50, 180]);
}

#[test]
fn example_2_an_inner_wall_falls_at_five_hits_and_the_rim_never() {
    let mut play = Scene::new(&[]).dig(at(11, 10), '0').play();
    assert_eq!(play.until(53, fire()).ticks_of(WallBreak), [40]);
    assert_eq!(play.view().dots[0].at, at(12, 10));

    let mut play = Scene::new(&[]).with(|state| state.players[0].body = Body::standing(at(40, 10), 0)).play();
    assert!(play.until(3100, fire()).ticks_of(WallHit).len() > 100);
    assert_eq!(play.ticks_of(WallBreak), [0; 0]);
}

#[test]
fn example_3_three_hits_kill_him_and_open_a_level() {
    let mut play = Scene::new(&[]).him(at(17, 10), Mood::Hunting).dodging(&[false; 3]).play();
    assert_eq!(play.until(29, fire()).ticks_of(Hit), [12, 22, 29]);
    let state = play.hunt.save();
    let view = play.view();
    assert_eq!((state.stickster.body.at, view.roster[0].score, view.levels), (at(14, 10), 1, 2));
    assert_eq!(Location::all(1).filter(|&location| state.maze.ladder(location).is_some()).count(), 4);
}

#[test]
fn example_4_unopposed_he_seizes_and_kills() {
    let mut play = Scene::new(&[]).him(at(17, 10), Mood::Hunting).play();
    play.wait(269);
    assert_eq!((play.ticks_of(Scream), play.ticks_of(Death)), (vec![72], vec![90]));
    assert_eq!((play.view().me.life, play.wait(270).view().me.life), (Life::Dead(270), Life::Alive));
}

#[test]
fn example_5_diagonal_hits_count_half() {
    let room = || {
        [at(10, 11), at(11, 11)].into_iter().fold(Scene::new(&[]), |scene, location| scene.dig(location, '.'))
    };
    let aim = |way| Input { turn: Some(way), ..fire() };
    let mut play = room().target(at(11, 11)).play();
    play.wait(0).until(1, walk(Way::N)).wait(19).until(30, aim(Way::E)).until(31, walk(Way::S)).wait(39);
    assert_eq!(
        play.wait(40)
            .until(41, walk(Way::S))
            .wait(56)
            .until(57, aim(Way::Ne))
            .view()
            .stickster
            .unwrap()
            .health,
        1
    );

    let mut play = room().target(at(11, 11)).play();
    assert_eq!(play.until(49, aim(Way::Ne)).view().stickster.unwrap().health, 1);
    assert_eq!(play.until(50, aim(Way::Ne)).ticks_of(Death), [50]);
}

#[test]
fn example_6_a_diagonal_slides_along_a_wall() {
    let mut play = Scene::new(&[]).play();
    assert_eq!([0, 14, 15].map(|tick| play.until(tick, walk(Way::Ne)).view().me.at.x), [11, 11, 12]);
}

#[test]
fn example_7_a_player_turns_and_fires_in_mid_stride() {
    let mut play = Scene::new(&[]).play();
    let view = play.until(4, walk(Way::E)).until(5, Input { fire: true, ..walk(Way::W) }).view();
    assert_eq!((view.dots[0].at, view.me.at, view.me.figure.body.arrives), (at(10, 10), at(11, 10), 15));
}

#[test]
fn example_8_sight_reaches_seven_tiles_and_into_a_near_alcove() {
    let sight = Scene::new(&[]).dig(at(12, 11), '.').dig(at(14, 11), '.').play().view().tiles;
    assert_eq!(
        [at(17, 10), at(18, 10), at(12, 11), at(14, 11)].map(|location| sight.sees(location)),
        [true, false, true, false]
    );
}

#[test]
fn example_9_a_shot_down_a_ladder_costs_unless_the_victim_is_below_zero() {
    let my_score = |score| {
        let scene = Scene::new(&[Location::new(10, 10, 2)]).ladder(at(10, 10));
        let mut play = scene.with(|state| state.players[1].tally.score = score).play();
        play.until(0, Input { climb: Some(Way::Down), ..fire() });
        assert_eq!(play.hunt.view(Seat(1)).me.life, Life::Dead(180));
        play.view().row(Seat(0)).unwrap().score
    };
    assert_eq!((my_score(0), my_score(-1)), (-1, 0));
}

#[test]
fn example_10_a_tie_changes_no_rank_and_each_player_is_listed_first() {
    let scores = Scene::new(&[at(20, 10), at(30, 10)]).with(|state| {
        state.players[0].tally.score = 3;
        state.players[1].tally.score = 2;
    });
    let bo_scores = |scene: Scene| {
        let mut play = scene
            .target(at(21, 10))
            .with(|state| {
                state.stickster.health = 1;
                state.players[1].next_shot = 0;
            })
            .play();
        play.hunt.step(&[(Seat(1), fire())]).unwrap();
        play.hunt.save()
    };
    let tied = bo_scores(scores);
    assert_eq!(tied.ranking, [0, 1, 2].map(Seat));
    let view = Hunt::load(bo_scores(Scene(tied)), Hunt::RULES).unwrap().view(Seat(2));
    assert_eq!(
        view.standings().map(|(rank, row)| (rank, row.seat.0)).collect::<Vec<_>>(),
        [(3, 2), (1, 1), (2, 0)]
    );
}

#[test]
fn example_11_the_tracker_is_rough() {
    let reading =
        |location| Scene::new(&[]).dig(location, '.').target(location).play().wait(0).view().tracker;
    let expected = [
        TrackerReading::Near(Way::E, 10),
        TrackerReading::Near(Way::Ne, 10),
        TrackerReading::Near(Way::S, 5),
        TrackerReading::Level(3),
    ];
    assert_eq!([at(17, 13), at(16, 13), at(10, 5), Location::new(10, 10, 3)].map(reading), expected);
}

#[test]
fn example_12_a_dodge_in_a_corridor_knocks_a_wall_down() {
    for seed in 0..30 {
        let scene = Scene::new(&[])
            .him(at(15, 10), Mood::Dodging(Way::E))
            .with(|state| state.random = Random::new(seed));
        let mut play = scene.play();
        let fell = play.wait(16).ticks_of(WallBreak)[0];
        assert!((5..=9).contains(&(fell / 2 + 1)), "it fell on tick {fell}");
        assert!((17..60).any(|tick| play.wait(tick).hunt.save().stickster.body.at.y != 10));
    }
}

#[test]
fn example_13_the_timer_rounds_seconds_up() {
    let view = Scene::new(&[]).play().view();
    let timer = |left: u32| words::timer(&View { now: 36_000 - left, ..view.clone() });
    assert_eq!([36_000, 3541, 540, 0].map(timer), ["10:00", "1:00", "0:09", "0:00"]);
}
