//! The workshop as the page's view sees it.

use super::Workshop;
use crate::engine::control::Control;
use crate::engine::cue::Cue;
use crate::engine::music::{Composition, Mood};
use crate::engine::paint::{HighContrast, Painter};
use crate::engine::panel::Panel;
use crate::engine::{Frame, Interactive, Redraw, Refusal, json};
use crate::games::group::screen::music::MUSIC;

impl Interactive for Workshop {
    fn set_frame(&mut self, frame: Frame) -> Result<(), Refusal> {
        frame.validate()?;
        self.frame = frame;
        Ok(())
    }

    fn control(&mut self, _: usize, control: &Control) {
        match control.typed() {
            Some(Control::Press(press)) => self.press(press),
            Some(Control::Pointer(pointer)) => self.point(&pointer),
            Some(Control::Release(_)) | None => {}
        }
    }

    fn request(&mut self, request: &str) -> Result<String, Refusal> {
        self.answer(json::read(request)?)?;
        Ok(json::write(&()))
    }

    fn render(&mut self, to: &mut dyn Painter) -> Redraw {
        let to: &mut dyn Painter = if self.frame.high_contrast { &mut HighContrast(to) } else { to };
        if self.frame.shows("portrait") {
            self.draw_portrait(to);
        } else {
            self.draw(to);
        }
        Redraw::Still
    }

    fn panel(&mut self) -> Panel {
        self.words()
    }

    fn music(&self) -> Option<&'static Composition> {
        Some(&MUSIC)
    }

    fn mood(&self) -> Mood {
        Mood::Calm
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }
}
