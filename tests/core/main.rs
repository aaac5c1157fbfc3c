//! Tests of the core. They all run natively, and scripts/test says which also run in the browser.

mod canvas;
mod contract;
mod engine;
mod garden;
mod group;
mod hostile;
mod lettering;
mod links;
mod music;
mod picoteras;
#[cfg(not(target_arch = "wasm32"))]
mod pictures;
mod promises;
mod prompts;
mod rooms;
#[cfg(not(target_arch = "wasm32"))]
mod sprites;
mod stickster;
mod sturdiness;
mod support;
mod swamp;
mod today;

#[cfg(not(target_arch = "wasm32"))]
use core::prelude::v1::test;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
