//! A game's play as the data of a link, and back.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use curio::engine::link::{MAX_DATA, MAX_STEPS, Play};
use curio::engine::results::Assist;
use curio::engine::{Bots, DynSession, Refusal, Running, Status};
use curio::games::garden::CrystalGarden;
use curio::games::group::GroupPuzzle;
use curio::games::picoteras::Picoteras;
use curio::games::stickster::ScreamOfTheStickster;
use curio::games::{ALL, input_role};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::json;

use crate::support::{assert_refused, edited, fly, parse, start};
use crate::test;

/// What is left of 2,000 characters by a long address, the longest name and the rest of a challenge's link.
const ROOM_FOR_DATA: usize = 1600;

fn data_of(record: &str) -> Result<String, Refusal> {
    Play::of_record(record, input_role)?.to_data()
}

fn retrace(data: &str) -> Result<Box<dyn DynSession>, Refusal> {
    retrace_with(data, Bots::AsRecorded)
}

fn retrace_with(data: &str, bots: Bots) -> Result<Box<dyn DynSession>, Refusal> {
    let play = Play::from_data(data)?;
    let entry = ALL.iter().find(|entry| entry.id == play.game).unwrap();
    match (entry.begin_retrace)(&play.start_options(), &play.history(), bots)?.finish()? {
        Running::Live(game) => Ok(game),
        Running::Replay(_) => unreachable!("a play is retraced as a live game"),
    }
}

/// Data for Crystal Garden as the format has it, with one seat whose every run is the first input.
fn forged(steps: u32, input: &str, lengths: &[u32], choices: &[u32]) -> String {
    let packed = ("garden", 1_u32, 7_u64, "{}", "[]", steps, vec![input], vec![(0_u8, lengths, choices)]);
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&postcard::to_allocvec(&packed).unwrap(), 9))
}

#[test]
fn a_finished_game_comes_back_whole_from_a_short_link() {
    for record in [
        include_str!("../fixtures/garden.json"),
        include_str!("../fixtures/garden-duel.json"),
        include_str!("../fixtures/garden-puzzle.json"),
        include_str!("../fixtures/group.json"),
        include_str!("../fixtures/picoteras-trial.json"),
        include_str!("../fixtures/stickster-skirmish.json"),
        include_str!("../fixtures/swamp.json"),
        include_str!("../fixtures/swamp-haunt.json"),
        include_str!("../fixtures/swamp-puzzle.json"),
    ] {
        let original = ALL.iter().find_map(|entry| (entry.restore)(record).ok()).unwrap();
        let data = data_of(record).unwrap();
        assert!(data.len() < ROOM_FOR_DATA, "{} characters for {}", data.len(), original.options());
        let game = retrace(&data).unwrap();
        assert_eq!((game.hash(), game.result()), (original.hash(), original.result()));
        assert!(game.verify().unwrap().from_seed);
        assert_eq!(retrace_with(&data, Bots::Live).unwrap().result(), original.result());
    }
}

