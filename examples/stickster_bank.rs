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

const LEVELS_FOR_A_PEN: usize = 25;
/// Below these the pilot had a bad round, and above them a lucky one.
const PARS: RangeInclusive<i32> = 22..=40;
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

fn levels_with(pen: PenKind) -> Vec<(Level, String)> {
    let has_pen = |&seed: &u64| start(seed).view(PLAYER).chase.is_some_and(|chase| chase.has(pen));
    (1..).filter(has_pen).filter_map(prove).take(LEVELS_FOR_A_PEN).collect()
}

fn main() -> std::io::Result<()> {
    let by_pen: Vec<_> = PenKind::ALL.into_par_iter().map(levels_with).collect();
    let mut bank = String::new();
    let mut solutions = String::new();
    // Neighbouring lines have different pens.
    for index in 0..LEVELS_FOR_A_PEN {
        for (level, solution) in by_pen.iter().map(|levels| &levels[index]) {
            bank += &format!("{} {}\n", level.seed, level.par);
            solutions += &format!("{solution}\n");
        }
    }
    let folder = Path::new("assets/stickster");
    fs::write(folder.join("bank.txt"), bank)?;
    fs::write(folder.join("solutions.txt"), solutions)
}
