//! What the editor's form may ask of the core, and the answers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::last_run::TimelineStatus;
use super::notes::Notes;
use crate::engine::{Refusal, Reply, ensure};
use crate::games::group::medals::Comparison;
use crate::games::group::review::{Coaching, Flaw};
use crate::games::group::rules::catalogue::{ACTIONS, CONDITIONS, EVENTS, Piece};
use crate::games::group::rules::{
    Goal, GoalState, Input, Level, MAX_CONDITIONS, MAX_TRIGGERS, Program, View,
};
use crate::games::group::words;
use crate::games::group::words::inspector::Report;

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// The level, and the pieces that it offers.
    Setting,
    /// How the run stands.
    Progress,
    Draft,
    Review,
    /// The run's victory beside the best known, or null.
    Par,
    Edit(Program),
    GroupSize(u32),
    /// The hints shown so far, after showing at least this many.
    Hints(u32),
    /// Into the close-up, or out of it.
    Zoom,
    /// Shows the last run at this position of its timeline. It does nothing during a run.
    Scrub(u32),
}

/// What only the screen knows of how the run stands.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScreenStatus {
    /// Rises with each run, and only then.
    pub runs: u32,
    pub inspected: Option<Report>,
    /// Unset where the level is large enough as it is.
    pub close_up: Option<bool>,
    /// Set between runs, once there has been one.
    pub timeline: Option<TimelineStatus>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Setting<'a> {
    level: &'a Level,
    number: Option<u32>,
    is_generated: bool,
    /// In pieces.
    par: Option<u32>,
    /// How its units move, in words.
    abilities: String,
    events: Vec<&'static Piece>,
    conditions: Vec<&'static Piece>,
    actions: Vec<&'static Piece>,
    max_triggers: usize,
    max_conditions: usize,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Progress<'a> {
    running: bool,
    #[serde(flatten)]
    status: ScreenStatus,
    group_size: u32,
    firings: &'a [u32],
    goals: Vec<(GoalState, String)>,
}

/// What can be said of a program before it runs.
#[derive(Debug, Serialize, TS)]
pub struct Review {
    pub pieces: usize,
    /// For each trigger, what is amiss with it, if anything.
    pub triggers: Vec<Option<String>>,
    /// For each goal, why this program cannot meet it, if so.
    pub goals: Vec<Option<String>>,
    /// The control that the first level's walk-through points at.
    pub coach: Option<&'static str>,
}

impl Review {
    fn of(program: &Program, view: &View) -> Self {
        let flaws =
            (0..program.triggers.len()).map(|index| Flaw::of(&program.triggers, index, &view.level.engine));
        let ruled_out =
            |goal: &Goal| view.level.groups(view.group_size).find_map(|group| goal.ruled_out(program, group));
        let failures = view.level.goals.iter().map(ruled_out);
        Self {
            pieces: program.pieces().count(),
            triggers: flaws.map(|flaw| flaw.map(words::editor::flaw)).collect(),
            goals: failures.map(|failure| failure.map(words::goals::failure)).collect(),
            coach: Coaching::of(program, view).map(Coaching::control),
        }
    }
}

impl Notes {
    pub fn answer(
        &mut self,
        request: Request,
        view: &View,
        status: ScreenStatus,
    ) -> Result<Reply<Input>, Refusal> {
        let level = &*view.level;
        let offered = |pieces: &'static [Piece]| {
            pieces.iter().filter(|piece| piece.is_offered(&level.palette)).collect()
        };
        let in_words = |(goal, &state)| (state, words::goals::progress(view, goal));
        Ok(match request {
            Request::Setting => Reply::answer(&Setting {
                level,
                number: view.number,
                is_generated: view.generated.is_some(),
                par: view.par.map(|par| par.pieces),
                abilities: words::editor::abilities(&level.engine),
                events: offered(&EVENTS),
                conditions: offered(&CONDITIONS),
                actions: offered(&ACTIONS),
                max_triggers: MAX_TRIGGERS,
                max_conditions: MAX_CONDITIONS,
            }),
            Request::Progress => Reply::answer(&Progress {
                running: view.program.is_some(),
                status,
                group_size: view.group_size,
                firings: &view.firings,
                goals: view.goals.iter().enumerate().map(in_words).collect(),
            }),
            Request::Zoom | Request::Scrub(_) => Reply::answer(&()),
            Request::Par => Reply::answer(&Comparison::all(view).map(|all| all.map(words::medals::par_line))),
            Request::Draft => Reply::answer(&self.draft),
            Request::Review => Reply::answer(&Review::of(&self.draft, view)),
            Request::Edit(program) => {
                ensure(view.program.is_none(), "program", "it is locked during a run")?;
                program.validate(Some(&level.palette))?;
                self.draft = program;
                Reply::answer(&())
            }
            Request::GroupSize(size) => Reply { input: Some(Input::GroupSize(size)), ..Reply::answer(&()) },
            Request::Hints(wanted) => {
                self.hints = self.hints.max(wanted);
                Reply::answer(&&level.hints[..level.hints.len().min(self.hints as usize)])
            }
        })
    }
}
