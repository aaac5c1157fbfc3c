//! Keeps a real-time room to 60 ticks a second, on its caller's clock.

use std::time::Duration;

use crate::engine::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
const MAX_CATCH_UP_TICKS: u32 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TickCount {
    pub ticks: u32,
    /// Those that ran a tick or more after their time, or were dropped.
    pub late: u32,
}

pub struct Ticker {
    /// When the next tick is.
    pub due: Duration,
}

impl Ticker {
    /// Runs the ticks that are due. After a long stall the rest are dropped, and the round runs long.
    pub fn catch_up(&mut self, clock: impl Fn() -> Duration, mut tick: impl FnMut()) -> TickCount {
        let Some(behind) = clock().checked_sub(self.due) else { return TickCount::default() };
        let ticks = (behind.as_nanos() / TICK.as_nanos()) as u32 + 1;
        let mut late = ticks.saturating_sub(MAX_CATCH_UP_TICKS);
        self.due += TICK * late;
        for _ in 0..ticks.min(MAX_CATCH_UP_TICKS) {
            tick();
            self.due += TICK;
            late += u32::from(clock() >= self.due);
        }
        TickCount { ticks, late }
    }
}
