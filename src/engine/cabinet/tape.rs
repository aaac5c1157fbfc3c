//! A game in time. Undo, redo and replay are one mechanism: the nearest checkpoint, then replay.

use super::table::{Input, Table};
use crate::engine::record::{MAX_BYTES, MAX_EARLIER_STEPS, MAX_STEPS};
use crate::engine::timeline::Timeline;
use crate::engine::{Game, Pace, Refusal, Screen, Seat, Title};

/// Leaves a quarter of a record for its two snapshots.
const MAX_HISTORY_BYTES: usize = MAX_BYTES / 4 * 3;
/// Beyond this, every other checkpoint is dropped, which keeps memory flat.
const MAX_CHECKPOINTS: usize = 64;

pub struct Tape<T: Title> {
    /// The game after `position` steps of the timeline.
    pub table: Table<T>,
    pub position: u32,
    pub timeline: Timeline<Input<T>>,
    /// Steps played before the timeline begins.
    pub earlier_steps: u32,
    /// Number `n` is the game after `n * spacing` steps. There is always a first.
    checkpoints: Vec<Table<T>>,
    spacing: u32,
}

impl<T: Title> Tape<T> {
    const CHECK_EVERY: u32 = match T::Game::PACE {
        Pace::Turns => 1,
        Pace::Ticks => 60,
    };

    pub fn new(table: Table<T>, earlier_steps: u32) -> Self {
        Self::resume(table.clone(), Timeline::new(Self::CHECK_EVERY), table, earlier_steps)
    }

    pub fn resume(
        start: Table<T>,
        timeline: Timeline<Input<T>>,
        latest: Table<T>,
        earlier_steps: u32,
    ) -> Self {
        Self {
            table: latest,
            position: timeline.steps(),
            timeline,
            earlier_steps,
            checkpoints: vec![start],
            spacing: 16 * Self::CHECK_EVERY,
        }
    }

    pub fn start(&self) -> &Table<T> {
        &self.checkpoints[0]
    }

    /// Accepted steps since the game began.
    pub fn steps(&self) -> u32 {
        self.earlier_steps + self.position
    }

    pub fn has_future(&self) -> bool {
        self.position < self.timeline.steps()
    }

    /// A copy at the start, with everything played so far ahead of it.
    pub fn rewound(&self) -> Self {
        let mut timeline = self.timeline.clone();
        timeline.truncate(self.position);
        let mut start = self.start().clone();
        for (first, latest) in start.people.iter_mut().zip(&self.table.people) {
            T::Screen::foresee(&mut first.notes, &latest.notes);
        }
        Self { position: 0, ..Self::resume(start.clone(), timeline, start, self.earlier_steps) }
    }

    /// Plays a new step, which ends any chance to redo.
    pub fn play(&mut self, inputs: Vec<(Seat, Input<T>)>) -> Result<(), Refusal> {
        self.table.advance(&inputs)?;
        self.timeline.truncate(self.position);
        self.checkpoints.truncate((self.position / self.spacing) as usize + 1);
        self.timeline.push(inputs, || self.table.game.hash());
        self.arrive();
        // What we write we must be able to read, so a record near its limits starts again from here.
        if self.position >= MAX_STEPS
            || self.timeline.bytes() > MAX_HISTORY_BYTES
            || self.table.game.begins_afresh()
        {
            *self = Self::new(self.table.clone(), self.steps().min(MAX_EARLIER_STEPS));
        }
        Ok(())
    }

    /// Moves to any step of the timeline. If the replay goes astray, nothing changes.
    pub fn seek(&mut self, position: u32) -> Result<(), Refusal> {
        let before = (self.table.clone(), self.position);
        let nearest = ((position / self.spacing) as usize).min(self.checkpoints.len() - 1);
        if !(nearest as u32 * self.spacing..=position).contains(&self.position) {
            (self.table, self.position) = (self.checkpoints[nearest].clone(), nearest as u32 * self.spacing);
        }
        let replayed = (self.position..position).try_for_each(|_| self.replay_step());
        if replayed.is_err() {
            (self.table, self.position) = before;
        }
        replayed
    }

    /// Ends the timeline at a step that has been reached before, and goes back there.
    pub fn cut_at(&mut self, position: u32) {
        self.timeline.truncate(position);
        (self.table, self.position) = (self.start().clone(), 0);
        // These steps have all been replayed once, so they replay again.
        self.seek(position).ok();
    }

    /// After a refusal the table is not to be trusted.
    pub fn replay_step(&mut self) -> Result<(), Refusal> {
        let number = self.steps().saturating_add(1);
        let astray = |why: String| Refusal::new(format!("step {number} differs from the record: {why}"));
        let inputs = self.timeline.inputs(self.position);
        self.table.advance(&inputs).map_err(|refusal| astray(format!("its input is refused. {refusal}")))?;
        if let Some(check) = self.timeline.check(self.position + 1)
            && check.0 != self.table.game.hash()
        {
            return Err(astray(format!("expected {check}, got {:016x}", self.table.game.hash())));
        }
        self.arrive();
        Ok(())
    }

    fn arrive(&mut self) {
        self.position += 1;
        if self.position == self.checkpoints.len() as u32 * self.spacing {
            self.checkpoints.push(self.table.clone());
        }
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.checkpoints = std::mem::take(&mut self.checkpoints).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }
}
