//! A game's ways to be played, as data. The shell builds the mode picker, the stage list and its progress from these.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::Bank;
use super::json::Object;
use super::options::{Choice, OptionValue, StartOption};

/// The option that picks a mode. A game's first mode is its default.
pub const MODE: &str = "mode";

#[derive(Clone, Debug, Serialize, TS)]
pub struct Mode {
    /// It is stored and linked to, so it never changes.
    pub name: &'static str,
    pub label: &'static str,
    /// One line, for the mode picker.
    pub detail: &'static str,
    pub options: Vec<StartOption>,
    /// What a result counts, in the singular.
    pub unit: &'static str,
    /// How many of a figure's digits come after the point, as 2,345 is 23.45 seconds with two.
    pub decimals: u8,
    /// The fewer of those, the better.
    pub fewest: bool,
    /// Neither seed nor speed matters, and a failed try can be taken over.
    pub puzzle: bool,
    /// It is the game's short form, which its lesson leads to.
    pub short: bool,
    /// How many levels a seed picks among, by its remainder. It is 0 if the mode has no bank. With stages, number 0
    /// picks from the bank, and is the default.
    #[serde(rename = "bankSize")]
    pub bank_size: u32,
    pub stages: Option<Stages>,
}

/// A mode's numbered levels, puzzles or trials.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Stages {
    /// The start option that picks one by its number.
    pub option: &'static str,
    /// What one is called, such as "Level".
    pub label: &'static str,
    /// The name that best figures are stored under, so it never changes.
    pub measure: &'static str,
    /// Each seed lays a stage out afresh, so the hints of one game give nothing away of the next.
    pub varies_by_seed: bool,
    /// Picks from the bank in place of number 0, and leaves the first stage as the default.
    pub bank_choice: Option<Choice>,
    /// What each stage can earn beside its stars. The first is for matching its par.
    pub medals: Vec<StageMedal>,
    pub list: Vec<Stage>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct StageMedal {
    /// The trophy of a result that earns it.
    pub trophy: &'static str,
    pub label: &'static str,
    /// An SVG path in the middle of a square of 24.
    pub emblem: &'static str,
}

impl StageMedal {
    pub const PAR: Self = Self { trophy: "par", label: "Par", emblem: "M9 19V5l8 3.5L9 12" };
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Stage {
    pub number: u32,
    /// Progress is stored under it. No two stages of a game share one, and it holds no full stop.
    pub id: String,
    pub name: String,
    /// Stages are listed under their chapters, if they have any.
    pub chapter: &'static str,
    /// How many stars it gives. The first goal is to win.
    pub goals: u8,
    /// The figure to match.
    pub par: Option<i32>,
    /// The stage whose win opens this one in the list. A link reaches it at any time.
    pub opened_by: Option<u32>,
}

/// The most that a stage which is rated against its par can earn.
pub const STARS: u8 = 3;

impl Stage {
    /// One of `Mode::puzzles`, whose stars are for winning, for a turn over par, and for par.
    pub fn puzzle(number: u32, name: &str, chapter: &'static str, par: usize) -> Self {
        let id = format!("puzzle-{number}");
        Self { number, id, name: name.into(), chapter, goals: STARS, par: Some(par as i32), opened_by: None }
    }
}

impl Mode {
    /// The author's own game, in which more of `unit` is better.
    pub fn classic(unit: &'static str, options: Vec<StartOption>) -> Self {
        Self {
            name: "classic",
            label: "Classic",
            detail: "The original game, as its author made it.",
            options,
            unit,
            decimals: 0,
            fewest: false,
            puzzle: false,
            short: false,
            bank_size: 0,
            stages: None,
        }
    }

    /// A turn-based game's short form: listed puzzles and a bank of more, each with a par in turns.
    pub fn puzzles(detail: &'static str, bank: Bank, list: Vec<Stage>) -> Self {
        let mode = Self {
            name: "puzzle",
            label: "Puzzles",
            detail,
            fewest: true,
            puzzle: true,
            short: true,
            bank_size: bank.size(),
            ..Self::classic("turn", Vec::new())
        };
        mode.with_stages(Stages {
            option: "puzzle",
            label: "Puzzle",
            measure: "turns",
            varies_by_seed: false,
            bank_choice: None,
            medals: vec![StageMedal::PAR],
            list,
        })
    }

    /// Also adds the option that picks one.
    pub fn with_stages(mut self, stages: Stages) -> Self {
        let is_bank_first = self.bank_size > 0 && stages.bank_choice.is_none();
        let bank = is_bank_first.then(|| Choice::new(OptionValue::Number(0), "Daily or random", ""));
        let listed = stages.list.iter().map(|stage| Choice::number(stage.number));
        let choices: Vec<Choice> = bank.into_iter().chain(listed).chain(stages.bank_choice.clone()).collect();
        let default = choices[0].value;
        self.options.insert(0, StartOption::new(stages.option, stages.label, choices, default));
        Self { stages: Some(stages), ..self }
    }

    /// The listed stage that these options pick.
    pub fn stage(&self, options: &Object) -> Option<&Stage> {
        let stages = self.stages.as_ref()?;
        let number = options.get(stages.option)?;
        stages.list.iter().find(|stage| *number == stage.number)
    }

    /// Whether it is meant to be tried again and again, so that a second go at the same seed is no help.
    pub fn is_practised(&self) -> bool {
        self.puzzle || self.stages.as_ref().is_some_and(|stages| !stages.varies_by_seed)
    }

    pub fn uses_seed(&self, options: &Object) -> bool {
        !self
            .options
            .iter()
            .any(|option| option.ignores_seed && options.get(option.name) == Some(&true.into()))
    }

    /// Whether these options leave the level to the seed.
    pub fn draws_from_bank(&self, options: &Object) -> bool {
        let has_bank = self.bank_size > 0;
        let Some(stages) = self.stages.as_ref().filter(|_| has_bank) else { return has_bank };
        let given = options.get(stages.option);
        match &stages.bank_choice {
            Some(choice) => given == Some(&choice.value.into()),
            None => given.is_none_or(|number| *number == 0),
        }
    }

    /// Whether every lasting option but the stage's number is at its default.
    pub fn is_as_usual(&self, options: &Object) -> bool {
        let picks_stage =
            |option: &StartOption| self.stages.as_ref().is_some_and(|stages| stages.option == option.name);
        self.lasting_options(options)
            .iter()
            .all(|(option, value)| picks_stage(option) || *value == Value::from(option.default))
    }

    /// The options that make one game comparable with another, with defaults filled in. So a result that is older
    /// than an option is listed with those that leave it alone.
    pub fn lasting_options(&self, options: &Object) -> Vec<(&StartOption, Value)> {
        let value_of =
            |option: &StartOption| options.get(option.name).cloned().unwrap_or(option.default.into());
        self.options.iter().filter(|option| !option.once).map(|option| (option, value_of(option))).collect()
    }
}
