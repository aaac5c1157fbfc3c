use curio::engine::json::{decode, read, write};
use curio::engine::random::Random;
use serde::Deserialize;
use serde_json::{Value, json};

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

fn any_value(random: &mut Random, depth: u32) -> Value {
    let text = |random: &mut Random| -> String {
        let letters = ['a', '"', '\\', '\n', ' ', ',', ':', ']', '}', '[', '{', 'é', '💎', '\u{1}'];
        (0..random.below(6)).map(|_| *random.pick(&letters).unwrap()).collect()
    };
    match random.below(if depth == 0 { 5 } else { 9 }) {
        0 => [json!(null), json!(true), json!(false), json!(u64::MAX)][random.below(4) as usize].clone(),
        1 => random.roll(-1000..=1000).into(),
        2 => ((random.fraction() - 0.5) * 10_f64.powi(random.roll(-30..=30))).into(),
        3 | 4 => text(random).into(),
        5 | 6 => (0..random.below(4)).map(|_| any_value(random, depth - 1)).collect(),
        _ => Value::Object(
            (0..random.below(4)).map(|_| (text(random), any_value(random, depth - 1))).collect(),
        ),
    }
}

#[test]
fn reads_back_whatever_serde_json_writes() {
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let value = any_value(&mut random, 4);
        for text in [write(&value), format!("{value:#}").replace('\n', "\r\n")] {
            assert_eq!(read::<Value>(&text).as_ref(), Ok(&value), "{text}");
        }
    }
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
        (r#"{"points": [], "shape": "ring"}"#, "shape: needs a value"),
        (r#"{"points": [], "shape": {"ring": {}}}"#, "shape.ring: the field \"radius\" is missing"),
        (r#"{"pints": []}"#, "pints: unknown field"),
        (r#"{"points": [],}"#, "not valid JSON"),
        ("", "empty or cut short"),
    ] {
        assert_refused(read::<Sample>(text), words);
    }
    assert_refused(read::<String>(r#""\ud800""#), "broken \\u escape");
    assert_refused(read::<Value>(&("[".repeat(100_000) + &"]".repeat(100_000))), "nested more than 64 deep");
}

#[test]
fn files_as_editors_save_them_read_alike() {
    let text = "[\"é💎\"]\r\n\r\n";
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let little_and_big = |text| [utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)];
    for bytes in
        [[text.into(), marked.clone().into()], little_and_big(text), little_and_big(&marked)].concat()
    {
        assert_eq!(read(&decode(&bytes).unwrap()), Ok(vec!["é💎".to_string()]));
    }
    assert_refused(decode(b"[\n\"\xe9\"]"), "line 2 is not UTF-8");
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
        ("{'a': 1}", "line 1 has a single quote"),
        ("{\n// a note\n}", "line 2 has a comment"),
        ("{\"a\": 1,5}", "line 1 has a comma in a number"),
        ("{\"a\":\u{a0}1}", "line 1 has a no-break space"),
        ("{\"a\": −1}", "line 1 has a dash in place of a minus sign"),
        ("{\"a\": 1 \"b\": 2}", "expected `,` or `}` at line 1"),
        ("{\"a\": \"“b”\" \"c\": 2}", "expected `,` or `}` at line 1"),
    ] {
        assert_refused(curio::engine::json::members(text), words);
    }
}
