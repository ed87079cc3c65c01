//! Copying text.

use gloo::utils::window;
use wasm_bindgen_futures::JsFuture;

use super::dom;

/// Whether the browser took it. There is no clipboard on plain HTTP, and it can be refused.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    dom::has(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}
