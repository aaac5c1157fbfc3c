//! How long a bot takes to notice someone.

use crate::games::stickster::rules::{Skill, View};

/// It is quicker while the tracker warns that he is very close.
pub fn reaction_ticks(view: &View) -> u32 {
    let (usual, forewarned) = match view.skill {
        Skill::Easy => (42, 33),
        Skill::Normal => (30, 18),
        Skill::Hard => (18, 12),
    };
    if view.tracker.is_very_close() { forewarned } else { usual }
}
