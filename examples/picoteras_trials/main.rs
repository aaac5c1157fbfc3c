//! Finds the stored flights of Picotéras's trials.
//!
//! `cargo run --profile native --example picoteras_trials -- FILE` prints a file of trials, with a flight for each
//! that has none. With no file it mines the bank, which goes in assets/picoteras/bank.txt.

mod search;

use curio::games::picoteras::proof::{coasting_medal, shaky_earns_silver, straight_medal};
use curio::games::picoteras::rules::trial::sketch::{THEME_COUNT, sketch};
use curio::games::picoteras::rules::trial::{Course, Medal};
use rayon::prelude::*;

const WEEKS: u32 = 58;
/// In steps.
const LENGTHS: std::ops::RangeInclusive<u32> = 1200..=5400;
/// The effort for each gate, of a listed trial and of one in the bank.
const THOROUGH: u32 = 500;
const QUICK: u32 = 200;
const ATTEMPTS: u64 = 3;

/// A shaky hand must earn silver with every one of `tries` seeds.
fn is_fair(course: &Course, tries: u64) -> bool {
    coasting_medal(course).is_none() && (0..tries).all(|seed| shaky_earns_silver(course, seed))
}

fn flown(course: &Course, climbs: u32, seed: u64) -> Option<(Course, f64)> {
    let (flight, cost) = search::search(course, climbs, seed)?;
    Some((Course::try_from(format!("{}\nflight: {flight}", String::from(course.clone()))).ok()?, cost))
}

fn with_a_flight(course: Course) -> String {
    if !course.flight.holds.is_empty() {
        return course.into();
    }
    let mut found: Vec<_> = (0..ATTEMPTS).filter_map(|seed| flown(&course, THOROUGH, seed)).collect();
    found.sort_by(|a, b| a.1.total_cmp(&b.1));
    let best = found.into_iter().find(|(course, _)| is_fair(course, 30));
    if best.is_none() {
        eprintln!("No fair flight was found for {}.", course.name);
    }
    best.map_or(course, |(course, _)| course).into()
}

fn bank_line(number: u32) -> Option<String> {
    let (course, _) = flown(&Course::try_from(sketch(number)).ok()?, QUICK, 0)?;
    let is_worthy = LENGTHS.contains(&course.par().steps) && straight_medal(&course) < Some(Medal::Gold);
    (is_worthy && is_fair(&course, 3))
        .then(|| format!("{number} {}", course.flight.to_string().replace(' ', "")))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if let Some(file) = std::env::args().nth(1) {
        let courses = Course::read_all(&std::fs::read_to_string(file)?)?;
        let texts: Vec<String> = courses.into_iter().map(String::from).collect();
        let solve = |text: String| Course::try_from(text).map(with_a_flight);
        let solved: Result<Vec<String>, _> = texts.into_par_iter().with_max_len(1).map(solve).collect();
        println!("{}", solved?.join("\n\n"));
        return Ok(());
    }
    let of_theme = |theme: u32| -> Vec<String> {
        (0..).filter_map(|index| bank_line(index * THEME_COUNT + theme)).take(WEEKS as usize).collect()
    };
    let themes: Vec<Vec<String>> = (0..THEME_COUNT).into_par_iter().with_max_len(1).map(of_theme).collect();
    for week in 0..WEEKS as usize {
        themes.iter().for_each(|lines| println!("{}", lines[week]));
    }
    Ok(())
}
