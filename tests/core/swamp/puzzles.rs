//! The thirty puzzles, the bank, the solver and the puzzles' files.

use curio::engine::checksum::{Check, Checksum};
use curio::engine::{Game, Status};
use curio::games::swamp::GhostInTheSwamp;
use curio::games::swamp::modes::night::Night;
use curio::games::swamp::modes::night::solver::SMALL_SEARCH;
use curio::games::swamp::modes::puzzle::{BANK, COUNT, Card, IN_A_CHAPTER, Puzzle};
use curio::games::swamp::modes::{Play, Swamp};
use curio::games::swamp::proof::{Proof, check, check_solution};
use curio::games::swamp::rules::Outcome;

use crate::support::{assert_refused, fly, parse, start};
use crate::test;

const FILE: &str =
    "puzzle: Boo\naim: clear\nmana: 3\nsolution: RD\n@ - - T> -\n. . . - .\n. . . Tv .\n. . . - .\n";

fn bank() -> impl Iterator<Item = Puzzle<'static>> {
    (0..BANK.size().into()).map(Puzzle::banked)
}

/// Tries every sequence of deeds, with none of the solver's short cuts.
fn can_win_within(night: &Night, turns: usize) -> bool {
    let goes_on_to_win = |deed| {
        let mut next = night.clone();
        next.play(deed, &mut Vec::new());
        can_win_within(&next, turns - 1)
    };
    night.outcome == Some(Outcome::Won) || turns > 0 && night.deeds().into_iter().any(goes_on_to_win)
}

#[test]
fn every_listed_par_is_least_and_past_the_first_chapter_every_puzzle_is_demanding() {
    let puzzles = Puzzle::listed();
    assert_eq!(puzzles.len(), usize::from(COUNT));
    for (index, puzzle) in (0..).zip(&puzzles) {
        let name = puzzle.name;
        check_solution(puzzle).unwrap_or_else(|refusal| panic!("{name}: {refusal}"));
        assert!(!can_win_within(&puzzle.night, puzzle.solution.len() - 1), "{name}");
        let proof = Proof::of(puzzle, SMALL_SEARCH).unwrap();
        assert!(proof.dawn <= 12 && (index < IN_A_CHAPTER || proof.is_demanding()), "{proof:?}");
        assert!(Puzzle::lesson_of(index + 1).is_some());
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn every_par_in_the_bank_is_least_and_every_puzzle_there_is_demanding_and_new() {
    use std::collections::BTreeSet;

    use curio::engine::json;

    let mut boards: BTreeSet<String> =
        Puzzle::listed().iter().map(|it| json::write(&it.night.world)).collect();
    for puzzle in bank() {
        check_solution(&puzzle).unwrap();
        assert!(Proof::of(&puzzle, SMALL_SEARCH).unwrap().is_demanding());
        assert!(boards.insert(json::write(&puzzle.night.world)));
    }
    assert!(boards.len() >= 430);
}

/// Stars, links and challenges name a puzzle by its number or its seed.
#[test]
fn the_puzzles_and_the_bank_are_what_they_were() {
    let mut sum = Checksum::default();
    for puzzle in Puzzle::listed().into_iter().chain(bank()) {
        let card = Card { number: 0, par: puzzle.solution.len() as i32 };
        sum.int(Swamp::from(Play::Puzzle(puzzle.night, card)).hash() as i64);
    }
    assert_eq!(Check(sum.finish()).to_string(), "49519382492baeed");
}

#[test]
fn the_pilot_matches_the_par_for_three_stars_and_a_slower_win_has_fewer() {
    let mut game = start::<GhostInTheSwamp>(r#"{"mode": "puzzle", "seed": "9"}"#);
    fly(&mut *game, 12);
    let result = game.result().unwrap();
    assert_eq!((result.value.into(), result.trophies), (parse(&game.view(None))["par"].clone(), vec!["par"]));
    assert_eq!(game.stage_report().goals_met, [0, 1, 2]);

    let mut slow = start::<GhostInTheSwamp>(r#"{"mode": "puzzle", "puzzle": 1}"#);
    slow.step(r#"{"move": "right"}"#, None).unwrap();
    fly(&mut *slow, 12);
    assert_eq!((slow.status(), slow.result().unwrap().trophies), (Status::Won, vec![]));
    assert!(slow.stage_report().goals_met.len() < 3);
}

#[test]
fn a_file_is_read_as_people_save_it() {
    let clean = check(FILE).unwrap().unwrap();
    let shouted = FILE.replace("puzzle:", "Puzzle :").replace("aim: clear", "AIM: Clear");
    let saved =
        [format!("\u{feff}{FILE}"), FILE.replace('\n', " \r\n\r\n"), FILE.replace(' ', "\t"), shouted];
    saved.iter().for_each(|text| assert_eq!(check(text).unwrap().unwrap(), clean));
}

#[test]
fn a_fault_in_a_file_is_named() {
    for (from, to, words) in [
        ("mana: 3", "mana: 7", "mana (line 3): must be from 0 to 3"),
        ("aim: clear\n", "", "has no aim"),
        ("aim: clear", "aim: treasure", "one thief"),
        ("aim: clear", "aim: lanterns", "is met before the first move"),
        ("T>", "Q>", "line 5: \"Q>\" is no cell"),
        ("@ - -", "- - -", "exactly one @"),
        (". . . Tv .", ". . . Tv", "must be even"),
        ("RD", "RR", "solution: turn 2"),
        ("RD", "R", "does not win"),
        ("RD", "RdD", "is not the shortest, which is RD"),
    ] {
        assert_refused(check(&FILE.replace(from, to)).unwrap(), words);
    }
}

#[test]
fn the_list_of_stages_gives_each_puzzles_own_name_and_par() {
    let read: Vec<_> = Puzzle::listed().iter().map(|puzzle| (puzzle.name, puzzle.solution.len())).collect();
    assert_eq!(Vec::from_iter(Puzzle::contents()), read);
}

#[test]
fn a_puzzle_from_the_bank_first_explains_a_human_whom_no_lesson_has() {
    use curio::games::swamp::rules::Kind::{Priest, Scout, Tourist};
    let has_only_a_priest_to_explain = |Puzzle { night, .. }: Puzzle| {
        let mut unusual =
            night.humans.iter().map(|human| human.kind).filter(|it| ![Scout, Tourist].contains(it));
        night.tonight.relics.is_empty() && unusual.next() == Some(Priest)
    };
    let seed = bank().position(has_only_a_priest_to_explain).unwrap();
    let mut game = start::<GhostInTheSwamp>(&format!(r#"{{"mode": "puzzle", "seed": {seed}}}"#));
    assert!(game.panel().note.unwrap().text.contains("Priest"));
}

#[test]
fn where_nothing_wins_a_hint_names_no_move() {
    let mut game = start::<GhostInTheSwamp>(r#"{"mode": "puzzle", "puzzle": 1}"#);
    for way in ["right", "left", "right"] {
        game.step(&format!(r#"{{"move": "{way}"}}"#), None).unwrap();
    }
    game.hint();
    assert_eq!(game.panel().note.unwrap().text, "Nothing wins from here. Undo, or try again.");
}
