//! What a seed generates must never change under one rules revision, or every shared link would.

use curio::engine::checksum::{Check, Checksum};
use curio::engine::json;
use curio::games::group::rules::{CAMPAIGN, Level};

use crate::test;

const CATALOGUE: &str = include_str!("../fixtures/seeds.txt");

#[test]
fn twenty_seeds_of_each_game_generate_what_they_did() {
    let mut lines = Vec::new();
    for entry in curio::games::ALL {
        for seed in 1..=20 {
            // Group Puzzle has no chance in it, so its seeds go round the levels.
            let level = (entry.id == "group").then(|| format!(r#", "level": {}"#, (seed - 1) % 16 + 1));
            let game =
                (entry.start)(&format!(r#"{{"rules": 1{}}}"#, level.unwrap_or_default()), seed).unwrap();
            lines.push(format!("{} {seed} {}", entry.id, game.hash()));
        }
    }
    assert!(CATALOGUE.lines().eq(&lines), "these are generated now:\n{}", lines.join("\n"));
}

/// Group Puzzle's hash at the start covers only a level's name and size, so its levels are pinned here.
#[test]
fn each_level_of_the_campaign_has_the_rules_that_it_had() {
    let line = |text| {
        let level: Level = json::read(text).unwrap();
        let mut sum = Checksum::default();
        sum.bytes(json::write(&level.rules_only()).bytes());
        format!("{} {}", level.id, Check(sum.finish()))
    };
    let lines = CAMPAIGN.map(line);
    let pinned = include_str!("../fixtures/group-levels.txt");
    assert!(pinned.lines().eq(&lines), "these are the levels now:\n{}", lines.join("\n"));
}
