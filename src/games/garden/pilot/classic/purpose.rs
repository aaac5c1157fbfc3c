//! Why the pilot chose as it did.

use super::projection::Projection;
use crate::games::garden::pilot::reason::Purpose;
use crate::games::garden::rules::{Side, View};

/// A smaller change in the Rogue's chances is not worth giving as a reason.
const NOTABLE_DANGER: f64 = 0.04;

/// The most pressing thing that `planned` does better than sitting still.
pub fn of(view: &View, planned: &Projection) -> Purpose {
    let side = view.mover;
    let figure = view.figure(side);
    let idle = Projection::of(view, None, None);
    let danger_removed = idle.danger - planned.after.rogue_odds().chance();
    let is_nearer = planned.turns_to_go < idle.turns_to_go;
    match side {
        _ if planned.winning >= 1.0 => Purpose::Win,
        _ if planned.winning > 0.0 => Purpose::TryCandidate,
        _ if planned.after.figure(side).portals > figure.portals => Purpose::OpenCorner,
        Side::Keeper if danger_removed > NOTABLE_DANGER => Purpose::BlockRogue,
        Side::Foe if danger_removed < -NOTABLE_DANGER => Purpose::GuideRogue,
        Side::Keeper if idle.rogue_due && !planned.rogue_due => Purpose::DelayRogue,
        _ if figure.has_both_corners() && view.lead(side) <= 0 => Purpose::TakeLead,
        _ if is_nearer && figure.has_both_corners() => Purpose::NearCandidate,
        _ if is_nearer => Purpose::NearCorner,
        Side::Keeper if planned.after.foe.score < idle.after.foe.score => Purpose::BaitFoe,
        _ => Purpose::Balance,
    }
}
