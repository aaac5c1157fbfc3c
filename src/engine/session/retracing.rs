//! A game that is played again from its seed by the inputs of a link, a step at a time, and recorded afresh.

use super::Session;
use super::state::Input;
use crate::engine::timeline::Timeline;
use crate::engine::{Bots, GameDefinition, Refusal, Restore, Running, json};

pub struct Retracing<T: GameDefinition> {
    session: Session<T>,
    timeline: Timeline<Input<T>>,
    bots: Bots,
}

impl<T: GameDefinition> Retracing<T> {
    pub fn begin(options: &str, history: &str, bots: Bots) -> Result<Self, Refusal> {
        let timeline = Timeline::load(json::read(history)?)?;
        Ok(Self { session: Session::start(options, 0)?, timeline, bots })
    }
}

impl<T: GameDefinition> Restore for Retracing<T> {
    fn advance(&mut self) -> Result<u32, Refusal> {
        let session = &mut self.session;
        let step = session.recorder.steps();
        if step < self.timeline.steps() {
            let mut inputs = self.timeline.inputs(step);
            let played = match self.bots {
                Bots::AsRecorded => session.recorder.play(inputs),
                Bots::Live => {
                    let people = &session.recorder.state.people;
                    inputs.retain(|(seat, _)| people.iter().any(|person| person.seat == *seat));
                    session.record(inputs)
                }
            };
            played.map_err(|refusal| refusal.within(&format!("step {}", step + 1)))?;
        }
        Ok(self.timeline.steps() - session.recorder.steps())
    }

    fn finish(mut self: Box<Self>) -> Result<Running, Refusal> {
        while self.advance()? > 0 {}
        self.session.screens.reset(&self.session.recorder.state);
        Ok(Running::Live(Box::new(self.session)))
    }
}
