//! Every ending, reached by playing from a generated universe.

use curio::engine::{Pilot, Status};
use curio::games::picoteras::rules::{Decision, Defeat, Outcome, Victory};
use curio::games::picoteras::{Aim, Navigator};

use super::*;
use crate::test;

/// The pilot flies on from every other victory, until it has this one or cannot.
fn pursue(wanted: Victory, aim: Aim, seed: u64, years: u32) -> Option<Play> {
    let mut play = Play::generated(60, seed);
    let mut pilot = Navigator::aiming(aim);
    let mut view = play.view();
    while !view.victories.contains(&wanted) {
        pilot.observe(&view, &play.events());
        let mut input = pilot.choose(&view).filter(|_| view.year <= years)?.input;
        input.decision = input.decision.map(|_| Decision::Continue);
        view = play.hold(input, 1);
    }
    Some(play)
}

#[track_caller]
fn reach(wanted: Victory, aim: Aim, years: u32) -> View {
    let mut play = (1..=20).find_map(|seed| pursue(wanted, aim, seed, years)).expect("no seed gave it");
    let is_final = play.view().victories.contains(&Victory::Philosopher);
    assert_eq!(play.view().outcome.is_some(), is_final);
    if !is_final {
        play.hold(Input { decision: Some(Decision::End), ..COAST }, 1);
    }
    assert_eq!(play.0.status(), Status::Won);
    play.view()
}

#[test]
fn a_hunter_becomes_a_warrior_a_diplomat_and_a_conqueror() {
    assert!(reach(Victory::Warrior, Aim::Hunt, 600).tally.hostiles_gone >= 2);
    assert_eq!(reach(Victory::Diplomat, Aim::Hunt, 600).multiplier(), 4);
    assert_eq!(reach(Victory::Conqueror, Aim::Hunt, 900).sky.visited(), 18);
}

#[test]
fn an_exterminator_leaves_no_swarm() {
    assert!(reach(Victory::Exterminator, Aim::Exterminate, 900).tally.neutrals_gone >= 1);
}

#[test]
fn an_explorer_visits_every_star_and_survives() {
    assert_eq!(reach(Victory::Explorer, Aim::Explore, 900).sky.visited(), 18);
    assert_eq!(reach(Victory::Survivor, Aim::Explore, 2000).year, 2000);
}

#[test]
fn an_evader_becomes_a_pacifist() {
    let view = reach(Victory::Pacifist, Aim::Evade, 900);
    assert_eq!((view.tally.kills, view.final_score()), (0, 170 * 4));
}

#[test]
fn a_patient_hunter_becomes_a_philosopher() {
    let view = reach(Victory::Philosopher, Aim::Hunt, 2000);
    assert_eq!((view.year, view.final_score()), (2000, view.tally.score * 8));
}

fn fate(keys: impl Fn(&View) -> Input) -> Option<Outcome> {
    let mut play = Play::generated(60, 1);
    let mut view = play.view();
    while !view.is_halted() {
        view = play.hold(keys(&view), 1);
    }
    assert_eq!(play.0.status(), Status::Lost);
    view.outcome
}

#[test]
fn braking_in_orbit_crashes() {
    assert_eq!(fate(|view| Input::toward(-view.habitat.body.velocity)), Some(Outcome::Lost(Defeat::Crash)));
}

#[test]
fn dithering_burns_all_the_energy() {
    let dither = |view: &View| Input::toward(Vec2::new(1.0, 1.0) * (f64::from(view.clock % 2) - 0.5));
    assert_eq!(fate(dither), Some(Outcome::Lost(Defeat::Energy)));
}

#[test]
fn idling_at_home_loses_the_biosphere_to_a_swarm() {
    assert_eq!(fate(|_| COAST), Some(Outcome::Lost(Defeat::Biosphere)));
}
