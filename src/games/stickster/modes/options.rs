use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::games::stickster::rules::Skill;

/// `players` are those at this screen.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "mode", rename_all = "snake_case")]
#[serde(try_from = "Fields")]
pub enum Options {
    Classic { bots: u8, skill: Skill, players: u8, lesson: bool },
    Descent { bots: u8, players: u8 },
    Skirmish { bots: u8, skill: Skill, players: u8, monster: bool },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum ModeName {
    Classic,
    Descent,
    Skirmish,
}

/// Options are read through these, since serde's way of reading a tagged enum adds 4 KB to the module.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    mode: ModeName,
    bots: u8,
    players: u8,
    skill: Option<Skill>,
    lesson: Option<bool>,
    monster: Option<bool>,
}

impl TryFrom<Fields> for Options {
    type Error = &'static str;

    fn try_from(Fields { mode, bots, players, skill, lesson, monster }: Fields) -> Result<Self, Self::Error> {
        match (mode, skill, lesson, monster) {
            (ModeName::Classic, Some(skill), Some(lesson), None) => {
                Ok(Self::Classic { bots, skill, players, lesson })
            }
            (ModeName::Descent, None, None, None) => Ok(Self::Descent { bots, players }),
            (ModeName::Skirmish, Some(skill), None, Some(monster)) => {
                Ok(Self::Skirmish { bots, skill, players, monster })
            }
            _ => Err(
                "Classic takes skill and lesson, a Skirmish skill and monster, and a Descent none of them",
            ),
        }
    }
}
