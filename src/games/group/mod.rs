//! Group Puzzle, after Calamander's Unity game. docs/group.md gives the rules and both file formats.

mod action;
mod description;
pub mod fault_words;
pub mod files;
mod results;
pub mod rules;
mod screen;
pub mod sharing;
pub mod workshop;

use serde::{Deserialize, Serialize};

use self::files::{FileKind, read_program};
use self::rules::{GroupGame, Input, Level, View};
pub use self::screen::GroupScreen;
use crate::engine::description::Description;
use crate::engine::paint::Painter;
use crate::engine::results::{Moment, Score};
use crate::engine::{Advice, GameDefinition, Pilot, Refusal, json};

pub struct GroupPuzzle;

impl GameDefinition for GroupPuzzle {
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
            if FileKind::of(text)? == Some(FileKind::Program) {
                let program = read_program(text)?;
                return Ok(format!(
                    "a program: {} triggers, {} pieces",
                    program.triggers.len(),
                    program.pieces().count()
                ));
            }
            FileKind::Level.expect(text)?;
            let level: Level = json::read(text)?;
            level.validate()?;
            let units = level.engine.group_size;
            let mut report =
                format!("a level: \"{}\", {units} units, {} goals", level.name, level.goals.len());
            for mistake in workshop::goal_mistakes(&level) {
                report += &format!("\nwarning: {}", Refusal::from(mistake));
            }
            Ok(report)
        })
    }
}

/// Runs the solution that the level ships for its mandatory goal, or else the empty program.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct AnswerKey;

impl Pilot<GroupGame> for AnswerKey {
    type Reason = String;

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
