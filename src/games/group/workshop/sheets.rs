//! A draft of many sheets. One is in hand at a time, and the tools see it as the level's first.

use super::Workshop;
use super::thing::Thing;
use crate::engine::Refusal;
use crate::games::group::rules::{Fault, FurtherSheet, Level};

/// The sheet that a fault's field lies on, and the rest of the field.
pub fn sheet_of(field: &str) -> (usize, &str) {
    let further = field.strip_prefix("sheets[").and_then(|rest| rest.split_once("]: "));
    let numbered = further.and_then(|(index, rest)| Some((usize::from(index.parse::<u8>().ok()?) + 1, rest)));
    numbered.unwrap_or((0, field))
}

/// Trades a sheet with the first. Doing so twice puts them back.
fn swapped(mut level: Level, sheet: usize) -> Level {
    let mut sheets = std::mem::take(&mut level.sheets);
    if let Some(further) = sheet.checked_sub(1).and_then(|index| sheets.get_mut(index)) {
        further.swap_with(&mut level);
    }
    Level { sheets, ..level }
}

impl Workshop {
    /// Turns the level as it is kept into the level as the tools see it, or back.
    pub(super) fn turned(&self, level: Level) -> Level {
        swapped(level, self.sheet)
    }

    /// What a fault lies in, if that is on the sheet in hand.
    pub(super) fn thing_at_fault(&self, field: &str) -> Option<Thing> {
        let (sheet, field) = sheet_of(field);
        Thing::owning(field, &self.level).filter(|_| sheet == self.sheet)
    }

    pub(super) fn is_on_show(&self, fault: &Fault) -> bool {
        sheet_of(&fault.field).0 == self.sheet
    }

    pub(super) fn pick_sheet(&mut self, sheet: usize) {
        if sheet != self.sheet && sheet <= self.level.sheets.len() {
            self.finish_sketch();
            self.sheet = sheet;
            self.selection = None;
            self.camera = None;
            self.follow_history();
        }
    }

    /// The new sheet is a copy of the one in hand, since sheets are mostly variations on one idea.
    pub(super) fn add_sheet(&mut self) -> Result<(), Refusal> {
        self.finish_sketch();
        let mut level = self.level().clone();
        let Level { view, kill_y, spawners, terrain, finishes, props, decor, .. } = Level::clone(&self.level);
        let group_size = self.sheet.checked_sub(1).and_then(|index| level.sheets[index].group_size);
        level.sheets.push(FurtherSheet {
            view,
            kill_y,
            group_size,
            spawners,
            terrain,
            finishes,
            props,
            decor,
        });
        self.keep(level, None)?;
        self.pick_sheet(self.level.sheets.len());
        Ok(())
    }

    /// Removes the one in hand. The second takes the place of the first, with its own group.
    pub(super) fn remove_sheet(&mut self) -> Result<(), Refusal> {
        let mut level = self.level().clone();
        if level.sheets.is_empty() {
            return Err(Refusal::new("a level needs at least one").within("sheets"));
        }
        let mut removed = level.sheets.remove(self.sheet.saturating_sub(1));
        if self.sheet == 0 {
            removed.swap_with(&mut level);
            if let Some(group_size) = removed.group_size {
                for sheet in &mut level.sheets {
                    sheet.group_size.get_or_insert(level.engine.group_size);
                }
                level.engine.group_size = group_size;
                level.engine.group_range = None;
            }
        }
        self.sketch.clear();
        self.selection = None;
        self.camera = None;
        self.keep(level, None)
    }
}
