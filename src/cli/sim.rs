use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::engine::checksum::Check;
use crate::engine::lazy::LazyPlayer;
use crate::engine::record::MAX_STEPS;
use crate::engine::seed::Seed;
use crate::engine::{DynSession, Entry, Refusal, Status, json};
use crate::games::LAZY_PLAYERS;

const MAX_GAMES: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's id, such as garden
    game: String,
    /// One seed, or a range with both ends included
    #[arg(long, default_value = "1..100", value_parser = seed_range)]
    seeds: RangeInclusive<u64>,
    /// A start option, such as difficulty=fierce; may be repeated
    #[arg(long = "set", value_name = "OPTION=VALUE", value_parser = setting)]
    settings: Vec<(String, String)>,
    /// Play with one of the game's lazy players, such as turret, instead of the pilot
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Count a game as unfinished after this many steps
    #[arg(long, default_value_t = MAX_STEPS)]
    max_steps: u32,
    /// Write each game's record into this folder
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,
    /// Print every game's result as JSON
    #[arg(long)]
    json: bool,
}

fn seed_range(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let seed = |end: &str| end.trim().parse::<u64>().map_err(|_| "write one seed, or a range such as 1..200");
    let first = seed(first)?;
    let last = seed(last.trim_start_matches('='))?;
    match last.checked_sub(first) {
        None => Err("the range runs backwards".into()),
        Some(MAX_GAMES..) => Err("one run plays at most 1,000,000 games".into()),
        Some(_) => Ok(first..=last),
    }
}

fn setting(text: &str) -> Result<(String, String), String> {
    match text.split_once('=') {
        Some(("seed", _)) => Err("seeds are chosen with --seeds".into()),
        Some((option, value)) => Ok((option.trim().into(), value.into())),
        None => Err("write it as option=value".into()),
    }
}

#[derive(Serialize)]
struct Played {
    seed: Seed,
    status: Status,
    steps: u32,
    hash: Check,
    /// The title of the ending, if the game reached one.
    ending: Option<String>,
    /// In the unit of the game's mode, if the game counts.
    score: Option<i32>,
    measures: BTreeMap<&'static str, u32>,
}

#[derive(Serialize)]
struct Report {
    game: &'static str,
    options: Value,
    games: usize,
    wins: usize,
    losses: usize,
    unfinished: usize,
    win_rate: f64,
    steps: Spread,
    measures: BTreeMap<&'static str, Spread>,
    results: Vec<Played>,
}

#[derive(Serialize)]
struct Spread {
    min: u32,
    median: u32,
    max: u32,
}

impl Spread {
    fn of(values: impl Iterator<Item = u32>) -> Self {
        let mut values: Vec<u32> = values.collect();
        values.sort_unstable();
        Self { min: values[0], median: values[values.len() / 2], max: values[values.len() - 1] }
    }
}

pub fn run(arguments: &Arguments) -> Result<String, Refusal> {
    let entry = super::find_game(&arguments.game)?;
    let player = arguments.player.as_deref().map(|name| find_player(entry.id, name)).transpose()?;
    let settings =
        arguments.settings.iter().map(|(option, value)| (option.clone(), Value::from(value.as_str())));
    let options = json::write(&settings.collect::<Map<_, _>>());
    let completed = json::read(&(entry.start)(&options, *arguments.seeds.start())?.options())?;

    let seeds: Vec<u64> = arguments.seeds.clone().collect();
    let progress = ProgressBar::new(seeds.len() as u64);
    let results =
        seeds.par_iter().progress_with(progress).map(|&seed| play(entry, player, &options, seed, arguments));
    let results: Vec<Played> = results.collect::<Result<_, _>>()?;

    let count = |status| results.iter().filter(|played| played.status == status).count();
    let spread = |name| (name, Spread::of(results.iter().map(|played| played.measures[name])));
    let report = Report {
        game: entry.id,
        options: completed,
        games: results.len(),
        wins: count(Status::Won),
        losses: count(Status::Lost),
        unfinished: count(Status::Playing),
        win_rate: count(Status::Won) as f64 / results.len() as f64,
        steps: Spread::of(results.iter().map(|played| played.steps)),
        measures: results[0].measures.keys().copied().map(spread).collect(),
        results,
    };
    Ok(if arguments.json { json::write(&report) } else { report.in_words() })
}

fn find_player(game: &str, name: &str) -> Result<&'static LazyPlayer, Refusal> {
    let players = || LAZY_PLAYERS.iter().filter(|player| player.game == game);
    players().find(|player| player.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let known: Vec<&str> = players().map(|player| player.name).collect();
        let advice = if known.is_empty() {
            "it has only its pilot".into()
        } else {
            format!("try {}", known.join(", "))
        };
        Refusal::new(format!("{game} has no player called \"{name}\"; {advice}"))
    })
}

fn fly(entry: &Entry, options: &str, seed: u64, max_steps: u32) -> Result<Box<dyn DynSession>, Refusal> {
    let mut game = (entry.start)(options, seed)?;
    for _ in 0..max_steps {
        if game.status() != Status::Playing {
            break;
        }
        game.step(&game.suggest(), None)?;
    }
    Ok(game)
}

fn play(
    entry: &Entry,
    player: Option<&LazyPlayer>,
    options: &str,
    seed: u64,
    arguments: &Arguments,
) -> Result<Played, Refusal> {
    let game = match player {
        Some(player) => (player.play)(options, seed, arguments.max_steps),
        None => fly(entry, options, seed, arguments.max_steps),
    };
    let game = game.map_err(|refusal| refusal.within(&format!("seed {seed}")))?;
    if let Some(folder) = &arguments.records {
        write_record(folder, &format!("{}-{seed}.json", entry.id), &*game)?;
    }
    // A freshly restored screen has no animation to finish before it shows the ending.
    let ending = (entry.restore)(&game.save())?.panel().ending.map(|ending| ending.title);
    Ok(Played {
        seed: Seed(seed),
        status: game.status(),
        steps: game.summary().steps,
        hash: game.hash(),
        ending,
        score: game.score().map(|score| score.value),
        measures: game.measures().into_iter().collect(),
    })
}

fn write_record(folder: &Path, name: &str, game: &dyn DynSession) -> Result<(), Refusal> {
    std::fs::create_dir_all(folder)
        .and_then(|()| std::fs::write(folder.join(name), game.save() + "\n"))
        .map_err(|fault| Refusal::new(format!("{}: {fault}", folder.display())))
}

impl Report {
    fn in_words(&self) -> String {
        let Self { game, options, games, wins, losses, unfinished, win_rate, steps, .. } = self;
        let mut lines = vec![
            format!("{game} {options}"),
            format!(
                "won {wins} of {games} ({:.1}%), lost {losses}, unfinished {unfinished}",
                100.0 * win_rate
            ),
            format!("steps: shortest {}, median {}, longest {}", steps.min, steps.median, steps.max),
        ];
        for (name, Spread { min, median, max }) in &self.measures {
            lines.push(format!("{}: least {min}, median {median}, most {max}", name.replace('_', " ")));
        }
        let mut endings: Vec<&str> =
            self.results.iter().filter_map(|played| played.ending.as_deref()).collect();
        endings.sort_unstable();
        lines.extend(endings.chunk_by(|a, b| a == b).map(|same| format!("{:>7}  {}", same.len(), same[0])));
        lines.join("\n")
    }
}
