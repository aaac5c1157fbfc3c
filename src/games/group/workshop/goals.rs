//! Keeps a goal's words true to its numbers, and finds the goals that cannot be meant.

use super::goal_words::{Counts, counts_in, counts_of, opens_with_another_number, words_for};
use crate::games::group::rules::{Fault, Goal, Level};
use crate::games::group::words::signs;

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
    let sheets = level.each_sheet();
    // A goal's words are judged once, by the first sheet's group.
    let on_a_further_sheet = |goal| {
        sheets.iter().enumerate().skip(1).find_map(|(index, sheet)| {
            let (field, reason) = mistake(goal, sheet).filter(|(field, _)| *field != "text")?;
            Some((field, format!("{reason}, on sheet {}", signs::letter(index))))
        })
    };
    let fault = |(index, goal)| {
        let (field, reason) = mistake(goal, level).or_else(|| on_a_further_sheet(goal))?;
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
