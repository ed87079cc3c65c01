//! Which key presses are shortcuts.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{dom, storage};

pub const UNDO: char = 'z';
pub const REDO: char = 'y';

/// Offers each shortcut's letter to `handle`, which says whether it had a use for it.
pub fn listen(handle: Box<dyn Fn(char) -> bool>) -> EventListener {
    dom::listen("keydown", move |event| {
        // Autofill sends a `keydown` that is no keyboard event.
        let letter = event.dyn_ref().and_then(shortcut);
        if letter.is_some_and(|letter| storage::save().settings().shortcuts && handle(letter)) {
            event.prevent_default();
        }
    })
}

/// By the letter that the key types, not by its place, which differs between keyboards.
fn shortcut(event: &KeyboardEvent) -> Option<char> {
    if event.alt_key() || dom::around(event, "input[type=text], textarea, select").is_some() {
        return None;
    }
    let letter = match event.key().parse::<char>().ok()?.to_ascii_lowercase() {
        UNDO if event.shift_key() => REDO,
        letter => letter,
    };
    // Any other letter with Ctrl is the browser's, and a held key must not run away with the ticks.
    let plain = !(event.ctrl_key() || event.meta_key() || event.repeat());
    let is_browser_history = event.meta_key() && event.key() == "y";
    (plain || (matches!(letter, UNDO | REDO) && !is_browser_history)).then_some(letter)
}
