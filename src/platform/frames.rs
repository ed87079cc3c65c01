//! Work that can wait until a change has been drawn.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::prelude::*;

/// About a frame, which the browser needs to put the last one on the screen.
const DRAWING_MS: u32 = 20;

pub fn after_next(work: impl FnOnce() + 'static) {
    let at_frame = Closure::once_into_js(move || drop(Timeout::new(DRAWING_MS, work).forget()));
    let _ = window().request_animation_frame(at_frame.unchecked_ref());
}
