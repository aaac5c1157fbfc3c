//! The screens of a running game, and the frame and sounds that they share.

use kurbo::{Affine, Point, Rect, Size};

use super::state::{Notes, SeatState, SessionState};
use crate::engine::cue::{self, Cue};
use crate::engine::paint::{HighContrast, Layer, Painter};
use crate::engine::{Frame, GameDefinition, Redraw, Scene, Screen};

pub struct Screens<T: GameDefinition> {
    pub list: Vec<T::Screen>,
    pub cues: Vec<Cue>,
    pub redraw: Redraw,
    /// The frame of one screen, which is a share of the canvas if there are several.
    frame: Frame,
    side_by_side: bool,
    last_time: Option<f64>,
}

impl<T: GameDefinition> Screens<T> {
    pub fn new(state: &SessionState<T>) -> Self {
        let mut screens = Self {
            list: Vec::new(),
            cues: Vec::new(),
            redraw: Redraw::Still,
            frame: Frame::default(),
            side_by_side: true,
            last_time: None,
        };
        screens.reset(state);
        screens
    }

    /// Starts every screen afresh, after a jump in time.
    pub fn reset(&mut self, state: &SessionState<T>) {
        self.list = state.people.iter().map(|seat_state| T::Screen::new(&seat_state.view)).collect();
    }

    pub fn set_frame(&mut self, mut frame: Frame) {
        self.side_by_side = frame.width >= frame.height;
        let shared_side = if self.side_by_side { &mut frame.width } else { &mut frame.height };
        *shared_side /= self.list.len() as f64;
        self.frame = frame;
    }

    /// Gives `act` a screen and its scene.
    pub fn with<R>(
        &mut self,
        state: &mut SessionState<T>,
        index: usize,
        act: impl FnOnce(&mut T::Screen, &mut Scene<T::Game, Notes<T>>) -> R,
    ) -> R {
        cue::trim(&mut self.cues);
        let SeatState { view, notes, .. } = &mut state.people[index];
        act(&mut self.list[index], &mut Scene { view, notes, frame: &self.frame, cues: &mut self.cues })
    }

    /// Shows every screen the step just taken.
    pub fn observe(&mut self, state: &mut SessionState<T>) {
        for index in 0..self.list.len() {
            let events = std::mem::take(&mut state.people[index].events);
            self.with(state, index, |screen, scene| screen.observe(scene, &events));
        }
    }

    pub fn render(&mut self, state: &mut SessionState<T>, to: &mut dyn Painter) -> Redraw {
        let elapsed = self.frame.elapsed_since(self.last_time, self.redraw);
        let to: &mut dyn Painter = if self.frame.high_contrast { &mut HighContrast(to) } else { to };
        self.last_time = self.frame.time;
        self.redraw = Redraw::Still;
        for index in 0..self.list.len() {
            let share = self.share(index);
            let redraw = self.with(state, index, |screen, scene| {
                let redraw = screen.animate(scene, elapsed);
                to.within(share, |to| screen.render(scene, to));
                redraw
            });
            self.redraw = self.redraw.max(redraw);
        }
        self.redraw
    }

    /// Where on the canvas a screen's top left corner is.
    pub fn origin(&self, index: usize) -> Point {
        let Size { width, height } = self.frame.bounds().size();
        let along = index as f64;
        if self.side_by_side { Point::new(along * width, 0.0) } else { Point::new(0.0, along * height) }
    }

    fn share(&self, index: usize) -> Layer {
        if self.list.len() == 1 {
            return Layer::default();
        }
        let origin = self.origin(index);
        Layer::clipped(Rect::from_origin_size(origin, self.frame.bounds().size()))
            .transformed(Affine::translate(origin.to_vec2()))
    }
}
