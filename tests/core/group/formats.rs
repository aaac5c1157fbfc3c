//! Programs and levels as files.

use curio::engine::{GameDefinition, json};
use curio::games::group::GroupPuzzle;
use curio::games::group::files::{import_level, import_program};
use curio::games::group::rules::catalogue::{ACTIONS, CONDITIONS, EVENTS, Field, Piece};
use curio::games::group::rules::{CAMPAIGN, Level};
use serde_json::{Value, json};

use super::{Trial, always, flat, program, roll, when};
use crate::support::assert_refused;
use crate::test;

fn check(file: &Value) -> Result<String, curio::engine::Refusal> {
    GroupPuzzle::check(&file.to_string()).unwrap()
}

/// The piece with each of its choices in turn, as the editor would write it.
fn spellings(piece: &Piece, base: Value) -> Vec<Value> {
    piece.fields.iter().fold(vec![base], |so_far, field| {
        let (name, values) = match *field {
            Field::Choice { name, choices } => {
                (name, choices.iter().map(|(value, _)| json!(value)).collect())
            }
            Field::Amount { name, min, max, first, .. } => (name, vec![json!(min), json!(max), json!(first)]),
        };
        let with = |base: &Value, value: &Value| {
            let mut filled = base.clone();
            filled[name] = value.clone();
            filled
        };
        so_far.iter().flat_map(|base| values.iter().map(|value| with(base, value))).collect()
    })
}

#[test]
fn everything_that_the_catalogue_offers_is_the_piece_it_says() {
    let mut cases: Vec<(&str, Value)> = Vec::new();
    for piece in &EVENTS {
        cases.extend(
            spellings(piece, when(piece.name, json!([]), json!([]))).into_iter().map(|it| (piece.name, it)),
        );
    }
    for (pieces, list) in [(&CONDITIONS[..], "conditions"), (&ACTIONS[..], "actions")] {
        for piece in pieces {
            for clause in spellings(piece, json!({"type": piece.name})) {
                let mut trigger = when("collision", json!([]), json!([]));
                trigger[list] = json!([clause]);
                cases.push((piece.name, trigger));
            }
        }
    }
    for (name, trigger) in cases {
        let program = program(&[trigger]).unwrap();
        program.validate(None).unwrap();
        assert_eq!(program.pieces().last().unwrap().name, name);
    }
}

#[test]
fn each_fault_in_a_program_is_named() {
    let jump = json!({"type": "jump"});
    let flag = json!({"type": "flag", "on": true});
    for (triggers, words) in [
        (json!(vec![roll("left"); 17]), "triggers: a program holds at most 16"),
        (
            json!([when("loop", json!(vec![flag; 9]), json!([]))]),
            "triggers[0]: conditions: a trigger holds at most 8",
        ),
        (
            json!([when("loop", json!([]), json!([jump, jump]))]),
            "actions[1]: \"jump\" is in this trigger twice",
        ),
        (json!([always("loop", json!({"type": "switch_direction"}))]), "cannot go in a Loop"),
        (json!([always("timer", jump.clone())]), "period: a timer needs one"),
        (
            json!([{"event": "timer", "period": 0, "conditions": [], "actions": []}]),
            "period: must be from 0.1 to 30",
        ),
        (
            json!([{"event": "loop", "period": 1, "conditions": [], "actions": []}]),
            "period: only a timer has one",
        ),
        (json!([{"event": "loop", "actions": []}]), "triggers[0]: the field \"conditions\" is missing"),
        (
            json!([always("loop", json!({"type": "jump", "high": true}))]),
            "triggers[0].actions[0].high: unknown field; this takes none",
        ),
        (json!([always("loop", json!({"type": "fly"}))]), "\"fly\" is not one of move, jump"),
        (json!([roll("up")]), "\"up\" is not one of left, right"),
    ] {
        assert_refused(check(&json!({"version": 1, "triggers": triggers})), words);
    }
    assert_refused(check(&json!({"version": 2, "triggers": []})), "newer release");
    assert_eq!(
        check(&json!({"version": 1, "triggers": vec![roll("left"); 16]})).unwrap(),
        "a program: 16 triggers, 32 pieces"
    );
    let freeze = always("landed", json!({"type": "freeze"}));
    assert_refused(Trial::attempt(&flat(json!({"palette": []})), &[freeze]), "does not offer \"freeze\"");
}

