//! Choosing a pen between pages. A player arrives running and firing, so no press counts until they have stopped.

use crate::engine::control::{Pointer, PointerPhase};
use crate::games::stickster::rules::Way;

/// Nothing counts for this many ticks after the cards appear.
const OPENING_TICKS: u32 = 40;
/// A press that would take a pen counts only this long after the last that did not.
const PAUSE_TICKS: u32 = 20;

pub struct Picker {
    /// Ticks since the cards appeared. The game's own clock can stand still here.
    pub age: u32,
    deaf_until: u32,
    /// None is at first.
    pub marked: Option<usize>,
    /// The pointer that came down on a card, and the card.
    pressed: Option<(i32, usize)>,
    taken: Option<usize>,
}

impl Default for Picker {
    fn default() -> Self {
        Self { age: 0, deaf_until: OPENING_TICKS, marked: None, pressed: None, taken: None }
    }
}

impl Picker {
    /// The cards lie in a row or in a column, and either axis moves along them.
    pub fn steer(&mut self, way: Way, cards: usize) {
        if self.age < OPENING_TICKS {
            return;
        }
        let last = cards - 1;
        self.marked = Some(match (way, self.marked) {
            (Way::W | Way::N, None) => 0,
            (_, None) => last,
            (Way::W | Way::N, Some(card)) => card.saturating_sub(1),
            (_, Some(card)) => last.min(card + 1),
        });
    }

    /// Takes the marked card. With none, it only marks the middle one.
    pub fn confirm(&mut self, cards: usize) {
        if let Some(card) = self.marked {
            self.choose(card);
        } else if self.hears() {
            self.marked = Some(cards / 2);
            self.deafen();
        }
    }

    pub fn choose(&mut self, card: usize) {
        if self.hears() {
            self.marked = Some(card);
            self.taken = Some(card);
        }
    }

    /// `card` is the one under the pointer. It is taken by a press that both begins and ends on it.
    pub fn point(&mut self, pointer: &Pointer, card: Option<usize>) {
        let press = card.map(|card| (pointer.id, card));
        match pointer.phase {
            PointerPhase::Down if self.hears() => {
                self.pressed = press;
                self.marked = card.or(self.marked);
            }
            PointerPhase::Move if !pointer.touch => self.marked = card.or(self.marked),
            PointerPhase::Up if press.is_some() && self.pressed == press => self.taken = card,
            PointerPhase::Up | PointerPhase::Cancel => {
                self.pressed.take_if(|(id, _)| *id == pointer.id);
            }
            _ => {}
        }
    }

    /// The pick for this tick, if one has been made from so many cards.
    pub fn take(&mut self, cards: usize) -> Option<u8> {
        self.taken.take().filter(|&card| card < cards).map(|card| card as u8)
    }

    /// Says whether a press counts. One that does not puts off the next.
    fn hears(&mut self) -> bool {
        let is_deaf = self.age < self.deaf_until;
        if is_deaf {
            self.deafen();
        }
        !is_deaf
    }

    fn deafen(&mut self) {
        self.deaf_until = self.deaf_until.max(self.age + PAUSE_TICKS);
    }
}
