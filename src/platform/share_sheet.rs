//! The system's share sheet, which most phones have and many desktops lack.

use gloo::utils::window;
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ShareData};

use super::dom;

pub enum Outcome {
    Sent,
    /// The player closed the sheet.
    Cancelled,
    /// The sheet of an earlier press is still open.
    Busy,
    Refused,
}

pub fn exists() -> bool {
    dom::has(&window().navigator(), "share")
}

pub fn words(text: &str) -> ShareData {
    let data = ShareData::new();
    data.set_text(text);
    data
}

/// Nothing, if the sheet does not take it. It goes alone, since some apps keep only the text.
pub fn file(file: &File) -> Option<ShareData> {
    let (data, navigator) = (ShareData::new(), window().navigator());
    data.set_files(&Array::of1(file));
    (dom::has(&navigator, "canShare") && navigator.can_share_with_data(&data)).then_some(data)
}

pub async fn offer(data: &ShareData) -> Outcome {
    match JsFuture::from(window().navigator().share_with_data(data)).await {
        Ok(_) => Outcome::Sent,
        Err(error) => match error.dyn_ref().map(js_sys::Error::name) {
            Some(name) if name == "AbortError" => Outcome::Cancelled,
            Some(name) if name == "InvalidStateError" => Outcome::Busy,
            _ => Outcome::Refused,
        },
    }
}
