//! A level of several sheets, which one program must win together. The level's own fields are its first sheet.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::validate::{MAX_POINTS, MAX_PROPS, MAX_UNITS};
use super::{Area, Decor, Engine, Fault, Finish, Level, Prop, Spawner, Terrain};
use crate::engine::{Refusal, ensure};

/// The first included.
pub const MAX_SHEETS: usize = 3;
/// The fields that every sheet has for itself, as a fault names them.
const OWN_FIELDS: [&str; 8] =
    ["view", "kill_y", "spawners", "terrain", "finishes", "props", "decor", "density"];

/// A sheet after the first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct FurtherSheet {
    pub view: Area,
    pub kill_y: f64,
    /// Unset, it has as many units as the first sheet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group_size: Option<u32>,
    pub spawners: Vec<Spawner>,
    pub terrain: Vec<Terrain>,
    #[serde(default)]
    pub finishes: Vec<Finish>,
    #[serde(default)]
    pub props: Vec<Prop>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub decor: Vec<Decor>,
}

impl FurtherSheet {
    /// Trades all that is drawn on it for what is drawn on the level's first sheet.
    pub fn swap_with(&mut self, level: &mut Level) {
        std::mem::swap(&mut self.view, &mut level.view);
        std::mem::swap(&mut self.kill_y, &mut level.kill_y);
        std::mem::swap(&mut self.spawners, &mut level.spawners);
        std::mem::swap(&mut self.terrain, &mut level.terrain);
        std::mem::swap(&mut self.finishes, &mut level.finishes);
        std::mem::swap(&mut self.props, &mut level.props);
        std::mem::swap(&mut self.decor, &mut level.decor);
    }

    pub(super) fn rules_only(&self) -> Self {
        Self { view: Area(0.0, 0.0, 0.0, 0.0), decor: Vec::new(), ..self.clone() }
    }

    fn as_level(&self, first: &Level) -> Level {
        let mut level = first.clone();
        self.clone().swap_with(&mut level);
        if let Some(group_size) = self.group_size {
            level.engine = Engine { group_size, group_range: None, ..level.engine };
            for solution in level.goals.iter_mut().filter_map(|goal| goal.solution.as_mut()) {
                solution.group_size = None;
            }
        }
        level
    }
}

impl Fault {
    /// Whether it lies in something that each sheet has for itself.
    pub fn is_on_a_sheet(&self) -> bool {
        OWN_FIELDS.iter().any(|field| self.field.starts_with(field))
    }
}

impl Level {
    /// Every sheet, the first included, as a whole level of one sheet.
    pub fn each_sheet(&self) -> Vec<Level> {
        let first = Level { sheets: Vec::new(), ..self.clone() };
        let further: Vec<Level> = self.sheets.iter().map(|sheet| sheet.as_level(&first)).collect();
        [first].into_iter().chain(further).collect()
    }

    /// How many units each sheet has, when the player has picked `group`.
    pub fn groups(&self, group: u32) -> impl Iterator<Item = u32> {
        [group].into_iter().chain(self.sheets.iter().map(move |sheet| sheet.group_size.unwrap_or(group)))
    }

    pub(super) fn check_limits_of_sheets(&self) -> Result<(), Refusal> {
        if self.sheets.is_empty() {
            return Ok(());
        }
        ensure(self.sheets.len() < MAX_SHEETS, "sheets", "a level holds at most 2 beside its first")?;
        let sheets = self.each_sheet();
        for (index, sheet) in sheets[1..].iter().enumerate() {
            sheet.check_limits().map_err(|refusal| refusal.within(&format!("sheets[{index}]")))?;
        }
        let points: usize = sheets.iter().map(Level::point_count).sum();
        let props: usize = sheets.iter().map(|sheet| sheet.props.len()).sum();
        ensure(points <= MAX_POINTS, "sheets", "together they hold at most 5,000 points")?;
        ensure(props <= MAX_PROPS, "sheets", "together they hold at most 64 props")
    }

    /// The faults of the further sheets. What they share with the first is judged there.
    pub(super) fn faults_of_sheets(&self) -> Vec<Fault> {
        if self.sheets.is_empty() {
            return Vec::new();
        }
        let mut faults = Vec::new();
        for (index, (sheet, level)) in self.sheets.iter().zip(&self.each_sheet()[1..]).enumerate() {
            let mut own = level.faults();
            own.retain(Fault::is_on_a_sheet);
            if sheet.group_size.is_some_and(|size| !(1..=MAX_UNITS).contains(&size)) {
                let reason = "must be from 1 to 200".into();
                own.push(Fault { field: "group_size".into(), reason, at: None });
            }
            let named = |fault: Fault| Fault { field: format!("sheets[{index}]: {}", fault.field), ..fault };
            faults.extend(own.into_iter().map(named));
        }
        let units: u64 = self.groups(*self.engine.group_sizes().end()).map(u64::from).sum();
        if units > u64::from(MAX_UNITS) {
            let reason = format!("together they have {units} units, and a level holds at most 200");
            faults.push(Fault { field: "sheets".into(), reason, at: None });
        }
        faults
    }
}
