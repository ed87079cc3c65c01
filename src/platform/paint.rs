//! Work that can wait until the browser has shown the player an answer.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;

use super::dom;

type Job = Box<dyn FnOnce()>;

thread_local! {
    static WAITING: RefCell<Vec<Job>> = {
        // A page that is hidden or closed may never paint again.
        for name in ["visibilitychange", "pagehide"] {
            dom::listen(name, |_| catch_up()).forget();
        }
        RefCell::default()
    };
}

/// Runs a job just before the next paint.
pub fn before(job: Job) {
    let _ = window().request_animation_frame(Closure::once_into_js(job).unchecked_ref());
}

/// Runs a job just after the next paint, or sooner if there will be none. Jobs keep their order.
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

/// Runs the waiting jobs now.
pub fn catch_up() {
    for job in WAITING.take() {
        job();
    }
}
