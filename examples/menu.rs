//! Writes what the menu shows of each game without loading it, its poster and its modes: `cargo run --example menu`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use curio::engine::paint::{POSTER, Svg};
use curio::games::ALL;

fn main() -> std::io::Result<()> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    for entry in ALL {
        let mut svg = Svg::default();
        (entry.poster)(&mut svg);
        fs::write(assets.join(format!("cards/{}.svg", entry.id)), svg.finish(POSTER))?;
    }
    let modes: BTreeMap<_, _> = ALL.iter().map(|entry| (entry.id, (entry.describe)().modes)).collect();
    fs::write(assets.join("modes.json"), serde_json::to_string(&modes)? + "\n")
}
