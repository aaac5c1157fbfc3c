//! The shell names no game, a part imports only the shell's API, and no files of the page import each other in a circle.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeMap;
use std::path::Path;

/// A part that used these could reach elements that are not its own.
const PAGE_WIDE: [&str; 4] =
    ["document.querySelector", "document.getElement", "document.body", "document.documentElement"];

/// Each script's text, by its path from `www/`.
fn scripts() -> BTreeMap<String, String> {
    let www = Path::new(env!("CARGO_MANIFEST_DIR")).join("www");
    let mut found = BTreeMap::new();
    let mut folders = vec![www.clone()];
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "js") {
                let name = path.strip_prefix(&www).unwrap().to_str().unwrap().replace('\\', "/");
                found.insert(name, std::fs::read_to_string(path).unwrap());
            }
        }
    }
    assert!(found.len() > 50);
    found
}

fn resolve(file: &str, relative: &str) -> String {
    let mut steps: Vec<&str> = file.split('/').collect();
    steps.pop();
    for step in relative.split('/') {
        match step {
            "." => {}
            ".." => drop(steps.pop()),
            name => steps.push(name),
        }
    }
    steps.join("/")
}

/// The paths that follow any of `openings`.
fn named_after(file: &str, text: &str, openings: &[&str]) -> Vec<String> {
    let rests = openings.iter().flat_map(|opening| text.split(opening).skip(1));
    rests.map(|rest| resolve(file, rest.split('"').next().unwrap())).collect()
}

/// Imports of types count too.
fn faults_in_part(file: &str, text: &str) -> Vec<String> {
    let id = file.split('/').nth(1).unwrap();
    let is_allowed = |path: &String| {
        path == "shell/api.js" || path.starts_with("types/") || path.starts_with(&format!("parts/{id}/"))
    };
    let imports = named_after(file, text, &["from \"", "import \"", "import(\""]);
    let mut faults: Vec<String> = imports.into_iter().filter(|path| !is_allowed(path)).collect();
    faults.extend(PAGE_WIDE.iter().filter(|name| text.contains(*name)).map(|name| name.to_string()));
    if text.matches("import(").count() > text.matches("import(\"").count() {
        faults.push("an import whose path is not written out".into());
    }
    faults.iter().map(|fault| format!("{file} uses {fault}")).collect()
}

#[test]
fn a_part_reaches_the_shell_only_through_its_api() {
    let scripts = scripts();
    let parts = scripts.iter().filter(|(file, _)| file.starts_with("parts/"));
    let faults: Vec<String> = parts.flat_map(|(file, text)| faults_in_part(file, text)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_way_round_the_api_is_caught() {
    let count = |text| faults_in_part("parts/group/pages/level.js", text).len();
    for wrong in [
        r#"import { make } from "../../../shell/dom.js";"#,
        r#"export { make } from "../../../shell/dom.js";"#,
        r#"import "../../../shell/main.js";"#,
        r#"await import("../../../shell/files.js");"#,
        "await import(path);",
        r#"/** @import { Save } from "../../../shell/types.js" */"#,
        r#"import { mount } from "../../swamp/index.js";"#,
        r#"document.querySelector(".bar")"#,
    ] {
        assert_eq!(count(wrong), 1, "{wrong}");
    }
    assert_eq!(
        count(r#"from "../../../shell/api.js"; from "../links.js"; from "../../../types/group.js""#),
        0
    );
}

#[test]
fn the_shell_names_no_game() {
    for (file, text) in scripts().iter().filter(|(file, _)| file.starts_with("shell/")) {
        let text = text.replace(r#"role: "group""#, "");
        for id in curio::games::ALL.iter().map(|entry| entry.id) {
            let names = [format!("\"{id}\""), format!("/{id}/"), format!("/{id}.js"), format!("/{id}-")];
            assert!(!names.iter().any(|name| text.contains(name)), "{file} names {id}");
        }
    }
}

/// The files that are in a circle of imports, or that import one.
fn tangled(scripts: &BTreeMap<String, String>) -> Vec<String> {
    let code_of = |text: &str| text.lines().filter(|line| !line.contains("@import")).collect::<String>();
    let mut imports: BTreeMap<&String, Vec<String>> =
        scripts.iter().map(|(file, text)| (file, named_after(file, &code_of(text), &["from \""]))).collect();
    while let Some((&leaf, _)) =
        imports.iter().find(|(_, paths)| paths.iter().all(|path| !imports.contains_key(path)))
    {
        imports.remove(leaf);
    }
    imports.into_keys().cloned().collect()
}

#[test]
fn no_scripts_import_each_other_in_a_circle() {
    assert_eq!(tangled(&scripts()), [] as [&str; 0]);
    let circle = [("a.js", r#"from "./b.js""#), ("b.js", r#"from "./a.js" from "./c.js""#), ("c.js", "")];
    assert_eq!(tangled(&circle.map(|(file, text)| (file.into(), text.into())).into()), ["a.js", "b.js"]);
}
