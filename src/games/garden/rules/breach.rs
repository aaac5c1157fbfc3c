//! What let the Rogue through to the Keeper, on the turn that it did.

use serde::{Deserialize, Serialize};

use super::{Event, Line, Outcome, Side, View};
use crate::engine::grid::Cell;

/// Rows and columns are counted from 0.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Breach {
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

impl Breach {
    /// The last of `events` that joined the Rogue's entry to the Keeper. They led from `before` to `after`.
    pub fn find(before: &View, events: &[Event], after: &View) -> Option<Self> {
        let Some(Outcome::Rogue(entry)) = after.outcome.filter(|_| after.is_classic()) else { return None };
        let mut view = before.clone();
        let mut breach = Self::AlreadyOpen;
        for event in events {
            let was_open = leads_to_keeper(&view, entry);
            view.imagine(event.clone());
            if !was_open && leads_to_keeper(&view, entry) {
                breach = Self::made_by(event)?;
            }
        }
        Some(breach)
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
}
