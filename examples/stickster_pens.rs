//! Measures what each pen is worth: the pilot plays Descents with that pen alone, and with none.
//!
//! `cargo run --profile native --example stickster_pens -- SEEDS`

use curio::engine::{Game, Pilot, Seat, Status};
use curio::games::stickster::Companion;
use curio::games::stickster::modes::Options;
use curio::games::stickster::rules::{Hunt, Input, PenKind};
use rayon::prelude::*;

const PLAYER: Seat = Seat(0);

struct Descent {
    /// The last page reached, and one more for a win.
    depth: u8,
    /// The inputs of the first page. Later pages differ by chance, since a pen changes what is offered.
    opening: Vec<Input>,
}

fn with_only(hunt: &Hunt, pen: Option<PenKind>) -> Hunt {
    let mut state = hunt.save();
    if let Some(chase) = &mut state.chase {
        chase.runners[0].pens = pen.into_iter().collect();
    }
    Hunt::load(state, Hunt::RULES).expect("any pen is allowed")
}

fn descend(seed: u64, pen: Option<PenKind>) -> Descent {
    let options = Options::Descent { bots: 0, players: 1 };
    let mut hunt = Hunt::start(&options, seed, Hunt::RULES).expect("the options are sound");
    let mut pilot = Companion::default();
    let mut opening = Vec::new();
    while hunt.status() == Status::Playing {
        let events = hunt.events(PLAYER);
        if hunt.state().now == 0 {
            hunt = with_only(&hunt, pen);
        }
        let view = hunt.view(PLAYER);
        pilot.observe(&view, &events);
        let input = pilot.choose(&view).map(|advice| advice.input).unwrap_or_default();
        hunt.step(&[(PLAYER, input.clone())]).expect("a pilot keeps to the rules");
        if view.floor == 1 && view.offer.is_empty() {
            opening.push(input);
        }
    }
    Descent { depth: hunt.view(PLAYER).floor + u8::from(hunt.status() == Status::Won), opening }
}

fn main() {
    let seeds: u64 =
        std::env::args().nth(1).and_then(|text| text.parse().ok()).expect("give a number of seeds");
    let play = |pen| (1..=seeds).into_par_iter().map(|seed| descend(seed, pen)).collect::<Vec<_>>();
    let mean_depth =
        |runs: &[Descent]| runs.iter().map(|run| f64::from(run.depth)).sum::<f64>() / seeds as f64;
    let without = play(None);
    println!("no pen: depth {:.1}", mean_depth(&without));
    for pen in PenKind::ALL {
        let with = play(Some(pen));
        let gain = mean_depth(&with) - mean_depth(&without);
        let changed = with.iter().zip(&without).filter(|(with, without)| with.opening != without.opening);
        println!("{pen:?}: {gain:+.1} pages, and another first page in {} of {seeds}", changed.count());
    }
}
