//! What is sure to happen in a duel or a puzzle, for the marks and warnings that show it.

use super::puzzle;
use crate::engine::grid::{Cell, Direction};
use crate::games::garden::rules::{Input, Outcome, Phase, Side, View, foe};

/// The Rogue, while it is to be reckoned with.
pub struct Threat {
    /// It comes at the end of its prey's move: the one under way, or else the next.
    pub is_due: bool,
    /// What it would cover.
    pub flood: Vec<Cell>,
    pub reaches_prey: bool,
}

/// The game as a puzzle's turn would end, if the Keeper did no more in it. The Rogue is left out.
fn after_foe_and_garden(view: &View) -> View {
    let mut after = view.clone();
    if let Some(to) = foe::step(&view.board, view.foe.at, view.last_portal(Side::Foe)) {
        after.imagine_step(Side::Foe, to);
    }
    for slide in &view.slides {
        if slide.turn == view.turn && !after.holds_still(slide.line) {
            slide.line.slide(&mut after.board, slide.shade);
        }
    }
    after.turn += 1;
    after
}

impl Threat {
    /// `None` in Classic, where the dice leave it a matter of odds. In a puzzle, the Foe and the Garden move first.
    pub fn to(prey: Side, view: &View) -> Option<Self> {
        let threat = Self::as_it_stands(prey, view)?;
        match view.puzzle.and_then(|terms| terms.rogue) {
            Some(visit) if threat.is_due => {
                Some(Self::new(prey, &after_foe_and_garden(view), vec![visit.entry], true))
            }
            _ => Some(threat),
        }
    }

    /// With nothing moved before the Rogue comes.
    pub fn as_it_stands(prey: Side, view: &View) -> Option<Self> {
        if view.outcome.is_some() {
            return None;
        }
        if view.duel.is_some() {
            let is_due = view.is_hunted(prey);
            let hunter = prey.other();
            let is_near = view.points_to_call(hunter) <= view.best_step(hunter);
            return (is_due || is_near).then(|| Self::new(prey, view, view.ground(prey).entries(), is_due));
        }
        let terms = view.puzzle.filter(|_| prey == Side::Keeper)?;
        let visit = terms.rogue.filter(|visit| (view.turn..terms.last_turn()).contains(&visit.turn))?;
        Some(Self::new(prey, view, vec![visit.entry], visit.turn == view.turn))
    }

    fn new(prey: Side, view: &View, entries: Vec<Cell>, is_due: bool) -> Self {
        let flood: Vec<Cell> = view.ground(prey).region(entries).into_iter().map(|(cell, _)| cell).collect();
        let reaches_prey = flood.iter().any(|cell| cell.steps_to(view.figure(prey).at) == 1);
        Self { is_due, flood, reaches_prey }
    }
}

/// How many more steps a puzzle's Foe has. It has none on the last turn.
fn foes_steps_left(view: &View) -> u32 {
    view.puzzle.filter(|_| view.outcome.is_none()).map_or(0, |terms| terms.last_turn() - view.turn)
}

/// Where a puzzle's Foe would stand after each of its steps, if the Keeper did no more. It ends at its portal.
pub fn foes_way(view: &View) -> Vec<Cell> {
    let mut way = Vec::new();
    let mut then = view.clone();
    for _ in 0..foes_steps_left(view) {
        then = after_foe_and_garden(&then);
        way.push(then.foe.at);
        if view.last_portal(Side::Foe) == Some(then.foe.at) {
            break;
        }
    }
    way
}

/// The turn on which a puzzle's Foe would reach its portal, unless it is stopped.
pub fn foe_arrives(view: &View) -> Option<u32> {
    let way = foes_way(view);
    (way.last().copied()? == view.puzzle?.foe_portal).then(|| view.turn + way.len() as u32 - 1)
}

/// They do not in a puzzle whose Foe could not catch up if it stepped only on black.
pub fn do_points_matter(view: &View) -> bool {
    view.puzzle.is_none_or(|terms| !terms.is_lead_safe)
}

/// The mover stands on what may be its last portal, and is ahead.
pub fn may_have_won(view: &View) -> bool {
    let side = view.mover;
    view.figure(side).has_both_corners() && view.lead(side) > 0 && view.targets.contains(&view.here())
}

/// The Rogue would find the mover, if its move ended with the game as it stands.
pub fn is_caught(view: &View) -> bool {
    let is_sure_to_win = may_have_won(view) && view.targets.len() == 1;
    !is_sure_to_win && Threat::to(view.mover, view).is_some_and(|threat| threat.is_due && threat.reaches_prey)
}

/// The Rogue would find the mover, or a puzzle's Foe would reach its portal, if the move ended so.
pub fn is_lost(view: &View) -> bool {
    is_caught(view) || !may_have_won(view) && foe_arrives(view) == Some(view.turn)
}

/// This shift or skip loses: to the Rogue, to a puzzle's Foe, or for want of another turn.
pub fn ends_in_defeat(view: &View, input: Input) -> bool {
    let is_beaten = match input {
        _ if view.phase == Phase::Step => false,
        Input::Shift(row) => !view.is_held(row) && is_lost(&view.after_shift(row)),
        _ => input == Input::Skip && is_lost(view),
    };
    is_beaten || is_too_late(view, input)
}

/// This shift or skip ends a puzzle's last turn with no win.
pub fn is_too_late(view: &View, input: Input) -> bool {
    puzzle::imagine(view, input).is_some_and(|after| after.outcome == Some(Outcome::Dusk(Side::Foe)))
}

/// After this input, nothing that is left of the mover's turn escapes the Rogue. An illegal one is not fatal, and
/// nor is a step that may win.
pub fn is_fatal(view: &View, input: Input) -> bool {
    let has_no_escape = |stepped: &View| shifts(stepped).all(|shift| is_fatal(stepped, shift));
    let mut stepped = View { phase: Phase::Shift, ..view.clone() };
    match (view.phase, input) {
        (Phase::Shift, Input::Skip) => is_caught(view),
        (Phase::Shift, Input::Shift(row)) => !view.is_held(row) && is_caught(&view.after_shift(row)),
        (Phase::Step, Input::Stay) => has_no_escape(&stepped),
        (Phase::Step, Input::Step(direction)) => {
            let to = view.here().toward(direction);
            view.points(view.mover, to).is_some() && {
                stepped.imagine_step(view.mover, to);
                !may_have_won(&stepped) && has_no_escape(&stepped)
            }
        }
        _ => false,
    }
}

fn shifts(view: &View) -> impl Iterator<Item = Input> {
    let rows = (0..view.tuning.size).filter(|&row| !view.is_held(row));
    [Input::Skip].into_iter().chain(rows.map(Input::Shift))
}

/// All that the mover may do now, but resign.
pub fn legal_inputs(view: &View) -> Vec<Input> {
    let is_open = |&direction: &Direction| view.points(view.mover, view.here().toward(direction)).is_some();
    match view.phase {
        Phase::Step => {
            Direction::ALL.into_iter().filter(is_open).map(Input::Step).chain([Input::Stay]).collect()
        }
        Phase::Shift => shifts(view).collect(),
    }
}
