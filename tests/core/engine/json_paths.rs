//! The path of a fault is worked out from where the parser stopped. serde_path_to_error says what it must be.

use std::collections::BTreeMap;

use curio::engine::checksum::Check;
use curio::engine::json::read;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::test;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "only its faults matter")]
struct Sample {
    name: String,
    pairs: Vec<(f64, u8)>,
    shapes: Vec<Shape>,
    orders: Vec<Order>,
    checks: Vec<Check>,
    tallies: BTreeMap<String, [i32; 2]>,
    inner: Option<Box<Sample>>,
    /// Refused only after it is read, and last, so that the parser has left the object when it says so.
    zero: Check,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(dead_code, reason = "only its faults matter")]
enum Shape {
    Dot,
    Ring { radius: i32 },
    Signed(Check),
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[expect(dead_code, reason = "only its faults matter")]
enum Order {
    Wait { ticks: u8 },
}

fn sample(inner: Value) -> Value {
    json!({
        "name": "a \"[{,:\\ é",
        "pairs": [[0.5, 1], [2, 255]],
        "shapes": ["dot", {"ring": {"radius": 1}}, {"signed": "0f"}],
        "orders": [{"type": "wait", "ticks": 1}, {"type": "wait", "ticks": 2}],
        "checks": ["00", "ff"],
        "tallies": {"é]": [1, 2], "b": [3, 4]},
        "inner": inner,
        "zero": "00",
    })
}

/// Every value that differs from this one in one place.
fn spoilings(value: &Value) -> Vec<Value> {
    let wrong = json!([null, true, 7, 3000, -1.5, "", "x,é", "ring", [], [[]], {}, {"odd": {}}]);
    let mut all = wrong.as_array().unwrap().clone();
    if let Value::Array(entries) = value {
        all.push(entries[1..].into());
        for extra in [json!(1), json!([1])] {
            all.push(entries.iter().cloned().chain([extra]).collect());
        }
        for (index, entry) in entries.iter().enumerate() {
            for spoilt in spoilings(entry) {
                all.push(value.clone());
                all.last_mut().unwrap()[index] = spoilt;
            }
        }
    }
    if let Value::Object(fields) = value {
        for (name, field) in fields {
            all.push(fields.clone().into_iter().filter(|(other, _)| other != name).collect());
            let changes = spoilings(field).into_iter().map(|spoilt| (name.as_str(), spoilt));
            for (name, spoilt) in changes.chain([("zz", json!(1))]) {
                all.push(value.clone());
                all.last_mut().unwrap()[name] = spoilt;
            }
        }
    }
    all
}

fn tracked_path(text: &str) -> Option<String> {
    let json = &mut serde_json::Deserializer::from_str(text);
    let fault = serde_path_to_error::deserialize::<_, Sample>(json).err()?;
    let path = fault.path().to_string().replace('?', "").trim_matches('.').to_string();
    // It loses sight of the fields of a tagged enum.
    let unknown = fault.inner().to_string().split('`').nth(1).map(str::to_string);
    Some(match unknown.filter(|_| fault.inner().to_string().starts_with("unknown field")) {
        Some(name) if !path.ends_with(&name) => format!("{path}.{name}"),
        _ => path,
    })
}

#[test]
fn every_fault_is_placed_where_a_tracking_reader_finds_it() {
    let mut faults = 0;
    for spoilt in spoilings(&sample(sample(Value::Null))) {
        let spaced = format!("{spoilt:#}").replace(",\n", " ,\r\n").replace("\": ", "\"\t: ");
        for text in [spoilt.to_string(), format!("{spoilt:#}"), spaced] {
            let path = read::<Sample>(&text).err().map(|refusal| refusal.path.concat());
            assert_eq!(path, tracked_path(&text), "{:?} in {text}", read::<Sample>(&text).err());
            faults += u32::from(path.is_some());
        }
    }
    assert!(faults > 2000, "{faults}");
}
