//! Classic's rules. The other modes share its board, rays, costs and events.

mod danger;
mod humans;
pub mod lessons;
mod moves;
mod patrol;
mod rays;
mod state;
mod tuning;
mod turn;
mod validate;
mod voyage;
mod world;

pub use self::danger::Danger;
pub use self::humans::{Human, Item, Kind, Route};
pub use self::moves::{Approach, Deed, Illegal, Input, Power, SpookCost};
pub use self::rays::Hit;
pub use self::state::State;
pub use self::tuning::Tuning;
pub use self::turn::Event;
pub use self::validate::MAX_HUMANS;
pub use self::voyage::Voyage;
pub use self::world::{Boat, Harbor, Outcome, World};
