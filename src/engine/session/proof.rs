//! What a record proves: that its start follows from its seed and options, and its end from its steps.

use serde::Serialize;
use ts_rs::TS;

use super::Session;
use crate::engine::checksum::Check;
use crate::engine::record::Snapshot;
use crate::engine::{Data, Game, GameDefinition, Refusal, json};

/// Said of a record in which no fault was found.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Verification {
    /// Whether its start was shown to follow from its seed and options.
    pub from_seed: bool,
    /// Why not, in words.
    pub caveat: Option<String>,
}

/// A state that play must arrive at.
pub struct ExpectedState {
    hash: Check,
    substance: String,
}

impl ExpectedState {
    pub fn of<G: Game>(game: &G) -> Self {
        Self { hash: Check(game.hash()), substance: G::substance(&game.save()) }
    }

    pub fn claimed<G: Game, Notes: Data>(snapshot: &Snapshot<G, Notes>) -> Self {
        Self { hash: snapshot.hash, substance: G::substance(&snapshot.state) }
    }

    /// Names the first part in which a game is not this state.
    fn difference<G: Game>(&self, game: &G) -> Option<String> {
        let other = Self::of(game);
        if other.substance == self.substance {
            return (other.hash != self.hash).then(|| "hash".into());
        }
        let fields = |state: &Self| json::read::<json::Object>(&state.substance).unwrap_or_default();
        let theirs = fields(&other);
        let differing = fields(self).into_iter().filter(|(name, value)| theirs.get(name) != Some(value));
        let first = differing.min_by_key(|(name, _)| self.substance.find(&format!("\"{name}\":")));
        Some(first.map_or("state".into(), |(name, _)| name))
    }

    pub fn check_end<G: Game>(&self, replayed: &G) -> Result<(), Refusal> {
        let Some(part) = self.difference(replayed) else { return Ok(()) };
        Err(Refusal::new(format!("its steps do not lead to its latest state, which differs in \"{part}\"")))
    }
}

impl<T: GameDefinition> Session<T> {
    pub(super) fn check_start(&self) -> Result<Verification, Refusal> {
        let seed = self.origin.seed.0;
        let fresh = self.origin.start().map_err(|refusal| refusal.within("options"))?;
        if let earlier @ 1.. = self.recorder.earlier_steps {
            let caveat = format!(
                "This record begins after step {earlier}, so it cannot prove that its start came from seed {seed} and its options."
            );
            return Ok(Verification { from_seed: false, caveat: Some(caveat) });
        }
        match ExpectedState::of(&fresh).difference(&self.recorder.start().game) {
            None => Ok(Verification { from_seed: true, caveat: None }),
            Some(part) => Err(Refusal::new(format!(
                "its start is not what seed {seed} and its options give, and differs in \"{part}\""
            ))),
        }
    }

    pub(super) fn prove(&self) -> Result<Verification, Refusal> {
        let verification = self.check_start()?;
        let mut copy = self.recorder.rewound();
        copy.seek(self.recorder.position)?;
        ExpectedState::of(&self.recorder.state.game).check_end(&copy.state.game)?;
        Ok(verification)
    }
}
