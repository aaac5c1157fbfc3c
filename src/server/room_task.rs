//! Runs one room: keeps its time, and hands its mail to connections without ever waiting for one.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, sleep_until};

use super::Clock;
use crate::games::stickster::online::room::{Caller, Link, Listing, Mail, PATIENCE, Room};
use crate::games::stickster::online::wire::{Bye, ToServer};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
const MAX_CATCH_UP: u32 = 6;
const MAX_QUEUED_MAIL: usize = 256;
const MAX_QUEUED_JOBS: usize = 256;
const REPORT_EVERY: u32 = 30;

/// A connection's end of its mail. When the room drops the other end, `mail` closes.
pub struct Inbox {
    pub view: watch::Receiver<Bytes>,
    pub mail: mpsc::Receiver<Result<Bytes, Bye>>,
}

struct Outbox {
    view: watch::Sender<Bytes>,
    mail: mpsc::Sender<Result<Bytes, Bye>>,
}

/// Over all rooms, since the server started.
#[derive(Default)]
pub struct TickStats {
    pub ticks: AtomicU64,
    /// Those that ran a tick or more after their time, or were dropped.
    pub late_ticks: AtomicU64,
}

#[derive(Clone, Default)]
pub struct Report {
    pub listing: Listing,
    /// The worst of the last half second.
    pub lag: Duration,
}

enum Job {
    Admit(Box<Caller>, oneshot::Sender<Result<Inbox, Bye>>),
    Receive(Link, ToServer),
    Disconnect(Link),
    Visit(Box<dyn FnOnce(&mut Room) + Send>),
}

/// The room ends when it has been empty too long, or when the last of these is dropped.
#[derive(Clone)]
pub struct RoomHandle {
    jobs: mpsc::Sender<Job>,
    report: watch::Receiver<Report>,
}

impl RoomHandle {
    pub(super) async fn admit(&self, caller: Caller) -> Result<Inbox, Bye> {
        let (answer, answered) = oneshot::channel();
        self.ask(Job::Admit(Box::new(caller), answer)).await;
        answered.await.unwrap_or(Err(Bye::Unknown))
    }

    pub(super) async fn receive(&self, link: Link, message: ToServer) {
        self.ask(Job::Receive(link, message)).await;
    }

    pub(super) async fn disconnect(&self, link: Link) {
        self.ask(Job::Disconnect(link)).await;
    }

    /// Runs `visit` on the room's own task, between two ticks. `None` if the room ends first.
    pub async fn visit<T: Send + 'static>(
        &self,
        visit: impl FnOnce(&mut Room) -> T + Send + 'static,
    ) -> Option<T> {
        let (answer, answered) = oneshot::channel();
        self.ask(Job::Visit(Box::new(|room| drop(answer.send(visit(room)))))).await;
        answered.await.ok()
    }

    /// A room that has ended shows that by closing its mail.
    async fn ask(&self, job: Job) {
        let _ = self.jobs.send(job).await;
    }

    pub(super) fn report(&self) -> Report {
        self.report.borrow().clone()
    }

    pub(super) fn has_ended(&self) -> bool {
        self.jobs.is_closed()
    }
}

pub struct RoomTask {
    // First, so that it closes before the outboxes do, and connections can tell why they were dropped.
    jobs: mpsc::Receiver<Job>,
    room: Room,
    outboxes: HashMap<Link, Outbox>,
    clock: Clock,
    tick_stats: Arc<TickStats>,
    report: watch::Sender<Report>,
    due: Instant,
    unreported: u32,
    lag: Duration,
}

impl RoomTask {
    pub fn new(room: Room, clock: Clock, tick_stats: Arc<TickStats>) -> (Self, RoomHandle) {
        let (sender, jobs) = mpsc::channel(MAX_QUEUED_JOBS);
        let (report, reports) = watch::channel(Report::default());
        let (outboxes, due, lag) = (HashMap::new(), Instant::now(), Duration::ZERO);
        let task = Self { jobs, room, outboxes, clock, tick_stats, report, due, unreported: 0, lag };
        (task, RoomHandle { jobs: sender, report: reports })
    }

    pub async fn run(mut self) {
        loop {
            let job = match self.room.empty_since() {
                Some(since) => {
                    let job = self.clock.before(since + PATIENCE, self.jobs.recv()).await;
                    self.due = Instant::now();
                    job.flatten()
                }
                None => tokio::select! {
                    biased;
                    () = sleep_until(self.due) => {
                        self.catch_up();
                        continue;
                    }
                    job = self.jobs.recv() => job,
                },
            };
            let Some(job) = job else { return };
            self.work(job);
        }
    }

    fn work(&mut self, job: Job) {
        let now = self.clock.now();
        match job {
            Job::Admit(caller, answer) => {
                let inbox = self.room.admit(&caller, now).map(|()| self.open_box(caller.link));
                self.publish();
                // If the caller has gone, the first mail finds that out.
                let _ = answer.send(inbox);
            }
            Job::Receive(link, message) => self.room.receive(link, message, now),
            Job::Disconnect(link) => self.drop_box(link),
            Job::Visit(visit) => visit(&mut self.room),
        }
        self.deliver();
    }

    fn open_box(&mut self, link: Link) -> Inbox {
        let (view, views) = watch::channel(Bytes::new());
        let (mail, mails) = mpsc::channel(MAX_QUEUED_MAIL);
        self.outboxes.insert(link, Outbox { view, mail });
        Inbox { view: views, mail: mails }
    }

    fn drop_box(&mut self, link: Link) {
        self.outboxes.remove(&link);
        self.room.disconnect(link, self.clock.now());
        self.publish();
    }

    /// Runs the ticks that are due. After a long stall the rest are dropped, and the round runs long.
    fn catch_up(&mut self) {
        let owed = (self.due.elapsed().as_nanos() / TICK.as_nanos()) as u32 + 1;
        let mut late = owed.saturating_sub(MAX_CATCH_UP);
        self.lag = self.lag.max(self.due.elapsed());
        self.due += TICK * late;
        for _ in 0..owed.min(MAX_CATCH_UP) {
            self.room.tick(self.clock.now());
            late += u32::from(self.due.elapsed() >= TICK);
            self.due += TICK;
        }
        self.deliver();
        self.tick_stats.ticks.fetch_add(owed.into(), Ordering::Relaxed);
        self.tick_stats.late_ticks.fetch_add(late.into(), Ordering::Relaxed);
        self.unreported += owed;
        if self.unreported >= REPORT_EVERY {
            self.publish();
            (self.unreported, self.lag) = (0, Duration::ZERO);
        }
    }

    fn deliver(&mut self) {
        for (link, mail) in self.room.take_mail() {
            let Some(outbox) = self.outboxes.get(&link) else { continue };
            let stays_open = match mail {
                Mail::View(bytes) => outbox.view.send(bytes.into()).is_ok(),
                Mail::Message(bytes) => outbox.mail.try_send(Ok(bytes.into())).is_ok(),
                Mail::Close(bye) => {
                    let _ = outbox.mail.try_send(Err(bye));
                    false
                }
            };
            if !stays_open {
                self.drop_box(link);
            }
        }
    }

    fn publish(&mut self) {
        let listing = self.room.listing();
        let lag = if listing.empty_since.is_some() { Duration::ZERO } else { self.lag };
        self.report.send_replace(Report { listing, lag });
    }
}
