//! Walks you to a far cell by ordinary moves, for as long as there is nothing to decide.

use crate::engine::grid::Direction;
use crate::games::swamp::analysis::Analysis;
use crate::games::swamp::map::{FAR, Spot};
use crate::games::swamp::modes::View;
use crate::games::swamp::modes::night::Night;
use crate::games::swamp::rules::{Danger, Deed, Event, Input, Power};

/// Between steps: about as long as one takes to draw.
const STEP_TICKS: u32 = 8;

pub struct Travel {
    pub goal: Spot,
    /// Those that you had, and passed over, before the last step.
    powers: Vec<(Power, Direction)>,
    ticks: u32,
}

fn powers(view: &View) -> impl Iterator<Item = (Power, Direction)> {
    view.legal.iter().filter_map(|deed| Some((deed.power?, deed.direction)))
}

fn is_quiet(view: &View, analysis: &Analysis, deed: Deed) -> bool {
    analysis.danger(deed) == Danger::Safe && !view.is_watched(deed.target)
}

/// A step along a shortest walk, and a quiet one if there is a choice.
pub fn step_toward(view: &View, analysis: &Analysis, goal: Spot) -> Option<Deed> {
    let walk = view.board.walk(view.you, goal);
    let is_nearer = |deed: &Deed| deed.power.is_none() && view.board.walk(deed.target, goal) < walk;
    let steps = view.legal.iter().copied().filter(is_nearer).filter(|_| view.underfoot().is_land());
    steps.min_by_key(|&deed| !is_quiet(view, analysis, deed))
}

/// Land that no walk leads to from the land that you are on.
pub fn is_cut_off(view: &View, goal: Spot) -> bool {
    view.underfoot().is_land() && view.board[goal].is_land() && view.board.walk(view.you, goal) == FAR
}

impl Travel {
    /// As its first step is taken, which may pass a power by, since the player could see that.
    pub fn new(view: &View, goal: Spot) -> Self {
        Self { goal, powers: powers(view).collect(), ticks: 0 }
    }

    /// After a step. `None` once you have arrived, or have something to decide.
    pub fn onward(self, view: &View, analysis: &Analysis, events: &[Event]) -> Option<Self> {
        let is_routine = |event: &Event| {
            matches!(
                event,
                Event::Acted { deed: Deed { power: None, .. }, .. }
                    | Event::Walked { .. }
                    | Event::Shifted { .. }
                    | Event::Spawned(_)
                    | Event::Collided(_)
                    | Event::Charged { .. }
            )
        };
        // Each turn counts in a puzzle, and in the last of a night.
        let is_pressed = |night: &Night| view.card.is_some() || night.is_dawn_near();
        let goes_on = !view.night.as_ref().is_some_and(is_pressed)
            && events.iter().all(is_routine)
            && view.watcher().is_none()
            && powers(view).all(|power| self.powers.contains(&power))
            && is_quiet(view, analysis, step_toward(view, analysis, self.goal)?);
        goes_on.then(|| Self::new(view, self.goal))
    }

    pub fn tick(&mut self, view: &View, analysis: &Analysis) -> Option<Input> {
        self.ticks += 1;
        step_toward(view, analysis, self.goal).filter(|_| self.ticks >= STEP_TICKS).map(Deed::input)
    }
}
