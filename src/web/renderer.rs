//! Sets up a canvas for one picture, and keeps the sprites from one to the next.

use wasm_bindgen::prelude::*;
pub use web_sys::CanvasRenderingContext2d as Context;

use super::canvas::Canvas;
use super::sprites::Sprites;
use super::values::read_js;
use crate::engine::paint::Painter;
use crate::engine::{Frame, Refusal};

#[derive(Default)]
pub struct Renderer {
    sprites: Sprites,
}

impl Renderer {
    /// A frame that gives no size takes the canvas's.
    pub fn prepare<'a>(
        &'a mut self,
        context: &'a Context,
        frame: &JsValue,
    ) -> Result<(Frame, impl Painter + 'a), Refusal> {
        let canvas = context.is_object().then(|| context.canvas()).flatten();
        let canvas = canvas.ok_or_else(|| Refusal::new("render needs a canvas's 2D context"))?;
        let sized = frame.is_object() && js_sys::Reflect::has(frame, &"width".into()).unwrap_or(false);
        let mut frame: Frame = read_js::<Option<Frame>>(frame, "frame")?.unwrap_or_default();
        if !sized {
            frame.width = f64::from(canvas.width()) / frame.ratio;
            frame.height = f64::from(canvas.height()) / frame.ratio;
        }
        frame.validate()?;
        self.sprites.begin_frame(&frame);
        let painter = Canvas::new(context, &mut self.sprites, kurbo::Affine::scale(frame.ratio));
        Ok((frame, painter))
    }
}
