//! Writes what the menu and Today show of each game without loading it: `cargo run --example menu`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use curio::engine::Entry;
use curio::engine::paint::{POSTER, Svg};
use curio::games::ALL;
use serde_json::{Value, json};

/// A day's part is these options, with the day's number as its seed. Neither they nor the banks may ever change.
fn daily_options(id: &str) -> Value {
    match id {
        "garden" | "swamp" => json!({"mode": "puzzle"}),
        "group" => json!({"level": "generated"}),
        "picoteras" => json!({"mode": "trial"}),
        "stickster" => json!({"mode": "skirmish"}),
        _ => panic!("{id} needs a bank for its dailies"),
    }
}

fn dailies(entry: &Entry) -> Value {
    let mut options = daily_options(entry.id);
    let size = (entry.describe)().mode_of(options.as_object().expect("options have names")).bank_size;
    options["rules"] = 1.into();
    let start = |seed| (entry.start)(&options.to_string(), seed).expect("a daily starts");
    let par =
        |seed| serde_json::from_str::<Value>(&start(seed).view(None)).expect("a view is JSON")["par"].take();
    let pars: Vec<Value> = (0..size.into()).map(par).collect();
    json!({"rules": options["rules"], "options": start(0).setup().options, "pars": pars})
}

fn main() -> std::io::Result<()> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    for entry in ALL {
        let mut svg = Svg::default();
        (entry.poster)(&mut svg);
        fs::write(assets.join(format!("cards/{}.svg", entry.id)), svg.finish(POSTER))?;
    }
    let dailies: BTreeMap<_, _> = ALL.iter().map(|entry| (entry.id, dailies(entry))).collect();
    fs::write(assets.join("dailies.json"), serde_json::to_string(&dailies)? + "\n")?;
    let modes: BTreeMap<_, _> = ALL.iter().map(|entry| (entry.id, (entry.describe)().modes)).collect();
    fs::write(assets.join("modes.json"), serde_json::to_string(&modes)? + "\n")
}
