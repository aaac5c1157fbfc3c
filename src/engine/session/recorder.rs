//! A game in time. Undo, redo and replay are one mechanism: the nearest checkpoint, then replay.

use super::state::{Input, SessionState};
use crate::engine::record::{MAX_BYTES, MAX_EARLIER_STEPS, MAX_STEPS};
use crate::engine::timeline::Timeline;
use crate::engine::{Game, GameDefinition, Pace, Refusal, Screen, Seat};

/// Leaves a quarter of a record for its two snapshots.
const MAX_HISTORY_BYTES: usize = MAX_BYTES / 4 * 3;
/// Beyond this, every other checkpoint is dropped, which keeps memory flat.
const MAX_CHECKPOINTS: usize = 64;

pub struct Recorder<T: GameDefinition> {
    /// The game after `position` steps of the timeline.
    pub state: SessionState<T>,
    pub position: u32,
    pub timeline: Timeline<Input<T>>,
    /// Steps played before the timeline begins.
    pub earlier_steps: u32,
    checkpoints: Checkpoints<T>,
    pending: Option<Box<PendingSeek<T>>>,
}

/// Number `n` is the game after `n * spacing` steps. There is always a first.
struct Checkpoints<T: GameDefinition> {
    states: Vec<SessionState<T>>,
    spacing: u32,
}

/// A copy of the game on its way to where a seek will go. Until it arrives, the game itself is untouched.
struct PendingSeek<T: GameDefinition> {
    state: SessionState<T>,
    position: u32,
    /// Why it could go no further. Its state is then not to be trusted.
    fault: Option<Refusal>,
}

impl<T: GameDefinition> Checkpoints<T> {
    /// The latest one that is not past `position`, and where it is.
    fn before(&self, position: u32) -> (&SessionState<T>, u32) {
        let index = ((position / self.spacing) as usize).min(self.states.len() - 1);
        (&self.states[index], index as u32 * self.spacing)
    }

    /// Keeps a copy, if one is due here.
    fn offer(&mut self, state: &SessionState<T>, position: u32) {
        if position == self.states.len() as u32 * self.spacing {
            self.states.push(state.clone());
        }
        if self.states.len() > MAX_CHECKPOINTS {
            self.states = std::mem::take(&mut self.states).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }
}

impl<T: GameDefinition> Recorder<T> {
    const CHECK_EVERY: u32 = match T::Game::PACE {
        Pace::Turns => 1,
        Pace::Ticks => 60,
    };

    pub fn new(state: SessionState<T>, earlier_steps: u32) -> Self {
        Self::resume(state.clone(), Timeline::new(Self::CHECK_EVERY), state, earlier_steps)
    }

    pub fn resume(
        start: SessionState<T>,
        timeline: Timeline<Input<T>>,
        latest: SessionState<T>,
        earlier_steps: u32,
    ) -> Self {
        Self {
            state: latest,
            position: timeline.steps(),
            timeline,
            earlier_steps,
            checkpoints: Checkpoints { states: vec![start], spacing: 16 * Self::CHECK_EVERY },
            pending: None,
        }
    }

    pub fn start(&self) -> &SessionState<T> {
        &self.checkpoints.states[0]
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
        let mut start = self.start().clone();
        for (first, latest) in start.people.iter_mut().zip(&self.state.people) {
            T::Screen::foresee(&mut first.notes, &latest.notes);
        }
        Self { position: 0, ..Self::resume(start.clone(), self.timeline_so_far(), start, self.earlier_steps) }
    }

    /// A copy as the game now stands, with nothing to redo.
    pub fn without_future(&self) -> Self {
        Self::resume(self.start().clone(), self.timeline_so_far(), self.state.clone(), self.earlier_steps)
    }

    fn timeline_so_far(&self) -> Timeline<Input<T>> {
        let mut timeline = self.timeline.clone();
        timeline.truncate(self.position);
        timeline
    }

