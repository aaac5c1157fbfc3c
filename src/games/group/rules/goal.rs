use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

use super::Program;
use super::catalogue::Piece;
use super::program::ticks;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Goal {
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub save: Option<Count>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kill: Option<Count>,
    /// In seconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_limit: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group_min: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group_max: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub allowed_conditions: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub allowed_actions: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub allowing_props: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<Solution>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Solution {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group_size: Option<u32>,
    pub program: Program,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case", expecting = "expected a whole number, or \"all\"")]
pub enum Count {
    /// The whole group, less the goal's other count.
    All,
    #[serde(untagged)]
    Some(#[serde(deserialize_with = "whole")] u32),
}

/// A goal's first verdict in a run is final.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "state", content = "because", rename_all = "snake_case")]
pub enum GoalState {
    Open,
    Met,
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    TooManyLost,
    TooManySaved,
    OutOfTime,
    GroupTooSmall,
    GroupTooLarge,
    /// The title of a piece that the goal does not allow.
    Forbidden(&'static str),
    PropUsed,
}

/// What goals are judged on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub tick: u32,
    pub saved: u32,
    pub dead: u32,
    /// A spring has fired, a gate has been active, or a lift has been sent.
    pub props_used: bool,
}

impl Goal {
    /// How many must be saved, and how many lost.
    pub fn counts(&self, group: u32) -> (u32, u32) {
        let named = |count| if let Some(Count::Some(count)) = count { count } else { 0 };
        let wanted = |own, other| {
            if own == Some(Count::All) { group.saturating_sub(named(other)) } else { named(own) }
        };
        (wanted(self.save, self.kill), wanted(self.kill, self.save))
    }

    /// Why no run of this program and group could meet the goal.
    pub fn ruled_out(&self, program: &Program, group: u32) -> Option<Failure> {
        let unlisted = |allowed: &Option<Vec<String>>, piece: &Piece| {
            allowed.as_ref().is_some_and(|names| names.iter().all(|name| name != piece.name))
        };
        let triggers = program.triggers.iter();
        let conditions =
            triggers.clone().flat_map(|trigger| &trigger.conditions).map(|condition| condition.piece());
        let actions = triggers.flat_map(|trigger| &trigger.actions).map(|action| action.piece());
        let mut forbidden = conditions
            .filter(|piece| unlisted(&self.allowed_conditions, piece))
            .chain(actions.filter(|piece| unlisted(&self.allowed_actions, piece)));
        let (save, kill) = self.counts(group);
        if group < self.group_min.unwrap_or(0).max(save + kill) {
            Some(Failure::GroupTooSmall)
        } else if self.group_max.is_some_and(|most| group > most) {
            Some(Failure::GroupTooLarge)
        } else {
            forbidden.next().map(|piece| Failure::Forbidden(piece.title))
        }
    }

    pub fn tick_limit(&self) -> u32 {
        self.time_limit.map_or(super::MAX_TICKS, ticks)
    }

    /// At the end of a tick.
    pub fn judge(&self, tally: &Tally, group: u32) -> GoalState {
        let (save, kill) = self.counts(group);
        if tally.props_used && self.allowing_props == Some(false) {
            GoalState::Failed(Failure::PropUsed)
        } else if tally.saved >= save && tally.dead >= kill {
            GoalState::Met
        } else if group - tally.dead < save {
            GoalState::Failed(Failure::TooManyLost)
        } else if group - tally.saved < kill {
            GoalState::Failed(Failure::TooManySaved)
        } else if tally.tick >= self.tick_limit() {
            GoalState::Failed(Failure::OutOfTime)
        } else {
            GoalState::Open
        }
    }
}

/// Takes 2.0 for 2, and gives a plain reason for any other number, even inside an enum that serde buffers.
pub(super) fn whole<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    let number = f64::deserialize(from)?;
    let count = Some(number as u32).filter(|&count| f64::from(count) == number);
    count.ok_or_else(|| de::Error::custom("expected a whole number, 0 or more"))
}
