//! The system's share sheet, which most phones have and many desktops lack.

use gloo::utils::window;
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ShareData};

use super::dom;

pub fn exists() -> bool {
    dom::has(&window().navigator(), "share")
}

pub fn takes(file: &File) -> bool {
    let navigator = window().navigator();
    dom::has(&navigator, "canShare") && navigator.can_share_with_data(&data("", Some(file)))
}

/// Whether the sheet opened. To close it without sending is the player's choice, and no failure.
pub async fn offer(text: &str, file: Option<&File>) -> bool {
    let outcome = JsFuture::from(window().navigator().share_with_data(&data(text, file))).await;
    outcome.err().is_none_or(|error| {
        error.dyn_ref::<js_sys::Error>().is_some_and(|error| error.name() == "AbortError")
    })
}

fn data(text: &str, file: Option<&File>) -> ShareData {
    let data = ShareData::new();
    data.set_text(text);
    if let Some(file) = file {
        data.set_files(&Array::of1(file));
    }
    data
}
