//! Each limit on a file, just under and just over, with the program's memory and processor time capped.
#![cfg(target_os = "linux")]

use std::process::Command;

use curio::engine::json::MAX_FILE_BYTES;
use curio::engine::record::{Header, MAX_BYTES, MAX_STEPS};
use serde_json::{Value, json};

/// Far above what any of these needs on a slow machine: they catch a runaway, and measure nothing.
const CAPS: &str = "ulimit -d 400000 && ulimit -t 120";

/// What the command says of a file, whether it accepts it or not.
fn verdict(command: &str, name: &str, text: &str) -> String {
    let path = format!("{}/{name}.json", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, text).unwrap();
    let script = format!(r#"{CAPS} && exec "$@""#);
    let output = Command::new("sh")
        .args(["-c", &script, "sh", env!("CARGO_BIN_EXE_curio"), command, &path])
        .output()
        .unwrap();
    std::fs::remove_file(path).unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{name} ended with {}", output.status);
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[track_caller]
fn assert_says(verdict: String, words: &str) {
    assert!(verdict.contains(words), "\"{verdict}\" should say \"{words}\"");
}

fn padded(text: String, length: usize) -> String {
    let spaces = " ".repeat(length - text.len());
    text + &spaces
}

fn started(id: &str, options: &Value) -> Box<dyn curio::engine::DynSession> {
    (curio::games::ALL.iter().find(|entry| entry.id == id).unwrap().start)(&options.to_string(), 1).unwrap()
}

/// In the editor a step does nothing, so a record of any length is a true one.
fn idle_record(steps: u32, runs: usize) -> String {
    let mut record: Value = serde_json::from_str(&started("group", &json!({})).save()).unwrap();
    let inputs = [json!({ "seat": 0, "runs": "RUNS" })];
    record["history"] = json!({ "steps": steps, "inputs": inputs, "check_every": steps + 1, "checks": [] });
    record.to_string().replace(r#""RUNS""#, &format!("[{}]", vec![r#"[1,"stop"]"#; runs].join(",")))
}

#[test]
fn a_record_of_16_mb() {
    let runs = (MAX_BYTES - 20_000) / r#"[1,"stop"],"#.len();
    let full = idle_record(runs as u32, runs);
    assert_says(verdict("verify", "full", &padded(full.clone(), MAX_BYTES)), &format!("after {runs} steps"));
    assert_says(verdict("verify", "overfull", &padded(full, MAX_BYTES + 1)), "limit of 16 MB");
}

#[test]
fn a_record_of_two_million_steps() {
    assert_says(verdict("verify", "long", &idle_record(MAX_STEPS, 1)), "after 2000000 steps");
    assert_says(verdict("verify", "overlong", &idle_record(MAX_STEPS + 1, 1)), "at most 2,000,000 steps");
}

#[test]
fn a_record_that_is_all_nesting_or_all_members() {
    let most = MAX_BYTES - 100;
    assert_says(verdict("verify", "deep", &"[".repeat(most)), "not a record");
    let closed = "[".repeat(most / 2) + &"]".repeat(most / 2);
    assert_says(
        verdict("verify", "closed", &format!(r#"{{"x":{closed},"format":"a"}}"#)),
        "format: expected",
    );
    let members = r#""a":0,"#.repeat(most / 6);
    assert_says(verdict("verify", "wide", &format!(r#"{{{members}"b":0}}"#)), "not a record");
}

#[test]
fn the_nesting_before_a_fault_is_not_kept() {
    const DEPTH: usize = 100_000;
    let text = format!(r#"{{"x": {}{}, "format": "a"}}"#, "[".repeat(DEPTH), "]".repeat(DEPTH));
    let memory = allocation_counter::measure(|| {
        assert_eq!(Header::read(&text).err().unwrap().path, ["not a record", "format"]);
    });
    // serde_json itself keeps a byte for each bracket.
    assert!(memory.bytes_max < 4 * DEPTH as u64, "{memory:?}");
}

/// A pen whose floor is a fine saw.
fn level(units: u32, points: u32) -> Value {
    let mut level: Value = serde_json::from_str(include_str!("../benches/pen.json")).unwrap();
    let tooth =
        |index: u32| json!([f64::from(index) * 60.0 / f64::from(points - 3), f64::from(index % 2) * 0.05]);
    let floor = (0..points - 2).map(tooth);
    level["terrain"][0]["points"] =
        [json!([0, 60])].into_iter().chain(floor).chain([json!([60, 60])]).collect();
    level["engine"]["group_size"] = units.into();
    level
}

#[test]
fn a_level_of_1_mb_with_200_units_and_5000_points() {
    let largest = level(200, 5000);
    assert_says(verdict("check", "largest", &padded(largest.to_string(), MAX_FILE_BYTES)), "200 units");
    assert_says(verdict("check", "heavy", &padded(largest.to_string(), MAX_FILE_BYTES + 1)), "limit of 1 MB");
    assert_says(verdict("check", "crowded", &level(201, 5000).to_string()), "from 1 to 200");
    assert_says(verdict("check", "intricate", &level(200, 5001).to_string()), "at most 5,000 points");

    let mut game = started("group", &json!({ "level": largest }));
    game.step(&game.suggest(), None).unwrap();
    (0..620).for_each(|_| game.tick());
    let view: Value = serde_json::from_str(&game.view(None)).unwrap();
    assert_eq!(view["units"].as_array().unwrap().len(), 200);
    assert_says(verdict("verify", "running", &game.save()), "after 621 steps");
}

/// Checks the file that each count makes: the most that is allowed, one more, and ten times as many.
#[track_caller]
fn assert_limit(name: &str, most: usize, refusal: &str, file: impl Fn(usize) -> String) {
    let allowed = verdict("check", name, &file(most));
    assert!(!allowed.starts_with("error"), "{name}: {allowed}");
    for count in [most + 1, most * 10] {
        assert_says(verdict("check", name, &file(count)), refusal);
    }
}

#[test]
fn a_file_of_trials() {
    let trial = |lines: &str, flight: &str| format!("trial: T\n{lines}gate: 2 0\nflight: {flight}e76\n");
    assert_limit("trials", 100, "1 to 100 trials", |count| trial("", "").repeat(count));
    assert_limit("gates", 12, "from 1 to 12", |count| trial(&"gate: 0 0\n".repeat(count - 1), ""));
    assert_limit("bodies", 24, "24", |count| trial(&"planet: 60 60 3 7 0\n".repeat(count), ""));
    assert_limit("place", 80, "-80 to 80", |far| trial(&format!("red: {far} 0\n"), ""));
    assert_limit("flight", 5400, "flight", |steps| trial("", &format!("c{} ", steps - 76)));
}

#[test]
fn a_file_of_tales() {
    let tale = |title: &str, choices: &str| format!("tale: {title}\ntext: T\n{choices}");
    let free = "or: Go | | Gone.\n";
    assert_limit("tales", 100, "1 to 100 tales", |count| tale("T", free).repeat(count));
    assert_limit("title", 80, "at most 80 letters", |count| tale(&"é".repeat(count), free));
    assert_limit("choices", 6, "at most 6 choices", |count| tale("T", &free.repeat(count)));
    assert_limit("amount", 400, "-400 to 400", |lore| tale("T", &format!("or: Go | lore {lore} | Gone.")));
}

#[test]
fn a_file_of_puzzles() {
    let garden = |side: usize, score: usize| {
        let row = |first, last| format!("{first} {}{last}\n", "5 ".repeat(side - 2));
        let board = row("K", "5") + &row("5", "5").repeat(side - 2) + &row("5", "F");
        format!(
            "garden: G\nportal: row 1, column 2\nfoe: row 5, column 1\nscores: {score} to 0\nsolution: r\n{board}"
        )
    };
    assert_limit("gardens", 100, "1 to 100 gardens", |count| garden(5, 500).repeat(count));
    assert_limit("side", 8, "8", |side| garden(side, 500));
    assert_limit("score", 9999, "9,999", |score| garden(5, score));

    let swamp = |across: usize, down: usize| {
        let water = format!("{}\n", ". ".repeat(across)).repeat(down - 1);
        format!("puzzle: S\naim: clear\nmana: 3\nsolution: R\n@ T> {}\n{water}", ". ".repeat(across - 2))
    };
    assert_limit("swamps", 100, "1 to 100 puzzles", |count| swamp(5, 3).repeat(count));
    assert_limit("across", 11, "11", |across| swamp(across, 3));
    assert_limit("down", 9, "9", |down| swamp(5, down));
}
