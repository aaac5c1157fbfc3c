//! Imports point only down the table in docs/architecture.md, and no game imports another.
#![cfg(not(target_arch = "wasm32"))]

use std::path::{Path, PathBuf};

const LAYERS: [&str; 6] = ["bin", "cli", "server", "web", "games", "engine"];
/// Each may be used only in these layers.
const PLATFORMS: [(&str, &[&str]); 5] = [
    ("web_sys::", &["web"]),
    ("wasm_bindgen::", &["bin", "web"]),
    ("tokio::", &["cli", "server"]),
    ("std::fs", &["cli", "server"]),
    ("Instant", &["cli", "server"]),
];

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let inside = |path: PathBuf| match path.extension() {
        None => files(&path, extension),
        Some(own) => Vec::from_iter((own == extension).then_some(path)),
    };
    std::fs::read_dir(folder).unwrap().flat_map(|entry| inside(entry.unwrap().path())).collect()
}

fn code_of(file: &Path) -> String {
    let text = std::fs::read_to_string(file).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// `module` is where the code lies, from the crate's root.
fn faults(module: &[&str], code: &str) -> Vec<String> {
    let rank = |layer: &str| LAYERS.iter().position(|&it| it == layer);
    let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_:{".contains(letter));
    let points_wrongly = |word: &&str| {
        let parts: Vec<&str> = word.split("::").collect();
        let climbs = parts.iter().take_while(|&&part| part == "super").count();
        let path = match parts[0] {
            "crate" | "curio" if parts.len() > 1 => parts[1..].to_vec(),
            "super" => [&module[..module.len().saturating_sub(climbs)], &parts[climbs..]].concat(),
            _ => return false,
        };
        let is_another_game =
            matches!((module, &path[..]), (["games", own, ..], ["games", other, ..]) if own != other);
        // A braced list at the root could hide any layer.
        is_another_game
            || path[0].starts_with('{')
            || rank(path[0]).is_some_and(|it| Some(it) < rank(module[0]))
    };
    let misplaced =
        PLATFORMS.iter().filter(|(name, layers)| code.contains(name) && !layers.contains(&module[0]));
    let all = words.filter(points_wrongly).chain(misplaced.map(|(name, _)| *name));
    all.map(|what| format!("{} uses {what}", module.join("::"))).collect()
}

#[test]
fn the_core_imports_only_downward() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut found, sources) = (Vec::new(), files(&root, "rs"));
    for file in sources.iter().filter(|file| !file.ends_with("lib.rs")) {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<&str> =
            path.iter().filter_map(|part| part.to_str()).filter(|&part| part != "mod").collect();
        assert!(LAYERS.contains(&module[0]), "{} is in no layer", file.display());
        found.extend(faults(&module, &code_of(file)));
    }
    assert!(sources.len() > 100 && found.is_empty(), "{found:#?}");
}

#[test]
fn each_kind_of_wrong_import_is_caught() {
    let rules = ["games", "garden", "rules"];
    for wrong in [
        "use crate::web::Handle;",
        "crate::games::swamp::X",
        "super::super::swamp::X",
        "crate::{cli}",
        "web_sys::X",
    ] {
        assert_eq!(faults(&rules, wrong).len(), 1, "{wrong}");
    }
    assert_eq!(faults(&["engine", "grid"], "use crate::games::ALL;").len(), 1);
    assert!(
        faults(&rules, "use crate::engine::Game; use super::screen::X; crate::games::garden::Y").is_empty()
    );
}

#[test]
fn the_shell_names_no_game_and_no_part_imports_another() {
    let www = Path::new(env!("CARGO_MANIFEST_DIR")).join("www");
    for id in curio::games::ALL.iter().map(|entry| entry.id) {
        let others =
            files(&www, "js").into_iter().filter(|file| !file.starts_with(www.join("parts").join(id)));
        for (code, file) in others.map(|file| (code_of(&file).replace(r#"role: "group""#, ""), file)) {
            assert!(!code.contains(&format!("/{id}/")), "{} imports from {id}", file.display());
            let is_shell = file.starts_with(www.join("shell"));
            assert!(!is_shell || !code.contains(&format!("\"{id}\"")), "{} names {id}", file.display());
        }
    }
}
