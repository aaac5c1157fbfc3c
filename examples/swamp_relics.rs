//! Measures what each relic is worth: the pilot plays Haunts with that relic as its first pick, and with no first pick.
//!
//! `cargo run --profile native --example swamp_relics -- RANK SEEDS`

use curio::engine::{Game, Pilot, Seat, Status};
use curio::games::swamp::Navigator;
use curio::games::swamp::modes::haunt::Haunt;
use curio::games::swamp::modes::night::Relic;
use curio::games::swamp::modes::{Play, Swamp};
use curio::games::swamp::rules::Input;
use rayon::prelude::*;

const PLAYER: Seat = Seat(0);

struct Run {
    is_won: bool,
    /// The inputs of the second night. Later nights differ anyway, since a relic changes what is offered.
    opening: Vec<Input>,
}

fn haunt(rank: u8, seed: u64, relics: &[Relic]) -> Run {
    let mut game = Swamp::from(Play::Haunt(Haunt::new(rank, seed)));
    let mut opening = Vec::new();
    while let view = game.view(PLAYER)
        && let Some(advice) = Navigator.choose(&view)
    {
        opening.extend((view.night_number == 2 && view.offer.is_empty()).then_some(advice.input));
        game.step(&[(PLAYER, advice.input)]).expect("the pilot plays by the rules");
        if let Some(run) = game.save().run.filter(|run| run.night == 2 && view.night_number == 1) {
            game = Play::Haunt(Haunt::at_dusk(run, relics)).into();
        }
    }
    Run { is_won: game.status() == Status::Won, opening }
}

fn main() {
    let numbers: Vec<u64> = std::env::args().skip(1).filter_map(|it| it.parse().ok()).collect();
    let [rank, seeds] = numbers[..] else { return eprintln!("give a rank and a number of seeds") };
    let runs = |relics: &[Relic]| -> Vec<Run> {
        (1..=seeds).into_par_iter().map(|seed| haunt(rank as u8, seed, relics)).collect()
    };
    let percent = |count: usize| 100.0 * count as f64 / seeds as f64;
    let wins = |runs: &[Run]| percent(runs.iter().filter(|run| run.is_won).count());
    let without = runs(&[]);
    println!("With none it wins {:.1}%.", wins(&without));
    for relic in Relic::all() {
        let with = runs(&[relic]);
        let changed = with.iter().zip(&without).filter(|(own, plain)| own.opening != plain.opening).count();
        let gain = wins(&with) - wins(&without);
        println!(
            "{:10} {gain:+5.1} points, and changes {:.0}% of second nights",
            relic.id(),
            percent(changed)
        );
    }
}
