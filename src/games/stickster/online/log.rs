//! Every input of a round, kept as its changes, since a server holds one of these for each room.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Keys;
use crate::engine::Seat;
use crate::games::stickster::rules::{Command, Input};
use crate::rooms::protocol::{Malformed, encode};
use crate::rooms::transcript::MAX_BYTES;

/// Leaves room for the rest of a transcript, and for one that does not deflate.
const MAX_CHANGE_BYTES: usize = MAX_BYTES - 4096;
/// Two hours, which is longer than any Descent.
const MAX_STEPS: u32 = 432_000;

/// Keys stay held until the seat's next change. A command is for its own step alone.
#[derive(Serialize, Deserialize)]
struct Change {
    step: u32,
    seat: Seat,
    keys: Keys,
    command: Option<Command>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Log {
    steps: u32,
    /// Each `Change` in postcard, one after another.
    changes: Vec<u8>,
    /// As of the last step, for each seat that has any key down.
    held: BTreeMap<Seat, Keys>,
}

impl Log {
    /// It takes no more once it is past a limit.
    pub fn is_whole(&self) -> bool {
        self.changes.len() <= MAX_CHANGE_BYTES && self.steps <= MAX_STEPS
    }

    pub fn push(&mut self, inputs: &[(Seat, Input)]) {
        if !self.is_whole() {
            return;
        }
        let let_go = self.held.keys().filter(|&&seat| inputs.iter().all(|(given, _)| *given != seat));
        let let_go: Vec<(Seat, Input)> = let_go.map(|&seat| (seat, Input::default())).collect();
        for (seat, input) in inputs.iter().chain(&let_go) {
            let keys = Keys::of(input);
            if hold(&mut self.held, *seat, keys) != keys || input.command.is_some() {
                let change = Change { step: self.steps, seat: *seat, keys, command: input.command.clone() };
                self.changes.extend(encode(&change));
            }
        }
        self.steps += 1;
    }

    /// The inputs of each step in turn.
    pub fn steps(&self) -> Result<impl Iterator<Item = Vec<(Seat, Input)>>, Malformed> {
        let mut changes = self.read_changes()?.into_iter().peekable();
        let mut held = BTreeMap::new();
        Ok((0..self.steps).map(move |step| {
            let mut inputs = BTreeMap::new();
            while let Some(Change { seat, keys, command, .. }) = changes.next_if(|it| it.step == step) {
                hold(&mut held, seat, keys);
                inputs.extend(command.map(|it| (seat, Input { command: Some(it), ..keys.input() })));
            }
            for (&seat, keys) in &held {
                inputs.entry(seat).or_insert_with(|| keys.input());
            }
            inputs.into_iter().collect()
        }))
    }

    fn read_changes(&self) -> Result<Vec<Change>, Malformed> {
        let mut changes = Vec::new();
        let mut rest = self.is_whole().then_some(&self.changes[..]).ok_or(Malformed)?;
        while !rest.is_empty() {
            let change;
            (change, rest) = postcard::take_from_bytes(rest).map_err(|_| Malformed)?;
            changes.push(change);
        }
        Ok(changes)
    }
}

/// Gives the keys that were held before.
fn hold(held: &mut BTreeMap<Seat, Keys>, seat: Seat, keys: Keys) -> Keys {
    let before = if keys == Keys::IDLE { held.remove(&seat) } else { held.insert(seat, keys) };
    before.unwrap_or_default()
}
