//! Whole Haunts: their maps, their picks, and the promise that a shown step is the step taken.

use std::collections::BTreeSet;

use curio::engine::checksum::{Check, Checksum};
use curio::engine::control::{Control, Pointer, PointerPhase};
use curio::engine::random::Random;
use curio::engine::rating::Meter;
use curio::engine::{Frame, Game, Pilot, Seat, Status};
use curio::games::swamp::map::Spot;
use curio::games::swamp::modes::haunt::{Haunt, NIGHTS, RANKS, Run};
use curio::games::swamp::modes::night::solver::{Finding, solve};
use curio::games::swamp::modes::night::{Aim, Night, Relic};
use curio::games::swamp::modes::{Play, Swamp};
use curio::games::swamp::rules::{Event, Human, Outcome};
use curio::games::swamp::{GhostInTheSwamp, Navigator, lazy};
use serde_json::json;

use super::screen::press;
use crate::canvas::{Canvas, sized};
use crate::support::{assert_refused, edited, fly, hear, parse, picture, restore, start};
use crate::test;

fn nights(rank: u8, seed: u64, relics: &[Relic]) -> impl Iterator<Item = Haunt> {
    let run = Haunt::new(rank, seed).run;
    (1..=NIGHTS).map(move |night| Haunt::at_dusk(Run { night, ..run.clone() }, relics))
}

/// By the real rules, with nobody about, and with dry feet.
fn cells_reached(night: &Night) -> Vec<Spot> {
    let mut alone = night.clone();
    alone.world.humans.clear();
    (alone.tonight.aim, alone.tonight.dawn, alone.tonight.ghost) = (Aim::Hunt, 1000, None);
    let mut seen = BTreeSet::new();
    let mut reached = vec![alone.you];
    let mut waiting = vec![alone];
    while let Some(position) = waiting.pop() {
        for deed in position.deeds().into_iter().filter(|deed| deed.power.is_none()) {
            let mut next = position.clone();
            next.play(deed, &mut Vec::new());
            if next.underfoot().is_land() && seen.insert((next.you.index(), next.tonight.clock)) {
                reached.push(next.you);
                waiting.push(next);
            }
        }
    }
    reached
}

/// With only the thief or the adversary about, the solver finds a way to the aim, or to its first fright.
fn assert_sound(seed: u64) {
    for Haunt { mut night, run, .. } in nights(1 + (seed % 8) as u8, seed, &[]) {
        let name = format!("{:?} of seed {seed}", run.script());
        night.validate().unwrap();
        let reached = cells_reached(&night);
        assert!(
            night.tonight.chart.firm.mainland.iter().all(|spot| reached.contains(spot)),
            "{name} is in pieces"
        );
        assert!((30..=60).contains(&night.tonight.dawn), "{name}");
        night.world.humans.retain(|human| human.marked);
        if night.quarry().is_some() {
            night.tonight.needed = 1;
        }
        let is_in_reach = night.tonight.aim == Aim::Hunt || matches!(solve(&night, 200_000), Finding::Won(_));
        assert!(is_in_reach, "{name} cannot be won");
    }
}

