use curio::engine::json::read;
use serde::Deserialize;
use serde_json::Value;

use crate::support::assert_refused;
use crate::test;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sample {
    points: Vec<(f64, u8)>,
    shape: Option<Shape>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Shape {
    Dot,
    Ring { radius: i32 },
}

#[test]
fn reads_typed_values() {
    let sample = read(r#"{"shape": {"ring": {"radius": -2}}, "points": [[1, 2.0], [-0.5e1, 255]]}"#);
    assert_eq!(
        sample,
        Ok(Sample { points: vec![(1.0, 2), (-5.0, 255)], shape: Some(Shape::Ring { radius: -2 }) })
    );
    assert_eq!(read("\"dot\""), Ok(Shape::Dot));
    let escapes = r#""\"\\\/\b\f\n\r\t\u00E9\ud83d\udc8e é💎""#;
    assert_eq!(read::<String>(escapes), Ok(serde_json::from_str(escapes).unwrap()));
}

#[test]
fn a_fault_names_its_field_and_line() {
    for (text, words) in [
        (
            "{\n\"points\": [\n[0, 1],\n[0, 256]]}",
            "points[1][1] (line 4): expected a whole number from 0 to 255, found 256",
        ),
        (r#"{"points": [[1e999, 1]]}"#, "points[0][0]: expected a number"),
        (r#"{"points": [[0]]}"#, "points[0]: has too few entries"),
        (r#"{"points": [[0, 1, 2]]}"#, "points[0]: has too many entries"),
        (r#"{"points": {}}"#, "points: expected a list, found an object"),
        (r#"{"points": [], "shape": "blob"}"#, "shape: \"blob\" is not one of dot, ring"),
        (r#"{"points": [], "shape": "ring"}"#, "shape.ring: needs a value"),
        (r#"{"points": [], "shape": {"ring": {}}}"#, "shape.ring: the field \"radius\" is missing"),
        (r#"{"points": [], "shape": 7}"#, "shape: expected one name in quotes"),
        ("[]", "expected an object, found a list"),
        (r#"{"pints": []}"#, "pints: unknown field"),
        (r#"{"points": [],}"#, "not valid JSON"),
        (r#"{"points": []} {}"#, "not valid JSON"),
        (r#"{"points": [[0, 1.0], [0, 2.]]}"#, "not valid JSON"),
        (r#"{"points": [], "points": []}"#, "the field \"points\" is given twice"),
        ("", "empty or cut short"),
    ] {
        assert_refused(read::<Sample>(text), words);
    }
    assert_refused(read::<[String; 1]>(r#"["\ud800,"]"#), "[0]: this text has a broken \\u escape");
    assert_refused(read::<String>(r#""\ud800""#), "broken \\u escape");
    assert_refused(read::<Value>(&("[".repeat(100_000) + &"]".repeat(100_000))), "nested more than 128 deep");
}

#[test]
fn a_fraction_of_nothing_is_dropped_from_numbers_alone() {
    let read_back = read::<(u8, String, f64, u32)>(r#"[2.00, "\"1.0 \\", 10.50, 100.0 ]"#);
    assert_eq!(read_back, Ok((2, "\"1.0 \\".into(), 10.5, 100)));
    assert_refused(
        read::<Vec<u8>>("[1.0,\n2.50]"),
        "[1] (line 2): expected a whole number from 0 to 255, found 2.5",
    );
}

#[test]
fn a_refusal_keeps_its_path_apart_from_its_reason() {
    let refusal = read::<Sample>("{\n\"points\": \"a: b\"}").unwrap_err().within("level");
    assert_eq!(refusal.path, ["level", "points"]);
    assert_eq!(refusal.line, Some(2));
    assert_eq!(refusal.reason, "expected a list, found \"a: b\"");
}

#[test]
fn a_huge_value_is_not_quoted_whole() {
    let huge = "x".repeat(100_000);
    for text in [r#"{"points": "X"}"#, r#"{"X": 1}"#, r#"{"points": [], "shape": "X"}"#] {
        let refusal = read::<Sample>(&text.replace('X', &huge)).unwrap_err();
        assert!(refusal.to_string().len() < 200, "{text}");
    }
}

#[test]
fn the_slips_of_typing_are_named_with_their_line() {
    for (text, words) in [
        ("{\n\"a\": [1, 2,\n]}", "line 2 has a trailing comma before ]"),
        ("{\n\"é\": 1,\r\n\r\n}", "line 2 has a trailing comma before }"),
        ("{\n“a”: 1}", "line 2 has a smart quote"),
        ("{\"a\": “b”}", "line 1 has a smart quote"),
        ("{\n\"a\": \"b”,\n\"c\": 1}", "line 2 has a smart quote"),
        ("```json\n{}\n```", "line 1 has the ``` that fences code"),
        ("{\"a\": NaN}", "line 1 has NaN or Infinity"),
        ("{\0}\0", "line 1 has a zero byte"),
        ("{'a': 1}", "line 1 has a single quote"),
        ("{\n// a note\n}", "line 2 has a comment"),
        ("{\"a\": 1,5}", "line 1 has a comma in a number"),
        ("{\"a\":\u{a0}1}", "line 1 has a no-break space"),
        ("{\"a\": −1}", "line 1 has a dash in place of a minus sign"),
        ("{\"a\": 1 \"b\": 2}", "expected `,` or `}` at line 1"),
        ("{\"a\": \"“b”\" \"c\": 2}", "expected `,` or `}` at line 1"),
    ] {
        assert_refused(read::<Value>(text), words);
    }
}
