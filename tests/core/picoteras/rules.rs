//! Rules that no worked example covers.

use curio::engine::random::Random;
use curio::games::picoteras::rules::{
    Decision, Defeat, FORECAST_STEPS, ModeName, Options, Outcome, Stance, Task, Victory,
};

use super::{ASSIST, *};
use crate::support::assert_refused;
use crate::test;

#[test]
fn every_universe_has_its_census() {
    for (size, stars, swarms, hostile) in
        [(60, [9, 6, 3], 3, 2), (80, [16, 11, 5], 5, 3), (100, [25, 17, 8], 8, 4)]
    {
        for seed in 0..30 {
            let state = State::generate(size, seed).unwrap();
            state.validate().unwrap();
            let sky = &state.sky;
            let home = state.sky.stars[0];
            assert_eq!(
                Kind::ALL.map(|kind| sky.stars.iter().filter(|star| star.kind == kind).count()),
                stars
            );
            let mut by_distance = sky.stars.to_vec();
            by_distance.sort_by(|a, b| sky.distance(home.at, a.at).total_cmp(&sky.distance(home.at, b.at)));
            assert_eq!([0, 1, 2].map(|it| by_distance[it].kind), [Kind::Yellow, Kind::Blue, Kind::Red]);
            assert_eq!((sky.visited(), state.swarms.len()), (1, swarms));
            assert_eq!(state.swarms.iter().filter(|swarm| swarm.hostile).count(), hostile);
            for swarm in &state.swarms {
                assert!((8..=12).contains(&swarm.drones) && sky.distance(home.at, swarm.centre.at) >= 20.0);
                assert_eq!(state.swarms.iter().filter(|other| other.star == swarm.star).count(), 1);
            }
        }
    }
}

#[test]
fn the_predicted_path_is_the_path_then_flown() {
    let mut random = Random::new(3);
    let mut crashes = 0;
    let mut seams = 0;
    let mut assisted = 0;
    for seed in 0..40 {
        let mut play = Scene(State::generate(60, seed).unwrap()).with(|state| state.swarms.clear()).play();
        let burn = Input::toward(Vec2::new(random.fraction() - 0.5, random.fraction() - 0.5));
        play.hold(burn, 20 + random.below(50));
        let view = play.hold(if seed % 4 == 0 { ASSIST } else { COAST }, 1);
        let forecast = view.forecast(FORECAST_STEPS);
        for (step, &predicted) in forecast.path.iter().enumerate().skip(1) {
            assert_eq!(play.hold(COAST, 1).habitat.body.at, predicted, "seed {seed}, step {step}");
        }
        assert_eq!(play.view().outcome, forecast.crashes.then_some(Outcome::Lost(Defeat::Crash)));
        crashes += u32::from(forecast.crashes);
        assisted += u32::from(view.habitat.assist);
        seams += u32::from(forecast.path.windows(2).any(|pair| (pair[1] - pair[0]).hypot() > 30.0));
    }
    assert!(crashes > 0 && seams > 0 && assisted > 0, "{crashes} {seams} {assisted}");
}

#[test]
fn the_forecast_marks_an_orbit_and_a_flyby() {
    let forecast =
        |distance, speed| Scene::beside(Kind::Yellow, distance, speed).play().view().forecast(2400);
    // By Kepler, this reaches from 1.5 to 3.
    let ellipse = forecast(1.5, Vec2::new(0.0, 4.0 / 3.0));
    let pass = ellipse.pass.unwrap();
    assert_near(pass.closest.distance, 1.5);
    assert_near(pass.farthest.unwrap().distance, 3.0);
    assert!(!ellipse.harvests && forecast(1.5, Vec2::new(0.0, 1.2)).harvests);

    let leaving = forecast(4.0, Vec2::new(2.0, 0.5)).pass.unwrap();
    assert_eq!((leaving.star, leaving.farthest), (Kind::Blue as usize, None));
    assert_eq!(forecast(3.0, Vec2::ZERO).impact(), Some(241));
}

#[test]
fn the_assist_needs_a_well_and_yields_to_any_key() {
    assert!(!Scene::void().play().hold(ASSIST, 1).habitat.assist);
    for interruption in [ASSIST, RIGHT, Input { left: true, ..RIGHT }] {
        let mut play = Scene::beside(Kind::Red, 4.0, Vec2::ZERO).play();
        assert!(play.hold(ASSIST, 1).habitat.assist);
        assert!(!play.hold(interruption, 1).habitat.assist);
    }
}

#[test]
fn opposite_keys_are_free_and_speed_is_capped() {
    let idle = Scene::void().play().hold(Input { left: true, ..RIGHT }, 60);
    assert_eq!((idle.energy, idle.habitat.body.at), (100.0, VOID));
    assert_near(Scene::void().play().hold(RIGHT, 600).habitat.body.velocity.x, 5.0);
}

