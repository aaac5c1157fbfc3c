//! Why an input was not played.

use crate::engine::Refusal;
use crate::games::group::rules::Illegal;

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::NotSeatZero => Self::new("This game has only seat 0."),
            Illegal::GroupSizeDuringRun => Self::new("cannot change during a run").within("group_size"),
            Illegal::GroupSize(sizes) => {
                Self::new(format!("this level takes {} to {} units", sizes.start(), sizes.end()))
                    .within("group_size")
            }
            Illegal::Program(refusal) => refusal,
        }
    }
}
