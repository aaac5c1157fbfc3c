//! What the page's forms show around the sheet.

use serde::Serialize;
use ts_rs::TS;

use super::sheets::sheet_of;
use super::tool::Tool;
use super::{GRIDS, Selection, Workshop};
use crate::games::group::rules::Fault;
use crate::games::group::words::faults::{place_in_words, reason_in_words};
use crate::games::group::words::signs;

/// More would bury the form, and mending one often mends the rest.
pub const FAULTS_SHOWN: usize = 12;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EditorStatus {
    pub revision: u32,
    /// Changes with anything that could change a run, and not with words or pictures.
    pub rules: String,
    /// The sheet in hand, counted from 0, and the letter of each.
    pub sheet: usize,
    pub letters: Vec<char>,
    pub tool: Tool,
    pub sketching: bool,
    /// How many points the shape in hand has.
    pub sketched: usize,
    /// For each goal, whether a test has met it on the level as it now is.
    pub won: Vec<bool>,
    pub selected: Option<Selected>,
    /// Each with the place that it lies in, as the player knows it.
    pub faults: Vec<(Fault, String)>,
    pub grid: f64,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Selected {
    pub kind: &'static str,
    /// Its place in the level's `sheets`, unless it is on the first.
    pub further_sheet: Option<usize>,
    pub list: &'static str,
    pub index: Option<usize>,
    /// Which of its `points` is selected.
    pub point: Option<usize>,
    pub takes_points: bool,
}

impl Workshop {
    /// A thing on the sheet in hand goes by its kind rather than its number, since it is ringed there.
    fn place_of(&self, fault: &Fault) -> String {
        let Some(thing) = self.thing_at_fault(&fault.field) else {
            let is_on_the_first = self.sheet > 0 && fault.is_on_a_sheet();
            let sheet = if is_on_the_first { format!("sheet {}:", signs::letter(0)) } else { String::new() };
            return place_in_words(&(sheet + &fault.field));
        };
        let fields = sheet_of(&fault.field).1.split(": ").skip(1);
        let inner = fields.filter(|field| !matches!(*field, "at" | "points"));
        place_in_words(&[thing.kind(&self.level)].into_iter().chain(inner).collect::<Vec<_>>().join(":"))
    }

    pub fn status(&self) -> EditorStatus {
        let level = &*self.level;
        let in_words = |fault: &Fault| {
            let reason = reason_in_words(&fault.reason);
            (Fault { reason, ..fault.clone() }, self.place_of(fault))
        };
        let selected = |Selection { thing, handle }| {
            let (list, index) = thing.place();
            let takes_points = !thing.shape(level).midpoints().is_empty();
            let point = handle.filter(|_| takes_points);
            Selected {
                kind: thing.kind(level),
                further_sheet: self.sheet.checked_sub(1),
                list,
                index,
                point,
                takes_points,
            }
        };
        EditorStatus {
            revision: self.revision,
            rules: self.rules.to_string(),
            sheet: self.sheet,
            letters: (0..=level.sheets.len()).map(signs::letter).collect(),
            tool: self.tool,
            sketching: !self.sketch.is_empty(),
            sketched: self.sketch.len(),
            won: self.won.clone(),
            selected: self.selection.map(selected),
            faults: self.faults.iter().take(FAULTS_SHOWN).map(in_words).collect(),
            grid: GRIDS[self.grid],
            can_undo: self.history.can_undo() || !self.sketch.is_empty(),
            can_redo: self.history.can_redo(),
        }
    }
}
