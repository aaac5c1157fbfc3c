//! What a view from a server must keep within, for the screen to be able to draw it.

use crate::games::stickster::modes::MAX_HEALTH;
use crate::games::stickster::rules::{Body, Location, MAX_LEVELS, Monster};

/// Later than any tick of any round.
pub const MAX_TICK: u32 = 1 << 20;
/// In any one list.
pub const MAX_ITEMS: usize = 1024;
/// Either side of zero.
pub const MAX_SCORE: u32 = 1 << 20;

pub fn exists(location: Location) -> bool {
    location.index().is_some() && (1..=MAX_LEVELS).contains(&location.level)
}

pub fn stands(body: &Body) -> bool {
    exists(body.at) && exists(body.from) && body.set_out.max(body.arrives) < MAX_TICK
}

pub fn is_drawable(him: &Monster) -> bool {
    stands(&him.body) && him.health <= him.full_health && him.full_health <= MAX_HEALTH
}
