//! Modes and stages as data, and what counts as help.

use std::collections::BTreeSet;

use curio::engine::results::{Assist, PastGame, StageReport};
use curio::engine::{Entry, json};
use curio::games::ALL;
use curio::games::garden::CrystalGarden;
use curio::games::group::GroupPuzzle;
use curio::games::picoteras::Picoteras;
use curio::games::swamp::GhostInTheSwamp;
use serde_json::{Value, json};

use super::race::Race;
use crate::support::{assert_refused, fly, parse, start};
use crate::test;

#[test]
fn a_mode_takes_its_own_options_and_the_first_is_the_default() {
    let options = |given| parse(&start::<Race>(given).options());
    assert_eq!(options("{}"), json!({"mode": "classic", "screens": 1, "wind": false}));
    assert_eq!(
        options(r#"{"mode": "Sprint", "sprint": "2"}"#),
        json!({"mode": "sprint", "sprint": 2, "wind": false})
    );

    let attempt = |given| (Entry::of::<Race>().start)(given, 1);
    assert_refused(attempt(r#"{"mode": "relay"}"#), "mode: \"relay\" is not one of classic, sprint");
    assert_refused(attempt(r#"{"mode": "sprint", "sprint": 4}"#), "sprint: 4 is not one of 0, 1, 2, 3");
    assert_refused(attempt(r#"{"mode": "sprint", "screens": 2}"#), "screens: is an option of mode=classic");
}

#[test]
fn a_game_with_one_mode_may_be_asked_for_it() {
    let named = start::<CrystalGarden>(r#"{"mode": "classic"}"#);
    assert_eq!(named.save(), start::<CrystalGarden>("{}").save());
}

#[test]
fn a_stage_is_picked_by_its_number_or_from_the_bank_by_the_seed() {
    let length = |options: Value| start::<Race>(&options.to_string()).panel().heading;
    assert_eq!(length(json!({"mode": "sprint", "sprint": 3})), "60 metres");
    assert_eq!(
        [3, 4].map(|seed| length(json!({"mode": "sprint", "seed": seed}))),
        ["20 metres", "40 metres"]
    );

    let setup = start::<Race>(r#"{"mode": "sprint", "sprint": 3, "wind": true}"#).setup();
    assert_eq!((setup.mode, setup.stage), ("sprint", Some(3)));
    assert!(!setup.is_as_usual && start::<Race>(r#"{"mode": "sprint", "sprint": 3}"#).setup().is_as_usual);
    assert_eq!(setup.list_name, "Sprint · Sprint 3 · Wind: Behind you");
    assert_eq!(start::<Race>(r#"{"mode": "sprint"}"#).setup().stage, None);
}

#[test]
fn every_mode_and_stage_that_is_described_can_be_begun() {
    for entry in ALL.iter().chain([&Entry::of::<Race>()]) {
        let mut ids = BTreeSet::new();
        for mode in (entry.describe)().modes {
            let begin = |options: Value| (entry.start)(&options.to_string(), 1).unwrap().setup();
            assert_eq!(begin(json!({"mode": mode.name})).mode, mode.name);
            let Some(stages) = mode.stages else { continue };
            for stage in &stages.list {
                assert_eq!(
                    begin(json!({"mode": mode.name, stages.option: stage.number})).stage,
                    Some(stage.number)
                );
                assert!(ids.insert(stage.id.clone()) && !stage.id.contains('.'), "{}", stage.id);
            }
        }
    }
}

#[test]
fn a_stage_gives_its_star_for_any_win_and_its_figure_only_for_an_unaided_one() {
    let report = |is_hinted| {
        let mut game = start::<Race>(r#"{"mode": "sprint", "sprint": 1}"#);
        if is_hinted {
            game.recall_hints();
        }
        assert_eq!(game.stage_report().goals_met, [] as [u8; 0]);
        fly(&mut *game, 10);
        game.recall_hints();
        game.stage_report()
    };
    let unaided = StageReport {
        goals_met: vec![0],
        figure: Some(10),
        trophies: Vec::new(),
        is_unaided: true,
        is_hinted: false,
    };
    assert_eq!(report(false), unaided);
    assert_eq!(report(true), StageReport { figure: None, is_unaided: false, is_hinted: true, ..unaided });
}

#[test]
fn a_seed_is_repeated_only_in_the_same_list_and_never_in_a_puzzle() {
    let assists = |entry: Entry, options: &str, played: Value| {
        let mut game = (entry.start)(options, 7).unwrap();
        game.recall_games(&[json::read::<PastGame>(&played.to_string()).unwrap()]);
        game.summary().assisted
    };
    let race = Entry::of::<Race>();
    assert_eq!(assists(race, "{}", json!({"seed": "7", "options": {"screens": 1}})), [Assist::RepeatedSeed]);
    assert_eq!(assists(race, "{}", json!({"seed": "8", "options": {"screens": 1}})), []);
    assert_eq!(assists(race, "{}", json!({"seed": "7", "options": {"screens": 2}})), []);
    let tiny_lesson = json!({"seed": "7", "options": {"lesson": true}});
    assert_eq!(assists(Entry::of::<Picoteras>(), "{}", tiny_lesson.clone()), []);
    assert_eq!(assists(Entry::of::<GhostInTheSwamp>(), "{}", tiny_lesson), []);
    let hinted = json!({"seed": "7", "options": {"level": 1}, "hinted": true});
    assert_eq!(assists(Entry::of::<GroupPuzzle>(), "{}", hinted), [Assist::Hint]);
    let lesson = json!({"seed": "7", "options": {"difficulty": "classic", "lesson": true}});
    assert_eq!(assists(Entry::of::<CrystalGarden>(), "{}", lesson), [Assist::RepeatedSeed]);
    assert_eq!(assists(Entry::of::<GroupPuzzle>(), "{}", json!({"seed": "7", "options": {"level": 1}})), []);
}

#[test]
fn a_puzzles_hints_count_under_every_seed_that_gives_it() {
    let size = (Entry::of::<CrystalGarden>().describe)()
        .modes
        .iter()
        .find(|mode| mode.name == "puzzle")
        .unwrap()
        .bank_size;
    let after_hints_on_seed_5 = |seed: u32| {
        let mut game = (Entry::of::<CrystalGarden>().start)(r#"{"mode": "puzzle"}"#, seed.into()).unwrap();
        let played = json!({"seed": "5", "options": {"mode": "puzzle", "puzzle": 0}, "hinted": true});
        game.recall_games(&[json::read::<PastGame>(&played.to_string()).unwrap()]);
        game.summary().assisted
    };
    assert_eq!(after_hints_on_seed_5(5 + size), [Assist::Hint]);
    assert_eq!(after_hints_on_seed_5(6), []);
}

#[test]
fn a_slower_speed_is_help_once_it_is_played_at_but_never_in_a_puzzle() {
    let mut race = start::<Race>("{}");
    race.set_speed(50);
    assert_eq!((race.speed(), race.summary().assisted), (0.5, vec![]));
    race.tick();
    assert_eq!(race.summary().assisted, [Assist::Slowed]);

    let mut puzzle = start::<GroupPuzzle>("{}");
    puzzle.set_speed(50);
    fly(&mut *puzzle, 1);
    puzzle.tick();
    assert_eq!((puzzle.speed(), puzzle.summary().assisted), (1.0, vec![]));
}

#[test]
fn the_menu_knows_each_games_modes() {
    let listed = parse(include_str!("../../../assets/modes.json"));
    for entry in curio::games::ALL {
        let modes = parse(&curio::engine::json::write(&(entry.describe)().modes));
        assert!(listed[entry.id] == modes, "{}: run `cargo run --example menu`", entry.id);
    }
}
