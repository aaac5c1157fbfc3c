//! Colours as JavaScript strings, made once instead of being formatted and copied across for each use.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::engine::paint::Color;

/// A colour's slot follows from its value, and a newcomer simply takes the slot over.
const SLOTS: usize = 509;

#[wasm_bindgen]
extern "C" {
    /// A 2D context, with setters that take a string which is already in JavaScript.
    type Styled;

    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Styled, style: &JsValue);

    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Styled, style: &JsValue);
}

thread_local! {
    static STRINGS: RefCell<[Option<(u32, JsValue)>; SLOTS]> = const { RefCell::new([const { None }; SLOTS]) };
}

fn set(context: &CanvasRenderingContext2d, color: Color, setter: fn(&Styled, &JsValue)) {
    STRINGS.with_borrow_mut(|strings| {
        let packed = color.packed();
        let slot = &mut strings[packed as usize % SLOTS];
        slot.take_if(|(held, _)| *held != packed);
        setter(context.unchecked_ref(), &slot.get_or_insert_with(|| (packed, color.to_string().into())).1);
    });
}

pub fn set_fill(context: &CanvasRenderingContext2d, color: Color) {
    set(context, color, Styled::set_fill);
}

pub fn set_stroke(context: &CanvasRenderingContext2d, color: Color) {
    set(context, color, Styled::set_stroke);
}
