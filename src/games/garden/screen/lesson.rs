//! The first game's prompts: one at a time, each when its rule first matters.

use super::notes::Notes;
use crate::games::garden::rules::{Phase, Side, View};
use crate::games::garden::words::lesson as words;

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
    Prompt { text: words::RED_CROSSES, is_due: |view| view.rogue_odds().reaching > 0 },
    Prompt { text: words::FOE_AND_GARDEN, is_due: |view| is_stepping(view) && !view.two_players },
    Prompt { text: words::OTHER_ROWS, is_due: |view| !is_stepping(view) },
    Prompt { text: words::WHITE_TRAIL, is_due: is_stepping },
    Prompt { text: words::BAIT, is_due: |view| !is_stepping(view) && !view.two_players },
    Prompt { text: words::ROGUE_METER, is_due: |view| view.rogue_is_near() || view.turn >= METER_TURN },
    Prompt { text: words::WINNING, is_due: |view| view.keeper.has_both_corners() && is_stepping(view) },
    Prompt { text: words::GARDEN_FOR_TWO, is_due: |view| is_stepping(view) && view.two_players },
];

impl Notes {
    pub fn advance_lesson(&mut self, view: &View) {
        let is_playing = view.mover == Side::Keeper && view.outcome.is_none();
        // A prompt waits rather than hide a warning.
        let is_teaching = view.lesson && is_playing && !view.keeper_is_in_danger();
        let is_next = |(index, prompt): &(u8, &Prompt)| {
            is_teaching && self.seen & 1 << index == 0 && (prompt.is_due)(view)
        };
        self.showing = (0..).zip(&PROMPTS).find(is_next).map(|(index, _)| index);
        self.seen |= self.showing.map_or(0, |index| 1 << index);
    }

    pub fn lesson(&self) -> Option<&'static str> {
        PROMPTS.get(usize::from(self.showing?)).map(|prompt| prompt.text)
    }
}
