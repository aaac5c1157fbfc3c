//! Measures Picotéras's modes, for the tables in docs/picoteras-modes.md.
//!
//! `cargo run --profile native --example picoteras_figures -- odyssey 100`, or `-- trial 40`. The number is how
//! many seeds each player is given.

use std::collections::BTreeMap;

use curio::engine::{Game, Pilot};
use curio::games::picoteras::pilot::Navigator;
use curio::games::picoteras::pilot::lazy::{Still, Straight, Whimsical};
use curio::games::picoteras::proof::{
    coasting_medal, medal_of, play_out, shaky_earns_silver, straight_medal,
};
use curio::games::picoteras::rules::odyssey::{Lure, Module, Odyssey, TALES};
use curio::games::picoteras::rules::trial::{Course, Medal};
use curio::games::picoteras::rules::{Event, Outcome, View, Voyage};
use kurbo::Vec2;
use rayon::prelude::*;

/// Seeds that the search for the flights did not use.
const FRESH_SEEDS: u64 = 1000;

struct Log {
    end: View,
    odyssey: Odyssey,
    /// Steps flown, and those of each stretch with no key down and no choice to make.
    steps: u32,
    waits: Vec<u32>,
    fitted: Vec<Module>,
}

impl Log {
    fn is_won(&self) -> bool {
        self.end.outcome == Some(Outcome::Won)
    }

    fn discoveries(&self) -> Vec<u8> {
        let is_found =
            |&tale: &u8| TALES[usize::from(tale)].place.is_none_or(|(_, lure)| lure != Lure::Strait);
        self.odyssey.told.iter().copied().filter(is_found).collect()
    }
}

fn voyage(seed: u64, player: impl Pilot<Voyage>) -> Option<Log> {
    let (mut steps, mut waits, mut fitted) = (0, vec![0], Vec::new());
    let game = Voyage::load(Odyssey::start(seed), Voyage::RULES).ok()?;
    let end = play_out(game, player, |view, events| {
        steps += 1;
        let is_steering = view.habitat.thrust != Vec2::ZERO && !view.habitat.assist;
        let has_chosen = events.iter().any(|event| matches!(event, Event::Chose { .. }));
        if is_steering || view.habitat.alert || has_chosen {
            waits.push(0);
        } else if let Some(wait) = waits.last_mut() {
            *wait += 1;
        }
        if let Some(odyssey) = view.odyssey.as_ref().filter(|_| has_chosen) {
            fitted.extend(&odyssey.modules);
        }
    });
    // A pause between two taps is no wait.
    waits.retain(|&wait| wait >= 60);
    Some(Log { odyssey: end.odyssey.clone()?, end, steps, waits, fitted })
}

fn percentile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(((values.len().max(1) - 1) as f64 * share) as usize).copied().unwrap_or(f64::NAN)
}

fn report<P: Pilot<Voyage> + Sync>(name: &str, seeds: u64, player: &P) -> Vec<Log> {
    let logs: Vec<Log> = (1..=seeds).filter_map(|seed| voyage(seed, player.clone())).collect();
    let mut ends = BTreeMap::<String, u32>::new();
    for Log { end, odyssey, .. } in &logs {
        let loss = || format!("{:?} in region {}", end.outcome, odyssey.region + 1);
        *ends.entry(odyssey.fate.map_or_else(loss, |fate| format!("{fate:?}"))).or_default() += 1;
    }
    let won = logs.iter().filter(|log| log.is_won()).count();
    let mean = logs.iter().map(|log| f64::from(log.end.tally.score)).sum::<f64>() / logs.len() as f64;
    let of_wins = percentile(logs.iter().filter(|it| it.is_won()).map(|it| it.end.tally.score.into()), 0.5);
    println!(
        "{name}: finishes {won} of {seeds}, mean score {mean:.0}, median of a finish {of_wins}\n  {ends:?}"
    );
    logs
}

