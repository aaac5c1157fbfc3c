//! Imports point only down the table in docs/architecture.md, and never go round in a circle.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 7] = ["bin", "cli", "server", "web", "games", "rooms", "engine"];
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

/// Every word and path in the code, with a `use`'s braced lists written out.
fn paths_in(code: &str) -> Vec<String> {
    let ends_a_path = |letter: char| !letter.is_alphanumeric() && !"_:".contains(letter);
    let mut paths = Vec::new();
    let mut open_lists: Vec<String> = Vec::new();
    for piece in code.split_inclusive(ends_a_path) {
        let word = piece.trim_end_matches(ends_a_path);
        let path = format!("{}{word}", open_lists.last().map_or("", String::as_str));
        if piece.ends_with("::{") {
            open_lists.push(path);
        } else if !word.is_empty() {
            paths.push(path);
        }
        if piece.ends_with('}') {
            open_lists.pop();
        }
    }
    paths
}

/// A source file.
struct Module {
    /// From the crate's root.
    path: Vec<String>,
    code: String,
}

impl Module {
    fn new(path: &str, code: &str) -> Self {
        Self { path: path.split("::").map(String::from).collect(), code: code.into() }
    }

    fn all() -> Vec<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let read = |file: PathBuf| {
            let path = file.strip_prefix(&root).unwrap().with_extension("");
            let parts = path.iter().filter_map(|part| part.to_str()).filter(|&part| part != "mod");
            Self { path: parts.map(String::from).collect(), code: code_of(&file) }
        };
        let modules: Vec<Self> =
            files(&root, "rs").into_iter().filter(|file| !file.ends_with("lib.rs")).map(read).collect();
        assert!(modules.len() > 100, "the sources were not found");
        modules
    }

    /// What it names within the crate, from the crate's root.
    fn imports(&self) -> Vec<Vec<String>> {
        let resolve = |path: String| {
            let parts: Vec<String> = path.split("::").map(String::from).collect();
            let climbs = parts.iter().take_while(|&part| part == "super").count();
            match parts[0].as_str() {
                "crate" | "curio" => Some(parts[1..].to_vec()),
                "super" => {
                    Some([&self.path[..self.path.len().saturating_sub(climbs)], &parts[climbs..]].concat())
                }
                _ => None,
            }
        };
        paths_in(&self.code).into_iter().filter_map(resolve).filter(|path| !path.is_empty()).collect()
    }

    fn may_import(&self, path: &[String]) -> bool {
        let rank = |layer: &str| LAYERS.iter().position(|&it| it == layer);
        let from: Vec<&str> = self.path.iter().map(String::as_str).collect();
        let to: Vec<&str> = path.iter().map(String::as_str).collect();
        match (&from[..], &to[..]) {
            (["games", own, ..], ["games", other, ..]) if own != other => false,
            // The server is handed the game that it hosts.
            (["server", ..], ["games", ..]) => false,
            // A game's root re-exports its screen's type.
            (["games", _, "rules" | "modes" | "pilot", ..], ["games", _, part, ..]) => {
                !matches!(*part, "screen" | "words") && !part.ends_with("Screen")
            }
            _ => rank(to[0]).is_none() || rank(to[0]) >= rank(from[0]),
        }
    }

    fn faults(&self) -> Vec<String> {
        let wrong =
            self.imports().into_iter().filter(|path| !self.may_import(path)).map(|path| path.join("::"));
        let is_misplaced = |(name, layers): &&(&str, &[&str])| {
            self.code.contains(name) && !layers.contains(&self.path[0].as_str())
        };
        let misplaced = PLATFORMS.iter().filter(is_misplaced).map(|(name, _)| name.to_string());
        wrong.chain(misplaced).map(|what| format!("{} uses {what}", self.path.join("::"))).collect()
    }
}

/// The imports that make up circles among the files and folders of one folder. A name that the folder's
/// `mod.rs` re-exports counts as the folder's own.
fn circles(modules: &[Module]) -> Vec<String> {
    let mut imports = BTreeSet::new();
    for module in modules {
        for path in module.imports() {
            if let Some(depth) = module.path.iter().zip(&path).position(|(own, other)| own != other) {
                imports.insert((module.path[..=depth].join("::"), path[..=depth].join("::")));
            }
        }
    }
    // An import can be in a circle only if another leads to it, and another leads on from it.
    loop {
        let before = imports.clone();
        imports.retain(|(from, to)| {
            before.iter().any(|(_, it)| it == from) && before.iter().any(|(it, _)| it == to)
        });
        if imports == before {
            return imports.iter().map(|(from, to)| format!("{from} uses {to}")).collect();
        }
    }
}

#[test]
fn the_core_imports_only_downward() {
    let mut found = Vec::new();
    for module in Module::all() {
        assert!(LAYERS.contains(&module.path[0].as_str()), "{:?} is in no layer", module.path);
        found.extend(module.faults());
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn each_kind_of_wrong_import_is_caught() {
    for (path, code) in [
        ("games::garden::rules", "use crate::web::Handle;"),
        ("games::garden::rules", "crate::games::swamp::X"),
        ("games::garden::rules", "super::super::swamp::X"),
        ("games::garden::rules", "use crate::{engine::{Game, Seat}, cli};"),
        ("games::garden::rules", "web_sys::X"),
        ("games::garden::rules", "use super::screen::X;"),
        ("games::garden::rules::turn", "use crate::games::garden::{rules::View, words};"),
        ("games::garden::modes::duel", "use crate::games::garden::screen::X;"),
        ("games::garden::pilot", "use super::words::hints;"),
        ("games::garden::pilot", "use super::GardenScreen;"),
        ("server::routes", "use crate::games::stickster::online::HOSTED;"),
        ("rooms::room", "use crate::games::stickster::Hunt;"),
        ("engine::grid", "use crate::rooms::Code;"),
        ("engine::grid", "use crate::games::ALL;"),
    ] {
        assert_eq!(Module::new(path, code).faults().len(), 1, "{code} in {path}");
    }
}

#[test]
fn a_downward_import_is_allowed() {
    for (path, code) in [
        ("games::garden::pilot", "use crate::engine::Game; use super::rules::View;"),
        ("games::garden::screen", "use super::{pilot, words};"),
        ("games::stickster::online", "use crate::rooms::Code;"),
    ] {
        assert_eq!(Module::new(path, code).faults(), [""; 0]);
    }
}

#[test]
fn no_siblings_import_each_other_in_a_circle() {
    let found = circles(&Module::all());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_circle_of_imports_is_caught() {
    let modules = |last_code| {
        [
            Module::new("engine::a", "use super::b::B;"),
            Module::new("engine::b::inner", "use crate::engine::{c, d};"),
            Module::new("engine::c", last_code),
        ]
    };
    assert_eq!(circles(&modules("use super::d;")), [""; 0]);
    assert_eq!(
        circles(&modules("super::a::A")),
        ["engine::a uses engine::b", "engine::b uses engine::c", "engine::c uses engine::a"]
    );
}
