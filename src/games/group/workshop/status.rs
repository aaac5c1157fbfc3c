//! What the page shows around the sheet. In any text here, `{action}` stands for that action's key.

use serde::Serialize;
use ts_rs::TS;

use super::thing::{Thing, spot};
use super::tool::Tool;
use super::{GRIDS, Selection, Workshop};
use crate::engine::panel::{Note, NoteKind, Panel};
use crate::games::group::fault_words::{in_players_terms, place_in_words, reason_in_words};
use crate::games::group::rules::{Fault, Level, Spot};

/// More would bury the form, and mending one often mends the rest.
pub const FAULTS_SHOWN: usize = 12;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EditorStatus {
    pub revision: u32,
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
    pub list: &'static str,
    pub index: Option<usize>,
    /// Which of its `points` is selected.
    pub point: Option<usize>,
    pub takes_points: bool,
}

/// A thing on the sheet goes by its kind rather than its number, since it is ringed there.
fn place_of(fault: &Fault, level: &Level) -> String {
    let Some(thing) = Thing::owning(&fault.field, level) else { return place_in_words(&fault.field) };
    let inner = fault.field.split(": ").skip(1).filter(|field| !matches!(*field, "at" | "points"));
    place_in_words(&[thing.kind(level)].into_iter().chain(inner).collect::<Vec<_>>().join(":"))
}

impl Workshop {
    pub(super) fn words(&self) -> Panel {
        let refusal = self.refusal.clone().map(in_players_terms);
        Panel {
            heading: self.level.name.clone(),
            aim: self.aim().into(),
            prompt: self.prompt().into(),
            note: refusal.map(|refusal| Note::new(NoteKind::Refusal, refusal.to_string())),
            status: self.whereabouts(),
            ..Panel::default()
        }
    }

    pub fn status(&self) -> EditorStatus {
        let level = &*self.level;
        let in_words = |fault: &Fault| {
            let reason = reason_in_words(&fault.reason);
            (Fault { reason, ..fault.clone() }, place_of(fault, level))
        };
        EditorStatus {
            revision: self.revision,
            tool: self.tool,
            sketching: !self.sketch.is_empty(),
            sketched: self.sketch.len(),
            won: self.won.clone(),
            selected: self.selection.map(|Selection { thing, handle }| {
                let ((list, index), takes_points) = (thing.place(), !thing.figure(level).buds().is_empty());
                Selected {
                    kind: thing.kind(level),
                    list,
                    index,
                    point: handle.filter(|_| takes_points),
                    takes_points,
                }
            }),
            faults: self.faults.iter().take(FAULTS_SHOWN).map(in_words).collect(),
            grid: GRIDS[self.grid],
            can_undo: self.history.can_undo() || !self.sketch.is_empty(),
            can_redo: self.history.can_redo(),
        }
    }

    fn aim(&self) -> &'static str {
        let level = &*self.level;
        match level.goals.first() {
            _ if level.terrain.is_empty() => "Draw some ground.",
            _ if level.spawners.is_empty() => "Place a spawner above the ground.",
            Some(goal) if goal.save.is_some() && level.finishes.is_empty() => {
                "Place a finish for them to reach."
            }
            _ if !self.faults.is_empty() => "Mend the mistakes.",
            Some(goal) if goal.solution.is_none() => "Make it tricky, then Test it and win.",
            _ if self.won.first() == Some(&true) => "Won once. Share it, or build on.",
            _ => "It has a solution from before. Test it to see whether that still wins.",
        }
    }

    fn prompt(&self) -> &'static str {
        match (self.tool, self.sketch.len(), self.selection) {
            (Tool::Select, _, None) => {
                "Pick a thing to change it. Drag the sheet to pan; pinch or scroll to zoom."
            }
            (Tool::Select, _, Some(it)) if it.thing == Thing::Frame => {
                "Players see what is inside this frame."
            }
            (Tool::Select, _, Some(it)) if it.thing == Thing::Drop => {
                "A unit that falls below this line is lost."
            }
            (Tool::Select, ..) if self.touch => "Drag it to move it, or drag a handle to reshape it.",
            (Tool::Select, ..) => {
                "Drag it or its handles. {up} {left} {down} {right} nudge, and {place} takes the next handle."
            }
            (Tool::Line, 0, _) => "Drag a straight line, or set it down point by point.",
            (Tool::Block, 0, _) => "Drag a square block, or set one down corner by corner.",
            (Tool::Line | Tool::Block, ..) => "Set the next point. To finish, set the last one again.",
            (Tool::Arc, 0 | 1, _) => "Drag from one end of the arc to the other, or set each end.",
            (Tool::Arc, ..) => "Now set the point that it bulges through.",
            (Tool::Spawner, ..) => "Units drop from here. Leave room for one beneath it.",
            (Tool::Finish, ..) => "Units that touch it are home. Stand one on the ground, or drag it out.",
            (Tool::Zone, ..) => {
                "Only paint, for triggers to notice. Stand one on the ground, or drag it out."
            }
            (Tool::Spikes, ..) => "They end any unit that touches them. Drag along the ground.",
            (Tool::Spring, ..) => "It throws units upward. Stand one on the ground.",
            (Tool::Gate, ..) => "Drag upward for a gate, or level for a bridge. Its plate comes with it.",
            (Tool::Label | Tool::Gear, ..) => "Only decoration: units pass straight through.",
        }
    }

    /// Where the cursor or the selection is, for those who cannot see it.
    fn whereabouts(&self) -> String {
        let said = |Spot(x, y)| format!("{x}, {y}");
        let Some(Selection { thing, handle }) = self.selection else {
            return self.cursor.map(|cursor| said(spot(cursor))).unwrap_or_default();
        };
        let (figure, kind) = (thing.figure(&self.level), thing.kind(&self.level));
        match handle.and_then(|handle| Some((handle, *figure.handles().get(handle)?))) {
            Some((handle, at)) => format!("{kind}, handle {}: {}", handle + 1, said(spot(at))),
            None => format!("{kind}: {}", said(spot(figure.center()))),
        }
    }
}
