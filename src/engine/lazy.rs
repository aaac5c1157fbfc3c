//! A game's lazy players, which `curio sim --player` sets beside its pilot.

use super::dyn_session::Opened;
use super::session::Session;
use super::{GameDefinition, Pilot};

#[derive(Clone, Copy)]
pub struct LazyPlayer {
    pub game: &'static str,
    pub name: &'static str,
    /// Starts a game with these options and this seed, and plays it to its end or for at most this many steps.
    pub play: fn(&str, u64, u32) -> Opened,
}

impl LazyPlayer {
    pub const fn of<T: GameDefinition, P: Pilot<T::Game>>(name: &'static str) -> Self {
        Self {
            game: T::ID,
            name,
            play: |options, seed, max_steps| {
                let mut session = Session::<T>::start(options, seed)?;
                session.play_as(P::default(), max_steps)?;
                Ok(Box::new(session))
            },
        }
    }
}
