//! Why a move was not played.

use super::side_name;
use crate::engine::Refusal;
use crate::games::garden::modes::forecast::{self, Threat};
use crate::games::garden::rules::{Illegal, Input, View};

pub const TOO_FAR: &str = "Step to a square beside you, or pick yourself to stay.";
pub const WRONG_WAY: &str = "Rows shift only to the right.";

/// For a move that loses at once, the first time that it is asked for.
pub fn fatal(view: &View, input: Input) -> Refusal {
    let is_rogue_due = Threat::to(view.mover, view).is_some_and(|threat| threat.is_due);
    let danger = match is_rogue_due {
        true => "The Rogue would find you",
        false if forecast::is_too_late(view, input) => "You would have no turn left",
        false => "The Foe would reach its portal",
    };
    Refusal::new(format!("{danger} after that. Choose another move, or ask again if you mean it."))
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::new(match illegal {
            Illegal::Over => "This game is over.".into(),
            Illegal::NotOneInput => "A step of this game takes exactly one input.".into(),
            Illegal::OutOfTurn(side) => format!("It is the {}'s turn.", side_name(side)),
            Illegal::StepFirst => "Step first, or stay where you are. The shift comes after.".into(),
            Illegal::ShiftFirst => "You have had your step. Now shift a row, or skip the shift.".into(),
            Illegal::Edge => "That is the edge of the Garden.".into(),
            Illegal::Black => "The Keeper cannot step onto black. Go round, or shift it away.".into(),
            Illegal::White => "The Foe cannot step onto white.".into(),
            Illegal::RowHeld(side) => {
                format!("The {} stands in that row, so it will not move.", side_name(side))
            }
            Illegal::NoSuchRow { row, last } => {
                format!("There is no row {row}: rows are counted from 0 to {last}.")
            }
        })
    }
}