fn odysseys(seeds: u64) {
    let mut logs = report("Pilot", seeds, &Navigator::default());
    report("Random choices", seeds, &Whimsical::default());
    report("Ignores gravity", seeds, &Straight::default());
    report("Ignores gravity, but docks by the assist", seeds, &Straight::new(1.2, true));
    report("Never leaves", seeds, &Still);

    let waits = || logs.iter().flat_map(|log| &log.waits).map(|&wait| f64::from(wait) / 60.0);
    println!(
        "Waits: median {:.1} s, 99th percentile {:.1} s",
        percentile(waits(), 0.5),
        percentile(waits(), 0.99)
    );
    logs.sort_by_key(|log| -log.end.tally.score);
    let best = &logs[..logs.len() / 4];
    for module in Module::ALL {
        let runs = best.iter().filter(|log| log.fitted.contains(&module)).count();
        print!("{} {}%, ", module.id(), 100 * runs / best.len().max(1));
    }
    logs.retain(Log::is_won);
    let median = |figure: &dyn Fn(&Log) -> f64| percentile(logs.iter().map(figure), 0.5);
    println!(
        "of the best quarter\nA finish: {:.1} minutes of flight",
        median(&|log| f64::from(log.steps) / 3600.0)
    );
    println!(
        "  {} tales, {} points for thrift",
        median(&|it| it.odyssey.told.len() as f64),
        median(&|it| it.odyssey.thrift.into())
    );
    let found: Vec<Vec<u8>> = logs.iter().map(Log::discoveries).collect();
    let shared = |one: &Vec<u8>, other: &Vec<u8>| {
        one.iter().filter(|it| other.contains(it)).count() as f64 / one.len() as f64
    };
    let pairs = found
        .iter()
        .enumerate()
        .flat_map(|(index, one)| found[..index].iter().map(move |other| shared(one, other)));
    let shares: Vec<f64> = pairs.collect();
    println!(
        "Two finishes share {:.1}% of their discoveries",
        100.0 * shares.iter().sum::<f64>() / shares.len() as f64
    );
}

fn trials(name: &str, course: impl Fn(u64) -> Option<Course> + Sync, count: u64, seeds: u64) {
    let rate = |index| {
        let course = course(index)?;
        let silvers =
            (FRESH_SEEDS..FRESH_SEEDS + seeds).filter(|&seed| shaky_earns_silver(&course, seed)).count();
        let medals =
            [medal_of(&course, Navigator::default()), straight_medal(&course), coasting_medal(&course)];
        Some((course.par().steps, silvers, medals))
    };
    let rows: Vec<_> = (0..count).into_par_iter().filter_map(rate).collect();
    let seconds = |share| percentile(rows.iter().map(|row| f64::from(row.0) / 60.0), share);
    println!(
        "{name}: {} of {:.1} to {:.1} s, median {:.1}",
        rows.len(),
        seconds(0.0),
        seconds(1.0),
        seconds(0.5)
    );
    let silvers = rows.iter().map(|row| row.1);
    println!(
        "  Shaky: silver in {} of {} tries, at worst {:?}",
        silvers.clone().sum::<usize>(),
        count * seeds,
        silvers.min()
    );
    for (index, player) in ["Pilot", "Straight", "Coasting"].into_iter().enumerate() {
        let earned = Medal::ALL.map(|medal| rows.iter().filter(|row| row.2[index] == Some(medal)).count());
        println!("  {player}: bronze, silver and gold {earned:?}");
    }
}

fn main() {
    let seeds = std::env::args().nth(2).and_then(|seeds| seeds.parse().ok()).unwrap_or(100);
    if std::env::args().nth(1).as_deref() == Some("trial") {
        trials("Listed", |index| Course::picked(index as u8 + 1, 0).ok(), 24, seeds);
        trials(
            "Bank",
            |seed| Course::picked(0, seed).ok(),
            curio::games::picoteras::rules::trial::BANK.size().into(),
            seeds.div_ceil(10),
        );
    } else {
        odysseys(seeds);
    }
}
