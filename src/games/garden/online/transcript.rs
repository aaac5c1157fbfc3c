//! A duel as its seed and its inputs, and a player's record of it.

use serde::{Deserialize, Serialize};

use crate::engine::session::{Transcribed, Transcribing};
use crate::engine::{Game, Refusal, Seat, Status, json};
use crate::games::garden::CrystalGarden;
use crate::games::garden::modes::{ModeName, Options};
use crate::games::garden::results::Verdict;
use crate::games::garden::rules::{Garden, Input, Side};
use crate::rooms::protocol::{Malformed, decode};
use crate::rooms::transcript::damaged;

/// The last Foe's garden, since two equal players are the nearest thing to a duel with it.
const OPTIONS: Options = Options {
    mode: ModeName::Duel,
    difficulty: None,
    players: Some(2),
    lesson: None,
    foe: Some(5),
    puzzle: None,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Transcript {
    pub seed: u64,
    pub inputs: Vec<Input>,
}

impl Transcript {
    pub fn opening(&self) -> Garden {
        Garden::start(&OPTIONS, self.seed, Garden::RULES).expect("they are a duel's options")
    }

    pub fn play_through(&self) -> Result<Garden, Malformed> {
        let mut game = self.opening();
        for &input in &self.inputs {
            game.step(&[(game.state.mover.seat(), input)]).map_err(|_| Malformed)?;
        }
        Ok(game)
    }
}

/// `bytes` also hold the room's seats of the Keeper and the Foe. The record is that of a duel for two at one screen.
pub fn transcribe(bytes: &[u8], seat: Seat) -> Result<Transcribed, Refusal> {
    let (transcript, seats): (Transcript, [Option<Seat>; 2]) =
        decode(bytes, |_| true).map_err(|_| damaged())?;
    let side = Side::BOTH.into_iter().find(|&side| seats[side as usize] == Some(seat)).ok_or_else(damaged)?;
    let mut record = Transcribing::<CrystalGarden>::begin(OPTIONS, transcript.seed, transcript.opening(), 0);
    for input in transcript.inputs {
        let mover = record.game().state.mover;
        record.step(vec![(mover.seat(), input)]).map_err(|_| damaged())?;
    }
    let won = (record.game().status() == Status::Won) == (side == Side::Keeper);
    let verdict = if won { Verdict::BeatAFriend } else { Verdict::LostToAFriend };
    let mut transcribed = record.finish(seat)?;
    transcribed.result.won = won;
    transcribed.result.verdict = json::write(&verdict).trim_matches('"').into();
    Ok(transcribed)
}
