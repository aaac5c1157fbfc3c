//! The parts of Today. assets/dailies.json gives each game's options and pars, and the day's number is the seed.

use std::collections::BTreeSet;

use curio::engine::checksum::{Check, Checksum};
use curio::engine::{DynSession, Entry, Status, json};
use curio::games::ALL;
use curio::games::group::rules::Level;
use serde_json::Value;

use crate::support::{fly, parse};
use crate::test;

/// 31 December 2026, counted from 1970.
const FIRST_DAY: u64 = 20_818;

struct Dailies {
    entry: Entry,
    options: String,
    pars: Vec<Value>,
}

impl Dailies {
    fn all() -> impl Iterator<Item = Self> {
        let listed = parse(include_str!("../../assets/dailies.json"));
        ALL.iter().map(move |&entry| {
            let own = &listed[entry.id];
            let mut options = own["options"].clone();
            options["rules"] = own["rules"].clone();
            Self { entry, options: options.to_string(), pars: own["pars"].as_array().unwrap().clone() }
        })
    }

    fn start(&self, day: u64) -> Box<dyn DynSession> {
        (self.entry.start)(&self.options, day).unwrap()
    }

    fn par(&self, day: u64) -> &Value {
        &self.pars[(day % self.pars.len() as u64) as usize]
    }

    /// Tells one part from another. Group Puzzle's hash at the start covers only a level's name and size.
    fn fingerprint(&self, day: u64) -> String {
        let game = self.start(day);
        let view = parse(&game.view(None));
        assert_eq!(
            &view["par"],
            self.par(day),
            "{} on day {day}: run `cargo run --example menu`",
            self.entry.id
        );
        let Ok(level) = json::read::<Level>(&view["level"].to_string()) else {
            return game.hash().to_string();
        };
        Check(Checksum::default().bytes(json::write(&level.rules_only()).bytes()).finish()).to_string()
    }
}

/// Each bank's own tests meet the par of every entry, with its stored solution.
#[test]
fn for_400_days_every_part_is_new_and_is_what_it_was() {
    let days = FIRST_DAY..FIRST_DAY + 400;
    let mut lines: Vec<String> = days.clone().map(|day| day.to_string()).collect();
    for dailies in Dailies::all() {
        let mut seen = BTreeSet::new();
        for (day, line) in days.clone().zip(&mut lines) {
            let fingerprint = dailies.fingerprint(day);
            *line += &format!(" {}:{fingerprint}", dailies.par(day));
            assert!(seen.insert(fingerprint), "{} repeats on day {day}", dailies.entry.id);
        }
    }
    let pinned = include_str!("../fixtures/today.txt");
    assert!(pinned.lines().eq(&lines), "these are the days now:\n{}", lines.join("\n"));
}

/// A better pilot may change this listing, which only holds the browser to the native build.
#[test]
fn the_pilot_meets_the_pars_of_a_sample_with_the_same_hashes_everywhere() {
    let mut lines = Vec::new();
    for dailies in Dailies::all() {
        for day in (FIRST_DAY..FIRST_DAY + 400).step_by(133) {
            let mut game = dailies.start(day);
            fly(&mut *game, 10_000);
            assert_eq!(game.status(), Status::Won, "{} on day {day}", dailies.entry.id);
            assert_eq!(game.score().unwrap().value, *dailies.par(day), "{} on day {day}", dailies.entry.id);
            lines.push(format!("{} {day} {}", dailies.entry.id, game.hash()));
        }
    }
    assert!(include_str!("today-sample.txt").lines().eq(&lines), "the sample is now:\n{}", lines.join("\n"));
}
