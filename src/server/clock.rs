//! The time for every deadline, which a test can move on. Ticks keep to real time.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep};

#[derive(Clone)]
pub struct Clock {
    started: Instant,
    skipped: watch::Sender<Duration>,
}

impl Default for Clock {
    fn default() -> Self {
        Self { started: Instant::now(), skipped: watch::Sender::default() }
    }
}

impl Clock {
    pub fn now(&self) -> Duration {
        self.started.elapsed() + *self.skipped.borrow()
    }

    pub fn skip(&self, span: Duration) {
        self.skipped.send_modify(|skipped| *skipped += span);
    }

    pub async fn sleep_until(&self, moment: Duration) {
        let mut skips = self.skipped.subscribe();
        while let Some(left) = moment.checked_sub(self.now()) {
            tokio::select! { () = sleep(left) => {}, _ = skips.changed() => {} }
        }
    }

    /// `None` if the moment comes first.
    pub async fn before<T>(&self, moment: Duration, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            done = work => Some(done),
            () = self.sleep_until(moment) => None,
        }
    }
}
