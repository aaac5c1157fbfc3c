use std::path::Path;

use indicatif::{ProgressBar, ProgressIterator};
use rayon::prelude::*;

use crate::engine::{Refusal, ensure, json};
use crate::games::group::files;
use crate::games::group::rules::{Level, LevelChoice, ticks};
use crate::games::group::solver::{Limits, MOST_LISTED_PIECES, Search};
use crate::games::group::words::solver::report;
use crate::games::swamp;
use crate::games::swamp::map::numbered_lines;
use crate::games::swamp::modes::puzzle::{self, Puzzle};
use crate::games::swamp::proof::{MOST_POSITIONS, Proof};

/// Enough to keep every core busy between one step of the progress bar and the next.
const BATCH: usize = 256;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level's or a puzzle's number, or its file
    level: String,
    /// Whose it is. Swamp's solver is exact, and takes none of the limits below
    #[arg(long, default_value = "group", value_parser = ["group", "swamp"], ignore_case = true)]
    game: String,
    /// Try every program of up to this many pieces
    #[arg(long, default_value_t = Limits::default().pieces,
        value_parser = clap::value_parser!(u32).range(0..=i64::from(MOST_LISTED_PIECES)))]
    pieces: u32,
    /// Then try this many mutations of the most promising
    #[arg(long, default_value_t = Limits::default().mutations,
        value_parser = clap::value_parser!(u32).range(0..=10_000_000))]
    mutations: u32,
    /// Give a run up after this many seconds
    #[arg(long, default_value_t = Limits::default().ticks / ticks(1.0),
        value_parser = clap::value_parser!(u32).range(1..=600))]
    seconds: u32,
    /// Take no help from the solutions that the level stores
    #[arg(long)]
    blind: bool,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

fn read_level(name: &str) -> Result<Level, Refusal> {
    match name.trim().parse() {
        Ok(number) => LevelChoice::Campaign(number).level(),
        Err(_) => super::read_text(Path::new(name), json::MAX_FILE_BYTES)
            .and_then(|text| files::read_level(&text))
            .map_err(|refusal| refusal.within(name)),
    }
}

pub fn run(arguments: &Arguments) -> Result<String, Refusal> {
    if arguments.game.eq_ignore_ascii_case("swamp") {
        solve_puzzles(arguments)
    } else {
        solve_level(arguments)
    }
}

/// A file may hold many.
fn solve_puzzles(Arguments { level: name, json: as_json, .. }: &Arguments) -> Result<String, Refusal> {
    let prove = |puzzles: Vec<Puzzle>| {
        let of = |puzzle: &Puzzle| {
            Proof::of(puzzle, MOST_POSITIONS).map_err(|refusal| refusal.within(puzzle.name))
        };
        puzzles.iter().progress().map(of).collect::<Result<Vec<Proof>, Refusal>>()
    };
    let proofs = match name.trim().parse::<u32>() {
        Ok(number) => {
            ensure((1..=puzzle::COUNT.into()).contains(&number), "puzzle", "must be from 1 to 30")?;
            prove(vec![Puzzle::picked(number as u8, 0)?])
        }
        Err(_) => super::read_text(Path::new(name), json::MAX_FILE_BYTES)
            .and_then(|text| prove(puzzle::file::read(numbered_lines(&text))?))
            .map_err(|refusal| refusal.within(name)),
    }?;
    let reports: Vec<String> = proofs.iter().map(swamp::words::proof::report).collect();
    Ok(if *as_json { json::write(&proofs) } else { reports.join("\n\n") })
}

fn solve_level(arguments: &Arguments) -> Result<String, Refusal> {
    let level = read_level(&arguments.level)?;
    let limits = Limits {
        pieces: arguments.pieces,
        mutations: arguments.mutations,
        ticks: ticks(arguments.seconds.into()),
        uses_solutions: !arguments.blind,
    };
    let mut search = Search::new(&level, limits)?;
    let progress = ProgressBar::new(search.progress().1.into());
    while search.advance_by(BATCH, |judge, programs| programs.par_iter().map(|it| judge.judge(it)).collect())
    {
        progress.set_position(search.progress().0.into());
    }
    progress.finish_and_clear();
    Ok(if arguments.json { json::write(search.report()) } else { report(&level, search.report()) })
}
