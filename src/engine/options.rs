//! A start option: what it can be set to, and what a person's text for it means.

use std::borrow::Cow;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{Refusal, json};

#[derive(Clone, Debug, Serialize, TS)]
pub struct StartOption {
    pub name: &'static str,
    pub label: &'static str,
    pub choices: Vec<Choice>,
    /// It never changes, since links and stored bests leave it unsaid.
    pub default: OptionValue,
    /// What the form offers to someone who has never played.
    pub first: OptionValue,
    /// Not carried over from one game to the next, as a lesson is not.
    pub once: bool,
    /// It says how many people share the device.
    #[serde(skip)]
    pub counts_players: bool,
    /// While this flag is set, the game gives nothing away of what its seed holds.
    #[serde(skip)]
    pub ignores_seed: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(untagged)]
pub enum OptionValue {
    Flag(bool),
    Number(u32),
    Name(&'static str),
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Choice {
    pub value: OptionValue,
    pub label: Cow<'static, str>,
    pub detail: &'static str,
}

impl From<OptionValue> for Value {
    fn from(value: OptionValue) -> Self {
        match value {
            OptionValue::Flag(flag) => flag.into(),
            OptionValue::Number(number) => number.into(),
            OptionValue::Name(name) => name.into(),
        }
    }
}

impl Choice {
    pub const fn new(value: OptionValue, label: &'static str, detail: &'static str) -> Self {
        Self { value, label: Cow::Borrowed(label), detail }
    }

    pub fn number(number: u32) -> Self {
        Self { value: OptionValue::Number(number), label: number.to_string().into(), detail: "" }
    }
}

impl StartOption {
    pub fn new(name: &'static str, label: &'static str, choices: Vec<Choice>, default: OptionValue) -> Self {
        Self {
            name,
            label,
            choices,
            default,
            first: default,
            once: false,
            counts_players: false,
            ignores_seed: false,
        }
    }

    /// How many people play at this device, which is one by default.
    pub fn players(name: &'static str, choices: Vec<Choice>) -> Self {
        Self { counts_players: true, ..Self::new(name, "Players", choices, OptionValue::Number(1)) }
    }

    /// The `lesson` flag, which is offered once to someone who has never played.
    pub fn lesson(label: &'static str, choices: Vec<Choice>) -> Self {
        let flag = Self::new("lesson", label, choices, OptionValue::Flag(false));
        Self { first: OptionValue::Flag(true), once: true, ..flag }
    }

    /// For a lesson that has a world of its own.
    pub fn ignoring_seed(self) -> Self {
        Self { ignores_seed: true, ..self }
    }

    /// The value that `given` means.
    pub fn resolve(&self, given: Option<Value>) -> Result<Value, Refusal> {
        match given {
            None | Some(Value::Null) => Ok(self.default.into()),
            // Such as a level of one's own, which is for the game to judge.
            Some(own @ Value::Object(_)) => Ok(own),
            Some(given) => {
                let values: Vec<Value> = self.choices.iter().map(|choice| choice.value.into()).collect();
                let index = pick(&values, &given).map_err(|refusal| refusal.within(self.name))?;
                Ok(values[index].clone())
            }
        }
    }

    /// Such as "Difficulty: Fierce" or "Level 3".
    pub fn in_words(&self, value: &Value) -> String {
        let choice = self.choices.iter().find(|choice| Value::from(choice.value) == *value);
        match choice.map_or("", |choice| &choice.label) {
            number if number.starts_with(|letter: char| letter.is_ascii_digit()) => {
                format!("{} {number}", self.label)
            }
            name => format!("{}: {name}", self.label),
        }
    }
}

/// Which of `values` was meant. Links and command lines give every value as text, in any case.
pub fn pick(values: &[Value], given: &Value) -> Result<usize, Refusal> {
    let bare = |value: &Value| json::write(value).trim_matches(['"', ' ']).to_ascii_lowercase();
    let wanted = bare(given);
    values.iter().position(|value| bare(value) == wanted).ok_or_else(|| {
        let known: Vec<String> = values.iter().map(bare).collect();
        Refusal::new(format!("{} is not one of {}", json::shortened(&json::write(given)), known.join(", ")))
    })
}
