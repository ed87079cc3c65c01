//! Makes one press do one thing, on every control of the page.

use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, MouseEvent};

use super::dom;

const CONTROL: &str = "button, a";

/// The class of a region in which a double click on a button counts as one press.
pub const SINGLE: &str = "single-presses";

pub fn guard() {
    ignore_repeated_clicks();
    ignore_held_keys();
    ignore_second_clicks_on_other_controls();
}

fn ignore_repeated_clicks() {
    dom::listen("click", |event| {
        let is_repeat = event.dyn_ref().is_some_and(|click: &MouseEvent| click.detail() > 1);
        if is_repeat && dom::around(event, &format!(".{SINGLE} button")).is_some() {
            dom::swallow(event);
        }
    })
    .forget();
}

fn ignore_held_keys() {
    dom::listen("keydown", |event| {
        let is_held = |key: &KeyboardEvent| key.repeat() && key.key() == "Enter";
        if event.dyn_ref().is_some_and(is_held) && dom::around(event, CONTROL).is_some() {
            dom::swallow(event);
        }
    })
    .forget();
}

/// A double click's first half may replace or relabel the control that its second half lands on.
fn ignore_second_clicks_on_other_controls() {
    let mut meant = None;
    dom::listen("click", move |event| {
        let pressed = dom::around(event, CONTROL).map(|control| (control.text_content(), control));
        let is_second = event.dyn_ref().is_some_and(|click: &MouseEvent| click.detail() == 2);
        if is_second && meant.is_some() && pressed != meant {
            dom::swallow(event);
        } else {
            meant = pressed;
        }
    })
    .forget();
}
