//! Searches Group Puzzle's campaign for better pars, and rewrites `assets/group/pars.jsonl`.
//!
//! `cargo run --profile native --example group_pars -- MUTATIONS [LEVEL...]`
//!
//! Each search starts from the level's solutions and from the programs that hold its pars, so none gets worse.

use curio::engine::json;
use curio::games::group::rules::{CAMPAIGN, LevelChoice, Par, Solution};
use curio::games::group::solver::{Bests, Limits, Search};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

const FILE: &str = "assets/group/pars.jsonl";

#[derive(Serialize, Deserialize)]
struct Line {
    id: String,
    #[serde(flatten)]
    par: Par,
    /// For pieces, time and losses.
    solutions: [Solution; 3],
}

fn improved(number: u32, known: Option<&Line>, mutations: u32) -> Line {
    let level = LevelChoice::Campaign(number).level().unwrap();
    let limits = Limits { pieces: 2, mutations, ..Limits::default() };
    let mut search = Search::new(&level, limits).unwrap();
    known.iter().flat_map(|line| &line.solutions).for_each(|held| search.suggest(held.program.clone()));
    while search.advance() {}
    let best =
        search.report().best.clone().unwrap_or_else(|| panic!("every win of level {number} is a fluke"));
    let par = best.par();
    eprintln!("{number} {}: {par:?}", level.name);
    let Bests { pieces, time, losses } = best;
    Line { id: level.id, par, solutions: [pieces, time, losses].map(|win| win.solution) }
}

fn main() {
    let figures: Vec<u32> = std::env::args().skip(1).map(|it| it.parse().expect("a whole number")).collect();
    let (&mutations, chosen) = figures.split_first().expect("the number of mutations");
    let text = std::fs::read_to_string(FILE).unwrap();
    let known: Vec<Line> = text.lines().map(|line| json::read(line).unwrap()).collect();
    let line = |number: u32| match known.get(number as usize - 1) {
        Some(line) if !chosen.is_empty() && !chosen.contains(&number) => json::write(line) + "\n",
        line => json::write(&improved(number, line, mutations)) + "\n",
    };
    let lines: String = (1..CAMPAIGN.len() as u32 + 1).into_par_iter().with_max_len(1).map(line).collect();
    std::fs::write(FILE, lines).unwrap();
}
