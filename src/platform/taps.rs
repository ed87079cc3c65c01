//! Presses a button as the finger leaves it, a frame or two before the browser would.
//!
//! Any touch that is less than plainly a tap is left to the browser.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, PointerEvent};

use super::dom;
use crate::store::gesture::{Gesture, Input};

/// Well short of a long press.
const BRIEF_MS: f64 = 300.0;
/// A touch this soon after the page scrolled may only be meant to stop it.
const COASTING_MS: f64 = 100.0;

#[derive(Default)]
struct Touch {
    gesture: Gesture,
    button: Option<HtmlElement>,
    began: f64,
    scrolled: f64,
}

/// Hastens taps on the buttons that a selector matches, until the listeners are dropped.
pub fn hasten(buttons: &'static str) -> [EventListener; 5] {
    let touch = Rc::new(RefCell::new(Touch::default()));
    ["pointerdown", "pointermove", "pointercancel", "scroll", "touchend"].map(|name| {
        let touch = touch.clone();
        dom::listen(name, move |event| {
            let tapped = touch.borrow_mut().hear(name, event, buttons);
            if let Some(button) = tapped {
                // This stops the browser's own click.
                event.prevent_default();
                button.click();
            }
        })
    })
}

impl Touch {
    /// The button, if this event ends a tap on it.
    fn hear(&mut self, name: &str, event: &Event, buttons: &str) -> Option<HtmlElement> {
        let pointing = event.unchecked_ref::<PointerEvent>();
        match name {
            "scroll" => self.scrolled = event.time_stamp(),
            "pointerdown" if pointing.is_primary() && pointing.pointer_type() == "touch" => {
                let (pointer, origin) = dom::pointer(pointing);
                self.gesture = Gesture::Pressed { pointer, origin, held: false };
                (self.button, self.began) = (dom::around(event, buttons), event.time_stamp());
            }
            "pointermove" if self.button.is_some() => {
                let (pointer, at) = dom::pointer(pointing);
                self.gesture = self.gesture.next(Input::Move { pointer, at }).0;
            }
            "touchend" => return self.button.take().filter(|_| self.is_tap(event)),
            _ => self.button = None,
        }
        None
    }

    fn is_tap(&self, end: &Event) -> bool {
        matches!(self.gesture, Gesture::Pressed { .. })
            && end.cancelable()
            && end.time_stamp() - self.began < BRIEF_MS
            && self.began - self.scrolled > COASTING_MS
            // Only the browser's click takes the focus from a field, or puts its ring away.
            && dom::find(":focus-visible").is_none()
    }
}
