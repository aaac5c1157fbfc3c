//! Passes a player's controls to their screen, and plays whatever input comes back.

use super::Session;
use super::state::{Action, Input};
use crate::engine::control::{Control, Pointer};
use crate::engine::cue::Cue;
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::Painter;
use crate::engine::panel::Panel;
use crate::engine::results::Assist;
use crate::engine::{
    Assists, Frame, Game, GameDefinition, Interactive, Pace, Redraw, Refusal, Reply, Screen, Seat, json,
};

impl<T: GameDefinition> Session<T> {
    fn control_screen(&mut self, index: usize, control: Control<Action<T>>) {
        let state = &mut self.recorder.state;
        let mut next = self.screens.with(state, index, |screen, scene| screen.control(scene, control));
        while let Some(input) = next {
            self.play_from(index, vec![(self.recorder.state.people[index].seat, input)]);
            next = self.screens.list[index].follow_up();
        }
    }

    /// Plays what came from a screen, and tells that screen if it is refused.
    fn play_from(&mut self, index: usize, inputs: Vec<(Seat, Input<T>)>) {
        if let Err(refusal) = self.play(inputs) {
            self.screens
                .with(&mut self.recorder.state, index, |screen, scene| screen.refused(scene, &refusal));
        }
    }

    /// Passes a page part's request to the first screen.
    pub(super) fn ask(&mut self, request: &str) -> Result<Reply<Input<T>>, Refusal> {
        let request = json::read(request)?;
        self.screens.with(&mut self.recorder.state, 0, |screen, scene| screen.request(scene, request))
    }
}

impl<T: GameDefinition> Interactive for Session<T> {
    fn set_frame(&mut self, frame: Frame) -> Result<(), Refusal> {
        frame.validate()?;
        self.screens.set_frame(frame);
        Ok(())
    }

    /// A control for a screen that there is not goes to the last one. A pointer goes to every screen,
    /// measured from that screen's own corner.
    fn control(&mut self, screen: usize, control: &Control) {
        let count = self.recorder.state.people.len();
        let Some(control) = control.typed() else { return };
        let Control::Pointer(pointer) = control else {
            return self.control_screen(screen.min(count - 1), control);
        };
        for index in 0..count {
            let at = pointer.at() - self.screens.origin(index);
            self.control_screen(index, Control::Pointer(Pointer { x: at.x, y: at.y, ..pointer }));
        }
    }

    fn request(&mut self, request: &str) -> Result<String, Refusal> {
        let reply = self.ask(request)?;
        if let Some(input) = reply.input {
            self.play(vec![(self.first().seat, input)])?;
        }
        Ok(reply.answer)
    }

    fn speed(&self) -> f64 {
        self.slowing * self.screens.list[0].speed(&self.first().view)
    }

    fn tick(&mut self) {
        let is_real_time = T::Game::PACE == Pace::Ticks;
        if is_real_time && self.slowing < 1.0 {
            self.mark(Assist::Slowed);
        }
        let seated = self.screens.list.iter_mut().zip(&self.recorder.state.people);
        let inputs: Vec<_> =
            seated.filter_map(|(screen, person)| Some((person.seat, screen.tick(&person.view)?))).collect();
        if is_real_time || !inputs.is_empty() {
            self.play_from(0, inputs);
        }
    }

    fn render(&mut self, to: &mut dyn Painter) -> Redraw {
        self.screens.render(&mut self.recorder.state, to)
    }

    fn panel(&mut self) -> Panel {
        self.screens.with(&mut self.recorder.state, 0, |screen, scene| screen.panel(scene))
    }

    fn music(&self) -> Option<&'static Composition> {
        T::Screen::MUSIC
    }

    fn mood(&self) -> Mood {
        let seated = self.screens.list.iter().zip(&self.recorder.state.people);
        seated.map(|(screen, person)| screen.mood(&person.view)).max().unwrap_or_default()
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.screens.cues)
    }
}
