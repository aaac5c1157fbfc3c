//! What links hold, and the proof of their solutions.

use curio::engine::json;
use curio::games::group::rules::{LevelChoice, MAX_TICKS};
use curio::games::group::sharing::{Finding, Proof, open};
use serde_json::{Value, json};

use super::{always, flat, roll};
use crate::support::assert_refused;
use crate::test;

fn solution(triggers: &[Value]) -> Value {
    json!({"program": {"version": 1, "triggers": triggers}})
}

fn with_solution(triggers: &[Value]) -> Value {
    let goal = json!({"text": "Home", "save": 1, "solution": solution(triggers)});
    flat(json!({"finishes": [{"rect": [5, 0, 1, 2]}], "goals": [goal]}))
}

fn finding(level: &Value) -> Finding {
    let mut proof = Proof::new(json::read(&level.to_string()).unwrap(), 0).unwrap();
    (0..MAX_TICKS).find_map(|_| proof.advance()).expect("every run ends")
}

#[test]
fn a_solution_is_believed_only_if_it_wins() {
    let won = finding(&with_solution(&[roll("right")]));
    assert!(won.wins && won.pieces == 2 && (100..200).contains(&won.ticks), "{won:?}");
    assert_eq!(finding(&with_solution(&[])), Finding { wins: false, ticks: MAX_TICKS, pieces: 0 });

    let mut forbidding = with_solution(&[roll("right")]);
    forbidding["goals"][0]["allowed_actions"] = json!([]);
    assert!(!finding(&forbidding).wins);
    assert_refused(Proof::new(LevelChoice::Campaign(1).level().unwrap(), 9), "has no solution");
}

#[test]
fn a_link_names_its_fault() {
    let freeze = solution(&[always("landed", json!({"type": "freeze"}))]);
    for (shared, words) in [
        (json!({"level": 49}), "level: the campaign's levels are 1 to 48"),
        (json!({"level": flat(json!({"spawners": []}))}), "level: spawners: a level needs at least one"),
        (json!({"level": 1, "solution": freeze}), "solution: triggers[0]: this level does not offer"),
        (json!({"level": 1, "solved": true}), "solved: unknown field"),
    ] {
        assert_refused(open(&shared.to_string()), words);
    }
}

#[test]
fn a_level_has_one_fingerprint_whatever_its_solutions() {
    let fingerprint = |level| open(&json!({"level": level}).to_string()).unwrap().fingerprint;
    assert_eq!(fingerprint(with_solution(&[])), fingerprint(with_solution(&[roll("left")])));
    assert_ne!(fingerprint(with_solution(&[])), fingerprint(flat(json!({}))));
}

#[test]
fn a_remix_that_keeps_our_id_is_not_our_level() {
    let is_shipped = |level: &Value| open(&json!({"level": level}).to_string()).unwrap().is_shipped;
    let mut copy = json!(LevelChoice::Campaign(5).level().unwrap());
    copy["name"] = json!("Mine");
    assert!(is_shipped(&json!(5)) && is_shipped(&copy));
    copy["kill_y"] = json!(-50);
    assert!(!is_shipped(&copy));
}
