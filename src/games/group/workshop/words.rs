//! What the workshop's panel says. In any text here, `{action}` stands for that action's key.

use super::thing::{Thing, spot};
use super::tool::Tool;
use super::{Selection, Workshop};
use crate::engine::panel::{Note, Panel};
use crate::games::group::rules::{Decor, Form, Level, Prop, Spot};
use crate::games::group::words::faults::in_players_terms;

pub const NEW_LEVEL: &str = "My level";
pub const NEW_GOAL: &str = "Bring one home";

impl Thing {
    pub fn kind(self, level: &Level) -> &'static str {
        match self {
            Self::Terrain(index) if level.terrain[index].form == Form::Polygon => "Block",
            Self::Terrain(_) if self.shape(level).arc().is_some() => "Arc",
            Self::Terrain(_) => "Line",
            Self::Spawner(_) => "Spawner",
            Self::Finish(_) => "Finish",
            Self::Prop(index) => match level.props[index] {
                Prop::Zone { .. } => "Zone",
                Prop::Spikes { .. } => "Spikes",
                Prop::Spring { .. } => "Spring",
                Prop::Gate(_) => "Gate",
                Prop::Crate(_) => "Crate",
                Prop::SeeSaw(_) => "See-saw",
                Prop::Conveyor(_) => "Conveyor",
                Prop::Lift(_) => "Lift",
                Prop::Flap(_) => "Flap",
            },
            Self::Plate(_) => "Plate",
            Self::Landing(_) => "Lift’s landing",
            Self::Decor(index) if matches!(level.decor[index], Decor::Label { .. }) => "Label",
            Self::Decor(index) if matches!(level.decor[index], Decor::Gear { .. }) => "Gear",
            Self::Decor(_) => "Sketch",
            Self::Frame => "Frame",
            Self::KillLine => "Drop line",
        }
    }
}

impl Workshop {
    pub(super) fn words(&self) -> Panel {
        let refusal = self.refusal.clone().map(in_players_terms);
        Panel {
            heading: self.level.name.clone(),
            aim: self.aim().into(),
            prompt: self.prompt().into(),
            note: refusal.map(|refusal| Note::refusal(&refusal)),
            status: self.whereabouts(),
            ..Panel::default()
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
            (Tool::Select, _, Some(it)) if it.thing == Thing::KillLine => {
                "A unit that falls below this line is lost."
            }
            (Tool::Select, _, Some(Selection { thing: Thing::Landing(_), .. })) => {
                "The lift goes here. Drag it anywhere."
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
            (Tool::Crate, ..) => {
                "Units push it, and it presses plates. Stand one on the ground, or drag it out."
            }
            (Tool::SeeSaw, ..) => {
                "It tips under weight. Stand one on the ground, or drag its plank from end to end."
            }
            (Tool::Conveyor, ..) => "It carries whatever lies on it. Drag the way that it should run.",
            (Tool::Lift, ..) => "Drag from where its deck rests to where it should go.",
            (Tool::Flap, ..) => "Units pass it one way only. Drag upward for a door, or level for a hatch.",
            (Tool::Label | Tool::Gear, ..) => "Only decoration: units pass straight through.",
        }
    }

    /// Where the cursor or the selection is, for those who cannot see it.
    fn whereabouts(&self) -> String {
        let said = |Spot(x, y)| format!("{x}, {y}");
        let Some(Selection { thing, handle }) = self.selection else {
            return self.cursor.map(|cursor| said(spot(cursor))).unwrap_or_default();
        };
        let shape = thing.shape(&self.level);
        let kind = thing.kind(&self.level);
        match handle.and_then(|handle| Some((handle, *shape.handles().get(handle)?))) {
            Some((handle, at)) => format!("{kind}, handle {}: {}", handle + 1, said(spot(at))),
            None => format!("{kind}: {}", said(spot(shape.center()))),
        }
    }
}