    /// Plays a new step, which ends any chance to redo.
    pub fn play(&mut self, inputs: Vec<(Seat, Input<T>)>) -> Result<(), Refusal> {
        self.state.advance(&inputs)?;
        self.forget_after(self.position);
        self.timeline.push(inputs, || self.state.game.hash());
        self.arrive();
        // What we write we must be able to read, so a record near its limits starts again from here.
        if self.position >= MAX_STEPS
            || self.timeline.bytes() > MAX_HISTORY_BYTES
            || self.state.game.begins_afresh()
        {
            *self = Self::new(self.state.clone(), self.steps().min(MAX_EARLIER_STEPS));
        }
        Ok(())
    }

    fn forget_after(&mut self, position: u32) {
        self.timeline.truncate(position);
        self.checkpoints.states.truncate((position / self.checkpoints.spacing) as usize + 1);
        self.pending.take_if(|pending| pending.position >= position);
    }

    /// Does one step of the work of seeking to `target`, and says how many are left.
    pub fn prepare(&mut self, target: u32) -> u32 {
        let mut pending = self.seek_towards(target);
        if pending.position < target && pending.fault.is_none() {
            pending.fault =
                replay(&self.timeline, self.earlier_steps, &mut pending.state, pending.position).err();
            if pending.fault.is_none() {
                pending.position += 1;
                self.checkpoints.offer(&pending.state, pending.position);
            }
        }
        let left = if pending.fault.is_some() { 0 } else { target - pending.position };
        self.pending = Some(pending);
        left
    }

    /// The seek that is already on its way there, or else a new one from as near as can be.
    fn seek_towards(&mut self, target: u32) -> Box<PendingSeek<T>> {
        let (checkpoint, kept_at) = self.checkpoints.before(target);
        let on_the_way = kept_at..=target;
        if let Some(pending) = self.pending.take()
            && on_the_way.contains(&pending.position)
            && (pending.fault.is_none() || pending.position < target)
        {
            return pending;
        }
        let (state, position) = if on_the_way.contains(&self.position) {
            (&self.state, self.position)
        } else {
            (checkpoint, kept_at)
        };
        Box::new(PendingSeek { state: state.clone(), position, fault: None })
    }

    /// Moves to any step of the timeline. If the replay goes astray, nothing changes.
    pub fn seek(&mut self, target: u32) -> Result<(), Refusal> {
        while self.prepare(target) > 0 {}
        let PendingSeek { state, position, fault } = *self.seek_towards(target);
        if let Some(refusal) = fault {
            return Err(refusal);
        }
        self.state = state;
        self.position = position;
        Ok(())
    }

    /// Ends the timeline at a step that has been reached before, and goes back to a checkpoint.
    pub fn cut_at(&mut self, position: u32) {
        self.forget_after(position);
        let (checkpoint, kept_at) = self.checkpoints.before(position);
        self.state = checkpoint.clone();
        self.position = kept_at;
    }

    /// After a refusal the state is not to be trusted.
    pub fn replay_step(&mut self) -> Result<(), Refusal> {
        replay(&self.timeline, self.earlier_steps, &mut self.state, self.position)?;
        self.arrive();
        Ok(())
    }

    fn arrive(&mut self) {
        self.position += 1;
        self.checkpoints.offer(&self.state, self.position);
    }
}

/// Takes a state that is at `position` through the timeline's next step.
fn replay<T: GameDefinition>(
    timeline: &Timeline<Input<T>>,
    earlier_steps: u32,
    state: &mut SessionState<T>,
    position: u32,
) -> Result<(), Refusal> {
    let number = earlier_steps + position + 1;
    let astray = |why: String| Refusal::new(format!("step {number} differs from the record: {why}"));
    let inputs = timeline.inputs(position);
    state.advance(&inputs).map_err(|refusal| astray(format!("its input is refused. {refusal}")))?;
    match timeline.check(position + 1) {
        Some(check) if check.0 != state.game.hash() => {
            Err(astray(format!("expected {check}, got {:016x}", state.game.hash())))
        }
        _ => Ok(()),
    }
}