#[test]
fn every_seat_is_in_the_link_so_that_a_better_pilot_changes_none() {
    let mut game = start::<ScreamOfTheStickster>(r#"{"bots": 2}"#);
    fly(&mut *game, 400);
    game.mark(Assist::Hint);
    let data = data_of(&game.save()).unwrap();
    let play = Play::from_data(&data).unwrap();
    assert_eq!((play.history().matches("\"seat\"").count(), play.assisted), (3, vec![Assist::Hint]));
    assert_eq!(retrace(&data).unwrap().hash(), game.hash());
}

#[test]
fn live_bots_ignore_a_link_that_makes_them_stand_still() {
    let mut game = start::<ScreamOfTheStickster>(r#"{"bots": 2}"#);
    fly(&mut *game, 400);
    let own_track = parse(&game.save())["history"]["inputs"][0].take();
    let data = data_of(&edited(&game.save(), "/history/inputs", json!([own_track]))).unwrap();
    assert_ne!(retrace(&data).unwrap().hash(), game.hash());
    assert_eq!(retrace_with(&data, Bots::Live).unwrap().hash(), game.hash());
}

#[test]
fn a_link_holds_only_the_last_run_of_a_level_with_its_group_size() {
    let begin = || start::<GroupPuzzle>(r#"{"level": 12}"#);
    let (mut direct, mut tried) = (begin(), begin());
    for input in
        [r#"{"group_size": 3}"#, r#"{"run": {"version": 1, "triggers": []}}"#, "null", "null", r#""stop""#]
    {
        tried.step(input, None).unwrap();
    }
    // The pilot sets the size back, and that too must be in the link.
    fly(&mut *tried, 10_000);
    direct.step(r#"{"group_size": 6}"#, None).unwrap();
    fly(&mut *direct, 10_000);
    let game = retrace(&data_of(&tried.save()).unwrap()).unwrap();
    assert_eq!((game.status(), game.hash(), game.result()), (Status::Won, tried.hash(), tried.result()));
    assert_eq!(data_of(&tried.save()), data_of(&direct.save()));
}

#[test]
fn a_link_holds_only_the_last_try_at_a_trial() {
    let begin = || start::<Picoteras>(r#"{"mode": "trial", "trial": 3}"#);
    let (mut direct, mut tried) = (begin(), begin());
    for input in [r#"{"up": true}"#, "null", r#"{"decision": "retry"}"#, r#"{"decision": "retry"}"#] {
        tried.step(input, None).unwrap();
    }
    fly(&mut *direct, 10_000);
    fly(&mut *tried, 10_000);
    let game = retrace(&data_of(&tried.save()).unwrap()).unwrap();
    assert_eq!((game.status(), game.hash(), game.result()), (Status::Won, direct.hash(), tried.result()));
}

#[test]
fn a_game_that_can_have_no_link_says_why() {
    let record = start::<CrystalGarden>("{}").save();
    assert_refused(data_of(&edited(&record, "/earlier_steps", json!(5))), "does not follow from its seed");
    assert_refused(data_of(&edited(&record, "/history/steps", json!(MAX_STEPS + 1))), "too long for a link");
    let padded = |bytes: usize| record.clone() + &" ".repeat(bytes - record.len());
    assert!(data_of(&padded(2 << 20)).is_ok());
    assert_refused(data_of(&padded((2 << 20) + 1)), "too long for a link");
    let mut random = curio::engine::random::Random::new(1);
    let runs: Vec<_> = (0..8000).map(|_| json!([1, {"shift": random.below(1000)}])).collect();
    let busy = edited(&record, "/history/inputs", json!([{"seat": 0, "runs": runs}]));
    assert_refused(data_of(&busy), "too long for a link");
}

#[test]
fn data_that_is_cut_or_altered_anywhere_is_refused() {
    let data = data_of(include_str!("../fixtures/swamp-puzzle.json")).unwrap();
    let history = Play::from_data(&data).unwrap().history();
    for at in 0..data.len() {
        assert_refused(Play::from_data(&data[..at]), "cut off or altered");
        let other = if &data[at..=at] == "A" { "B" } else { "A" };
        // A few of deflate's bits are only padding.
        let altered = Play::from_data(&[&data[..at], other, &data[at + 1..]].concat());
        assert!(altered.is_err() || altered.is_ok_and(|play| play.history() == history), "at {at}");
    }
}

#[test]
fn each_limit_holds_just_over_and_not_just_under() {
    assert_refused(Play::from_data(&"A".repeat(MAX_DATA)), "cut off or altered");
    assert_refused(Play::from_data(&"A".repeat(MAX_DATA + 1)), "limit of 8,000 characters");
    assert!(Play::from_data(&forged(MAX_STEPS, "null", &[1], &[0])).is_ok());
    assert_refused(Play::from_data(&forged(MAX_STEPS + 1, "null", &[1], &[0])), "at most 216,000");

    let padded = |bytes: usize| format!("null{}", " ".repeat(bytes - 4));
    const BYTES_BESIDE_THE_INPUT: usize = 26;
    let unpacking_to =
        |bytes| Play::from_data(&forged(1, &padded(bytes - BYTES_BESIDE_THE_INPUT), &[1], &[0]));
    assert!(unpacking_to(512 << 10).is_ok());
    assert_refused(unpacking_to((512 << 10) + 1), "limit of 512 KB");
    assert!(Play::from_data(&forged(512, &padded(1024), &[1; 512], &[0; 512])).is_ok());
    assert_refused(Play::from_data(&forged(513, &padded(1024), &[1; 513], &[0; 513])), "limit of 512 KB");
}

#[test]
fn a_play_that_makes_no_sense_names_its_fault() {
    assert_refused(Play::from_data(&forged(1, "null", &[1], &[1])), "cut off or altered");
    assert_refused(Play::from_data(&forged(1, "null", &[1, 1], &[0])), "cut off or altered");
    assert_refused(Play::from_data(&forged(1, "{", &[1], &[0])), "inputs");
    assert_refused(retrace(&forged(1, r#""fly""#, &[1], &[0])), "fly");
    assert_refused(retrace(&forged(1, r#""resign""#, &[2], &[0])), "at most in all");
    assert_refused(retrace(&forged(2, r#""resign""#, &[2], &[0])), "step 2");
}

#[test]
fn the_links_of_version_2_still_play_to_their_results() {
    let lines = include_str!("../fixtures/challenge-links-2.txt").lines();
    assert_eq!(lines.clone().count(), ALL.len());
    for line in lines {
        let field = |name| line.split(['?', '&']).find_map(|pair| pair.strip_prefix(name)).unwrap();
        let result = retrace(field("d=")).unwrap().result().unwrap();
        assert_eq!(format!("{}_{}", if result.won { "won" } else { "lost" }, result.value), field("beat="));
    }
}
