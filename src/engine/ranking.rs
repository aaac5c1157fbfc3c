//! Which results compare with which, and which of them are bests.

use std::cmp::Ordering;

use serde::de::IgnoredAny;
use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::description::Description;
use super::json::{self, Object};
use super::mode::{MODE, Mode};
use super::{Game, GameDefinition, Revision};

/// Beside its mode, the one option of a result from a room.
pub const ONLINE: &str = "online";

/// How a game came out.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct FinalScore {
    pub won: bool,
    /// A link may claim more than a game can give.
    #[ts(type = "number")]
    pub value: i64,
}

/// What the ranking reads of a stored result, which a later release may have written.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct StoredResult {
    pub rules: Revision,
    #[ts(type = "Record<string, unknown>")]
    pub options: Object,
    pub won: bool,
    #[ts(type = "number")]
    pub value: i64,
    pub verdict: String,
    #[ts(type = "string[]")]
    pub assisted: Vec<IgnoredAny>,
}

/// How one result stands among its game's.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// Results of the same rules and options share this, and compare with each other. It is never stored.
    pub list: String,
    pub list_name: String,
    pub verdict_words: String,
    pub unit: &'static str,
    pub decimals: u8,
    pub fewest: bool,
    /// It is the best of its list. Assisted results have a best of their own.
    pub is_best: bool,
    /// It was the best when it was set.
    pub was_best: bool,
    /// Between people at one screen, either side's win is the other's loss, and may be a gift.
    pub is_unaided_win: bool,
}

impl Mode {
    /// `Greater` if `ours` is better. A win beats any loss, and to lose quickly is no merit.
    pub fn compare(&self, ours: FinalScore, theirs: FinalScore) -> Ordering {
        let by_value = match (self.fewest, ours.won) {
            (false, _) => ours.value.cmp(&theirs.value),
            (true, true) => theirs.value.cmp(&ours.value),
            (true, false) => Ordering::Equal,
        };
        ours.won.cmp(&theirs.won).then(by_value)
    }
}

impl Description {
    /// The lasting options, with the mode if there are several.
    pub fn lasting_options(&self, options: &Object) -> Object {
        let mode = self.mode_of(options);
        // To collect them would bring a sort into every game's module.
        let mut lasting = Object::new();
        for (option, value) in mode.lasting_options(options) {
            lasting.insert(option.name.into(), value);
        }
        if self.modes.len() > 1 {
            lasting.insert(MODE.into(), mode.name.into());
        }
        lasting
    }

    /// Those that only a later release knows, its modes among them.
    fn unknown_options<'a>(&self, options: &'a Object) -> Vec<(&'a String, &'a Value)> {
        let mode = self.mode_of(options);
        let is_known = |name: &str, value: &Value| {
            (name == MODE && *value == mode.name) || mode.options.iter().any(|option| option.name == name)
        };
        options.iter().filter(|(name, value)| !is_known(name, value)).collect()
    }

    /// The same for all games whose options come to the same.
    pub fn options_key(&self, options: &Object) -> String {
        json::write(&(self.lasting_options(options), self.unknown_options(options)))
    }

    /// Names the mode, its first option, and any other that is not as usual.
    pub fn list_name(&self, options: &Object) -> String {
        let mode = self.mode_of(options);
        let mut words = Vec::from_iter((self.modes.len() > 1).then(|| mode.label.to_string()));
        for (index, (option, value)) in mode.lasting_options(options).iter().enumerate() {
            if index == 0 || *value != Value::from(option.default) {
                words.push(option.in_words(value));
            }
        }
        for (name, value) in self.unknown_options(options) {
            words.push(format!("{name}: {}", json::write(value)));
        }
        words.join(" · ")
    }
}

/// Takes one game's results, newest first. The earlier of two equals stands.
pub fn rank<T: GameDefinition>(results: &[StoredResult]) -> Vec<Standing> {
    let description = T::describe();
    let mut standings: Vec<Standing> =
        results.iter().map(|result| unranked::<T>(&description, result)).collect();
    let outcome = |index: usize| FinalScore { won: results[index].won, value: results[index].value };
    // The index of each list's best. Any other kind of map would add its code to every game's module.
    let mut bests = Object::new();
    let as_index = |best: &Value| best.as_u64().map(|index| index as usize);
    for (index, result) in results.iter().enumerate().rev() {
        let mode = description.mode_of(&result.options);
        let list = format!("{} {}", standings[index].list, result.assisted.is_empty());
        let is_better = |best| mode.compare(outcome(index), outcome(best)).is_gt();
        // Stages from a bank differ in length, and rooms in company, so their figures do not compare.
        let compares = !mode.draws_from_bank(&result.options) && !result.options.contains_key(ONLINE);
        let can_be_best = (result.won || !mode.fewest) && compares;
        if can_be_best && bests.get(&list).and_then(as_index).is_none_or(is_better) {
            bests.insert(list, index.into());
            standings[index].was_best = true;
        }
    }
    for index in bests.values().filter_map(as_index) {
        standings[index].is_best = true;
    }
    standings
}

fn unranked<T: GameDefinition>(description: &Description, result: &StoredResult) -> Standing {
    let mode = description.mode_of(&result.options);
    let verdict = T::Verdict::deserialize(StrDeserializer::<Error>::new(&result.verdict));
    let is_online = result.options.contains_key(ONLINE);
    let is_alone = !is_online
        && mode
            .lasting_options(&result.options)
            .iter()
            .all(|(option, value)| !option.counts_players || *value == 1);
    let mut list_name =
        if is_online { [mode.label, "Online"].join(" · ") } else { description.list_name(&result.options) };
    if result.rules != T::Game::RULES {
        list_name = format!("{list_name} (rules {})", result.rules.0).trim().into();
    }
    Standing {
        list: format!("{} {}", result.rules.0, description.options_key(&result.options)),
        list_name,
        verdict_words: verdict.map_or_else(|_| result.verdict.replace('_', " "), |known| known.to_string()),
        unit: mode.unit,
        decimals: mode.decimals,
        fewest: mode.fewest,
        is_best: false,
        was_best: false,
        is_unaided_win: result.won && result.assisted.is_empty() && is_alone,
    }
}
