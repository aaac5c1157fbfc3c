//! The trials: their stored flights, their medals, the bodies on rails, and their files.

use curio::engine::paint::Svg;
use curio::engine::{DynSession, Frame, GameDefinition, Redraw, Status};
use curio::games::picoteras::pilot::Navigator;
use curio::games::picoteras::proof::{coasting_medal, medal_of, shaky_earns_silver, straight_medal};
use curio::games::picoteras::rules::trial::{BANK, COUNT, Course, Effort, FlightPlan, Medal, Run, Trial};
use curio::games::picoteras::rules::{Decision, Defeat, Illegal, Outcome, bearing};
use serde_json::json as value;

use super::screen::{tap, ticks};
use super::*;
use crate::support::{assert_refused, edited, fly, parse, picture, restore, start};
use crate::test;

const RETRY: Input = Input { decision: Some(Decision::Retry), ..COAST };

fn course(lines: &str) -> Course {
    Course::try_from(format!("trial: A test\n{lines}")).unwrap()
}

fn flown(lines: &str, flight: &str) -> Run {
    *Run::trace(&course(lines), &FlightPlan::read(flight).unwrap()).last().unwrap()
}

fn trial(number: u8) -> Play {
    Scene(Trial::start(number, Course::picked(number, 0).unwrap()).unwrap()).play()
}

#[test]
fn every_listed_trial_has_a_flight_that_a_hand_could_fly() {
    let courses = Course::listed();
    assert_eq!(courses.len(), 24);
    for (number, course) in (1..).zip(&courses) {
        assert!((1200..=5400).contains(&course.par().steps), "{number}");
        assert!(course.flight.holds.iter().all(|hold| hold.steps >= 6) && !course.tip.is_empty(), "{number}");
        let mut play = trial(number);
        for hold in &course.flight.holds {
            play.hold(Input::toward(hold.thrust), hold.steps);
        }
        assert_eq!(play.view().trial.unwrap().medal(), Some(Medal::Gold), "{number}");
    }
}

#[test]
fn coasting_earns_nothing_and_flying_straight_no_late_gold() {
    for (number, course) in (1..).zip(Course::listed()) {
        assert_eq!(coasting_medal(&course), None, "{number}");
        assert!(number <= 4 || straight_medal(&course) < Some(Medal::Gold), "{number}");
    }
    assert_eq!(straight_medal(&Course::picked(2, 0).unwrap()), Some(Medal::Gold));
}

