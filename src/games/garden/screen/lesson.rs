//! The prompts of the first game and of the first duel: one at a time, each when its rule first matters.

use super::notes::Notes;
use crate::engine::grid::Cell;
use crate::games::garden::modes::forecast::Threat;
use crate::games::garden::rules::{Phase, Shade, Side, View};
use crate::games::garden::words::{duel, lesson as words, puzzle, warnings};

/// The Rogue's meter is explained by this turn, even if the Rogue is still far off.
const METER_TURN: u32 = 3;

struct Prompt {
    text: &'static str,
    is_due: fn(&View) -> bool,
}

fn is_stepping(view: &View) -> bool {
    view.phase == Phase::Step
}

/// The first that is due and unseen is shown. Saves name them by position, so new ones go last.
const PROMPTS: [Prompt; 12] = [
    Prompt { text: words::FIRST_STEP, is_due: is_stepping },
    Prompt { text: words::FIRST_SHIFT, is_due: |view| !is_stepping(view) },
    Prompt { text: words::THIRD_PORTAL, is_due: |view| view.keeper.has_both_corners() },
    Prompt { text: words::SECOND_PORTAL, is_due: |view| view.keeper.portals == 1 && is_stepping(view) },
    Prompt { text: words::CROSS_HATCHING, is_due: |view| view.rogue_odds().reaching > 0 },
    Prompt { text: words::FOE_AND_GARDEN, is_due: |view| is_stepping(view) && !view.two_players },
    Prompt { text: words::OTHER_ROWS, is_due: |view| !is_stepping(view) },
    Prompt { text: words::WHITE_TRAIL, is_due: is_stepping },
    Prompt { text: words::BAIT, is_due: |view| !is_stepping(view) && !view.two_players },
    Prompt { text: words::ROGUE_METER, is_due: |view| view.rogue_is_near() || view.turn >= METER_TURN },
    Prompt { text: words::WINNING, is_due: |view| view.keeper.has_both_corners() && is_stepping(view) },
    Prompt { text: words::GARDEN_FOR_TWO, is_due: |view| is_stepping(view) && view.two_players },
];

/// The first turn's step is left to the Foe's introduction. Those that matter most come with a step, which a quick
/// turn never passes over.
const DUEL_PROMPTS: [Prompt; 7] = [
    Prompt { text: words::DUEL_SHIFT, is_due: |view| !is_stepping(view) },
    Prompt { text: words::DUEL_SLIDES, is_due: is_stepping_again },
    Prompt { text: words::DUEL_CLUE, is_due: |view| is_stepping(view) && view.keeper.has_both_corners() },
    Prompt { text: words::DUEL_BONUS, is_due: |view| is_stepping(view) && view.keeper.portals == 1 },
    Prompt {
        text: words::DUEL_ROGUE,
        is_due: |view| is_stepping(view) && Side::BOTH.iter().any(|&prey| Threat::to(prey, view).is_some()),
    },
    Prompt { text: words::DUEL_HEAD_START, is_due: is_stepping_again },
    Prompt { text: words::DUEL_BLOCKED, is_due: is_blocked },
];

fn is_stepping_again(view: &View) -> bool {
    is_stepping(view) && view.turn > 1
}

/// Black lies in the next row on the way to the Keeper's portal.
fn is_blocked(view: &View) -> bool {
    let here = view.keeper.at;
    let ahead = |portal: Cell| Cell::new(here.x, here.y + (portal.y - here.y).signum());
    !is_stepping(view)
        && view.next_corner(Side::Keeper).is_some_and(|it| view.board[ahead(it)] == Shade::BLACK)
}

fn prompts(view: &View) -> &'static [Prompt] {
    match view.duel {
        Some(duel) if duel.foe == 1 => &DUEL_PROMPTS,
        None if view.lesson => &PROMPTS,
        _ => &[],
    }
}

impl Notes {
    pub fn advance_lesson(&mut self, view: &View) {
        let is_playing = view.mover == Side::Keeper && view.outcome.is_none();
        // A prompt waits rather than hide a warning.
        let is_teaching = !prompts(view).is_empty() && is_playing && warnings::as_it_stands(view).is_none();
        let is_next = |(index, prompt): &(u8, &Prompt)| {
            is_teaching && self.seen & 1 << index == 0 && (prompt.is_due)(view)
        };
        self.showing = (0..).zip(prompts(view)).find(is_next).map(|(index, _)| index);
        self.seen |= self.showing.map_or(0, |index| 1 << index);
    }

    /// A puzzle's own line comes back with every step. On a phone it would hide how to shift, if it stayed for that too.
    pub fn lesson(&self, view: &View) -> Option<&'static str> {
        let introduction =
            duel::rival(view).filter(|_| view.turn == 1 && is_stepping(view)).map(|it| it.habit);
        let prompt = self.showing.and_then(|index| prompts(view).get(usize::from(index)));
        let own_line = puzzle::lesson(view)
            .filter(|_| is_stepping(view) || view.puzzle.is_some_and(|it| it.number == 1));
        own_line.or(introduction).or(prompt.map(|prompt| prompt.text))
    }
}
