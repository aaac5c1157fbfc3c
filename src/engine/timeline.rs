//! The inputs of a game, run-length coded a seat at a time, with a check value every so often.

use serde::{Deserialize, Serialize};

use super::checksum::Check;
use super::{Data, Refusal, Seat, ensure, json};

pub const MAX_STEPS: u32 = 2_000_000;
/// Written bytes, beyond its input, of a run; and of a check value.
const ENTRY_BYTES: usize = 20;

/// A timeline as a record holds it.
#[derive(Clone, Serialize, Deserialize)]
pub struct History<Input> {
    pub steps: u32,
    pub inputs: Vec<Track<Input>>,
    pub check_every: u32,
    pub checks: Vec<Check>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Track<Input> {
    pub seat: Seat,
    /// How many steps each input lasted. In a [`Timeline`], the step before which it ended.
    pub runs: Vec<(u32, Option<Input>)>,
}

#[derive(Clone)]
pub struct Timeline<Input> {
    history: History<Input>,
    bytes: usize,
}

impl<Input: Data + PartialEq> Timeline<Input> {
    pub fn new(check_every: u32) -> Self {
        Self { history: History { steps: 0, inputs: Vec::new(), check_every, checks: Vec::new() }, bytes: 0 }
    }

    pub fn load(mut history: History<Input>) -> Result<Self, Refusal> {
        ensure(history.steps <= MAX_STEPS, "steps", "a record holds at most 2,000,000 steps")?;
        ensure(history.check_every > 0, "check_every", "must be at least 1")?;
        let expected = history.steps / history.check_every;
        ensure(history.checks.len() == expected as usize, "checks", &format!("there should be {expected}"))?;
        let ordered = history.inputs.is_sorted_by(|a, b| a.seat < b.seat);
        ensure(ordered, "inputs", "each seat must come once, in rising order")?;
        let bytes = json::write(&history).len();
        for (index, track) in history.inputs.iter_mut().enumerate() {
            let mut end = 0_u32;
            for (count, _) in &mut track.runs {
                end = end.saturating_add(*count);
                if *count == 0 || end > history.steps {
                    let reason = format!("must each be 1 step or more, and {} at most in all", history.steps);
                    return Err(Refusal::new(reason).within(&format!("inputs[{index}].runs")));
                }
                *count = end;
            }
        }
        Ok(Self { history, bytes })
    }

    /// The first `steps` steps, for a record.
    pub fn save(&self, steps: u32) -> History<Input> {
        let mut kept = self.clone();
        kept.truncate(steps);
        for track in &mut kept.history.inputs {
            let mut start = 0;
            for (end, _) in &mut track.runs {
                let length = *end - start;
                start = *end;
                *end = length;
            }
        }
        kept.history
    }

    pub fn steps(&self) -> u32 {
        self.history.steps
    }

    /// Never less than what `save` would write.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// The inputs of a step, counted from 0.
    pub fn inputs(&self, step: u32) -> Vec<(Seat, Input)> {
        let given = |track: &Track<Input>| {
            let run = track.runs.get(track.runs.partition_point(|(end, _)| *end <= step))?;
            Some((track.seat, run.1.clone()?))
        };
        self.history.inputs.iter().filter_map(given).collect()
    }

    /// The check value after `steps` steps, if one was kept.
    pub fn check(&self, steps: u32) -> Option<Check> {
        let every = self.history.check_every;
        let index = (steps / every).checked_sub(1).filter(|_| steps.is_multiple_of(every))?;
        self.history.checks.get(index as usize).copied()
    }

    pub fn push(&mut self, inputs: Vec<(Seat, Input)>, hash: impl FnOnce() -> u64) {
        let History { steps, inputs: tracks, check_every, checks } = &mut self.history;
        for (seat, input) in inputs {
            let index = tracks.binary_search_by_key(&seat, |track| track.seat).unwrap_or_else(|index| {
                tracks.insert(index, Track { seat, runs: Vec::new() });
                index
            });
            let runs = &mut tracks[index].runs;
            if runs.last().map_or(0, |run| run.0) < *steps {
                runs.push((*steps, None));
                self.bytes += ENTRY_BYTES;
            }
            match runs.last_mut() {
                Some((end, Some(last))) if *last == input => *end += 1,
                _ => {
                    self.bytes += ENTRY_BYTES + json::write(&input).len();
                    runs.push((*steps + 1, Some(input)));
                }
            }
        }
        *steps += 1;
        if steps.is_multiple_of(*check_every) {
            checks.push(Check(hash()));
            self.bytes += ENTRY_BYTES;
        }
    }

    pub fn truncate(&mut self, steps: u32) {
        if steps >= self.history.steps {
            return;
        }
        for Track { runs, .. } in &mut self.history.inputs {
            let begun = if steps == 0 { 0 } else { 1 + runs.partition_point(|(end, _)| *end < steps) };
            runs.truncate(begun);
            if let Some((end, _)) = runs.last_mut() {
                *end = steps.min(*end);
            }
            runs.pop_if(|(_, input)| input.is_none());
        }
        self.history.inputs.retain(|track| !track.runs.is_empty());
        self.history.checks.truncate((steps / self.history.check_every) as usize);
        self.history.steps = steps;
    }
}