#[test]
fn each_fault_in_a_level_is_named() {
    let shape = |form: &str, points: Value| json!({"terrain": [{"type": form, "points": points}]});
    let long = |count: u32| {
        shape("polyline", (0..count).map(|index| json!([f64::from(index) / 10.0, -1])).collect())
    };
    for (changes, words) in [
        (json!({"engine": {"group_size": 201}}), "engine: group_size: must be given, from 1 to 200"),
        (json!({"engine": {"group_size": 2, "group_range": [3, 5]}}), "group_range"),
        (json!({"engine": {"group_size": 2, "max_speed": 1e308}}), "max_speed: must be from 0 to 20"),
        (json!({"spawners": []}), "spawners: a level needs at least one"),
        (json!({"spawners": [{"at": [0, 1], "period": 0}]}), "spawners[0]: period: must be from 0.02"),
        (shape("polygon", json!([[-3, -3], [3, -3], [0, 5]])), "spawners[0]: at: is inside a wall"),
        (
            shape("polygon", json!([[5, 0], [9, 4], [9, 0], [5, 4]])),
            "terrain[0]: points: the edges from points 0 and 2 cross",
        ),
        (shape("polyline", json!([[5, 0], [6, 0], [6, 0]])), "points[2]: repeats the point before it"),
        (long(5001), "at most 5,000 points"),
        (json!({"view": [0, 0, 0, 5]}), "view's width"),
        (json!({"palette": ["teleport"]}), "palette: \"teleport\" is not one of"),
        (json!({"goals": [{"text": "Be"}]}), "goals[0]: save: a goal needs save, kill or both"),
        (
            json!({"goals": [{"text": "", "save": "most"}]}),
            "goals[0].save: expected a whole number, or \"all\"",
        ),
        (
            json!({"props": [{"type": "gate", "points": [[1, 0], [1, 2]], "plate": [0, 0, 1, 1], "need": 0}]}),
            "props[0]: need",
        ),
        (json!({"colour": "blue"}), "colour: unknown field"),
    ] {
        assert_refused(check(&flat(changes)), words);
    }
    assert!(check(&flat(long(5000))).is_ok() && check(&flat(json!({"engine": {"group_size": 200}}))).is_ok());
}

#[test]
fn every_campaign_level_is_sound_and_survives_being_written_out() {
    for text in CAMPAIGN {
        assert!(GroupPuzzle::check(text).unwrap().unwrap().starts_with("a level"));
        let level: Level = json::read(text).unwrap();
        assert_eq!(json::read(&json::write(&level)), Ok(level));
    }
}

#[test]
fn a_whole_number_may_be_written_with_a_point() {
    let gate =
        |need| json!([{"type": "gate", "points": [[1, 0], [1, 2]], "plate": [0, 0, 1, 1], "need": need}]);
    let level = flat(json!({"props": gate(2.0), "goals": [{"text": "", "save": 1.0, "kill": 0.0}]}));
    assert_eq!(json::read::<Level>(&level.to_string()).unwrap().gates().next().unwrap().need, 2);
    assert_refused(check(&flat(json!({"props": gate(2.5)}))), "props[0]");
}

/// One edge, gone over again and again.
pub fn scribble(edges: u32) -> Value {
    let points: Value = (0..=edges).map(|index| json!([index % 2 * 10, -1])).collect();
    json!({"terrain": [{"type": "polyline", "points": points}]})
}

#[test]
fn things_may_overlap_only_so_thickly() {
    assert!(check(&flat(scribble(100))).is_ok());
    assert_refused(check(&flat(scribble(101))), "density: more than 100 edges overlap near 0, -1");

    // These never touch, but the solver pairs a unit with every edge whose box it is in.
    let slant = |index: u32| json!({"type": "polyline", "points": [[index * 2, 5], [index * 2 + 500, 505]]});
    assert_refused(check(&flat(json!({"terrain": (0..101).map(slant).collect::<Value>()}))), "100 edges");

    let gate = json!({"type": "gate", "points": [[5, 0], [5, 3], [6, 0]], "plate": [0, 0, 1, 1], "need": 1});
    assert_refused(check(&flat(json!({"props": vec![gate; 60]}))), "100 edges");

    let heap = |count| flat(json!({"spawners": vec![json!({"at": [0, 1], "period": 1}); count]}));
    assert!(check(&heap(20)).is_ok());
    assert_refused(check(&heap(21)), "more than 20 spawners overlap near 0, 1");
}

#[test]
fn an_import_is_refused_in_the_players_terms() {
    let refusal = |triggers: Value| {
        let file = json!({"version": 1, "triggers": triggers}).to_string();
        import_program(&file).unwrap_err().to_string()
    };
    let signal = json!({"type": "send_signal"});
    let third = |trigger| json!([roll("left"), roll("left"), trigger]);
    assert_eq!(
        refusal(third(when("landed", json!([]), json!([signal, signal])))),
        "Card 3, action 2: Signal is in this trigger twice"
    );
    assert_eq!(refusal(third(roll("up"))), "Card 3, action 1: \"up\" is not one of left, right");
    assert_eq!(refusal(json!(vec![roll("left"); 17])), "Cards: a program holds at most 16");

    let level = |changes| import_level(&serde_json::to_string_pretty(&flat(changes)).unwrap());
    assert_refused(level(json!({"view": [0, 0, 0, 5]})), "Frame’s width: must be from 2 to 2000");
    assert_refused(
        level(json!({"goals": [{"text": "", "time_limit": "soon"}]})),
        "Goal 1, time limit (line 8): expected",
    );
}

#[test]
fn a_file_of_another_kind_is_called_what_it_is() {
    let program = r#"{"version": 1, "triggers": []}"#;
    assert_refused(import_level(program), "this is a program, not a level");
    assert_refused(import_program(CAMPAIGN[0]), "this is a level, not a program");
    assert_refused(
        import_program(include_str!("../../fixtures/group.json")),
        "this is the record of a game, not",
    );
    assert_refused(
        import_level(include_str!("../../fixtures/backup-1.json")),
        "this is a backup, not a level",
    );
}

#[test]
fn a_goal_that_cannot_be_met_is_a_warning_and_its_level_still_plays() {
    let level = flat(json!({"goals": [{"text": "Bring 9 home", "save": 9}]}));
    assert!(
        check(&level)
            .unwrap()
            .ends_with("warning: goals[0]: save: asks for 9 units, and the group has only 1")
    );
    assert!(Trial::attempt(&level, &[]).is_ok());
}
