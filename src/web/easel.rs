//! For a module that draws something other than a running game.

use kurbo::{Affine, Rect};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::Canvas;
use super::sprites::Sprites;
use crate::engine::Frame;
use crate::engine::paint::{HighContrast, Painter};

#[derive(Default)]
pub struct Easel {
    sprites: Sprites,
}

impl Easel {
    /// `draw` is given the frame's bounds, in CSS pixels.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        frame: JsValue,
        draw: impl FnOnce(&mut dyn Painter, Rect),
    ) -> Result<(), JsError> {
        let frame: Frame = serde_wasm_bindgen::from_value(frame)?;
        frame.validate()?;
        self.sprites.begin_frame(frame.bounds().size() * frame.ratio);
        let mut canvas = Canvas::new(context, &mut self.sprites, Affine::scale(frame.ratio));
        let to: &mut dyn Painter =
            if frame.high_contrast { &mut HighContrast(&mut canvas) } else { &mut canvas };
        draw(to, frame.bounds());
        Ok(())
    }
}
