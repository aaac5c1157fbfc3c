//! The first game's prompts: one at a time, each when its rule first matters.

use super::notes::Notes;
use super::words;
use crate::games::garden::rules::{Phase, Side, View};

struct Prompt {
    due: fn(&View) -> bool,
    text: &'static str,
}

const fn on_step(view: &View) -> bool {
    matches!(view.phase, Phase::Step)
}

/// The first that is due and unseen is shown. Saves name them by position, so new ones go last.
const PROMPTS: [Prompt; 12] = [
    Prompt {
        due: on_step,
        text: "You are the figure on white, top left. Step right, toward blue arch I. Lighter gems score more.",
    },
    Prompt {
        due: |view| !on_step(view),
        text: "After each step you may slide one row to the right. Shift your own and you ride along: a free move!",
    },
    Prompt {
        due: |view| view.keeper.portals == 2,
        text: "The third portal is hidden under one of the ringed squares. Each move sharpens the clue.",
    },
    Prompt {
        due: |view| view.keeper.portals == 1 && on_step(view),
        text: "One portal open! Now head down. If black bars the way, shift the row below you to clear it.",
    },
    Prompt {
        due: |view| view.dark().odds(view.keeper.at).reaching > 0,
        text: "When the red meter fills, a Rogue runs in through the black. Be clear of red crosses by then, or you may lose.",
    },
    Prompt {
        due: |view| on_step(view) && !view.two_players,
        text: "The Foe stepped toward its green arch. Then the Garden slid, letting in black, which you cannot enter.",
    },
    Prompt {
        due: |view| !on_step(view),
        text: "Any row but the Foe's can be shifted. Pick another to preview it, or ride on toward the arch.",
    },
    Prompt {
        due: on_step,
        text: "Squares you leave turn white, and pay 92 if you return. Keep ahead: only the leader can win.",
    },
    Prompt {
        due: |view| !on_step(view) && !view.two_players,
        text: "The green arrow is the Foe's next step. Light gems tempt it and pay it least, so shift some its way.",
    },
    Prompt {
        due: |view| words::rogue_is_near(view) || view.turn >= 3,
        text: "The Foe's points fill the red meter. When it is full, the Rogue floods in through the hatched black.",
    },
    Prompt {
        due: |view| view.keeper.portals == 2 && on_step(view),
        text: "Stand on the right ring while you lead, and you win. Riding off the right edge wraps you round.",
    },
    Prompt {
        due: |view| on_step(view) && view.two_players,
        text: "After the Foe's turn the Garden slides, letting in black, which the Keeper cannot enter.",
    },
];

impl Notes {
    pub fn advance_lesson(&mut self, view: &View) {
        let playing = view.mover == Side::Keeper && view.outcome.is_none();
        // A prompt waits rather than hide a warning.
        let teaching = view.lesson && playing && words::warning(view).is_none();
        let fresh =
            |(index, prompt): &(u8, &Prompt)| teaching && self.seen & 1 << index == 0 && (prompt.due)(view);
        self.showing = (0..).zip(&PROMPTS).find(fresh).map(|(index, _)| index);
        self.seen |= self.showing.map_or(0, |index| 1 << index);
    }

    pub fn lesson(&self) -> Option<&'static str> {
        PROMPTS.get(usize::from(self.showing?)).map(|prompt| prompt.text)
    }
}
