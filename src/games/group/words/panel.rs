//! The panel's heading, prompt, status and buttons.

use crate::engine::TICKS_PER_SECOND;
use crate::engine::panel::PanelButton;
use crate::games::group::action::Action;
use crate::games::group::rules::{Program, Trigger, View};

/// Ticks after which a run is probably going nowhere.
const STUCK: u32 = 90 * TICKS_PER_SECOND;

pub fn heading(view: &View) -> String {
    view.number.map_or_else(|| view.level.name.clone(), |number| format!("{number} · {}", view.level.name))
}

pub fn prompt<'a>(view: &'a View, draft: &Program, touch: bool, inspecting: bool) -> &'a str {
    let is_first = view.number == Some(1);
    match view.program {
        None if view.level.brief.is_empty() => "Write the program that they will all obey, and run it.",
        None => &view.level.brief,
        Some(_) if view.over => "This run is over.",
        Some(_) if is_first && draft.triggers.iter().all(|it| it.actions.is_empty()) => {
            "Nothing tells them what to do. Press Edit, and add an action."
        }
        Some(_) if is_first && !draft.triggers.iter().any(Trigger::has_move) => {
            "They need a Move action to roll. Press Edit, and add one."
        }
        Some(_) if view.tally.tick > STUCK => "Stuck? Press Edit, and try another idea.",
        Some(_) if inspecting && touch => "Tap anywhere else to stop inspecting.",
        Some(_) if inspecting => "Click anywhere else to stop inspecting.",
        Some(_) if is_first => "Triggers light up as they run. A few may fall in: keep watching.",
        Some(_) if touch => "Tap a unit to inspect it.",
        Some(_) => "Click a unit, or press {inspect}, to inspect it.",
    }
}

pub fn status(view: &View) -> String {
    let home = view.tally.saved;
    let lost = view.tally.dead;
    let out: usize = view.each_sheet().iter().map(|sheet| sheet.units.len()).sum();
    let group: u32 = view.level.groups(view.group_size).sum();
    format!("{home} home, {lost} lost and {out} rolling, of {group} units.")
}

pub fn buttons(view: &View, is_held: bool) -> Vec<PanelButton> {
    let edit = PanelButton::new(Action::Edit, "Edit").primary();
    let restart = PanelButton::new(Action::Run, "Restart");
    match view.program {
        None => vec![PanelButton::new(Action::Run, "Run").primary()],
        Some(_) if view.over => vec![restart, edit],
        Some(_) => vec![
            PanelButton::new(Action::Slower, "Slower"),
            PanelButton::new(Action::Hold, "Hold").switched(is_held),
            PanelButton::new(Action::Tick, "Tick"),
            PanelButton::new(Action::Faster, "Faster"),
            restart,
            edit,
        ],
    }
}
