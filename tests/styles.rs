//! The style sheets use only what the oldest supported browsers know. A debug build serves them as they are
//! written, and a release build can lower only nesting and prefixes.
#![cfg(not(target_arch = "wasm32"))]

use std::path::{Path, PathBuf};

/// Each is missing from Safari 16.4, Chrome 111 or Firefox 115, and a layout would break without it.
const TOO_NEW: [&str; 16] = [
    ":has(",
    "lh;",
    "lh ",
    "@scope",
    "@starting-style",
    "@property",
    "@container",
    "light-dark(",
    "subgrid",
    "rgb(from ",
    "round(",
    "anchor(",
    ":popover-open",
    ":user-invalid",
    "text-wrap",
    "content-visibility",
];

fn sheets_in(folder: &Path) -> Vec<PathBuf> {
    let inside = |path: PathBuf| match path.extension() {
        None => sheets_in(&path),
        Some(extension) => Vec::from_iter((extension == "css").then_some(path)),
    };
    std::fs::read_dir(folder).unwrap().flat_map(|entry| inside(entry.unwrap().path())).collect()
}

fn without_comments(css: &str) -> String {
    let mut pieces = css.split("/*");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once("*/").map_or("", |(_, after)| after));
    std::iter::once(first).chain(rest).collect()
}

/// The heading of each block that opens inside a style rule.
fn nested_rules(css: &str) -> Vec<String> {
    let mut nested = Vec::new();
    let mut open_blocks: Vec<&str> = Vec::new();
    for piece in css.split_inclusive(['{', '}', ';']) {
        if let Some(heading) = piece.trim().strip_suffix('{') {
            if open_blocks.iter().any(|outer| !outer.starts_with('@')) {
                nested.push(heading.trim().to_owned());
            }
            open_blocks.push(heading);
        } else if piece.ends_with('}') {
            open_blocks.pop();
        }
    }
    nested
}

/// What `find` reports in every sheet of the site, each after its file's name.
fn found_in_sheets(find: fn(&str) -> Vec<String>) -> Vec<String> {
    let sheets = sheets_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("www"));
    assert!(sheets.len() > 15, "the sheets have moved");
    let mut found = Vec::new();
    for sheet in sheets {
        let css = without_comments(&std::fs::read_to_string(&sheet).unwrap());
        found.extend(find(&css).iter().map(|fault| format!("{}: {fault}", sheet.display())));
    }
    found
}

#[test]
fn no_sheet_nests_its_rules() {
    assert_eq!(found_in_sheets(nested_rules), Vec::<String>::new());
}

#[test]
fn no_sheet_uses_what_is_too_new() {
    let too_new =
        |css: &str| TOO_NEW.iter().filter(|it| css.contains(*it)).map(|it| it.to_string()).collect();
    assert_eq!(found_in_sheets(too_new), Vec::<String>::new());
}

#[test]
fn what_older_browsers_know_only_by_a_prefix_has_it() {
    let unprefixed = |css: &str| {
        let lacks_prefix = |property: &&str| {
            css.matches(&format!(" {property}:")).count()
                > css.matches(&format!("-webkit-{property}:")).count()
        };
        ["mask", "mask-image", "user-select", "backdrop-filter"]
            .into_iter()
            .filter(lacks_prefix)
            .map(String::from)
            .collect()
    };
    assert_eq!(found_in_sheets(unprefixed), Vec::<String>::new());
}

#[test]
fn nesting_is_told_from_a_media_query() {
    assert_eq!(nested_rules("a { color: red; &:hover { color: blue; } b { top: 0 } }"), ["&:hover", "b"]);
    assert_eq!(nested_rules("a { @media print { top: 0; } }"), ["@media print"]);
    assert!(nested_rules("@media print { a { top: 0; } } @keyframes k { to { top: 0; } }").is_empty());
}
