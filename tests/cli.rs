//! The `curio` command, run as a person would run it.
#![cfg(not(target_arch = "wasm32"))]

use std::process::Command;

use serde_json::Value;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// Gives the output of a run that succeeds, or the errors of one that fails.
fn curio(arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_curio")).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn scratch_file(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let path = format!("{SCRATCH}/{name}");
    std::fs::write(&path, bytes).unwrap();
    path
}

#[test]
fn sim_plays_each_seed_and_its_records_verify() {
    let run = ["sim", "garden", "--seeds", "1..3", "--set", "difficulty=gentle", "--records", SCRATCH];
    let report: Value = serde_json::from_str(&curio(&[&run[..], &["--json"]].concat()).unwrap()).unwrap();
    assert_eq!((&report["games"], &report["options"]["difficulty"]), (&3.into(), &"gentle".into()));
    assert!(curio(&run).unwrap().contains(&format!("won {} of 3", report["wins"])));

    let verdict = curio(&["verify", &format!("{SCRATCH}/garden-3.json")]).unwrap();
    assert!(verdict.contains(report["results"][2]["hash"].as_str().unwrap()), "{verdict}");
}

#[test]
fn sim_plays_with_a_lazy_player_in_place_of_the_pilot() {
    let run = ["sim", "stickster", "--seeds", "1", "--set", "mode=skirmish"];
    assert!(curio(&run).unwrap().contains("won 1 of 1"));
    assert!(curio(&[&run[..], &["--player", "still"]].concat()).unwrap().contains("won 0 of 1"));
}

