//! Runs one room: keeps its time, and hands its messages to connections without ever waiting for one.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, sleep_until};

use super::Clock;
use crate::rooms::protocol::{Bye, ToServer};
use crate::rooms::{ConnectionId, EMPTY_ROOM_LIFETIME, JoinRequest, Outgoing, Room, RoomSummary, Ticker};

/// Of a turn-based room in which nobody does anything.
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);
const MAX_QUEUED_MESSAGES: usize = 256;
const MAX_QUEUED_JOBS: usize = 256;
const TICKS_PER_REPORT: u32 = 30;

/// What waits for one connection. When the room drops the other end, `messages` closes.
pub struct Inbox {
    pub view: watch::Receiver<Bytes>,
    pub messages: mpsc::Receiver<Result<Bytes, Bye>>,
}

struct Outbox {
    view: watch::Sender<Bytes>,
    messages: mpsc::Sender<Result<Bytes, Bye>>,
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
    pub summary: RoomSummary,
    /// The worst of the last half second.
    pub lag: Duration,
}

enum Job {
    Admit(Box<JoinRequest>, oneshot::Sender<Result<Inbox, Bye>>),
    Receive(ConnectionId, ToServer),
    Disconnect(ConnectionId),
    Inspect(Box<dyn FnOnce(&mut Room) + Send>),
}

/// The room ends when it has been empty too long, or when the last of these is dropped.
#[derive(Clone)]
pub struct RoomHandle {
    jobs: mpsc::Sender<Job>,
    report: watch::Receiver<Report>,
}

impl RoomHandle {
    pub(super) async fn admit(&self, request: JoinRequest) -> Result<Inbox, Bye> {
        let (answer, answered) = oneshot::channel();
        self.submit(Job::Admit(Box::new(request), answer)).await;
        answered.await.unwrap_or(Err(Bye::Unknown))
    }

    pub(super) async fn receive(&self, connection: ConnectionId, message: ToServer) {
        self.submit(Job::Receive(connection, message)).await;
    }

    pub(super) async fn disconnect(&self, connection: ConnectionId) {
        self.submit(Job::Disconnect(connection)).await;
    }

    /// Runs `inspect` on the room's own task, between two ticks. `None` if the room ends first.
    pub async fn inspect<T: Send + 'static>(
        &self,
        inspect: impl FnOnce(&mut Room) -> T + Send + 'static,
    ) -> Option<T> {
        let (answer, answered) = oneshot::channel();
        self.submit(Job::Inspect(Box::new(|room| drop(answer.send(inspect(room)))))).await;
        answered.await.ok()
    }

    /// A room that has ended shows that by closing each inbox.
    async fn submit(&self, job: Job) {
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
    outboxes: HashMap<ConnectionId, Outbox>,
    clock: Clock,
    tick_stats: Arc<TickStats>,
    report: watch::Sender<Report>,
    /// Ticks are timed from this, in real time.
    started: Instant,
    ticker: Ticker,
    unreported_ticks: u32,
    lag: Duration,
}

impl RoomTask {
    pub fn new(room: Room, clock: Clock, tick_stats: Arc<TickStats>) -> (Self, RoomHandle) {
        let (job_sender, jobs) = mpsc::channel(MAX_QUEUED_JOBS);
        let (report, report_receiver) = watch::channel(Report::default());
        let task = Self {
            jobs,
            room,
            outboxes: HashMap::new(),
            clock,
            tick_stats,
            report,
            started: Instant::now(),
            ticker: Ticker { due: Duration::ZERO },
            unreported_ticks: 0,
            lag: Duration::ZERO,
        };
        (task, RoomHandle { jobs: job_sender, report: report_receiver })
    }

    pub async fn run(mut self) {
        loop {
            let job = match self.room.empty_since() {
                Some(since) => {
                    let job = self.clock.before(since + EMPTY_ROOM_LIFETIME, self.jobs.recv()).await;
                    self.ticker.due = self.started.elapsed();
                    job.flatten()
                }
                None if !self.room.is_real_time() => {
                    let lapse = self.room.next_lapse().unwrap_or(self.clock.now() + LONGEST_SLEEP);
                    let Some(job) = self.clock.before(lapse, self.jobs.recv()).await else {
                        self.room.tick(self.clock.now());
                        self.deliver();
                        self.publish_report();
                        continue;
                    };
                    job
                }
                None => tokio::select! {
                    biased;
                    () = sleep_until(self.started + self.ticker.due) => {
                        self.catch_up();
                        continue;
                    }
                    job = self.jobs.recv() => job,
                },
            };
            let Some(job) = job else { return };
            self.handle(job);
        }
    }

    fn handle(&mut self, job: Job) {
        let now = self.clock.now();
        match job {
            Job::Admit(request, answer) => {
                let inbox = self.room.admit(&request, now).map(|()| self.open_outbox(request.connection));
                self.publish_report();
                // If the caller has gone, the first message finds that out.
                let _ = answer.send(inbox);
            }
            Job::Receive(connection, message) => self.room.receive(connection, message, now),
            Job::Disconnect(connection) => self.drop_connection(connection),
            Job::Inspect(inspect) => inspect(&mut self.room),
        }
        self.deliver();
        if !self.room.is_real_time() {
            self.publish_report();
        }
    }

    fn open_outbox(&mut self, connection: ConnectionId) -> Inbox {
        let (view_sender, view) = watch::channel(Bytes::new());
        let (message_sender, messages) = mpsc::channel(MAX_QUEUED_MESSAGES);
        self.outboxes.insert(connection, Outbox { view: view_sender, messages: message_sender });
        Inbox { view, messages }
    }

    fn drop_connection(&mut self, connection: ConnectionId) {
        self.outboxes.remove(&connection);
        self.room.disconnect(connection, self.clock.now());
        self.publish_report();
    }

    fn catch_up(&mut self) {
        self.lag = self.lag.max(self.started.elapsed().saturating_sub(self.ticker.due));
        let count = self.ticker.catch_up(|| self.started.elapsed(), || self.room.tick(self.clock.now()));
        self.deliver();
        self.tick_stats.ticks.fetch_add(count.ticks.into(), Ordering::Relaxed);
        self.tick_stats.late_ticks.fetch_add(count.late.into(), Ordering::Relaxed);
        self.unreported_ticks += count.ticks;
        if self.unreported_ticks >= TICKS_PER_REPORT {
            self.publish_report();
            self.unreported_ticks = 0;
            self.lag = Duration::ZERO;
        }
    }

    fn deliver(&mut self) {
        let mut has_more = false;
        for (connection, outgoing) in self.room.take_outgoing() {
            let Some(outbox) = self.outboxes.get(&connection) else { continue };
            let stays_open = match outgoing {
                Outgoing::View(bytes) => outbox.view.send(bytes.into()).is_ok(),
                Outgoing::Message(bytes) => outbox.messages.try_send(Ok(bytes.into())).is_ok(),
                Outgoing::Close(bye) => {
                    let _ = outbox.messages.try_send(Err(bye));
                    false
                }
            };
            if !stays_open {
                self.drop_connection(connection);
                has_more = true;
            }
        }
        // The others are told of a drop, and in a turn-based room no tick will come to send that.
        if has_more {
            self.deliver();
        }
    }

    fn publish_report(&mut self) {
        let summary = self.room.summary();
        let lag = if summary.empty_since.is_some() { Duration::ZERO } else { self.lag };
        self.report.send_replace(Report { summary, lag });
    }
}
