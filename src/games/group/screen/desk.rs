//! What the editor's form may ask of the core, and the answers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::inspector::Report;
use super::review::Review;
use super::words;
use crate::engine::{Refusal, Reply, ensure};
use crate::games::group::rules::catalogue::{ACTIONS, CONDITIONS, EVENTS, Piece};
use crate::games::group::rules::{
    Event, GoalState, Input, Level, MAX_CONDITIONS, MAX_TRIGGERS, Program, View,
};

/// The player's side of a level, saved with the game.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Desk {
    /// The program being written.
    pub draft: Program,
    /// How many hints have been shown.
    pub hints: u32,
    /// This run's Victory has been seen and played past.
    pub continued: bool,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// The level, and the pieces that it offers.
    Setting,
    /// How the run stands.
    Progress,
    Draft,
    Review,
    Edit(Program),
    GroupSize(u32),
    /// The hints shown so far, after showing at least this many.
    Hints(u32),
    /// Into the close-up, or out of it.
    Zoom,
}

/// What only the screen knows of how the run stands.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    /// Rises with each run, and only then.
    pub runs: u32,
    pub inspected: Option<Report>,
    /// Unset where the level is large enough as it is.
    pub close_up: Option<bool>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Setting<'a> {
    level: &'a Level,
    number: Option<u32>,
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
    outlook: Outlook,
    group_size: u32,
    firings: &'a [u32],
    goals: Vec<(GoalState, String)>,
}

impl Desk {
    /// A program that is run becomes the draft, even if it came from outside the editor.
    pub fn follow(&mut self, view: &View, events: &[Event]) {
        if let (Some(program), [Event::Started]) = (&view.program, events) {
            (self.draft, self.continued) = ((**program).clone(), false);
        }
    }

    pub fn answer(
        &mut self,
        request: Request,
        view: &View,
        outlook: Outlook,
    ) -> Result<Reply<Input>, Refusal> {
        let level = &*view.level;
        let offered = |pieces: &'static [Piece]| {
            pieces.iter().filter(|piece| piece.is_offered(&level.palette)).collect()
        };
        Ok(match request {
            Request::Setting => Reply::answer(&Setting {
                level,
                number: view.number,
                events: offered(&EVENTS),
                conditions: offered(&CONDITIONS),
                actions: offered(&ACTIONS),
                max_triggers: MAX_TRIGGERS,
                max_conditions: MAX_CONDITIONS,
            }),
            Request::Progress => Reply::answer(&Progress {
                running: view.program.is_some(),
                outlook,
                group_size: view.group_size,
                firings: &view.firings,
                goals: level
                    .goals
                    .iter()
                    .zip(&view.goals)
                    .map(|(goal, &it)| (it, words::progress(view, goal, it)))
                    .collect(),
            }),
            Request::Zoom => Reply::answer(&()),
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
