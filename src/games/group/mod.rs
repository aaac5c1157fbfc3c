//! Group Puzzle, after Calamander's Unity game. docs/group.md gives the rules and both file formats.

mod description;
mod results;
pub mod rules;
mod screen;
pub mod sharing;
pub mod workshop;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use self::rules::{GroupGame, Input, Level, Program, View};
pub use self::screen::GroupScreen;
use crate::engine::description::Description;
use crate::engine::paint::Painter;
use crate::engine::results::{Moment, Score};
use crate::engine::{Advice, Pilot, Refusal, Title, json};

pub struct GroupPuzzle;

impl Title for GroupPuzzle {
    const ID: &'static str = "group";

    type Game = GroupGame;
    type Screen = GroupScreen;
    type Pilot = AnswerKey;

    fn describe() -> Description {
        description::describe()
    }

    fn poster(to: &mut dyn Painter) {
        screen::poster(to);
    }

    fn score(view: &View) -> Option<Score> {
        results::score(view)
    }

    fn moment(_: &View, event: &rules::Event) -> Option<Moment> {
        results::moment(event)
    }

    fn check(text: &str) -> Option<Result<String, Refusal>> {
        text.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']).starts_with('{').then(|| {
            if json::members(text)?.iter().any(|(name, _)| name == "triggers") {
                let program = read_program(text)?;
                return Ok(format!(
                    "a program: {} triggers, {} pieces",
                    program.triggers.len(),
                    program.pieces().count()
                ));
            }
            let level: Level = json::read(text)?;
            level.validate()?;
            Ok(format!(
                "a level: \"{}\", {} units, {} goals",
                level.name,
                level.engine.group_size,
                level.goals.len()
            ))
        })
    }
}

/// The text of a level's, a program's or a link's bytes.
pub fn file_text(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    if bytes.len() > json::MAX_FILE_BYTES {
        return Err(Refusal::new(format!("larger than the limit of {} MB", json::MAX_FILE_BYTES >> 20)));
    }
    json::decode(bytes)
}

/// Reads a program's file, whatever level it is for.
pub fn read_program(text: &str) -> Result<Program, Refusal> {
    let program: Program = json::read(text)?;
    program.validate(None).map(|()| program)
}

/// Runs the solution that the level ships for its mandatory goal, or else the empty program.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct AnswerKey;

impl Pilot<GroupGame> for AnswerKey {
    fn choose(&self, view: &View) -> Option<Advice<Input>> {
        let solution = view.level.goals[0].solution.as_ref();
        let size = solution.and_then(|solution| solution.group_size).unwrap_or(view.level.engine.group_size);
        let input = match view.program {
            Some(_) => return None,
            None if size != view.group_size => Input::GroupSize(size),
            None => Input::Run(solution.map(|solution| solution.program.clone()).unwrap_or_default()),
        };
        Some(Advice { input, reason: view.level.hints.first().cloned().unwrap_or_default().into() })
    }
}
