//! The picture and the sounds of the maze itself.

use std::collections::HashSet;

use curio::engine::{DynSession, Frame, Game, Seat};
use curio::games::stickster::ScreamOfTheStickster;
use curio::games::stickster::rules::{
    Body, Chase, Hunt, PAGES, Print, STRAY, Stance, State, TILES, Thing, ThingKind, Trick, Way,
};
use serde_json::json;

use super::{Scene, at};
use crate::support::{edited, parse, picture, restore, start};
use crate::test;

/// The colour of the inside of a rip.
const RIP: &str = "#120205";

/// A bare page of a Descent after some ticks. The player stands at 10-10 in a corridor that runs east, and he
/// stands still at 10-12, behind its wall.
fn page(ticks: u32, change: impl FnOnce(&mut State, &mut Chase)) -> Box<dyn DynSession> {
    let record = start::<ScreamOfTheStickster>(r#"{"mode": "descent"}"#).save();
    let mut state: State = serde_json::from_value(parse(&record)["latest"]["state"].clone()).unwrap();
    state.maze = vec!["0".repeat(TILES)].into();
    let floor = (2..=20).flat_map(|x| [at(x, 10), at(x, 12)]);
    let mut state = floor.fold(Scene(state), |scene, tile| scene.dig(tile, '.')).0;
    let mut chase = state.chase.take().unwrap();
    state.players[0].body = Body::standing(at(10, 10), 0);
    state.stickster.body = Body::standing(at(2, 12), 0);
    chase.start = at(10, 10);
    chase.things.clear();
    chase.next_inkwell = u32::MAX;
    chase.trick_due = u32::MAX;
    let him = &mut chase.stalkers[0];
    him.body = Body::standing(at(10, 12), 0);
    him.stance = Stance::Tracking;
    him.health = 6;
    him.full_health = 6;
    him.free_at = u32::MAX;
    change(&mut state, &mut chase);
    state.chase = Some(chase);

    let hunt = Hunt::load(state, Hunt::RULES).unwrap();
    let record = edited(&record, "/latest/state", json!(hunt.save()));
    let record = edited(&record, "/latest/hash", json!(format!("{:x}", hunt.hash())));
    let record = edited(&record, "/latest/notes/0/chart", json!([]));
    let mut game = restore::<ScreamOfTheStickster>(&record).unwrap();
    (0..ticks).for_each(|_| game.tick());
    game
}

fn drawn(mut game: Box<dyn DynSession>) -> String {
    picture(&mut *game, Frame::default())
}

fn perceived(mut game: Box<dyn DynSession>) -> impl PartialEq {
    (game.take_cues(), game.mood(), drawn(game))
}

#[test]
fn pages_that_differ_only_out_of_sight_look_and_sound_the_same() {
    let silent = |change: &dyn Fn(&mut Chase)| {
        perceived(page(80, |_, chase| {
            chase.playing = Some(Trick::Silence);
            change(chase);
        }))
    };
    let usual = silent(&|_| {});
    let elsewhere = silent(&|chase| {
        chase.stalkers[0].body = Body::standing(at(20, 12), 0);
        chase.stalkers[0].stance = Stance::Charging;
        chase.things.extend([ThingKind::Tar, ThingKind::Stray].map(|kind| Thing::lasting(kind, at(9, 12))));
        chase.prints.push(Print { seat: Seat(0), at: at(11, 12), way: Way::E, made: 0, dries: 500 });
    });
    assert!(elsewhere == usual);
    assert!(silent(&|chase| chase.things.push(Thing::lasting(ThingKind::Tar, at(12, 10)))) != usual);
}

#[test]
fn the_mimic_looks_and_sounds_just_like_a_stray() {
    let stray = page(80, |_, chase| {
        chase.stalkers[0].stance = Stance::Under;
        chase.things.push(Thing::lasting(ThingKind::Stray, at(15, 10)));
    });
    let mimic = page(80, |_, chase| {
        chase.playing = Some(Trick::Mimicry);
        chase.stalkers[0].stance = Stance::Masked(STRAY);
        chase.stalkers[0].body = Body::standing(at(15, 10), 0);
    });
    assert_eq!(parse(&mimic.view(None))["figures"].as_array().unwrap().len(), 1);
    assert!(perceived(stray) == perceived(mimic));
}

#[test]
fn the_page_tears_as_the_tracker_closes_in_unless_motion_is_reduced() {
    let mut near = page(80, |_, _| {});
    assert!(picture(&mut *near, Frame::default()).contains(RIP));
    assert!(!picture(&mut *near, Frame { reduced_motion: true, ..Frame::default() }).contains(RIP));
    assert!(!drawn(page(80, |_, chase| chase.playing = Some(Trick::Silence))).contains(RIP));

    let thrown = page(80, |_, chase| {
        chase.stalkers[0].body = Body::standing(at(20, 12), 0);
        chase.playing = Some(Trick::ThrownScream);
        chase.thrown_to = Some(at(7, 10));
    });
    assert!(drawn(thrown).contains(RIP));
}

#[test]
fn each_paper_and_each_stance_has_a_picture_of_its_own() {
    let papers: HashSet<_> =
        (1..=PAGES).map(|paper| drawn(page(0, |_, chase| chase.paper = paper))).collect();
    assert_eq!(papers.len(), usize::from(PAGES));

    use Stance::{Charging, Clawing, Feeding, Rearing, Rising, Seizing, Stunned, Tracking};
    let stances = [Rising, Tracking, Clawing, Rearing, Charging, Seizing(Seat(1)), Feeding, Stunned];
    let posed = |stance| {
        drawn(page(0, |_, chase| {
            chase.stalkers[0].body = Body::standing(at(14, 10), 0);
            chase.stalkers[0].stance = stance;
        }))
    };
    assert_eq!(HashSet::from(stances.map(posed)).len(), stances.len());
}
