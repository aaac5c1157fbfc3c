//! The pens that a player can pick between pages.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PenKind {
    /// Draws a double where you stand. He goes for it first, and stops to eat it.
    Decoy,
    /// Draws a wall behind you, which fades.
    Ruler,
    /// Rubs out the inner wall that you face.
    Eraser,
    /// A short sprint.
    Rollerball,
    /// For a moment he cannot see or seize you, you leave no prints, and you can walk through him.
    InvisibleInk,
    /// Leaves a pin where you stand, which holds him while you slip past.
    Pin,
    /// Dots turn corners.
    Ricochet,
    /// Your prints dry almost at once, and he comes up farther from you.
    Blotter,
    /// Each blot gives you two dots.
    Fountain,
    /// He hears neither your shots nor your splashes, and only every second kill angers him.
    FeltTip,
    /// Each hit stuns him for a moment, in which you can slip past.
    Marker,
    /// A hit counts three times if he has not seen anyone.
    RedPen,
    /// You see him through walls, and through a disguise.
    Highlighter,
    /// A dot gathers the blot that it meets, and comes back to your gun.
    Brush,
    /// Each shot also fires a free dot backward.
    Carbon,
    /// Every second kill leaves an inkwell.
    DipPen,
}

impl PenKind {
    pub const ALL: [Self; 16] = [
        Self::Decoy,
        Self::Ruler,
        Self::Eraser,
        Self::Rollerball,
        Self::InvisibleInk,
        Self::Pin,
        Self::Ricochet,
        Self::Blotter,
        Self::Fountain,
        Self::FeltTip,
        Self::Marker,
        Self::RedPen,
        Self::Highlighter,
        Self::Brush,
        Self::Carbon,
        Self::DipPen,
    ];

    /// The ticks between uses, for a pen that is held in the hand and used with a key. A player holds only one
    /// of those. The others work by themselves.
    pub fn recharge(self) -> Option<u32> {
        match self {
            Self::Eraser | Self::Ruler => Some(480),
            Self::Rollerball => Some(720),
            Self::Pin => Some(900),
            Self::Decoy | Self::InvisibleInk => Some(1320),
            _ => None,
        }
    }

    pub fn is_held(self) -> bool {
        self.recharge().is_some()
    }

    pub fn in_hand(pens: &[Self]) -> Option<Self> {
        pens.iter().copied().find(|pen| pen.is_held())
    }
}
