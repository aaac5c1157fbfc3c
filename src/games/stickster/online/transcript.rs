//! One round of a room's hunt as its seed and its inputs, and a player's record of it.

use serde::{Deserialize, Serialize};

use super::log::Log;
use super::modes::mode_of;
use crate::engine::session::{Transcribed, Transcribing};
use crate::engine::{Game, Refusal, Seat};
use crate::games::stickster::ScreamOfTheStickster;
use crate::games::stickster::modes::{Options, RoomMode};
use crate::games::stickster::rules::{BOT_NAMES, Hunt, Skill, State};
use crate::rooms::MatchPlan;
use crate::rooms::protocol::decode;
use crate::rooms::transcript::damaged;

#[derive(Clone, Serialize, Deserialize)]
pub struct Transcript {
    mode: u8,
    role: Option<Seat>,
    seed: u64,
    last_round: u32,
    pub log: Log,
    /// Of the hunt after its last step.
    pub hash: u64,
}

impl Transcript {
    pub fn new(plan: &MatchPlan) -> Self {
        let MatchPlan { mode, role, last_round, seeds } = *plan;
        Self { mode, role, seed: seeds.present, last_round, log: Log::default(), hash: 0 }
    }

    /// With nobody seated yet.
    pub fn opening(&self) -> Hunt {
        Hunt::hosted(mode_of(self.mode, self.role), self.seed, self.last_round)
    }

    /// `after_step` is given the hunt and the number of steps so far.
    pub fn play_through(&self, mut after_step: impl FnMut(&Hunt, u32)) -> Result<Hunt, Refusal> {
        let mut hunt = self.opening();
        for (steps, inputs) in (1..).zip(self.log.steps().map_err(|_| damaged())?) {
            hunt.step(&inputs).map_err(|_| damaged())?;
            after_step(&hunt, steps);
        }
        if hunt.hash() == self.hash { Ok(hunt) } else { Err(damaged()) }
    }

    /// The nearest that a game on one device has.
    fn options(&self, ending: &Hunt) -> Options {
        let bots = ending.bot_seats().len().min(BOT_NAMES.len()) as u8;
        let skill = Skill::Normal;
        match mode_of(self.mode, self.role) {
            RoomMode::Classic => Options::Classic { bots, skill, players: 1, lesson: false },
            RoomMode::Descent => Options::Descent { bots, players: 1 },
            RoomMode::Skirmish { .. } => Options::Skirmish { bots, skill, players: 1, monster: false },
        }
    }
}

/// A player's record begins when they were seated, since it is shown through their eyes.
pub fn transcribe(bytes: &[u8], seat: Seat) -> Result<Transcribed, Refusal> {
    let is_valid = |transcript: &Transcript| transcript.last_round < u32::MAX / 2;
    let transcript = decode(bytes, is_valid).map_err(|_| damaged())?;
    let mut seating = None;
    let ending = transcript.play_through(|hunt, steps| match hunt.state().player(seat) {
        Some(_) => _ = seating.get_or_insert_with(|| (steps, hunt.save())),
        None => seating = None,
    })?;
    let (earlier_steps, state) = seating.ok_or_else(damaged)?;

    let hunt = Hunt::load(State { viewer: Some(seat), ..state }, Hunt::RULES)?;
    let options = transcript.options(&ending);
    let mut record =
        Transcribing::<ScreamOfTheStickster>::begin(options, transcript.seed, hunt, earlier_steps);
    for inputs in transcript.log.steps().map_err(|_| damaged())?.skip(earlier_steps as usize) {
        record.step(inputs)?;
    }
    record.finish(seat)
}
