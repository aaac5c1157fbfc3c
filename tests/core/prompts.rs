//! Keys can be remapped, so the games' words name actions, and the page fills in the keys.
#![cfg(not(target_arch = "wasm32"))]

use std::path::{Path, PathBuf};

/// In lower case. Shift is also a move in Crystal Garden, so only holding it counts.
const FIXED_KEYS: [&str; 9] = [
    "the arrows",
    "arrow keys",
    "the arrow that",
    "wasd",
    "hold shift",
    "press space",
    "press enter",
    "press esc",
    "ctrl+",
];

fn sources_in(folder: &Path) -> Vec<PathBuf> {
    let inside = |path: PathBuf| if path.is_dir() { sources_in(&path) } else { vec![path] };
    std::fs::read_dir(folder).unwrap().flat_map(|entry| inside(entry.unwrap().path())).collect()
}

#[test]
fn no_prompt_names_a_fixed_key() {
    let mut sources = sources_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games"));
    // The help is where the few keys that cannot be changed are told.
    sources.retain(|source| !source.ends_with("description.rs") && !source.ends_with("help.rs"));
    let mut found = Vec::new();
    for source in &sources {
        let code = std::fs::read_to_string(source).unwrap().to_lowercase();
        for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let named = FIXED_KEYS.iter().filter(|key| line.contains(*key));
            found.extend(named.map(|key| format!("{}: {key}", source.display())));
        }
    }
    assert!(sources.len() > 100 && found.is_empty(), "{found:#?}");
}
