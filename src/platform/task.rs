//! Long work in short slices, so that the page answers the player meanwhile.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;
use web_sys::MessageChannel;

use super::clock;

/// Half a frame at 60 Hz. A component test reads its answer at once, however slow the machine is.
const SLICE_MS: f64 = if cfg!(test) { f64::INFINITY } else { 8.0 };

/// Does a little more work at each call, and says whether it is finished.
pub type Work = Box<dyn FnMut() -> bool>;

/// Dropping it stops the work and frees its memory.
pub struct Task {
    _remainder: Rc<RefCell<Remainder>>,
}

struct Remainder {
    work: Option<Work>,
    next_slice: Option<MessageChannel>,
    on_late_finish: Box<dyn Fn()>,
}

impl Task {
    /// Runs the first slice at once, which is all that most work needs.
    pub fn begin(work: Work, on_late_finish: Box<dyn Fn()>) -> Self {
        let remainder =
            Rc::new(RefCell::new(Remainder { work: Some(work), next_slice: None, on_late_finish }));
        run_slice(&remainder);
        Self { _remainder: remainder }
    }
}

fn run_slice(shared: &Rc<RefCell<Remainder>>) -> bool {
    let mut remainder = shared.borrow_mut();
    let Some(mut work) = remainder.work.take() else { return true };
    let began = clock::elapsed();
    while !work() {
        if clock::elapsed() - began >= SLICE_MS {
            let later = Rc::downgrade(shared);
            remainder.work = Some(work);
            remainder.next_slice = soon(move || resume(&later));
            return false;
        }
    }
    true
}

/// A message comes as soon as the page has had its turn. Each timer in a chain would wait 4 ms.
fn soon(then: impl FnOnce() + 'static) -> Option<MessageChannel> {
    let channel = MessageChannel::new().ok()?;
    channel.port1().set_onmessage(Some(Closure::once_into_js(then).unchecked_ref()));
    channel.port2().post_message(&JsValue::NULL).ok().and(Some(channel))
}

fn resume(task: &Weak<RefCell<Remainder>>) {
    if let Some(shared) = task.upgrade().filter(run_slice) {
        (shared.borrow().on_late_finish)();
    }
}
