//! A game that is played again from its seed by the inputs of a link, a step at a time, and recorded afresh.

use super::Session;
use super::state::Input;
use crate::engine::timeline::Timeline;
use crate::engine::{GameDefinition, Refusal, Restore, Running, json};

pub struct Retracing<T: GameDefinition> {
    session: Session<T>,
    timeline: Timeline<Input<T>>,
}

impl<T: GameDefinition> Retracing<T> {
    pub fn begin(options: &str, history: &str) -> Result<Self, Refusal> {
        let timeline = Timeline::load(json::read(history)?)?;
        Ok(Self { session: Session::start(options, 0)?, timeline })
    }
}

impl<T: GameDefinition> Restore for Retracing<T> {
    fn advance(&mut self) -> Result<u32, Refusal> {
        let recorder = &mut self.session.recorder;
        let step = recorder.steps();
        if step < self.timeline.steps() {
            let played = recorder.play(self.timeline.inputs(step));
            played.map_err(|refusal| refusal.within(&format!("step {}", step + 1)))?;
        }
        Ok(self.timeline.steps() - recorder.steps())
    }

    fn finish(mut self: Box<Self>) -> Result<Running, Refusal> {
        while self.advance()? > 0 {}
        self.session.screens.reset(&self.session.recorder.state);
        Ok(Running::Live(Box::new(self.session)))
    }
}
