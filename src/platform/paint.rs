//! Work that can wait until the browser has shown the player an answer.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;

use super::dom;

type Job = Box<dyn FnOnce()>;

thread_local! {
    static WAITING: RefCell<Vec<Job>> = const { RefCell::new(Vec::new()) };
}

/// Stops jobs from waiting past the next press, or for a paint that will never come.
///
/// Call it before anything else listens, so that a press finds the page up to date.
pub fn keep_up() {
    for name in ["keydown", "pointerdown", "visibilitychange", "pagehide"] {
        dom::listen(name, |_| catch_up()).forget();
    }
}

/// Runs a job just before the next paint.
pub fn before(job: Job) {
    let _ = window().request_animation_frame(Closure::once_into_js(job).unchecked_ref());
}

/// Runs a job just after the next paint, at the latest. Jobs keep their order.
pub fn after(job: Job) {
    let first = WAITING.with_borrow_mut(|waiting| {
        waiting.push(job);
        waiting.len() == 1
    });
    let soon = || drop(Timeout::new(0, catch_up).forget());
    if document().hidden() {
        soon()
    } else if first {
        before(Box::new(soon))
    }
}

fn catch_up() {
    for job in WAITING.take() {
        job();
    }
}