#[test]
fn verify_reads_utf_16_and_names_the_first_step_that_differs() {
    let record = include_str!("fixtures/garden.json");
    let utf16: Vec<u8> = format!("\u{feff}{record}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(curio(&["verify", &scratch_file("wide.json", utf16)]).unwrap().contains("won after"));

    let mut changed: Value = serde_json::from_str(record).unwrap();
    changed["history"]["checks"][6] = "0".into();
    let error = curio(&["verify", &scratch_file("changed.json", changed.to_string())]).unwrap_err();
    assert!(error.contains("changed.json: step 7 differs"), "{error}");
}

#[test]
fn solve_proves_a_swamp_puzzles_par_and_check_holds_a_file_to_it() {
    let solve = |more: &[&str]| curio(&[&["solve", "--game", "swamp"], more].concat());
    assert!(solve(&["1"]).unwrap().contains("par 2, and no shorter win"));
    let proofs: Value =
        serde_json::from_str(&solve(&["assets/swamp/puzzles.txt", "--json"]).unwrap()).unwrap();
    assert_eq!((proofs.as_array().unwrap().len(), &proofs[0]["solution"]), (30, &"RD".into()));
    assert!(solve(&["31"]).unwrap_err().contains("from 1 to 30"));
    assert!(solve(&["assets/swamp/a0-1.txt"]).unwrap_err().contains("a puzzle begins with"));
    assert!(curio(&["check", "assets/swamp/puzzles.txt"]).unwrap().contains("30 sound puzzles"));
}

#[test]
fn solve_proves_a_garden_puzzles_par_and_check_holds_a_file_to_it() {
    let solve = |more: &[&str]| curio(&[&["solve", "--game", "garden"], more].concat());
    let report = solve(&["9"]).unwrap();
    assert!(report.contains("par 3, and no shorter win") && report.contains("rides alone cannot win"));
    let proofs: Value = serde_json::from_str(&solve(&["1", "--json"]).unwrap()).unwrap();
    assert_eq!(proofs[0]["solution"], "r2 r2");
    assert!(solve(&["41"]).unwrap_err().contains("from 1 to 40"));
    assert!(solve(&["assets/swamp/puzzles.txt"]).unwrap_err().contains("begins with \"garden:\""));
    assert!(curio(&["check", "assets/garden/puzzles.txt"]).unwrap().contains("40 sound puzzles"));
}

#[test]
fn solve_takes_a_number_or_a_file_and_names_what_is_wrong() {
    let solve = |level: &str, more: &[&str]| {
        curio(&[&["solve", level, "--pieces=2", "--mutations=0"], more].concat())
    };
    let words = solve("1", &["--blind"]).unwrap();
    assert!(
        words.contains("Smallest: 2 pieces") && words.contains("When it touches something: move right."),
        "{words}"
    );
    assert_eq!(solve("assets/group/01-pothole.json", &["--blind"]).unwrap(), words);
    let report: Value = serde_json::from_str(&solve("1", &["--json"]).unwrap()).unwrap();
    assert_eq!(report["smallest"][0]["pieces"], 2);

    assert!(solve("99", &[]).unwrap_err().contains("the campaign's levels are 1 to 48"));
    let program = scratch_file("no-level.json", r#"{"version": 1, "triggers": []}"#);
    assert!(solve(&program, &[]).unwrap_err().contains("this is a program, not a level"));
    assert!(curio(&["solve", "1", "--pieces", "6"]).unwrap_err().contains("0..=5"));
}

#[test]
fn check_hands_each_file_to_its_own_game() {
    assert!(curio(&["check", "assets/group/03-snail.json"]).unwrap().contains("a level: \"Snail\""));
    let program = scratch_file("program.json", "\u{feff}{\"version\": 1, \"triggers\": []}\r\n");
    assert!(curio(&["check", &program]).unwrap().contains("a program"));
}

#[test]
fn files_as_editors_save_them_read_alike_or_say_what_is_wrong() {
    let level =
        include_str!("../assets/group/03-snail.json").replace("Snail", "Snail é💎").replace('\n', "\r\n");
    let marked = format!("\u{feff}{level}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let check = |bytes: Vec<u8>| curio(&["check", &scratch_file("encoded.json", bytes)]);
    for bytes in [
        level.clone().into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ] {
        assert!(check(bytes).unwrap().contains("\"Snail é💎\""));
    }
    assert!(check(b"{\n\"name\": \"\xe9\"}".into()).unwrap_err().contains("line 2 is not UTF-8"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert!(check(utf16("{}", order)).unwrap_err().contains("UTF-16 with no byte-order mark"));
    }
}

#[test]
fn mistakes_are_named() {
    for (arguments, words) in [
        (&["sim", "chess"][..], "no game called \"chess\"; try garden"),
        (&["sim", "garden", "--seeds", "9..2"], "runs backwards"),
        (&["sim", "garden", "--set", "difficulty=hard"], "not one of gentle, classic, fierce"),
        (&["sim", "stickster", "--player", "tower"], "no player called \"tower\"; try still, random"),
        (&["sim", "garden", "--set", "fierce"], "option=value"),
        (&["check", &scratch_file("note.json", "// a note\n{}")], "it begins \"// a note\""),
        (&["verify", "assets/group/03-snail.json"], "this is a level, not a record"),
        (&["check", "tests/fixtures/garden.json"], "this is a record, not a level"),
        (&["verify", "no-such-file.json"], "no-such-file.json: No such file"),
    ] {
        let error = curio(arguments).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn verify_refuses_a_relabelled_record_and_says_when_it_cannot_tell() {
    let error = curio(&["verify", "tests/fixtures/garden-relabelled.json"]).unwrap_err();
    assert!(error.contains("its start is not what seed 42 and its options give"), "{error}");

    let mut later: Value = serde_json::from_str(include_str!("fixtures/garden-relabelled.json")).unwrap();
    later["earlier_steps"] = 1.into();
    let verdict = curio(&["verify", &scratch_file("later.json", later.to_string())]).unwrap();
    assert!(
        verdict.starts_with("garden, start unproved: won") && verdict.contains("cannot prove"),
        "{verdict}"
    );
}

#[test]
fn verify_says_which_level_was_won() {
    assert!(curio(&["verify", "tests/fixtures/group.json"]).unwrap().ends_with("options: level 16\n"));

    let mut own: Value = serde_json::from_str(include_str!("fixtures/group.json")).unwrap();
    own["options"]["level"] = own["start"]["state"]["level"].clone();
    own["start"]["state"]["number"] = Value::Null;
    own["latest"]["state"]["number"] = Value::Null;
    let verdict = curio(&["verify", &scratch_file("own.json", own.to_string())]).unwrap();
    assert!(verdict.ends_with("options: level of its own\n"), "{verdict}");
}
