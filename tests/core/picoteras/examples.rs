//! The rules' worked examples.

use curio::games::picoteras::rules::{Decision, Defeat, Outcome, Stance, Victory, WellFinder, flight};

use super::*;
use crate::test;

const FOUR_AWAY: Vec2 = Vec2::new(4.0, 0.0);

#[test]
fn distances_go_the_short_way_round() {
    assert_near(Scene::void().0.sky.distance(Vec2::new(59.0, 1.0), Vec2::new(1.0, 59.0)), 2.83);
}

#[test]
fn a_year_of_thrust_gives_speed_1_for_2_energy() {
    let view = Scene::void().play().hold(RIGHT, 60);
    assert_near(view.habitat.body.velocity.hypot(), 1.0);
    assert_near(view.habitat.body.at.x - VOID.x, 0.5);
    assert_near(view.energy, 98.0);
    assert_near(view.biosphere, 99.75);
    assert_near(Scene::void().play().hold(Input { up: true, ..RIGHT }, 60).energy, 96.0);
}

#[test]
fn a_blue_giant_pulls_as_far_as_its_well() {
    let sky = Scene::void().0.sky;
    let well = |distance| WellFinder::default().well(&sky, sky.stars[2].at + Vec2::new(distance, 0.0));
    assert_near(flight::gravity(&sky, well(2.0)).x, -0.75);
    assert_eq!(flight::gravity(&sky, well(5.0)), Vec2::ZERO);
}

#[test]
fn the_starting_orbit_holds_for_2000_years() {
    let mut play = Scene(State::generate(60, 1).unwrap()).with(|state| state.swarms.clear()).play();
    let view = play.until(COAST, |view| {
        assert!((view.well.unwrap().distance - 1.5).abs() < 0.001);
        view.is_halted()
    });
    assert_eq!((view.clock, view.final_score()), (120_000, 0));
    assert_eq!(view.victories, [Victory::Survivor]);
}

#[test]
fn a_blue_giant_gives_30_energy_in_9_years() {
    let mut play = Scene::circling(Kind::Blue).with(|state| state.habitat.energy = 40.0).play();
    assert_near(play.hold(COAST, 540).energy, 70.0);
}

#[test]
fn a_red_dwarf_builds_24_sentries_in_1351_steps() {
    let mut play = Scene::circling(Kind::Red).play();
    assert_at_step(&play.until(COAST, |view| view.habitat.sentries >= 32.0), 1351);
    assert_eq!(play.hold(COAST, 100).habitat.sentries, 32.0);
}

#[test]
fn a_fall_from_3_squares_ends_at_step_241() {
    let view = Scene::beside(Kind::Yellow, 3.0, Vec2::ZERO).play().until(COAST, View::is_halted);
    assert_at_step(&view, 241);
    assert_eq!(view.outcome, Some(Outcome::Lost(Defeat::Crash)));
}

#[test]
fn sentries_beat_12_hostiles_unhurt() {
    let view =
        Scene::void().armed().swarm(true, 12, FOUR_AWAY).play().until(ALERT, |it| it.swarms.is_empty());
    assert_at_step(&view, 710);
    assert_eq!((view.tally.hits, view.habitat.sentries, view.tally.score), (0, 20.0, 22));
}

#[test]
fn without_alert_six_hits_kill_the_biosphere() {
    let mut play = Scene::void().armed().swarm(true, 12, FOUR_AWAY).play();
    let struck = play.until(COAST, |view| view.tally.hits == 1);
    assert_at_step(&struck, 234);
    assert_near(struck.biosphere, 49.51);
    let dead = play.until(COAST, View::is_halted);
    assert_at_step(&dead, 850);
    assert_eq!((dead.tally.hits, dead.outcome), (6, Some(Outcome::Lost(Defeat::Biosphere))));
}

#[test]
fn a_full_swarm_splits_only_under_the_cap() {
    let after_leaving = |living: usize| {
        let far = Vec2::new(0.0, 15.0);
        let scene = (0..living).fold(Scene::void(), |scene, _| scene.swarm(false, 8, far)).with(|state| {
            let centre = Body::resting(state.sky.stars[0].at);
            state.swarms[0] = Swarm { centre, drones: 24, wait: 719, losses: 2, ..state.swarms[0].clone() };
        });
        let mut play = scene.play();
        play.hold(COAST, 1);
        play.0.save().swarms
    };
    let split = after_leaving(5);
    assert_eq!((split.len(), split[0].drones, split[5].drones, split[5].losses), (6, 12, 12, 2));
    assert_ne!(split[0].star, split[5].star);
    let whole = after_leaving(6);
    assert_eq!((whole.len(), whole[0].drones), (6, 24));
}

#[test]
fn a_third_loss_provokes_a_neutral_swarm() {
    let mut play = Scene::void().armed().swarm(false, 12, FOUR_AWAY).play();
    let calm = play.until(ALERT, |view| view.tally.kills == 2);
    assert_eq!((calm.tally.score, calm.swarms[0].stance), (-2, Stance::Neutral));
    let provoked = play.until(ALERT, |view| view.tally.kills == 3);
    assert_eq!((provoked.tally.score, provoked.swarms[0].stance), (-3, Stance::Hunting));
}

#[test]
fn victories_share_a_screen_and_a_crash_cancels_them() {
    let scene = Scene::beside(Kind::Yellow, 4.0, Vec2::ZERO).swarm(true, 1, Vec2::new(0.0, 3.0));
    let scene = scene.swarm(false, 9, Vec2::new(0.0, 25.0)).with(|state| {
        Rc::make_mut(&mut state.sky.stars).iter_mut().for_each(|star| star.visited = true);
        state.swarms[1].contacted = true;
        state.victories = vec![Victory::Explorer];
        state.clock = 900 * 60;
        state.tally.score = 289;
        state.tally.kills = 40;
    });
    let mut play = scene.play();
    let won = play.until(ALERT, View::is_halted);
    assert_eq!(won.fresh_victories, [Victory::Warrior, Victory::Conqueror, Victory::Diplomat]);
    assert_eq!((won.year, won.tally.score, won.final_score()), (900, 300, 1200));

    play.hold(Input { decision: Some(Decision::Continue), ..COAST }, 1);
    let lost = play.until(COAST, View::is_halted);
    assert_eq!(lost.outcome, Some(Outcome::Lost(Defeat::Crash)));
    assert_eq!((lost.final_score(), lost.victories), (300, Vec::new()));
}
