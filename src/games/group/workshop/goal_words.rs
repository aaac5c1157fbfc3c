//! Writes a goal's numbers as words, and reads them back.

use crate::games::group::rules::{Count, Goal};

/// How many are to be brought home, and how many lost. Nothing is asked of a count that is unset or 0.
pub type Counts = [Option<Count>; 2];

pub fn counts_of(goal: &Goal) -> Counts {
    [goal.save, goal.kill].map(|count| count.filter(|&count| count != Count::Some(0)))
}

pub fn words_for(counts: Counts) -> Option<String> {
    let number = |count, all: &str| match count {
        Count::All => all.to_owned(),
        Count::Some(1) => "one".into(),
        Count::Some(count) => count.to_string(),
    };
    Some(match counts {
        [None, None] => return None,
        [Some(save), None] => format!("Bring {} home", number(save, "them all")),
        [None, Some(kill)] => format!("Lose {}", number(kill, "them all")),
        [Some(save), Some(kill)] => {
            format!("Bring {} home and lose {}", number(save, "the rest"), number(kill, "the rest"))
        }
    })
}

/// In figures, or as one of the words that people write for small numbers.
fn number_in(word: &str) -> Option<u32> {
    let small = "one two three four five six seven eight nine ten eleven twelve".split(' ');
    word.parse().ok().or_else(|| small.zip(1..).find(|&(name, _)| name == word).map(|(_, number)| number))
}

/// Whether words of the maker's own open with a number to bring home or to lose that is not the goal's.
pub fn opens_with_another_number(goal: &Goal, group: u32) -> bool {
    let text = goal.text.to_ascii_lowercase();
    let words: Vec<&str> =
        text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let (save, kill) = goal.counts(group);
    let (said, asked) = match words[..] {
        ["bring" | "get", number, ..] if words.contains(&"home") => (number, save),
        ["save", number] | ["save", number, "unit" | "units", ..] => (number, save),
        ["lose", number] | ["lose", number, "unit" | "units", ..] => (number, kill),
        _ => return false,
    };
    number_in(said).is_some_and(|said| said != asked)
}

/// The counts in words that do no more than state them. `None` for words of the maker's own.
pub fn counts_in(words: &str) -> Option<Counts> {
    let count = |number: &str| match number {
        "them all" | "the rest" => Some(Count::All),
        _ => number_in(number).map(Count::Some),
    };
    if let Some(kill) = words.strip_prefix("Lose ") {
        return Some([None, Some(count(kill)?)]);
    }
    let (save, rest) = words.strip_prefix("Bring ")?.split_once(" home")?;
    let kill = if rest.is_empty() { None } else { Some(count(rest.strip_prefix(" and lose ")?)?) };
    Some([Some(count(save)?), kill])
}
