//! What a link holds, and the proof that a program in it wins.

use serde::{Deserialize, Serialize};

use super::rules::{GroupGame, Input, Level, LevelChoice, Options, Solution, Verdict};
use crate::engine::{Game, Refusal, Seat, json};

/// A link's contents, once unpacked. The maker's own solutions travel in the level's goals.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parcel {
    pub level: LevelChoice,
    /// A player's, for the green goal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<Solution>,
}

impl Parcel {
    /// Refuses one whose level cannot be played, or whose solution cannot be run.
    pub fn read(text: &str) -> Result<(Self, Level), Refusal> {
        let parcel: Self = json::read(text)?;
        let level = parcel.level.level().and_then(|level| level.validate().map(|()| level));
        let level = level.map_err(|refusal| refusal.within("level"))?;
        if let Some(solution) = &parcel.solution {
            solution.validate(&level).map_err(|refusal| refusal.within("solution"))?;
        }
        Ok((parcel, level))
    }
}

/// A goal's solution, run a tick at a time so that the caller can keep a page alive.
pub struct Proof {
    game: GroupGame,
    goal: usize,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Finding {
    pub wins: bool,
    pub ticks: u32,
    pub pieces: usize,
}

impl Proof {
    pub fn new(level: Level, goal: usize) -> Result<Self, Refusal> {
        let solution = level.goals.get(goal).and_then(|goal| goal.solution.clone());
        let solution = solution.ok_or_else(|| Refusal::new("that goal has no solution"))?;
        let mut game = GroupGame::start(&Options { level: LevelChoice::Own(Box::new(level)) }, 0)?;
        for input in
            solution.group_size.map(Input::GroupSize).into_iter().chain([Input::Run(solution.program)])
        {
            game.step(&[(Seat(0), input)])?;
        }
        Ok(Self { game, goal })
    }

    /// Runs one tick. Every run ends within `MAX_TICKS`, and so does this.
    pub fn advance(&mut self) -> Option<Finding> {
        self.game.tick();
        let run = self.game.run()?;
        let verdict = run.goals[self.goal];
        (verdict != Verdict::Open || run.is_over()).then(|| Finding {
            wins: verdict == Verdict::Met,
            ticks: run.tally.tick,
            pieces: run.program.pieces().count(),
        })
    }
}
