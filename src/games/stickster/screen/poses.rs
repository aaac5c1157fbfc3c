//! How the Stickster holds himself. Lengths are in a sprite from -50 to 50, and x runs the way that he faces.

use crate::games::stickster::rules::{Monster, Stance, Way};

pub struct Pose {
    /// It tells his sprites apart.
    pub number: u8,
    /// He is seen from above, unless he always points this way.
    pub pointing: Option<Way>,
    /// How far forward each is.
    pub head: f64,
    pub tail: f64,
    pub skull: f64,
    pub girth: f64,
    /// How far his jaws open.
    pub gape: f64,
    /// How far his limbs swing.
    pub swing: f64,
    /// The elbow and the hand of each limb on one side, as x, y, x, y. The foremost is first.
    pub limbs: [i8; 12],
    pub eyes: Eyes,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Eyes {
    Narrow,
    Glaring,
    Shut,
    Crossed,
}

const TRACKING: Pose = Pose {
    number: 0,
    pointing: None,
    head: 13.0,
    tail: -25.0,
    skull: 11.0,
    girth: 9.0,
    gape: 3.0,
    swing: 6.0,
    limbs: [4, 25, 25, 18, -14, 29, 2, 36, -30, 22, -22, 36],
    eyes: Eyes::Narrow,
};
const CHARGING: Pose = Pose {
    number: 1,
    head: 7.0,
    tail: -33.0,
    skull: 16.0,
    gape: 13.0,
    swing: 8.0,
    limbs: [8, 30, 32, 23, -4, 27, -20, 36, -20, 20, -35, 24],
    eyes: Eyes::Glaring,
    ..TRACKING
};
const CLAWING: Pose = Pose {
    number: 2,
    head: 0.0,
    tail: -24.0,
    skull: 13.0,
    gape: 7.0,
    swing: 9.0,
    limbs: [9, 25, 29, 9, -4, 31, 20, 24, -18, 26, -31, 26],
    ..CHARGING
};
const REARING: Pose = Pose {
    number: 3,
    pointing: Some(Way::N),
    head: 15.0,
    tail: -19.0,
    skull: 17.0,
    girth: 7.0,
    gape: 21.0,
    swing: 2.0,
    limbs: [16, 31, 38, 30, -8, 27, 6, 39, -14, 20, -36, 15],
    eyes: Eyes::Glaring,
};
const SEIZING: Pose = Pose {
    number: 4,
    head: 4.0,
    tail: -24.0,
    skull: 20.0,
    gape: 22.0,
    swing: 2.0,
    limbs: [24, 32, 39, 12, 4, 38, 28, 24, -16, 27, -32, 26],
    ..CHARGING
};
const FEEDING: Pose = Pose {
    number: 5,
    pointing: Some(Way::S),
    head: 6.0,
    tail: -15.0,
    skull: 14.0,
    girth: 17.0,
    gape: 9.0,
    swing: 1.0,
    limbs: [8, 29, 21, 12, -12, 32, 14, 34, -27, 22, -8, 36],
    eyes: Eyes::Shut,
};
const STUNNED: Pose = Pose {
    number: 6,
    head: 3.0,
    tail: -7.0,
    skull: 13.0,
    girth: 11.0,
    gape: 4.0,
    swing: 0.0,
    limbs: [16, 14, 20, 27, 9, 24, 14, 38, 0, 22, 4, 35],
    eyes: Eyes::Crossed,
    ..FEEDING
};
const ASLEEP: Pose = Pose {
    number: 7,
    gape: 1.0,
    limbs: [10, 22, 17, 7, -2, 24, 12, 19, -14, 19, -2, 23],
    eyes: Eyes::Shut,
    ..STUNNED
};
/// Only his head and arms are through the page.
const RISING: Pose = Pose {
    number: 8,
    head: 2.0,
    tail: 0.0,
    skull: 14.0,
    gape: 8.0,
    limbs: [28, 15, 27, 31, 12, 29, -2, 37, -8, 22, -26, 24],
    ..REARING
};

pub fn of(him: &Monster) -> &'static Pose {
    match him.stance {
        _ if him.asleep => &ASLEEP,
        Stance::Under | Stance::Rising => &RISING,
        Stance::Tracking | Stance::Masked(_) => &TRACKING,
        Stance::Clawing => &CLAWING,
        Stance::Rearing => &REARING,
        Stance::Charging => &CHARGING,
        Stance::Seizing(_) => &SEIZING,
        Stance::Feeding => &FEEDING,
        Stance::Stunned => &STUNNED,
    }
}
