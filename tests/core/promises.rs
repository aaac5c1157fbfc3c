//! What a seed generates must never change under one rules revision, or every shared link would.

use crate::test;

const CATALOGUE: &str = include_str!("../fixtures/seeds.txt");

#[test]
fn twenty_seeds_of_each_game_generate_what_they_did() {
    let mut lines = Vec::new();
    for entry in curio::games::ALL {
        for seed in 1..=20 {
            // Group Puzzle has no chance in it, so its seeds go round the levels.
            let level = (entry.id == "group").then(|| format!(r#""level": {}"#, (seed - 1) % 16 + 1));
            let game = (entry.start)(&format!("{{{}}}", level.unwrap_or_default()), seed).unwrap();
            lines.push(format!("{} {seed} {}", entry.id, game.hash()));
        }
    }
    assert!(CATALOGUE.lines().eq(&lines), "these are generated now:\n{}", lines.join("\n"));
}
