//! Records that claim what did not happen.

use curio::engine::{DynSession, GameDefinition, Refusal};
use curio::games::garden::CrystalGarden;
use curio::games::group::GroupPuzzle;
use curio::games::picoteras::Picoteras;
use curio::games::stickster::ScreamOfTheStickster;
use curio::games::swamp::GhostInTheSwamp;
use serde_json::{Value, json};

use crate::support::{assert_refused, edited, parse, restore};
use crate::test;

const GARDEN: &str = include_str!("../../fixtures/garden.json");
const GROUP: &str = include_str!("../../fixtures/group.json");
const STICKSTER: &str = include_str!("../../fixtures/stickster.json");

fn fault_in_replay(game: &dyn DynSession) -> Result<(), Refusal> {
    let mut replay = game.replay(false);
    replay.seek(u32::MAX).unwrap();
    replay.info().fault.map_or(Ok(()), |fault| Err(Refusal::new(fault)))
}

/// Both `verify` and the replay must say so.
#[track_caller]
fn assert_exposed<T: GameDefinition>(record: &str, words: &str) {
    let game = restore::<T>(record).unwrap();
    assert_refused(game.verify(), words);
    assert_refused(fault_in_replay(&*game), words);
}

fn in_both_states(record: &str, pointer: &str, value: Value) -> String {
    let record = edited(record, &format!("/start/state{pointer}"), value.clone());
    edited(&record, &format!("/latest/state{pointer}"), value)
}

#[test]
fn a_gentle_win_cannot_pass_for_a_fierce_one() {
    let relabelled = include_str!("../../fixtures/garden-relabelled.json");
    assert_exposed::<CrystalGarden>(relabelled, "its start is not what seed 42 and its options give");
}

#[test]
fn the_start_must_follow_from_the_seed_and_the_options() {
    let reseeded = |record| edited(record, "/seed", json!("77"));
    let words = "is not what seed 77";
    assert_exposed::<CrystalGarden>(&reseeded(GARDEN), words);
    assert_exposed::<GhostInTheSwamp>(&reseeded(include_str!("../../fixtures/swamp.json")), words);
    assert_exposed::<Picoteras>(&reseeded(include_str!("../../fixtures/picoteras.json")), words);
    assert_exposed::<ScreamOfTheStickster>(&reseeded(STICKSTER), words);
    assert_exposed::<GroupPuzzle>(&edited(GROUP, "/options/level", json!(3)), "differs in \"level\"");
    assert_exposed::<CrystalGarden>(&edited(GARDEN, "/options/players", json!(3)), "options: players");
}

#[test]
fn what_no_hash_covers_is_held_to_the_start_too() {
    let tuning = in_both_states(GARDEN, "/tuning/rogue_every", json!(99));
    assert_refused(restore::<CrystalGarden>(&tuning).unwrap().verify(), "differs in \"tuning\"");
    assert_exposed::<GroupPuzzle>(
        &in_both_states(GROUP, "/level/kill_y", json!(-99)),
        "differs in \"level\"",
    );
    assert_exposed::<GroupPuzzle>(&in_both_states(GROUP, "/number", json!(3)), "differs in \"number\"");
}

#[test]
fn the_latest_state_must_follow_from_the_steps_in_every_part() {
    let words = "its steps do not lead to its latest state";
    assert_exposed::<CrystalGarden>(&edited(GARDEN, "/latest/state/tuning/rogue_every", json!(1)), words);
    assert_exposed::<GroupPuzzle>(&edited(GROUP, "/latest/state/number", json!(3)), words);
    assert_exposed::<ScreamOfTheStickster>(
        &edited(STICKSTER, "/latest/state/players/0/tally/kills", json!(40)),
        words,
    );

    let no_steps = json!({"steps": 0, "inputs": [], "check_every": 1, "checks": []});
    assert_exposed::<CrystalGarden>(&edited(GARDEN, "/history", no_steps), words);
}

#[test]
fn a_level_may_be_reworded_without_disproving_its_records() {
    let reworded = in_both_states(GROUP, "/level/goals/0/text", json!("In other words"));
    assert!(restore::<GroupPuzzle>(&reworded).unwrap().verify().unwrap().from_seed);
}

#[test]
fn a_record_that_begins_later_says_what_it_cannot_prove() {
    let whole = restore::<CrystalGarden>(GARDEN).unwrap();
    assert_eq!(json!(whole.verify().unwrap()), json!({"fromSeed": true, "caveat": null}));
    assert_eq!(whole.replay(false).info().caveat, None);

    let later = restore::<CrystalGarden>(&edited(GARDEN, "/earlier_steps", json!(5))).unwrap();
    let verification = later.verify().unwrap();
    let seed = parse(GARDEN)["seed"].as_str().unwrap().to_owned();
    let caveat = format!(
        "This record begins after step 5, so it cannot prove that its start came from seed {seed} and its options."
    );
    assert_eq!((verification.from_seed, verification.caveat), (false, Some(caveat.clone())));
    assert_eq!(later.replay(false).info().caveat, Some(caveat));
}