#[test]
fn a_sample_of_maps_is_connected_with_each_aim_in_reach() {
    (1..=12).for_each(assert_sound);
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
#[ignore = "takes minutes"]
fn two_thousand_seeds_are_connected_with_each_aim_in_reach() {
    use rayon::prelude::*;
    (1..=2000_u64).into_par_iter().for_each(assert_sound);
}

#[test]
fn every_run_has_all_five_aims_and_all_three_waters() {
    for seed in 1..=20 {
        let scripts: Vec<_> = nights(1, seed, &[]).map(|haunt| haunt.run.script()).collect();
        let aims: BTreeSet<_> = scripts.iter().map(|script| script.aim as u8).collect();
        let waters: BTreeSet<_> = scripts.iter().map(|script| script.waters as u8).collect();
        assert_eq!((aims.len(), waters.len(), scripts[4].adversary.is_some()), (5, 3, true));
    }
}

#[test]
fn each_rank_changes_the_nights_of_the_one_below() {
    let terms = |rank| -> Vec<_> {
        let of = |haunt: Haunt| (haunt.run.script(), haunt.night.tuning.clone(), haunt.night.tonight.drain);
        nights(rank, 1, &[]).map(of).collect()
    };
    (2..=RANKS).for_each(|rank| assert_ne!(terms(rank), terms(rank - 1), "rank {rank}"));
}

fn steps(humans: &[Human]) -> BTreeSet<(usize, usize)> {
    humans.iter().filter_map(|human| Some((human.at.index(), human.route.end(human.at)?.index()))).collect()
}

/// Tries every legal deed at every turn of random games, with random relics.
#[test]
fn a_shown_step_is_taken_unless_your_move_changes_it_and_then_the_forecast_is_right() {
    let mut random = Random::new(1);
    let (mut kept, mut changed) = (0, 0);
    for seed in 1..=16 {
        let relics: Vec<Relic> = Relic::all().filter(|_| random.below(4) == 0).collect();
        for mut haunt in nights(1 + (seed % 8) as u8, seed, &relics) {
            while haunt.night.outcome.is_none() {
                let night = &haunt.night;
                let mut survivable = night.deeds();
                for deed in night.deeds() {
                    let forecast = night.forecast(deed);
                    let mut after = haunt.clone();
                    let mut events = Vec::new();
                    after.step(deed.input(), &mut events).unwrap();
                    let walked = |event: &Event| match event {
                        Event::Walked { from, to } => Some((from.index(), to.index())),
                        _ => None,
                    };
                    let taken: BTreeSet<_> = events.iter().filter_map(walked).collect();
                    let shown = steps(&night.humans);
                    assert_eq!(taken, steps(&forecast.humans));
                    assert!(taken.is_subset(&shown));
                    let is_meddling = deed.power.is_some() || forecast.is_seen || forecast.outcome.is_some();
                    let blocks = shown.iter().any(|&(_, to)| to == deed.target.index());
                    assert!(is_meddling || blocks || taken == shown);
                    *if taken == shown { &mut kept } else { &mut changed } += 1;
                    let outcome =
                        after.night.outcome.map(|it| if it == Outcome::Cleared { Outcome::Won } else { it });
                    assert_eq!(outcome, forecast.outcome);
                    after.night.validate().unwrap();
                    survivable.retain(|&it| it != deed || forecast.outcome.is_none());
                }
                let deed = random.pick(&survivable).copied().unwrap_or(night.deeds()[0]);
                haunt.step(deed.input(), &mut Vec::new()).unwrap();
            }
        }
    }
    assert!(kept > 1000 && changed > 500, "{kept} and {changed}");
}

fn wins(player: impl Pilot<Swamp>, rank: u8) -> usize {
    let is_won = |&seed: &u64| {
        let mut game = Swamp::from(Play::Haunt(Haunt::new(rank, seed)));
        while let Some(advice) = player.choose(&game.view(Seat(0))) {
            game.step(&[(Seat(0), advice.input)]).unwrap();
        }
        game.status() == Status::Won
    };
    (1..=6).filter(is_won).count()
}

#[test]
fn the_pilot_wins_where_lazy_players_do_not() {
    assert!(wins(Navigator, 1) >= 4);
    assert_eq!([wins(lazy::Greedy, 4), wins(lazy::Bully, 4), wins(lazy::Drunkard, 1)], [0; 3]);
}

fn at_the_first_offer() -> Box<dyn curio::engine::DynSession> {
    let mut game = start::<GhostInTheSwamp>(r#"{"mode": "haunt", "seed": "3"}"#);
    while parse(&game.view(None))["offer"] == json!([]) {
        fly(&mut *game, 1);
    }
    game
}

#[test]
fn play_waits_for_a_pick_and_the_relic_is_kept() {
    let mut game = at_the_first_offer();
    let view = parse(&game.view(None));
    assert_eq!((&view["night"], &view["legal"], game.status()), (&json!(1), &json!([]), Status::Playing));
    assert_eq!(game.result(), None);
    assert_refused(game.step(r#"{"move": "up"}"#, None), "Pick a relic");
    assert_refused(game.step(r#"{"pick": 3}"#, None), "No such relic");
    game.step(r#"{"pick": 2}"#, None).unwrap();
    let next = parse(&game.view(None));
    assert_eq!((&next["night"], &next["relics"]), (&json!(2), &json!([view["offer"][2]])));
}

#[test]
fn a_hint_names_its_relic() {
    let mut game = at_the_first_offer();
    picture(&mut *game, Frame::default());
    game.hint();
    let hint = game.panel().note.unwrap().text;
    press(&mut *game, &["next"]);
    let taken = Relic::named(parse(&game.view(None))["relics"][0].as_str().unwrap()).unwrap();
    assert_eq!(hint, format!("{}: the pilot would take it.", taken.name()));
}

#[test]
fn play_that_runs_on_into_the_offer_picks_nothing() {
    let mut game = at_the_first_offer();
    let mut relics_after_a_press_at = |time: u32| {
        picture(&mut *game, Frame { time: Some(time.into()), ..Frame::default() });
        press(&mut *game, &["power"]);
        parse(&game.view(None))["relics"].as_array().unwrap().len()
    };
    assert!((0..=2000).step_by(250).all(|time| relics_after_a_press_at(time) == 0));
    assert_eq!(relics_after_a_press_at(2600), 1);
}

#[test]
fn a_relic_is_picked_by_keys_and_by_ear() {
    let mut game = at_the_first_offer();
    let offer = parse(&game.view(None))["offer"].clone();
    let second = Relic::named(offer[1].as_str().unwrap()).unwrap();
    assert!(game.panel().speech.unwrap().text.contains(second.effect()));
    picture(&mut *game, Frame::default());
    assert!(hear(&mut *game, "right").starts_with(second.name()));
    press(&mut *game, &["next"]);
    assert_eq!(parse(&game.view(None))["relics"], json!([offer[1]]));
}

#[test]
fn cells_are_at_least_thirty_pixels_on_a_small_upright_phone() {
    let mut game = start::<GhostInTheSwamp>(r#"{"mode": "haunt"}"#);
    let sprites = Canvas::of(&mut *game, &sized(360.0, 408.0)).sprites;
    let human = sprites.iter().find(|(name, _)| *name == "human").unwrap().1;
    assert!(human.width() / 1.22 >= 30.0, "{human:?}");
}

#[test]
fn an_option_of_another_mode_is_refused() {
    for options in
        [r#"{"rank": 2}"#, r#"{"mode": "haunt", "puzzle": 2}"#, r#"{"mode": "puzzle", "lesson": true}"#]
    {
        let started = (curio::engine::Entry::of::<GhostInTheSwamp>().start)(options, 1);
        assert_refused(started, "is an option of mode=");
    }
}

#[test]
fn a_state_that_makes_no_sense_is_refused() {
    let record = at_the_first_offer().save();
    for (field, value, words) in [
        ("run/rank", json!(9), "rank: must be from 1 to 8"),
        ("tonight/relics", json!(["rum"]), "too early"),
        ("run/offer", json!([]), "offer"),
        ("tonight/clock", json!(-1), "the chart's"),
        ("tonight/relics", json!(["wand"]), "is no relic"),
        ("world/tuning/sight", json!([1, 4, 4, 1]), "for each kind"),
    ] {
        assert_refused(
            restore::<GhostInTheSwamp>(&edited(&record, &format!("/latest/state/{field}"), value)),
            words,
        );
    }
    let classic = start::<GhostInTheSwamp>("{}").save();
    let priestly = edited(&classic, "/latest/state/world/humans/0/kind", json!("priest"));
    assert_refused(restore::<GhostInTheSwamp>(&priestly), "this mode's kinds");
    let cleared = edited(&classic, "/latest/state/world/outcome", json!("cleared"));
    assert_refused(restore::<GhostInTheSwamp>(&cleared), "only a night has");
}

#[test]
fn a_rank_keeps_the_stars_that_its_ending_gives() {
    let mut game = restore::<GhostInTheSwamp>(include_str!("../../fixtures/swamp-haunt.json")).unwrap();
    let kept = game.stage_report().goals_met.len();
    assert_eq!(game.panel().ending.unwrap().rating.meter, Some(Meter::out_of_three(kept)));
    assert!(kept > 1);
}

#[test]
fn a_win_holds_its_relics_and_its_adversary_as_trophies() {
    let game = restore::<GhostInTheSwamp>(include_str!("../../fixtures/swamp-haunt.json")).unwrap();
    let result = game.result().unwrap();
    let relics = parse(&game.view(None))["relics"].clone();
    assert_eq!((result.verdict.as_str(), relics.as_array().unwrap().len()), ("five_nights", 4));
    assert!(
        relics.as_array().unwrap().iter().all(|relic| result.trophies.contains(&relic.as_str().unwrap()))
    );
    assert_eq!(["colonel", "bishop", "lady"].iter().filter(|it| result.trophies.contains(it)).count(), 1);
}

#[test]
fn a_double_click_on_a_relic_plays_no_move_of_the_next_night() {
    let mut game = at_the_first_offer();
    picture(&mut *game, Frame::default());
    let steps = game.summary().steps;
    for x in (150..800).step_by(40).map(f64::from) {
        game.control(
            0,
            &Control::Pointer(Pointer { phase: PointerPhase::Down, x, y: 400.0, touch: false, id: 0 }),
        );
    }
    assert_eq!(game.summary().steps, steps + 1);
}

#[test]
fn relics_change_no_map() {
    let all: Vec<Relic> = Relic::all().collect();
    for seed in 1..=8 {
        let layouts = |relics| -> Vec<_> {
            nights(7, seed, relics).map(|it| (it.night.tonight.chart.clone(), it.night.you)).collect()
        };
        assert!(layouts(&[]) == layouts(&all), "seed {seed}");
    }
}

/// Links and challenges name a Haunt by its seed and rank.
#[test]
fn sixteen_seeds_lay_out_the_nights_that_they_did() {
    let mut sum = Checksum::default();
    for haunt in (1..=16).flat_map(|seed| nights(1 + (seed % 8) as u8, seed, &[])) {
        sum.int(Swamp::from(Play::Haunt(haunt)).hash() as i64);
    }
    assert_eq!(Check(sum.finish()).to_string(), "d118b61cb1eaea3c");
}
