//! A win beside the best that is known.

use serde::Serialize;
use ts_rs::TS;

use crate::engine::mode::StageMedal;
use crate::games::group::medals::{Comparison, Measure};
use crate::games::group::rules::seconds;

/// One measure, as the victory shows it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ParLine {
    medal: StageMedal,
    own: String,
    best: String,
    is_matched: bool,
}

pub fn medal(measure: Measure) -> StageMedal {
    let (label, emblem) = match measure {
        Measure::Pieces => ("Pieces", "M10 6h4v4h-4zM6.8 12.4h4v4h-4zM13.2 12.4h4v4h-4z"),
        Measure::Time => ("Time", "M8 6h8c0 4-4 4-4 6s4 2 4 6H8c0-4 4-4 4-6S8 10 8 6z"),
        Measure::Losses => ("Losses", "M12 18l-5.2-5.4a3.3 3.3 0 0 1 5.2-4 3.3 3.3 0 0 1 5.2 4z"),
    };
    StageMedal { trophy: measure.trophy(), label, emblem }
}

pub fn par_line(comparison: Comparison) -> ParLine {
    let Comparison { measure, own, best } = comparison;
    let (own, best) = match measure {
        Measure::Pieces => (format!("{own} pieces"), format!("par {best}")),
        Measure::Time => (format!("{:.2} s", seconds(own)), format!("par {:.2} s", seconds(best))),
        Measure::Losses => (format!("{own} lost"), format!("par {best}")),
    };
    ParLine { medal: medal(measure), own, best, is_matched: comparison.earns_medal() }
}
