//! Searches Group Puzzle's campaign. It holds levels 17 onward to the standards of docs/group-solver.md, and
//! rewrites `assets/group/pars.jsonl`. Each search starts from the programs that hold the pars, so none gets worse.
//!
//! `cargo run --profile native --example group_campaign -- PIECES MUTATIONS [LEVEL...]`

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::Mutex;

use curio::engine::json;
use curio::games::group::rules::{Level, Par, Solution};
use curio::games::group::solver::{Bests, Judge, Limits, Report, Search};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

const FOLDER: &str = "assets/group";
const PARS: &str = "assets/group/pars.jsonl";
const FIRST_STEPS: u32 = 16;

#[derive(Serialize, Deserialize)]
struct Line {
    id: String,
    #[serde(flatten)]
    par: Par,
    /// For pieces, time and losses.
    solutions: [Solution; 3],
}

/// From the files, so that a level can be tuned without a new build.
fn levels() -> BTreeMap<u32, Level> {
    let read = |entry: std::fs::DirEntry| {
        let number = entry.file_name().to_str()?.split_once('-')?.0.parse().ok()?;
        Some((number, json::read(&std::fs::read_to_string(entry.path()).unwrap()).unwrap()))
    };
    std::fs::read_dir(FOLDER).unwrap().flatten().filter_map(read).collect()
}

/// The new levels' solutions, but for those of level `own`.
fn rivals(levels: &BTreeMap<u32, Level>, own: u32) -> impl Iterator<Item = (u32, &Solution)> {
    let others = levels.range(FIRST_STEPS + 1..).filter(move |(number, _)| **number != own);
    others.flat_map(|(&number, level)| {
        level.goals.iter().flat_map(move |goal| Some((number, goal.solution.as_ref()?)))
    })
}

/// How many of the listed programs win, and how many there are.
fn winners(report: &Report, most_pieces: u32) -> (u32, u32) {
    let sizes = report.census.iter().filter(|census| census.pieces <= most_pieces);
    sizes.fold((0, 0), |(won, all), census| (won + census.winners[0], all + census.programs))
}

fn faults(levels: &BTreeMap<u32, Level>, number: u32, report: &Report, limits: Limits) -> Vec<String> {
    let level = &levels[&number];
    let judge = Judge::new(level, limits.ticks);
    let mut faults = Vec::new();
    let (won, all) = winners(report, 4);
    if winners(report, 2).0 > 0 {
        faults.push("a program of 2 pieces wins".into());
    }
    if limits.pieces >= 4 && 100 * won >= all {
        faults.push("1% or more of the small programs win".into());
    }
    let smallest = report.smallest[0].as_ref().map(|win| judge.judge(&win.solution.program));
    if smallest.is_some_and(|verdict| verdict.wins.iter().any(|&(goal, _)| goal > 0)) {
        faults.push("the smallest green winner meets a blue goal".into());
    }
    for (other, solution) in rivals(levels, number) {
        if solution.program.validate(Some(&level.palette)).is_ok() && judge.judge(&solution.program).meets(0)
        {
            faults.push(format!("a solution of level {other} wins"));
        }
    }
    faults
}

fn main() -> ExitCode {
    let figures: Vec<u32> = std::env::args().skip(1).map(|it| it.parse().expect("a whole number")).collect();
    let [pieces, mutations, ref chosen @ ..] = figures[..] else { panic!("give PIECES and MUTATIONS") };
    let limits = Limits { pieces, mutations, ..Limits::default() };
    let levels = levels();
    let read = |text| json::read(text).map(|line: Line| (line.id.clone(), line)).unwrap();
    let lines: Mutex<BTreeMap<_, _>> =
        Mutex::new(std::fs::read_to_string(PARS).unwrap().lines().map(read).collect());

    let count_faults = |(&number, level): (&u32, &Level)| {
        let mut search = Search::new(level, limits).unwrap();
        for held in lines.lock().unwrap().get(&level.id).iter().flat_map(|line| &line.solutions) {
            if held.validate(level).is_ok() {
                search.suggest(held.program.clone());
            }
        }
        while search.advance() {}
        let report = search.report();
        let best = report.best.clone().unwrap_or_else(|| panic!("every win of level {number} is a fluke"));
        let faults = if number > FIRST_STEPS { faults(&levels, number, report, limits) } else { Vec::new() };
        let (won, all) = winners(report, pieces);
        let par = best.par();
        println!("{number} {}: {won} of {all} win; {par:?}; faults: {faults:?}", level.name);

        let Bests { pieces, time, losses } = best;
        let solutions = [pieces, time, losses].map(|win| win.solution);
        let mut lines = lines.lock().unwrap();
        lines.insert(level.id.clone(), Line { id: level.id.clone(), par, solutions });
        let in_order = levels.values().filter_map(|level| lines.get(&level.id));
        std::fs::write(PARS, in_order.map(|line| json::write(line) + "\n").collect::<String>()).unwrap();
        faults.len()
    };
    let wanted = levels.iter().filter(|(number, _)| chosen.is_empty() || chosen.contains(number));
    let faults: usize = wanted.par_bridge().map(count_faults).sum();
    if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
