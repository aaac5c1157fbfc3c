//! The forty puzzles, the bank and the puzzles' files.

use curio::engine::Status;
use curio::engine::checksum::{Check, Checksum};
use curio::games::garden::CrystalGarden;
use curio::games::garden::modes::puzzle::{BANK, Puzzle};
use curio::games::garden::proof::check;
use serde_json::json;

use super::lazy_game;
use crate::support::{assert_refused, edited, fly, parse, picture, restore, start};
use crate::test;

const FILE: &str = "garden: Lid\nportal: row 3, column 2\nfoe: row 5, column 1\nscores: 500 to 0\n\
    slide: turn 2, column 4\nrogue: turn 2, row 1, column 5\nsolution: d3 d\n\
    5 K 5 5 #\n5 5 5 5 5\n5 # 5 o 5\n5 5 5 5 10\n5 5 5 5 F\n";

pub fn bank() -> impl Iterator<Item = Puzzle<'static>> {
    (0..BANK.size().into()).map(Puzzle::banked)
}

/// Stars, links and challenges name a puzzle by its number or its seed.
#[test]
fn the_puzzles_and_the_bank_are_what_they_were() {
    let mut sum = Checksum::default();
    for puzzle in Puzzle::listed().into_iter().chain(bank()) {
        sum.int(puzzle.state.hash() as i64);
    }
    assert_eq!(Check(sum.finish()).to_string(), "849b6fe095208891");
}

#[test]
fn lazy_players_lose_from_the_second_chapter_on() {
    for player in ["still", "random", "hoarder", "walker"] {
        for number in [0, 9, 17, 25, 33] {
            let game = lazy_game(player, &format!(r#"{{"mode": "puzzle", "puzzle": {number}}}"#), 1);
            assert_eq!(game.status(), Status::Lost, "{player} in {number}");
        }
    }
    assert_eq!(lazy_game("walker", r#"{"mode": "puzzle", "puzzle": 8}"#, 1).status(), Status::Won);
}

#[test]
fn the_pilot_matches_the_par_for_three_stars_and_a_slower_win_has_two() {
    let mut game = start::<CrystalGarden>(r#"{"mode": "puzzle", "seed": "9"}"#);
    fly(&mut *game, 12);
    let result = game.result().unwrap();
    assert_eq!((result.value.into(), result.trophies), (parse(&game.view(None))["par"].clone(), vec!["par"]));
    assert_eq!(game.stage_report().goals_met, [0, 1, 2]);

    let mut slow = start::<CrystalGarden>(r#"{"mode": "puzzle", "puzzle": 1}"#);
    [r#""stay""#, r#""skip""#].into_iter().for_each(|input| drop(slow.step(input, None).unwrap()));
    fly(&mut *slow, 12);
    assert_eq!((slow.result().unwrap().trophies, slow.stage_report().goals_met), (vec![], vec![0, 1]));
}

#[test]
fn each_way_to_lose_a_puzzle_is_named() {
    for (number, outcome, title) in [
        (1, json!({"dusk": "foe"}), "Out of turns"),
        (25, json!({"portal": "foe"}), "The Foe got there first"),
        (33, json!({"rogue": {"x": 4, "y": 0}}), "The Rogue found you"),
    ] {
        let mut game = lazy_game("still", &format!(r#"{{"mode": "puzzle", "puzzle": {number}}}"#), 1);
        picture(&mut *game, Default::default());
        assert_eq!(
            (&parse(&game.view(None))["outcome"], &*game.panel().ending.unwrap().title),
            (&outcome, title)
        );
    }
}

#[test]
fn a_saved_puzzle_that_could_not_be_played_is_refused() {
    let record = start::<CrystalGarden>(r#"{"mode": "puzzle", "puzzle": 38}"#).save();
    for (field, value, words) in [
        ("puzzle/par", json!(7), "from 1 to 6"),
        ("puzzle/number", json!(41), "from 0 to 40"),
        ("puzzle/foe_portal/x", json!(7), "off the board"),
        ("puzzle/rogue/entry/x", json!(3), "at the edge"),
        ("turn", json!(6), "past the last"),
        ("two_players", json!(true), "must be 1"),
    ] {
        assert_refused(
            restore::<CrystalGarden>(&edited(&record, &format!("/latest/state/{field}"), value)),
            words,
        );
    }
}

#[test]
fn a_file_is_read_as_people_save_it() {
    let clean = check(FILE).unwrap().unwrap();
    let saved = [
        format!("\u{feff}{FILE}"),
        FILE.replace('\n', " \r\n\r\n"),
        FILE.replace('\n', "\r"),
        FILE.replace(' ', "\t"),
        FILE.replace(' ', "\u{a0}"),
        FILE.to_uppercase(),
        FILE.replace("d3 d", "d3,d").replace(", ", " "),
    ];
    saved.iter().for_each(|text| assert_eq!(check(text).unwrap().unwrap(), clean));
}

#[test]
fn a_fault_in_a_file_is_named() {
    for (from, to, words) in [
        ("row 3, column 2", "column 2, row 3", "portal (line 2): write it as"),
        ("row 3, column 2", "row 6, column 2", "must be on the board"),
        ("row 3, column 2", "row -3, column 2", "write it as"),
        ("foe: row 5, column 1\n", "", "needs a portal for you, and a foe line"),
        ("500 to 0", "1,500 to 0", "scores (line 4)"),
        ("turn 2, column 4", "turn 7, column 4", "slides"),
        ("row 1, column 5", "row 2, column 3", "must enter at the edge"),
        ("5 K 5", "5 5 5", "exactly one K"),
        ("5 o 5", "5 11 5", "line 10: \"11\" is none of"),
        ("5 5 5 5 10\n", "", "must be square"),
        ("d3 d", "d d", "solution: turn 2"),
        ("d3 d", "d3", "does not win"),
        ("d3 d", "s3 d d", "is not the shortest, which is d3 d"),
        ("d3 d", "3d", "solution (line 7)"),
        ("scores:", "score:", "is none of lesson"),
    ] {
        assert_refused(check(&FILE.replace(from, to)).unwrap(), words);
    }
    assert!(check("puzzle: Boo").is_none());
}

#[test]
fn the_list_of_stages_gives_each_puzzles_own_name_and_par() {
    let read: Vec<_> = Puzzle::listed().iter().map(|puzzle| (puzzle.name, puzzle.solution.len())).collect();
    assert_eq!(Vec::from_iter(Puzzle::contents()), read);
}
