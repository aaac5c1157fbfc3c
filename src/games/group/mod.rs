//! Group Puzzle, after Calamander's Unity game. docs/group.md gives the rules and both file formats.

mod action;
pub mod cheap;
mod description;
pub mod files;
mod medals;
mod results;
mod review;
pub mod rules;
mod screen;
pub mod sharing;
pub mod solver;
pub mod words;
pub mod workshop;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::action::Action;
use self::rules::{GoalState, GroupGame, Input, View};
pub use self::screen::{GroupScreen, Progress, Request, Review, Setting};
pub use self::words::medals::ParLine;
use crate::engine::description::Description;
use crate::engine::link::InputRole;
use crate::engine::paint::Painter;
use crate::engine::results::{Moment, Score};
use crate::engine::{Advice, GameDefinition, Pilot, Refusal, Status};

pub struct GroupPuzzle;

impl GameDefinition for GroupPuzzle {
    const ID: &'static str = "group";

    type Game = GroupGame;
    type Screen = GroupScreen;
    type Pilot = AnswerKey;
    type Verdict = results::Verdict;

    fn describe() -> Description {
        description::describe()
    }

    fn poster(to: &mut dyn Painter) {
        screen::poster(to);
    }

    fn score(view: &View) -> Option<Score<Self::Verdict>> {
        results::score(view)
    }

    fn moment(_: &View, event: &rules::Event) -> Option<Moment> {
        words::results::moment(event)
    }

    /// A blue goal counts even in a run that is then lost.
    fn goals_met(view: &View, _: Status) -> Vec<u8> {
        (0..).zip(&view.goals).filter(|(_, state)| **state == GoalState::Met).map(|(goal, _)| goal).collect()
    }

    /// The program is locked during a run.
    fn can_use_hints(view: &View, _: Status) -> bool {
        view.program.is_none()
    }

    fn check(text: &str) -> Option<Result<String, Refusal>> {
        files::check(text)
    }
}

/// Each run is an attempt.
pub fn input_role(input: &Value) -> InputRole {
    match (input.get("run"), input.get("group_size")) {
        (Some(_), _) => InputRole::Opening,
        (_, Some(_)) => InputRole::Setting,
        _ => InputRole::Move,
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
        Some(Advice { input, reason: view.level.hints.first().cloned().unwrap_or_default() })
    }
}
