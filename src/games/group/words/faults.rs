//! Puts a fault, which is named by its place in a file, into the words of the editor and the workshop.

use super::signs;
use crate::engine::Refusal;
use crate::engine::words::capitalized;
use crate::games::group::rules::catalogue;

/// A file's lists, and what one item of each is called.
const ITEMS: [(&str, &str); 11] = [
    ("triggers", "card"),
    ("conditions", "condition"),
    ("actions", "action"),
    ("goals", "goal"),
    ("hints", "hint"),
    ("spawners", "spawner"),
    ("finishes", "finish"),
    ("terrain", "line or block"),
    ("props", "prop"),
    ("decor", "decoration"),
    ("points", "point"),
];

/// A file's fields, as the forms label them.
const LABELS: [(&str, &str); 27] = [
    ("triggers", "cards"),
    ("engine", "units"),
    ("palette", "extra pieces"),
    ("brief", "story"),
    ("view", "frame"),
    ("kill_y", "the red line"),
    ("group_size", "group size"),
    ("group_range", "choice of group size"),
    ("max_alive", "most alive at once"),
    ("finish_pool", "open when this many are left"),
    ("max_speed", "top rolling speed"),
    ("spin_accel", "spin-up"),
    ("jump_speed", "jump speed"),
    ("dash_speed", "dash speed"),
    ("dash_timeout", "dash recharge"),
    ("text", "words"),
    ("save", "Bring home"),
    ("kill", "Lose"),
    ("time_limit", "time limit"),
    ("group_min", "smallest group"),
    ("group_max", "largest group"),
    ("allowed_conditions", "allowed conditions"),
    ("allowed_actions", "allowed actions"),
    ("need", "weight needed"),
    ("tips_to", "other tilt"),
    ("rect", "box"),
    ("at", "place"),
];

fn look_up<'a>(table: &[(&str, &'a str)], name: &str) -> Option<&'a str> {
    table.iter().find(|(known, _)| *known == name).map(|&(_, words)| words)
}

/// Such as `triggers[2]`, which a file counts from 0 and the page from 1.
fn step_in_words(step: &str) -> String {
    let (step, part) = step.split_once("'s ").map_or((step, None), |(step, part)| (step, Some(part)));
    let mut pieces = step.split('[');
    let name = pieces.next().unwrap_or_default();
    let mut numbers =
        pieces.filter_map(|index| Some(index.strip_suffix(']')?.parse::<u32>().ok()?.saturating_add(1)));
    if name == "sheets"
        && let Some(number) = numbers.next()
    {
        // The list begins with the second sheet.
        return format!("sheet {}", signs::letter(number as usize));
    }
    let item = look_up(&ITEMS, name).and_then(|item| Some(format!("{item} {}", numbers.next()?)));
    let mut words = item.unwrap_or_else(|| look_up(&LABELS, name).unwrap_or(name).into());
    words.extend(numbers.map(|number| format!(", entry {number}")));
    words.extend(part.map(|part| format!("’s {part}")));
    words
}

/// A path of fields, parted by colons or full stops.
pub fn place_in_words(path: &str) -> String {
    let steps: Vec<String> = path.split([':', '.']).map(|step| step_in_words(step.trim())).collect();
    capitalized(&steps.join(", "))
}

/// A list of what a file may hold there stays as the file must spell it.
pub fn reason_in_words(reason: &str) -> String {
    if reason.contains("one of") || reason.contains("known ones") {
        return reason.into();
    }
    let word_in_words = |word: &str| {
        let bare = word.trim_end_matches(',');
        let piece = catalogue::all().find(|piece| bare == format!("\"{}\"", piece.name));
        let is_field = bare.contains('_') || matches!(bare, "save" | "kill");
        let words = piece.map(|piece| piece.title).or(look_up(&LABELS, bare).filter(|_| is_field));
        words.map_or(word.into(), |words| format!("{words}{}", &word[bare.len()..]))
    };
    reason.split(' ').map(word_in_words).collect::<Vec<String>>().join(" ")
}

/// The line in the file, where a refusal gives one, is kept for whoever will mend it there.
pub fn in_players_terms(refusal: Refusal) -> Refusal {
    if refusal.path.is_empty() {
        return refusal;
    }
    let place = place_in_words(&refusal.path.join(":"));
    Refusal { path: vec![place], line: refusal.line, reason: reason_in_words(&refusal.reason) }
}
