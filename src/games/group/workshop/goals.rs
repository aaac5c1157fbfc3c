//! Keeps a goal's words true to its numbers, and finds the goals that cannot be meant.

use crate::games::group::rules::{Count, Fault, Goal, Level};

/// How many are to be brought home, and how many lost. Nothing is asked of a count that is unset or 0.
type Counts = [Option<Count>; 2];

fn counts_of(goal: &Goal) -> Counts {
    [goal.save, goal.kill].map(|count| count.filter(|&count| count != Count::Some(0)))
}

fn words_for(counts: Counts) -> Option<String> {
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
fn opens_with_another_number(goal: &Goal, group: u32) -> bool {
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
fn counts_in(words: &str) -> Option<Counts> {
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

/// Words that only repeat a goal's numbers follow them.
pub fn reword(level: &mut Level, before: &Level) {
    for (goal, old) in level.goals.iter_mut().zip(&before.goals) {
        if goal.text == old.text
            && counts_of(goal) != counts_of(old)
            && counts_in(&goal.text).is_some()
            && let Some(words) = words_for(counts_of(goal))
        {
            goal.text = words;
        }
    }
}

/// Goals that no run could meet, that every run meets, or whose words say something else. A level with one
/// can still be played, so only its maker is told.
pub fn mistakes(level: &Level) -> Vec<Fault> {
    let fault = |(index, goal)| {
        let (field, reason) = mistake(goal, level)?;
        Some(Fault { field: format!("goals[{index}]: {field}"), reason, at: None })
    };
    level.goals.iter().enumerate().filter_map(fault).collect()
}

fn mistake(goal: &Goal, level: &Level) -> Option<(&'static str, String)> {
    let sizes = level.engine.group_sizes();
    let smallest = goal.group_min.unwrap_or(0).max(*sizes.start());
    let largest = goal.group_max.unwrap_or(u32::MAX).min(*sizes.end());
    let (save, kill) = goal.counts(smallest);
    let asked = save.saturating_add(kill);
    let field = if goal.save.is_some() && (save > 0 || kill == 0) { "save" } else { "kill" };
    let capacities = level.finishes.iter().map(|finish| finish.capacity.unwrap_or(u32::MAX));
    let room = capacities.reduce(u32::saturating_add).unwrap_or(u32::MAX);
    let pool = level.engine.finish_pool;
    Some(if goal.group_min > Some(*sizes.end()) {
        ("group_min", format!("is more than the group of {}", sizes.end()))
    } else if largest < *sizes.start() {
        ("group_max", format!("is less than the group of {}", sizes.start()))
    } else if asked > largest {
        (field, format!("asks for {asked} units, and the group has only {largest}"))
    } else if asked == 0 {
        (field, "asks for nothing, so every run meets it at once".into())
    } else if save > room {
        ("save", format!("asks for {save}, and the finishes have room for only {room}"))
    } else if pool > 0 && save > pool {
        ("save", format!("asks for {save}, and the finishes open only for the last {pool}"))
    } else if counts_in(&goal.text).is_some_and(|said| !says_the_same(said, goal, largest))
        || opens_with_another_number(goal, largest)
    {
        ("text", format!("these do not match its numbers, which mean “{}”", words_for(counts_of(goal))?))
    } else {
        return None;
    })
}

/// "Bring 6 home" is true of a goal that asks for all of six.
fn says_the_same([save, kill]: Counts, goal: &Goal, group: u32) -> bool {
    Goal { save, kill, ..Goal::default() }.counts(group) == goal.counts(group)
}
