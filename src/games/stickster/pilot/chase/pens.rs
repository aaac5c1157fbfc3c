//! Which pen the pilot picks, and when it uses the one in its hand.

use super::Situation;
use crate::games::stickster::rules::PenKind;

/// Best first.
const FAVOURITES: [PenKind; 16] = [
    PenKind::Fountain,
    PenKind::DipPen,
    PenKind::Marker,
    PenKind::Highlighter,
    PenKind::Eraser,
    PenKind::Decoy,
    PenKind::Rollerball,
    PenKind::RedPen,
    PenKind::InvisibleInk,
    PenKind::FeltTip,
    PenKind::Carbon,
    PenKind::Brush,
    PenKind::Pin,
    PenKind::Blotter,
    PenKind::Ricochet,
    PenKind::Ruler,
];

/// It gives up the pen in its hand only for a better one, unless it must.
pub fn favourite(offer: &[PenKind], in_hand: Option<PenKind>) -> Option<u8> {
    let rank = |pen: PenKind| FAVOURITES.iter().position(|&it| it == pen);
    let is_a_loss = |pen: PenKind| pen.is_held() && in_hand.is_some_and(|old| rank(old) < rank(pen));
    (0..).zip(offer).min_by_key(|&(_, &pen)| (is_a_loss(pen), rank(pen))).map(|(index, _)| index)
}

impl Situation<'_> {
    pub fn ready_pen(&self) -> Option<PenKind> {
        self.chase.pen_in_hand().filter(|_| self.chase.pen_wait == 0)
    }
}

/// The eraser is used on the way to somewhere, and the others when he is near and is not being shot.
pub fn is_worth_using(situation: &Situation) -> bool {
    let me = situation.view.me;
    let Some((pen, threat)) = situation.ready_pen().zip(situation.threat) else { return false };
    if threat.seen.is_some_and(|him| !him.stance.blocks()) || me.figure.shielded {
        return false;
    }
    let steps = me.at.steps_to(threat.at);
    match pen {
        PenKind::InvisibleInk => me.figure.seized || steps <= 1,
        PenKind::Pin | PenKind::Decoy => steps <= 3,
        PenKind::Rollerball => steps <= 4,
        PenKind::Ruler => {
            let behind = me.at.toward(me.figure.facing.opposite());
            let is_fleeing = behind.steps_to(threat.at) < steps && behind == me.figure.body.from;
            (2..=5).contains(&steps) && is_fleeing && situation.view.has_just_moved()
        }
        _ => false,
    }
}
