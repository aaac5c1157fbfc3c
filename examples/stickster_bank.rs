//! Mines the Skirmish's levels into `assets/stickster/`. A released bank must not be mined again, since seeds name
//! its lines.
//!
//! `cargo run --profile native --example stickster_bank`

use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use curio::engine::{Game, Pilot, Seat, Status};
use curio::games::stickster::modes::skirmish::{Level, winning_score};
use curio::games::stickster::rules::{Hunt, Input, PenKind};
use curio::games::stickster::{Companion, lazy, solution};
use rayon::prelude::*;

const LEVELS: usize = 400;
const MOST_FOR_A_PEN: usize = 32;
/// Seeds that are tried side by side.
const BATCH: u64 = 50;
/// Below these the pilot had a bad round, and above them a lucky one.
const PARS: RangeInclusive<i32> = 20..=45;
const PLAYER: Seat = Seat(0);

fn start(seed: u64) -> Hunt {
    Hunt::skirmish_on(Level { seed, par: 0 })
}

/// Gives the score, and the inputs that earned it.
fn play<P: Pilot<Hunt>>(seed: u64) -> (i32, Vec<Input>) {
    let mut hunt = start(seed);
    let mut pilot = P::default();
    let mut inputs = Vec::new();
    while hunt.status() == Status::Playing {
        let view = hunt.view(PLAYER);
        pilot.observe(&view, &hunt.events(PLAYER));
        let input = pilot.choose(&view).map(|advice| advice.input).unwrap_or_default();
        hunt.step(&[(PLAYER, input.clone())]).expect("a pilot keeps to the rules");
        inputs.push(input);
    }
    (hunt.state().players[0].tally.score, inputs)
}

/// A level is kept if the pilot's round makes a fair par, and the best of the lazy players loses it.
fn prove(seed: u64) -> Option<(Level, String)> {
    let (par, inputs) = Some(play::<Companion>(seed)).filter(|(score, _)| PARS.contains(score))?;
    let (lazy_score, _) = play::<lazy::Gunner>(seed);
    (lazy_score < winning_score(par)).then(|| (Level { seed, par }, solution::write(&inputs)))
}

fn pen_of(seed: u64) -> Option<PenKind> {
    start(seed).view(PLAYER).chase?.pens.first().copied()
}

fn main() -> std::io::Result<()> {
    let mut levels: Vec<(Level, String)> = Vec::new();
    let mut pens = Vec::new();
    let has_room = |pens: &[_], pen| pens.iter().filter(|&&it| it == pen).count() < MOST_FOR_A_PEN;
    let mut first = 1;
    while levels.len() < LEVELS {
        let seeds = (first..first + BATCH).into_par_iter().filter(|&seed| has_room(&pens, pen_of(seed)));
        for (level, solution) in seeds.filter_map(prove).collect::<Vec<_>>() {
            if has_room(&pens, pen_of(level.seed)) && levels.len() < LEVELS {
                pens.push(pen_of(level.seed));
                levels.push((level, solution));
            }
        }
        first += BATCH;
        println!("{} levels from {} seeds", levels.len(), first - 1);
    }
    for pen in PenKind::ALL {
        println!("{pen:?}: {}", pens.iter().filter(|&&it| it == Some(pen)).count());
    }

    let bank: String = levels.iter().map(|(level, _)| format!("{} {}\n", level.seed, level.par)).collect();
    let solutions: String = levels.iter().map(|(_, solution)| format!("{solution}\n")).collect();
    let folder = Path::new("assets/stickster");
    fs::write(folder.join("bank.txt"), bank)?;
    fs::write(folder.join("solutions.txt"), solutions)
}
