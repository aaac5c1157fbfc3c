//! Proves every shipped puzzle. That is too long a search to repeat in the browser.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeSet;

use curio::engine::{Game, Seat, Status};
use curio::games::garden::modes::forecast::legal_inputs;
use curio::games::garden::modes::puzzle::solver::{Finding, SMALL_SEARCH, solve};
use curio::games::garden::modes::puzzle::{COUNT, IN_A_CHAPTER, Puzzle, imagine};
use curio::games::garden::proof::{Proof, check_solution};
use curio::games::garden::rules::{Garden, Input};

use super::puzzles::bank;

/// Tries every input that `is_allowed`, by the game's own rules, with none of the solver's short cuts.
fn can_win_by(game: &Garden, last_turn: u32, is_allowed: fn(Input) -> bool) -> bool {
    let goes_on_to_win = |&input: &Input| {
        let mut next = game.clone();
        next.step(&[(Seat(0), input)]).unwrap();
        can_win_by(&next, last_turn, is_allowed)
    };
    match game.status() {
        Status::Playing if game.state.turn <= last_turn => {
            legal_inputs(&game.view(Seat(0))).iter().filter(|&&input| is_allowed(input)).any(goes_on_to_win)
        }
        status => status == Status::Won,
    }
}

#[test]
fn every_listed_par_is_least_and_past_the_first_chapter_every_puzzle_is_demanding() {
    let puzzles = Puzzle::listed();
    assert_eq!(puzzles.len(), usize::from(COUNT));
    for (number, puzzle) in (1..).zip(&puzzles) {
        check_solution(puzzle).unwrap_or_else(|refusal| panic!("{}: {refusal}", puzzle.name));
        let proof = Proof::of(puzzle, SMALL_SEARCH).unwrap();
        assert_eq!(proof.is_demanding(), number > IN_A_CHAPTER, "{proof:?}");
        assert_eq!(Puzzle::field_of(number, "garden"), Some(puzzle.name));
        assert!(Puzzle::field_of(number, "lesson").is_some() && proof.last_turn <= 6);
    }
}

#[test]
fn a_search_by_the_rules_themselves_finds_no_shorter_win_and_none_without_a_shift() {
    for puzzle in Puzzle::listed().into_iter().skip(IN_A_CHAPTER.into()) {
        let (game, par) = (Garden::new(puzzle.state), puzzle.solution.len() as u32);
        assert!(!can_win_by(&game, 6, |input| !matches!(input, Input::Shift(_))), "{}", puzzle.name);
        // A fourth turn would take minutes.
        assert!(!can_win_by(&game, (par - 1).min(3), |_| true), "{}", puzzle.name);
        assert!(par > 3 || can_win_by(&game, par, |_| true));
    }
}

#[test]
fn the_bank_is_proved_demanding_and_new_and_grows_harder_from_monday_to_saturday() {
    let mut seen: BTreeSet<u64> = Puzzle::listed().iter().map(|it| it.state.hash()).collect();
    let mut grades = [const { BTreeSet::new() }; 7];
    for (day, puzzle) in bank().enumerate() {
        check_solution(&puzzle).unwrap();
        let proof = Proof::of(&puzzle, SMALL_SEARCH).unwrap();
        assert!(proof.is_demanding() && seen.insert(puzzle.state.hash()), "{proof:?}");
        // Day 0 was a Thursday.
        grades[(day + 3) % 7].insert((proof.par, proof.shifts));
    }
    assert_eq!(seen.len(), 460);
    let from_monday = [(3, 1), (4, 1), (3, 2), (5, 2), (4, 3), (5, 3), (4, 2)];
    assert_eq!(grades, from_monday.map(|grade| BTreeSet::from([grade])));
}

/// Later positions have fewer turns left, and cost far less.
#[test]
fn a_hint_is_exact_after_any_first_turn_of_the_longest_puzzles() {
    let next = |view: &_| {
        legal_inputs(view).into_iter().filter_map(|input| imagine(view, input)).collect::<Vec<_>>()
    };
    for puzzle in Puzzle::listed().into_iter().chain(bank()).filter(|puzzle| puzzle.solution.len() >= 5) {
        let stepped = next(&Garden::new(puzzle.state).view(Seat(0)));
        let shifted: Vec<_> = stepped.iter().flat_map(next).collect();
        assert!(stepped.iter().chain(&shifted).all(|view| solve(view, SMALL_SEARCH) != Finding::TooLarge));
    }
}
