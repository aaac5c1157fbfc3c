use std::path::Path;

use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::engine::{Refusal, json};
use crate::games::group::files;
use crate::games::group::rules::{Level, LevelChoice, ticks};
use crate::games::group::solver::{Limits, MOST_LISTED_PIECES, Search};
use crate::games::group::words::solver::report;

/// Enough to keep every core busy between one step of the progress bar and the next.
const BATCH: usize = 256;

#[derive(clap::Args)]
pub struct Arguments {
    /// A campaign level's number, or a level's file
    level: String,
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
