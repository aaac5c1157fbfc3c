use curio::engine::ranking::{Standing, rank};
use curio::engine::{Game, GameDefinition, json};
use curio::games::garden::CrystalGarden;
use curio::games::group::GroupPuzzle;
use curio::games::picoteras::Picoteras;
use curio::games::stickster::ScreamOfTheStickster;
use curio::games::swamp::GhostInTheSwamp;
use serde_json::{Value, json};

use super::race::Race;
use crate::test;

/// Each result is an unassisted win, but for the fields that it gives. They come newest first.
fn standings<T: GameDefinition>(results: &[Value]) -> Vec<Standing> {
    let whole = |given: &Value| {
        let mut result = json!({"rules": T::Game::RULES, "options": {}, "won": true, "value": 1, "verdict": "home", "assisted": []});
        result.as_object_mut().unwrap().extend(given.as_object().unwrap().clone());
        json::read(&result.to_string()).unwrap()
    };
    rank::<T>(&results.iter().map(whole).collect::<Vec<_>>())
}

fn bests<T: GameDefinition>(results: &[Value]) -> Vec<bool> {
    standings::<T>(results).iter().map(|standing| standing.is_best).collect()
}

#[test]
fn an_added_option_leaves_old_bests_in_one_list() {
    let ranked = standings::<Race>(&[
        json!({"value": 5, "options": {"mode": "classic", "screens": 1, "wind": true}}),
        json!({"value": 7, "options": {"mode": "classic", "screens": 1, "wind": false}}),
        json!({"value": 9, "options": {"screens": 1}}),
    ]);
    assert_eq!(ranked[1].list, ranked[2].list);
    assert_ne!(ranked[0].list, ranked[1].list);
    assert_eq!(ranked.iter().map(|standing| standing.is_best).collect::<Vec<_>>(), [true, false, true]);
    assert_eq!(ranked[2].list_name, "Classic · Players 1");
}

#[test]
fn a_later_releases_modes_and_options_keep_their_results_apart() {
    let results = [json!({"options": {"mode": "siege"}}), json!({"options": {"tide": 2}}), json!({})];
    assert_eq!(bests::<CrystalGarden>(&results), [true; 3]);
    assert_eq!(
        standings::<CrystalGarden>(&results)[0].list_name,
        "Classic · Difficulty: Classic · mode: \"siege\""
    );
    assert_eq!(bests::<CrystalGarden>(&[json!({"options": {"mode": "classic"}}), json!({})]), [false, true]);
}

#[test]
fn each_revision_of_the_rules_has_its_own_bests() {
    let ranked = standings::<Race>(&[json!({"value": 2400}), json!({"value": 3000, "rules": 1})]);
    assert!(ranked.iter().all(|standing| standing.is_best));
    assert_eq!(ranked[1].list_name, "Classic · Players 1 (rules 1)");
}

#[test]
fn stages_from_a_bank_set_no_best() {
    let sprint = |number: u32| json!({"options": {"mode": "sprint", "sprint": number}});
    assert_eq!(bests::<Race>(&[sprint(0), sprint(1)]), [false, true]);
    let of_mode = |name| json!({"options": {"mode": name}});
    assert_eq!(bests::<ScreamOfTheStickster>(&[of_mode("skirmish"), of_mode("descent")]), [false, true]);
}

#[test]
fn a_win_beats_any_loss_and_the_earlier_of_two_equals_stands() {
    let results =
        [json!({"won": false, "value": 900}), json!({"value": 5}), json!({"value": 5}), json!({"value": 2})];
    assert_eq!(bests::<Race>(&results), [false, false, true, false]);
    let were_best: Vec<bool> = standings::<Race>(&results).iter().map(|standing| standing.was_best).collect();
    assert_eq!(were_best, [false, false, true, true]);
}

#[test]
fn where_fewer_is_better_a_quick_loss_is_no_best() {
    let results = [json!({"won": false, "value": 3}), json!({"value": 80}), json!({"value": 90})];
    assert_eq!(bests::<GhostInTheSwamp>(&results), [false, true, false]);
    assert_eq!(bests::<GhostInTheSwamp>(&results[..1]), [false]);
}

#[test]
fn help_and_a_second_player_each_keep_a_win_from_being_unaided() {
    let results = [json!({"value": 9, "assisted": ["hint"]}), json!({"options": {"players": 2}}), json!({})];
    assert!(!standings::<Race>(&[json!({"options": {"screens": 2}})])[0].is_unaided_win);
    let ranked = standings::<CrystalGarden>(&results);
    assert_eq!(
        ranked.iter().map(|standing| standing.is_unaided_win).collect::<Vec<_>>(),
        [false, false, true]
    );
    assert_eq!(bests::<CrystalGarden>(&results), [true; 3]);
}

/// The first release stored these words, and the page makes each into an id by its spelling alone.
#[test]
fn every_verdict_that_was_ever_stored_keeps_its_words() {
    fn check<T: GameDefinition>(stored: &str) {
        for words in stored.split(", ") {
            let id = words.to_lowercase().replace(' ', "_");
            assert_eq!(standings::<T>(&[json!({"verdict": id})])[0].verdict_words, words);
        }
    }
    check::<CrystalGarden>(
        "Third portal, The Foe came first, Found by the Rogue, Resigned, The Foe resigned",
    );
    check::<GhostInTheSwamp>("Safe harbor, Sunk, Caught, Trapped");
    check::<ScreamOfTheStickster>("Top of the page, Outscored, He won");
    check::<GroupPuzzle>("Solved");
    check::<Picoteras>("Lost in a star, The biosphere died, Out of energy");
    check::<Picoteras>(
        "Warrior, Exterminator, Explorer, Conqueror, Diplomat, Pacifist, Survivor, Philosopher",
    );
}
