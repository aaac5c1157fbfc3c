//! Quick turns: the step ends the turn, unless a shift was asked for first or a warning needs an answer.

use crate::games::garden::modes::forecast;
use crate::games::garden::rules::{Input, Phase, View};
use crate::games::garden::words::{panel, warnings};

/// What the player asked for before stepping.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wish {
    #[default]
    Skip,
    Shift(i32),
    /// To choose a row after the step, as when turns are not quick.
    Choose,
}

impl Wish {
    pub fn row(self) -> Option<i32> {
        if let Self::Shift(row) = self { Some(row) } else { None }
    }

    pub fn prompt(self) -> String {
        match self {
            Self::Skip => panel::QUICK_SKIP.into(),
            Self::Shift(row) => panel::quick_shift(row),
            Self::Choose => panel::QUICK_CHOICE.into(),
        }
    }

    /// To ask for the same thing again takes it back.
    pub fn toggle(&mut self, wish: Self) {
        let undoes = *self == wish || wish == Self::Choose && *self != Self::Skip;
        *self = if undoes { Self::Skip } else { wish };
    }

    /// The input that ends the turn, now that the step is taken. `None` leaves it to the player.
    pub fn granted(self, view: &View) -> Option<Input> {
        let is_calm =
            |view: &View| warnings::as_it_stands(view).or_else(|| warnings::after_slide(view)).is_none();
        let input = match self {
            _ if view.phase != Phase::Shift || view.outcome.is_some() => None,
            Self::Skip => is_calm(view).then_some(Input::Skip),
            Self::Shift(row) => {
                (!view.is_held(row) && is_calm(&view.after_shift(row))).then_some(Input::Shift(row))
            }
            Self::Choose => None,
        };
        input.filter(|&input| !forecast::is_too_late(view, input))
    }
}
