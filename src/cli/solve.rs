use std::path::Path;

use indicatif::{ProgressBar, ProgressIterator};
use rayon::prelude::*;
use serde::Serialize;

use crate::engine::text::numbered_lines;
use crate::engine::{Refusal, ensure, json};
use crate::games::group::files;
use crate::games::group::rules::{Level, LevelChoice, ticks};
use crate::games::group::solver::{Limits, MOST_LISTED_PIECES, Search};
use crate::games::group::words::solver::report;
use crate::games::{garden, swamp};

/// Enough to keep every core busy between one step of the progress bar and the next.
const BATCH: usize = 256;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level's or a puzzle's number, or its file
    level: String,
    /// Whose it is. Garden's and Swamp's solvers are exact, and take none of the limits below
    #[arg(long, default_value = "group", value_parser = ["group", "garden", "swamp"], ignore_case = true)]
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
    match &*arguments.game.to_ascii_lowercase() {
        "garden" => solve_garden(arguments),
        "swamp" => solve_swamp(arguments),
        _ => solve_level(arguments),
    }
}

/// A listed puzzle's number, or the text of a file, which may hold many.
enum Puzzles<'a> {
    Listed(u8),
    Written(&'a str),
}

/// `count` is how many the game lists.
fn report_on<Proof: Serialize>(
    Arguments { level: name, json: as_json, .. }: &Arguments,
    count: u8,
    prove: impl Fn(Puzzles) -> Result<Vec<Proof>, Refusal>,
    report: fn(&Proof) -> String,
) -> Result<String, Refusal> {
    let proofs = match name.trim().parse::<u32>() {
        Ok(number) => {
            ensure((1..=count.into()).contains(&number), "puzzle", &format!("must be from 1 to {count}"))?;
            prove(Puzzles::Listed(number as u8))
        }
        Err(_) => super::read_text(Path::new(name), json::MAX_FILE_BYTES)
            .and_then(|text| prove(Puzzles::Written(&text)))
            .map_err(|refusal| refusal.within(name)),
    }?;
    let reports: Vec<String> = proofs.iter().map(report).collect();
    Ok(if *as_json { json::write(&proofs) } else { reports.join("\n\n") })
}

fn solve_garden(arguments: &Arguments) -> Result<String, Refusal> {
    use garden::modes::puzzle::{COUNT, Puzzle, file};
    use garden::proof::{MOST_MOVES, Proof};

    let prove = |which: Puzzles| {
        let puzzles = match which {
            Puzzles::Listed(number) => vec![Puzzle::picked(number, 0)?],
            Puzzles::Written(text) => file::read(numbered_lines(text))?,
        };
        let of = |it: &Puzzle| Proof::of(it, MOST_MOVES).map_err(|refusal| refusal.within(it.name));
        puzzles.iter().progress().map(of).collect()
    };
    report_on(arguments, COUNT, prove, garden::words::proof::report)
}

fn solve_swamp(arguments: &Arguments) -> Result<String, Refusal> {
    use swamp::modes::puzzle::{COUNT, Puzzle, file};
    use swamp::proof::{MOST_POSITIONS, Proof};

    let prove = |which: Puzzles| {
        let puzzles = match which {
            Puzzles::Listed(number) => vec![Puzzle::picked(number, 0)?],
            Puzzles::Written(text) => file::read(numbered_lines(text))?,
        };
        let of = |it: &Puzzle| Proof::of(it, MOST_POSITIONS).map_err(|refusal| refusal.within(it.name));
        puzzles.iter().progress().map(of).collect()
    };
    report_on(arguments, COUNT, prove, swamp::words::proof::report)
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
