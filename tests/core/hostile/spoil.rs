//! Changes that keep an input's shape, so that it parses but may make no sense.

use curio::engine::random::Random;
use serde_json::{Value, json as value};

fn children(part: &mut Value) -> Vec<&mut Value> {
    match part {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(members) => members.values_mut().collect(),
        _ => Vec::new(),
    }
}

fn any_part<'a>(mut part: &'a mut Value, random: &mut Random) -> &'a mut Value {
    while random.below(12) > 0 && !children(part).is_empty() {
        let mut children = children(part);
        part = children.swap_remove(random.below(children.len() as u32) as usize);
    }
    part
}

/// A copy with one part replaced by an extreme, or by something of another type.
pub fn spoiled(original: &Value, random: &mut Random) -> Value {
    let mut copy = original.clone();
    let nonsense = value!([
        0,
        1,
        2,
        3,
        -1,
        255,
        2147483647,
        -2147483648,
        4294967295_u32,
        1e308,
        0.5,
        null,
        true,
        "",
        []
    ]);
    *any_part(&mut copy, random) = random.pick(nonsense.as_array().unwrap()).unwrap().clone();
    copy
}

/// A copy with one part changed a little, and kept to its type.
fn nudged(original: &Value, random: &mut Random) -> Value {
    let mut copy = original.clone();
    let mut source = original.clone();
    match any_part(&mut copy, random) {
        Value::Bool(flag) => *flag = !*flag,
        part @ Value::Number(_) => {
            let number = part.as_f64().unwrap_or(0.0);
            let near = [number + 1.0, number - 1.0, number * 2.0, number * 100.0, -number, number / 1000.0];
            let edges =
                [0.0, 1.0, 127.0, 255.0, 999.0, 65535.0, 1e6, 2147483647.0, 4294967295.0, 1e-300, 1e30];
            let new = *random.pick(&[&near[..], &edges[..]].concat()).unwrap();
            *part = if part.is_f64() { new.into() } else { (new as i64).into() };
        }
        Value::String(text) => {
            // A pilot's memory is JSON within JSON.
            *text = match serde_json::from_str(text) {
                Ok(inner @ Value::Object(_)) => nudged(&inner, random).to_string(),
                _ if random.below(2) == 0 => String::from_utf8_lossy(&cells(text.as_bytes(), random)).into(),
                _ => any_part(&mut source, random).as_str().unwrap_or("<é\u{202e}>").into(),
            };
        }
        Value::Array(items) if !items.is_empty() => {
            let [one, other] = [(); 2].map(|()| random.below(items.len() as u32) as usize);
            match random.below(3) {
                0 => items.swap(one, other),
                1 => drop(items.remove(one)),
                _ => items.insert(other, items[one].clone()),
            }
        }
        Value::Object(members) if !members.is_empty() => {
            let name = members.keys().nth(random.below(members.len() as u32) as usize).cloned();
            members.remove(&name.unwrap_or_default());
        }
        part => *part = any_part(&mut source, random).clone(),
    }
    copy
}

pub fn json(input: &[u8], random: &mut Random) -> Vec<u8> {
    let Ok(original) = serde_json::from_slice(input) else { return bytes(input, random) };
    let change = if random.below(4) == 0 { spoiled } else { nudged };
    change(&original, random).to_string().into()
}

/// One letter of a map becomes another of the same map.
pub fn cells(input: &[u8], random: &mut Random) -> Vec<u8> {
    let mut copy = input.to_vec();
    if let Some(&letter) = random.pick(&[input, b".-#HEXZ"].concat()).filter(|_| !input.is_empty()) {
        copy[random.below(input.len() as u32) as usize] = letter;
    }
    copy
}

pub fn bytes(input: &[u8], random: &mut Random) -> Vec<u8> {
    let mut copy = input.to_vec();
    let bound = if random.below(2) == 0 { 10 } else { 256 };
    if let Some(byte) = copy.get_mut(random.below(input.len().max(1) as u32) as usize) {
        *byte = random.below(bound) as u8;
    }
    copy
}
