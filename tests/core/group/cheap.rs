//! The workshop's search for cheap solutions.

use curio::engine::{Interactive, json};
use curio::games::group::cheap::CheapSearch;
use curio::games::group::rules::Level;
use curio::games::group::words::cheap::{GoalNews, news};
use curio::games::group::workshop::Workshop;
use serde_json::{Value, json};

use super::{always, flat, roll};
use crate::test;

/// Enough to have tried every program of two pieces, and a Loop with both a Move and a Jump.
const TRIES: usize = 150;

fn level(changes: Value) -> Level {
    let mut level = flat(changes);
    level["palette"] = json!([]);
    json::read(&level.to_string()).unwrap()
}

fn search(changes: Value) -> Vec<GoalNews> {
    let mut search = CheapSearch::new(&level(changes)).unwrap();
    assert!((0..TRIES).all(|_| search.advance()));
    news(&search).goals
}

#[test]
fn a_tiny_winner_and_a_blue_goal_that_comes_with_it_are_warned_of() {
    let goal = |limit: f64| json!({"text": "Home", "save": 1, "time_limit": limit});
    let found =
        search(json!({"finishes": [{"rect": [3, 0, 1, 2]}], "goals": [goal(3.0), goal(2.5), goal(0.1)]}));
    assert!(found[0].finding.starts_with("Met by 2 pieces"), "{found:?}");
    assert!(found[0].warning.as_ref().unwrap().contains("so small"));
    assert!(found[1].warning.as_ref().unwrap().contains("meets this goal too"));
    assert_eq!((&*found[2].finding, &found[2].warning), ("Nothing found so far.", &None));
}

#[test]
fn a_winner_that_is_smaller_than_the_makers_own_is_warned_of() {
    let own = json!({"version": 1, "triggers": [roll("right"), always("landed", json!({"type": "jump"}))]});
    let found = search(json!({
        // Too high for a unit that only rolls, and too far for one that only jumps or dashes.
        "engine": {"group_size": 1, "dash_speed": 0}, "finishes": [{"rect": [2, 1.5, 9, 1]}],
        "goals": [{"text": "Home", "save": 1, "time_limit": 6, "solution": {"program": own}}],
    }));
    assert_eq!(
        found[0].warning.as_deref(),
        Some("That is cheaper than your own solution of 4 pieces."),
        "{found:?}"
    );
}

#[test]
fn a_search_is_outdated_by_a_change_to_the_rules_and_by_no_other() {
    let mut workshop = Workshop::new(level(json!({}))).unwrap();
    let before = workshop.status().rules;
    let mut rules_after = |changes| {
        workshop.request(&json!({"edit": {"level": level(changes)}}).to_string()).unwrap();
        workshop.status().rules
    };
    assert_eq!(
        rules_after(json!({"name": "Other", "id": "other", "look": "minds", "hints": ["Roll"]})),
        before
    );
    assert_ne!(rules_after(json!({"kill_y": -6})), before);
}
