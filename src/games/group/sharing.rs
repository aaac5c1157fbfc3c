//! What a link holds, and the proof that a program in it wins.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::rules::{GoalState, GroupGame, Input, Level, LevelChoice, Solution};
use crate::engine::checksum::{Check, Checksum};
use crate::engine::{Game, Refusal, Seat, json};

/// A link's contents, once unpacked. The maker's own solutions travel in the level's goals.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SharedLevel {
    level: LevelChoice,
    #[serde(default)]
    solution: Option<Solution>,
}

#[derive(Debug, Serialize, TS)]
pub struct Opened {
    pub level: Level,
    /// Its place in the campaign.
    pub number: Option<u32>,
    /// It plays as one of our own levels, whose id it has.
    #[serde(rename = "isShipped")]
    pub is_shipped: bool,
    /// A player's, for the green goal.
    pub solution: Option<Solution>,
    /// The same for one level, whatever solutions come with it. A player's program is kept under it.
    pub fingerprint: String,
}

/// Refuses a link whose level cannot be played, or whose solution cannot be run.
pub fn open(text: &str) -> Result<Opened, Refusal> {
    let SharedLevel { level: choice, solution } = json::read(text)?;
    let level = choice.level().and_then(|level| level.validate().map(|()| level));
    let level = level.map_err(|refusal| refusal.within("level"))?;
    if let Some(solution) = &solution {
        solution.validate(&level).map_err(|refusal| refusal.within("solution"))?;
    }
    let mut bare = level.clone();
    let mut sum = Checksum::default();
    bare.goals.iter_mut().for_each(|goal| goal.solution = None);
    sum.bytes(json::write(&bare).bytes());
    let fingerprint = Check(sum.finish()).to_string();
    Ok(Opened { is_shipped: level.is_shipped(), level, number: choice.number(), solution, fingerprint })
}

/// A goal's solution, run a tick at a time so that the caller can keep a page alive.
pub struct Proof {
    game: GroupGame,
    goal: usize,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Finding {
    pub wins: bool,
    pub ticks: u32,
    pub pieces: usize,
}

impl Proof {
    /// A solution that the level can no longer run is never begun, and so does not win.
    pub fn new(level: Level, goal: usize) -> Result<Self, Refusal> {
        let solution = level.goals.get(goal).and_then(|goal| goal.solution.clone());
        let solution = solution.ok_or_else(|| Refusal::new("that goal has no solution"))?;
        let mut game = GroupGame::on(LevelChoice::Own(Box::new(level.playable())))?;
        if solution.validate(&level).is_err() {
            return Ok(Self { game, goal });
        }
        let size = solution.group_size.map(Input::GroupSize);
        for input in size.into_iter().chain([Input::Run(solution.program)]) {
            game.step(&[(Seat(0), input)])?;
        }
        Ok(Self { game, goal })
    }

    /// The most ticks that it can yet take.
    pub fn ticks_left(&self) -> u32 {
        let Some(run) = self.game.run() else { return 0 };
        run.sheets[0].level.goals[self.goal].tick_limit().saturating_sub(run.tally().tick)
    }

    /// Runs one tick. Every run ends within `MAX_TICKS`, and so does this.
    pub fn advance(&mut self) -> Option<Finding> {
        self.game.tick();
        let Some(run) = self.game.run() else { return Some(Finding { wins: false, ticks: 0, pieces: 0 }) };
        let state = run.goals[self.goal];
        (state != GoalState::Open || run.is_over()).then(|| Finding {
            wins: state == GoalState::Met,
            ticks: run.tally().tick,
            pieces: run.program().pieces().count(),
        })
    }
}
