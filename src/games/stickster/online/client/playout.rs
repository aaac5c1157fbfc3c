//! Views are shown a little after they arrive, so that everyone else moves smoothly between them.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::games::stickster::online::{WireEvent, WireView};
use crate::games::stickster::rules::Sight;

/// All in ticks.
const DELAY: i64 = 4;
const DELAY_UNDER_JITTER: i64 = 8;
/// Arrivals that vary by more than this count as jitter.
const MAX_STEADY_SPREAD: i64 = 3;
/// Further behind than this, the clock jumps rather than hurries.
const MAX_CATCH_UP: i64 = 30;
/// How long strides and dots run on after the last view.
const MAX_OVERRUN: u32 = 8;
/// Two seconds' worth, both of arrivals to judge by and of views for a page that is not drawing.
const MAX_VIEWS: usize = 60;

pub struct Received {
    pub wire_view: WireView,
    pub sight: Arc<Sight>,
}

pub struct Playout {
    /// Never empty. The first is on show, and the last is the newest.
    views: VecDeque<Received>,
    /// The tick on show. It never runs backward.
    pub now: u32,
    local_ticks: i64,
    /// How far each recent view was ahead of `local_ticks` as it arrived.
    leads: VecDeque<i64>,
}

impl Playout {
    pub fn new(wire_view: WireView) -> Self {
        let now = wire_view.now.saturating_sub(DELAY as u32);
        let mut playout = Self { views: VecDeque::new(), now, local_ticks: 0, leads: VecDeque::new() };
        playout.push(wire_view);
        playout
    }

    pub fn push(&mut self, wire_view: WireView) {
        if self.leads.len() >= MAX_VIEWS {
            self.leads.pop_front();
        }
        if self.views.len() >= MAX_VIEWS {
            self.views.pop_front();
        }
        self.leads.push_back(i64::from(wire_view.now) - self.local_ticks);
        self.views.push_back(Received { sight: Arc::new(wire_view.sight()), wire_view });
    }

    pub fn shown(&self) -> &Received {
        &self.views[0]
    }

    pub fn latest(&self) -> &Received {
        &self.views[self.views.len() - 1]
    }

    /// Moves on by about a tick, and returns the events of the views that this reaches.
    pub fn advance(&mut self) -> Vec<WireEvent> {
        self.local_ticks += 1;
        let earliest = self.leads.iter().copied().max().unwrap_or(0);
        let jitter = earliest - self.leads.iter().copied().min().unwrap_or(0);
        let delay = if jitter > MAX_STEADY_SPREAD { DELAY_UNDER_JITTER } else { DELAY };
        let behind = self.local_ticks + earliest - delay - i64::from(self.now);
        let jumps = behind > MAX_CATCH_UP;
        let step = match behind {
            _ if jumps => behind,
            ..=0 => 0,
            1..=2 => 1,
            _ => 2,
        };
        let limit = self.latest().wire_view.now + MAX_OVERRUN;
        self.now = (self.now + step as u32).min(limit).max(self.now);

        let mut events = Vec::new();
        while self.views.len() > 1
            && let Some(passed) = self.views.pop_front_if(|first| first.wire_view.now < self.now)
        {
            events.extend(passed.wire_view.events);
        }
        // A page that was hidden does not play all that it missed at once.
        if jumps {
            events.clear();
        }
        events.append(&mut self.views[0].wire_view.events);
        events
    }
}
