//! The bank of generated levels.

use std::collections::BTreeSet;

use curio::engine::checksum::{Check, Checksum};
use curio::engine::{Game, Seat, json};
use curio::games::group::rules::{GroupGame, Level, LevelChoice, Options, Par, Solution, bank};

use super::pars::victory;
use crate::test;

fn levels() -> impl Iterator<Item = Level> {
    (0..bank::size()).map(|index| bank::level(index).unwrap())
}

/// Also gives the hashes of its three programs' wins.
fn check_pars(index: u32) -> [Check; 3] {
    let (entry, level) = (bank::entry(index).unwrap(), bank::level(index).unwrap());
    let wins = entry.solutions().map(|program| victory(&level, &Solution { group_size: None, program }));
    let met = Par { pieces: wins[0].0.pieces, ticks: wins[1].0.ticks, losses: wins[2].0.losses };
    assert_eq!(met, entry.best, "entry {index}");
    wins.map(|(_, hash)| hash)
}

#[test]
fn the_bank_holds_400_small_levels_that_all_differ() {
    let mut shapes = BTreeSet::new();
    for level in levels() {
        level.validate().unwrap();
        let pieces = level.goals[0].solution.as_ref().unwrap().program.pieces().count();
        assert!((4..=8).contains(&pieces) && level.engine.group_size <= 12, "{}", level.id);
        assert!(!level.palette.contains(&"timer".into()));
        shapes.insert(json::write(&(level.terrain, level.props)));
    }
    let kinds: BTreeSet<_> = (0..bank::size())
        .flat_map(|index| bank::entry(index).unwrap().course.obstacles)
        .map(|it| it.0)
        .collect();
    assert_eq!((shapes.len(), kinds.len()), (400, 13));
}

/// Seeds, dailies and challenges name a level only by its place in the bank.
#[test]
fn every_level_has_the_rules_that_it_had_and_a_sample_the_same_wins() {
    let mut rules = Checksum::default();
    for level in levels() {
        rules.bytes(json::write(&level.rules_only()).bytes());
    }
    let mut listing = format!("rules {}\n", Check(rules.finish()));
    for index in (0..bank::size()).step_by(20) {
        let [smallest, quickest, safest] = check_pars(index);
        listing += &format!("{index} {smallest} {quickest} {safest}\n");
    }
    assert!(listing == include_str!("../../fixtures/group-bank.txt"), "the listing is now:\n{listing}");
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn every_level_is_won_by_the_programs_that_set_its_pars() {
    for index in 0..bank::size() {
        check_pars(index);
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn no_program_of_three_pieces_wins_a_sample() {
    use curio::games::group::solver::{Limits, Search};
    for level in levels().step_by(133) {
        let limits = Limits { pieces: 3, mutations: 0, uses_solutions: false, ..Limits::default() };
        let mut search = Search::new(&level, limits).unwrap();
        while search.advance() {}
        assert_eq!(search.report().smallest, [None], "{}", level.id);
    }
}

#[test]
fn any_seed_picks_a_level_whose_par_outlasts_a_save() {
    let start =
        |seed| GroupGame::start(&Options { level: LevelChoice::Generated }, seed, GroupGame::RULES).unwrap();
    let picks = [0, 1, 400, u64::MAX].map(|seed| start(seed).view(Seat(0)).generated);
    assert_eq!(picks, [0, 1, 0, 15].map(Some));
    let resumed = GroupGame::load(start(7).save(), GroupGame::RULES).unwrap();
    assert_eq!(resumed.view(Seat(0)).par, Some(bank::entry(7).unwrap().best));
}
