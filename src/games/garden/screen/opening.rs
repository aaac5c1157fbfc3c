//! What let the Rogue through to the Keeper, on the turn that it did.

use serde::{Deserialize, Serialize};

use super::playback;
use crate::engine::grid::Cell;
use crate::games::garden::rules::{Event, Line, Outcome, Side, View};

/// Rows and columns are counted from 0.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    AlreadyOpen,
    /// A player's shift of this row.
    Shift(u8),
    FoeStep,
    GardenRow(u8),
    GardenColumn(u8),
}

fn leads_to_keeper(view: &View, entry: Cell) -> bool {
    view.dark().region([entry]).iter().any(|(cell, _)| cell.steps_to(view.keeper.at) == 1)
}

impl Opening {
    /// The last of `events` that joined the Rogue's entry to the Keeper. They led from `before` to `after`.
    pub fn find(before: &View, events: &[Event], after: &View) -> Option<Self> {
        let Some(Outcome::Rogue(entry)) = after.outcome else { return None };
        let mut view = before.clone();
        let mut opening = Self::AlreadyOpen;
        for event in events {
            let was_open = leads_to_keeper(&view, entry);
            playback::apply(&mut view, event.clone());
            if !was_open && leads_to_keeper(&view, entry) {
                opening = Self::made_by(event)?;
            }
        }
        Some(opening)
    }

    fn made_by(event: &Event) -> Option<Self> {
        Some(match *event {
            Event::Shifted { row, .. } => Self::Shift(row as u8),
            Event::Stepped { side: Side::Foe, .. } => Self::FoeStep,
            Event::GardenShifted { line: Line::Row(row) } => Self::GardenRow(row as u8),
            Event::GardenShifted { line: Line::Column(column) } => Self::GardenColumn(column as u8),
            _ => return None,
        })
    }

    pub fn in_words(self) -> String {
        let number = |line: u8| u32::from(line) + 1;
        match self {
            Self::AlreadyOpen => "The way was open before the Garden slid.".into(),
            Self::Shift(row) => format!("The shift of row {} opened the way.", number(row)),
            Self::FoeStep => "The black that the Foe left behind opened the way.".into(),
            Self::GardenRow(row) => format!("The Garden slid row {}, and that opened the way.", number(row)),
            Self::GardenColumn(column) => {
                format!("The Garden slid column {}, and that opened the way.", number(column))
            }
        }
    }
}
