use super::control::Control;
use super::cue::Cue;
use super::music::{Composition, Mood};
use super::paint::Painter;
use super::panel::Panel;
use super::{Frame, Redraw, Refusal};

/// Anything that the page can put on show: a live game, a replay, a room's client or an editor.
pub trait Interactive {
    /// Sets the frame that `control`, `render` and `panel` work with.
    fn set_frame(&mut self, frame: Frame) -> Result<(), Refusal>;
    /// `screen` tells apart people who play at once on one canvas.
    fn control(&mut self, screen: usize, control: &Control);
    /// Answers a page part, in JSON. A refusal changes nothing.
    fn request(&mut self, request: &str) -> Result<String, Refusal>;

    /// Ticks wanted for each 1/60 s.
    fn speed(&self) -> f64 {
        0.0
    }

    fn tick(&mut self) {}
    fn render(&mut self, to: &mut dyn Painter) -> Redraw;
    fn panel(&mut self) -> Panel;
    fn music(&self) -> Option<&'static Composition>;
    /// How the play stands, for the music to follow.
    fn mood(&self) -> Mood;
    /// The sounds due since the last call.
    fn take_cues(&mut self) -> Vec<Cue>;
}