#[test]
fn a_hit_stops_healing_for_five_years() {
    let mut play = Scene::circling(Kind::Yellow).swarm(true, 1, Vec2::new(0.0, 4.0)).play();
    let struck = play.until(COAST, |view| view.tally.hits == 1);
    // Its last drone is spent, which wins the war but scores nothing.
    assert_eq!(
        (&struck.victories[..], struck.tally.score),
        (&[Victory::Warrior, Victory::Exterminator][..], 10)
    );
    play.hold(Input { decision: Some(Decision::Continue), ..COAST }, 1);
    let poisoned = play.hold(COAST, 300).biosphere;
    assert_near(poisoned, struck.biosphere - 1.25);
    assert!(play.hold(COAST, 1).biosphere > poisoned);
}

#[test]
fn a_swarm_grows_only_at_a_red_dwarf() {
    for (star, drones) in [(0, 11), (1, 8)] {
        let scene = Scene::void().swarm(false, 8, Vec2::ZERO).with(|state| {
            state.swarms[0].star = star;
            state.swarms[0].centre.at = state.sky.stars[star as usize].at;
        });
        let mut play = scene.play();
        play.hold(COAST, 720);
        let swarm = &play.0.save().swarms[0];
        assert_eq!(swarm.drones, drones);
        assert_ne!(swarm.star, star);
    }
}

#[test]
fn the_view_hides_far_swarms_and_unmet_natures() {
    let stances = |distance| {
        let view = Scene::void().swarm(true, 8, Vec2::new(distance, 0.0)).play().hold(COAST, 1);
        view.swarms.iter().map(|blip| blip.stance).collect::<Vec<_>>()
    };
    assert_eq!(stances(21.0), []);
    assert_eq!([7.5, 6.5, 4.5].map(|it| stances(it)[0]), [Stance::Unknown, Stance::Hostile, Stance::Hunting]);
}

#[test]
fn sentries_keep_to_their_range_and_are_not_wasted() {
    let launched = |distance| {
        let scene = Scene::void().armed().swarm(false, 1, Vec2::new(distance, 0.0));
        scene.play().hold(ALERT, 70).sentries.len()
    };
    assert_eq!((launched(9.5), launched(7.9)), (0, 1));
}

#[test]
fn wiping_out_neutrals_costs_and_is_not_multiplied() {
    let view = Scene::void().swarm(false, 2, Vec2::new(3.0, 0.0)).play().until(ALERT, View::is_halted);
    assert_eq!((&view.victories[..], view.final_score()), (&[Victory::Exterminator][..], -12));
}

#[test]
fn defeat_beats_a_victory_in_the_same_step() {
    let scene = Scene::void().with(|state| (state.clock, state.habitat.energy) = (119_999, 0.01));
    let view = scene.play().hold(RIGHT, 1);
    assert_eq!((view.outcome, view.fresh_victories), (Some(Outcome::Lost(Defeat::Energy)), Vec::new()));
}

#[test]
fn a_victory_waits_for_its_answer_and_shows_once() {
    let mut play = Scene::void().with(|state| state.clock = 119_999).play();
    let onward = Input { decision: Some(Decision::Continue), ..COAST };
    assert_refused(play.0.step(&[(Seat(0), onward)]), "no victory");
    play.hold(COAST, 1);
    assert_refused(play.0.step(&[]), "continue or end");
    assert_eq!(play.hold(onward, 1).clock, 120_000);
    assert!(!play.hold(COAST, 5).is_halted());
}

#[test]
fn a_crash_in_the_lesson_goes_back_to_the_last_safe_orbit() {
    let mut play = Play(
        Voyage::start(
            &Options { mode: ModeName::Classic, size: Some(100), lesson: Some(true), trial: None },
            7,
            Voyage::RULES,
        )
        .unwrap(),
    );
    play.until(COAST, |view| view.lesson == Some(Task::Stretch));
    while !play.events().contains(&Event::Rewound(Defeat::Crash)) {
        let against = Input::toward(-play.view().habitat.body.velocity);
        play.hold(against, 1);
    }
    assert!(play.view().outcome.is_none() && play.view().forecast(FORECAST_STEPS).harvests);
}

#[test]
fn a_senseless_state_is_refused_by_name() {
    let load = |change: fn(&mut State)| {
        Voyage::load(Scene::void().swarm(true, 5, Vec2::ZERO).with(change).0, Voyage::RULES)
    };
    assert_refused(load(|state| state.habitat.body.at.x = 1e308), "habitat: body");
    assert_refused(load(|state| state.habitat.energy = -1.0), "habitat: energy");
    assert_refused(load(|state| state.tuning.attack_wait = 0), "tuning: waits");
    assert_refused(load(|state| state.swarms[0].star = 99), "swarms: star");
    assert_refused(load(|state| Rc::make_mut(&mut state.sky.stars)[1].at.x = 12.0), "10 apart");
}
