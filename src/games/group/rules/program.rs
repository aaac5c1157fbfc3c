//! The behaviour that every unit runs.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::catalogue::{self, Piece};
use super::{FILE_VERSION, When};
use crate::engine::{Refusal, ensure, known_version};

pub const TICKS_A_SECOND: f64 = crate::engine::TICKS_PER_SECOND as f64;
pub const MAX_TRIGGERS: usize = 16;
pub const MAX_CONDITIONS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Program {
    pub version: u32,
    pub triggers: Vec<Trigger>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Trigger {
    pub event: When,
    /// In seconds. A timer has one, and no other event does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub period: Option<f64>,
    pub conditions: Vec<Condition>,
    pub actions: Vec<UnitAction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Condition {
    Group { member: bool },
    Collider { kind: Kind, side: Side },
    InZone { colour: Colour },
    Flag { on: bool },
    Number { is: Rank },
}

/// Those without fields keep their braces, or serde would let unknown fields through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum UnitAction {
    Move { direction: Way },
    Jump {},
    Dash { direction: crate::engine::grid::Direction },
    SwitchDirection {},
    ToggleMovement { mode: Movement },
    SetFlag { on: bool },
    SendSignal {},
    Freeze {},
}

macro_rules! choices {
    ($($name:ident { $($variant:ident),* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
        #[serde(rename_all = "snake_case")]
        pub enum $name { $($variant),* }
    )*};
}

choices! {
    Kind { Any, Unit, Terrain }
    Side { Any, Sides, Bottom, Top }
    Colour { Red, Blue }
    Rank { First, Last, Odd, Even }
    Way { Left, Right }
    Movement { Toggle, Stop, Restart }
}

impl When {
    pub fn piece(self) -> &'static Piece {
        &catalogue::EVENTS[self as usize]
    }
}

impl Condition {
    pub fn piece(self) -> &'static Piece {
        &catalogue::CONDITIONS[match self {
            Self::Group { .. } => 0,
            Self::Collider { .. } => 1,
            Self::InZone { .. } => 2,
            Self::Flag { .. } => 3,
            Self::Number { .. } => 4,
        }]
    }
}

impl UnitAction {
    pub fn piece(self) -> &'static Piece {
        &catalogue::ACTIONS[match self {
            Self::Move { .. } => 0,
            Self::Jump {} => 1,
            Self::Dash { .. } => 2,
            Self::SwitchDirection {} => 3,
            Self::ToggleMovement { .. } => 4,
            Self::SetFlag { .. } => 5,
            Self::SendSignal {} => 6,
            Self::Freeze {} => 7,
        }]
    }
}

pub fn ticks(seconds: f64) -> u32 {
    (seconds * TICKS_A_SECOND).round() as u32
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / TICKS_A_SECOND
}

impl Trigger {
    pub fn has_move(&self) -> bool {
        self.actions.iter().any(|action| matches!(action, UnitAction::Move { .. }))
    }

    pub fn pieces(&self) -> impl Iterator<Item = &'static Piece> {
        let conditions = self.conditions.iter().map(|condition| condition.piece());
        let actions = self.actions.iter().map(|action| action.piece());
        [self.event.piece()].into_iter().chain(conditions).chain(actions)
    }

    fn validate(&self) -> Result<(), Refusal> {
        match self.period {
            Some(period) if self.event == When::Timer => {
                ensure((0.1..=30.0).contains(&period), "period", "must be from 0.1 to 30 seconds")?;
            }
            Some(_) => ensure(false, "period", "only a timer has one")?,
            None => ensure(self.event != When::Timer, "period", "a timer needs one")?,
        }
        ensure(self.conditions.len() <= MAX_CONDITIONS, "conditions", "a trigger holds at most 8")?;
        for (index, piece) in self.actions.iter().map(|action| action.piece()).enumerate() {
            let field = format!("actions[{index}]");
            let repeated = self.actions[..index].iter().any(|earlier| earlier.piece().name == piece.name);
            ensure(!repeated, &field, &format!("\"{}\" is in this trigger twice", piece.name))?;
            if let Some(ban) = piece.ban.filter(|ban| ban.event == self.event) {
                return Err(Refusal::new(ban.reason).within(&field));
            }
        }
        Ok(())
    }
}

impl Default for Program {
    fn default() -> Self {
        Self { version: FILE_VERSION, triggers: Vec::new() }
    }
}

impl Program {
    pub fn pieces(&self) -> impl Iterator<Item = &'static Piece> {
        self.triggers.iter().flat_map(Trigger::pieces)
    }

    /// `palette` names the extra pieces that a level offers. Without a level, all are allowed.
    pub fn validate(&self, palette: Option<&[String]>) -> Result<(), Refusal> {
        known_version("version", self.version, FILE_VERSION)?;
        ensure(self.triggers.len() <= MAX_TRIGGERS, "triggers", "a program holds at most 16")?;
        for (index, trigger) in self.triggers.iter().enumerate() {
            let field = format!("triggers[{index}]");
            trigger.validate().map_err(|refusal| refusal.within(&field))?;
            let is_missing = |piece: &&Piece| palette.is_some_and(|list| !piece.is_offered(list));
            if let Some(piece) = trigger.pieces().find(is_missing) {
                let reason = format!("this level does not offer \"{}\"", piece.name);
                return Err(Refusal::new(reason).within(&field));
            }
        }
        Ok(())
    }
}