#[test]
fn a_hand_four_steps_early_or_late_earns_silver() {
    for (seed, course) in (500..).zip(Course::listed()) {
        assert!(shaky_earns_silver(&course, seed), "{}", course.name);
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn the_pilot_flies_every_trial_in_the_bank() {
    let size = u64::from(BANK.size());
    assert!(size >= 400 && size.is_multiple_of(7));
    for seed in 0..size {
        let course = Course::picked(0, seed).unwrap();
        assert!((1200..=5400).contains(&course.par().steps), "{seed}");
        assert!(course.flight.holds.iter().all(|hold| hold.steps >= 6), "{seed}");
        assert_eq!(medal_of(&course, Navigator::default()), Some(Medal::Gold), "{seed}");
    }
}

#[test]
fn any_seed_picks_from_the_bank() {
    let last = Course::picked(0, u64::MAX).unwrap();
    assert_eq!(last, Course::picked(0, u64::MAX % u64::from(BANK.size())).unwrap());
    assert_eq!(medal_of(&last, Navigator::default()), Some(Medal::Gold));
}

#[test]
fn a_medal_asks_for_both_time_and_energy() {
    let par = Effort { steps: 2000, burnt: 400 };
    let medal = |steps, burnt| Medal::within_reach(Effort { steps, burnt }, par);
    assert_eq!(medal(2300, 460), Some(Medal::Gold));
    assert_eq!([medal(2301, 1), medal(1, 461), medal(3000, 840)], [Some(Medal::Silver); 3]);
    assert_eq!([medal(3001, 1), medal(1, 841), medal(6000, 1720)], [Some(Medal::Bronze); 3]);
    assert_eq!(medal(6001, 1), None);
    assert_eq!(Effort { steps: 1425, burnt: 0 }.hundredths(), 2375);
}

#[test]
fn bearings_agree_with_the_library() {
    for step in -500..500 {
        let share = f64::from(step) * 0.0137;
        let (y, x) = libm::sincos(share * std::f64::consts::TAU);
        assert!((bearing(share) - Vec2::new(x, y)).hypot() < 1e-12, "{share}");
    }
}

#[test]
fn the_path_is_exact_among_every_kind_of_body() {
    for number in [10, 11, 13, 16, 21, 24] {
        let mut play = trial(number);
        let flight = play.view().trial.unwrap().course.flight.clone();
        for hold in &flight.holds {
            let forecast = play.view().forecast(hold.steps as usize);
            let end = play.hold(Input::toward(hold.thrust), hold.steps).habitat.body.at;
            assert_eq!(forecast.path.last() == Some(&end), hold.thrust == Vec2::ZERO, "{number}");
        }
    }
}

#[test]
fn a_slingshot_gains_speed_where_a_fixed_star_gives_none() {
    let speed =
        |body: &str| flown(&format!("start: 0 0 1.5 0\n{body}\ngate: 70 70"), "c900").body.velocity.hypot();
    assert_near(speed("yellow: 10 2"), 1.5);
    // It crosses the way at year 6, just ahead of the habitat.
    assert!(speed("planet: -5 0 15 80 0.935") > 2.0);
}

#[test]
fn each_danger_ends_a_try_and_dust_only_slows_it() {
    let outcome = |body: &str| flown(&format!("start: 0 0 1 0\n{body}\ngate: 70 70"), "c1200").outcome;
    assert_eq!(outcome("hole: 10 0"), Some(Outcome::Lost(Defeat::Crash)));
    assert_eq!(outcome("pulsar: 10 4 8 0"), Some(Outcome::Lost(Defeat::Beam)));
    assert_eq!(outcome("swarm: -5 0 1.5"), Some(Outcome::Lost(Defeat::Caught)));
    assert_eq!(outcome("swarm: -5 0 0.9"), None);
    assert_near(flown("start: 0 0 2 0\ndust: 5 0 2\ngate: 70 70", "c600").body.velocity.x, 0.4);
}

#[test]
fn gates_count_in_order_and_a_berth_only_slowly() {
    assert_eq!(flown("start: 0 0 1 0\ngate: 8 0\ngate: 4 0", "c900").passed, 1);
    assert_eq!(flown("start: 0 0 1 0\nberth: 5 0", "c900").passed, 0);
    assert_eq!(flown("start: 0 0 0.5 0\nberth: 5 0", "c900").outcome, Some(Outcome::Won));
}

#[test]
fn an_empty_tank_coasts_until_time_is_up_and_the_try_is_flown_again() {
    let mut play = trial(1);
    let fresh = play.view();
    let left = Input { left: true, up: true, ..COAST };
    let dry = play.until(left, |view| view.habitat.thrust == Vec2::ZERO);
    assert!(dry.energy < 0.1 && dry.outcome.is_none());
    let late = play.until(left, |view| view.outcome.is_some());
    assert_eq!((late.outcome, Picoteras::score(&late)), (Some(Outcome::Lost(Defeat::Late)), None));
    assert_eq!(play.0.step(&[]), Err(Illegal::Over));
    let again = play.hold(RETRY, 1);
    assert_eq!((again.habitat, again.clock, again.outcome), (fresh.habitat, 0, None));
    assert_eq!(again.trial.unwrap().tries, 2);
    assert_eq!(play.0.step(&[(Seat(0), ASSIST)]), Err(Illegal::NoAssist));
}

#[test]
fn a_finish_is_final_and_scores_its_time() {
    let mut game = start::<Picoteras>(r#"{"mode": "trial", "trial": 4}"#);
    fly(&mut *game, 5400);
    let result = game.result().unwrap();
    assert_eq!((result.verdict.as_str(), result.trophies), ("gold", vec!["gold", "par", "thrift"]));
    assert_eq!(result.value, Course::picked(4, 0).unwrap().par().hundredths());
    assert_eq!(game.stage_report().goals_met, [0, 1, 2]);
    assert_refused(game.step(r#"{"decision": "retry"}"#, None), "over");
}

#[test]
fn the_clock_waits_for_a_key_and_again_after_a_retry() {
    let mut game = start::<Picoteras>(r#"{"mode": "trial", "trial": 1}"#);
    for _ in 0..2 {
        tap(&mut *game, "fast");
        assert_eq!(game.speed(), 0.0);
        tap(&mut *game, "right");
        ticks(&mut *game, 10);
        assert_eq!((game.speed(), &parse(&game.view(None))["clock"]), (1.0, &value!(10)));
        tap(&mut *game, "retry");
    }
    assert_eq!((game.status(), &parse(&game.view(None))["trial"]["tries"]), (Status::Playing, &value!(3)));
}

#[test]
fn a_ghost_is_drawn_and_timed_at_each_gate() {
    let mut game = start::<Picoteras>(r#"{"mode": "trial", "trial": 1}"#);
    let late = format!("c120 {}", Course::picked(1, 0).unwrap().flight);
    game.request(&value!({ "ghost": late }).to_string()).unwrap();
    while parse(&game.view(None))["gates"].as_array().unwrap().len() == 5 {
        fly(&mut *game, 1);
    }
    assert_eq!(game.panel().note.unwrap().text, "Gate 1: 2.0 s ahead of your best, on 0.0 less energy.");
    assert!(picture(&mut *game, Default::default()).contains("your best"));
    game.request(&value!({ "ghost": late, "rival": "Ada" }).to_string()).unwrap();
    let raced = picture(&mut *game, Default::default());
    assert!(raced.contains("Ada") && raced.contains("BEAT") && !raced.contains("your best"));
    assert_refused(game.request(r#"{"ghost": "x9"}"#), "flight");
}

#[test]
fn a_save_that_its_flight_does_not_lead_to_is_refused() {
    let mut game = start::<Picoteras>(r#"{"mode": "trial", "trial": 1}"#);
    fly(&mut *game, 300);
    for (field, forged) in
        [("clock", value!(30)), ("habitat/energy", value!(50.0)), ("trial/flown", value!("c300"))]
    {
        let record = edited(&game.save(), &format!("/latest/state/{field}"), forged);
        assert_refused(restore::<Picoteras>(&record), "do not lead to this state");
    }
}

#[test]
fn a_file_of_trials_is_checked_however_it_was_saved() {
    let check = |text: &str| Picoteras::check(text).unwrap();
    let listed = include_str!("../../../assets/picoteras/trials.txt");
    let windows = format!("\u{feff}{}", listed.replace('\n', " \r\n").replace("gate:", "Gate :\t"));
    assert_eq!(check(&windows), check(listed));
    assert!(check(listed).unwrap().starts_with("24 trials"));
    for (lines, fault) in [
        ("gate: 5 0\nflight: e60 c6", "must pass every gate"),
        ("gate: 5 0\nflight: e60 q6", "list of holds"),
        ("gate: 5 0\nflight: e4294967295 e9", "at most 18,000"),
        ("gate: 5,5 0", "two figures"),
        ("gait: 5 0", "no line of a trial"),
        ("skim: 5 0", "needs a star"),
        ("red: 0 5\nblue: 0 9\ngate: 1 1", "at least 10 apart"),
        ("pulsar: 0 5 0 0\ngate: 1 1", "periods at least 1"),
        ("", "from 1 to 12"),
    ] {
        assert_refused(check(&format!("trial: Bad\n{lines}")), fault);
    }
}

#[test]
fn the_panel_tells_of_a_missed_gate_a_lost_medal_and_a_beam_ahead() {
    let note_after = |number: u8, flight: &str| {
        let mut game = start::<Picoteras>(&value!({ "mode": "trial", "trial": number }).to_string());
        for thrust in FlightPlan::read(flight).unwrap().thrusts() {
            game.step(&value!(Input::toward(thrust)).to_string(), None).unwrap();
        }
        picture(&mut *game, Default::default());
        game.panel().note.map(|note| note.text).unwrap_or_default()
    };
    assert_eq!(note_after(1, "e120 c100"), "");
    assert!(note_after(1, "e120 s30 c420").contains("missed the gate"));
    assert!(note_after(1, "e120 c1000").contains("missed the gate"));
    assert!(note_after(1, "e60 w60 e60 w60 e60 w60 e30").contains("all the energy for gold"));
    assert!(note_after(13, "e100 s20 c60").contains("beam"));
}

#[test]
fn a_gate_is_not_green_if_the_swarm_or_the_end_of_time_would_come_first() {
    // Whether the first gate is green after this flight, and what then ends the try before it.
    let promise_and_end = |number: u8, flight: &str| {
        let mut play = trial(number);
        let mut game = start::<Picoteras>(&value!({ "mode": "trial", "trial": number }).to_string());
        for input in FlightPlan::read(flight).unwrap().thrusts().map(Input::toward) {
            play.hold(input, 1);
            game.step(&value!(input).to_string(), None).unwrap();
        }
        picture(&mut *game, Default::default());
        let gates = play.view().gates.len();
        let end = play.until(COAST, |view| view.outcome.is_some() || view.gates.len() < gates);
        (game.panel().prompt.contains("gate is green"), end.outcome)
    };
    let lost = |defeat| (false, Some(Outcome::Lost(defeat)));
    let nearly_all_the_time = Medal::Bronze.limit(Course::picked(1, 0).unwrap().par()).steps - 150;
    assert_eq!(promise_and_end(1, "e120"), (true, None));
    assert_eq!(promise_and_end(1, &format!("c{nearly_all_the_time} e120")), lost(Defeat::Late));
    assert_eq!(promise_and_end(17, "e92 n29"), (true, None));
    assert_eq!(promise_and_end(17, "e46 n14"), lost(Defeat::Caught));
}

#[test]
fn no_par_flight_is_told_that_it_has_missed_a_gate() {
    for number in 1..=COUNT {
        let mut game = start::<Picoteras>(&value!({ "mode": "trial", "trial": number }).to_string());
        while game.status() == Status::Playing {
            picture(&mut *game, Default::default());
            let note = game.panel().note.map(|note| note.text).unwrap_or_default();
            assert!(!note.contains("missed"), "trial {number}");
            fly(&mut *game, 120);
        }
    }
}

#[test]
fn the_second_half_of_a_double_tap_on_retry_starts_no_clock() {
    let mut game = start::<Picoteras>(r#"{"mode": "trial", "trial": 1}"#);
    fly(&mut *game, 10);
    tap(&mut *game, "retry");
    tap(&mut *game, "alert");
    assert_eq!(game.speed(), 0.0);
    for time in [0.0, 600.0] {
        picture(&mut *game, Frame { time: Some(time), ..Frame::default() });
    }
    tap(&mut *game, "alert");
    assert_eq!(game.speed(), 1.0);
}

#[test]
fn a_waiting_trial_stops_drawing_until_something_is_pressed() {
    let mut game = start::<Picoteras>(r#"{"mode": "trial", "trial": 1}"#);
    let redraw_at = |game: &mut dyn DynSession, second: u32| {
        game.set_frame(Frame { time: Some(1000.0 * f64::from(second)), ..Frame::default() }).unwrap();
        game.render(&mut Svg::default())
    };
    let redraws: Vec<Redraw> = (0..=10).map(|second| redraw_at(&mut *game, second)).collect();
    assert_eq!((redraws[1], redraws[10]), (Redraw::Ambient, Redraw::Still));
    tap(&mut *game, "fast");
    assert_eq!(redraw_at(&mut *game, 10), Redraw::Ambient);
}
