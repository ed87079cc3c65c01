//! The languages that the page has. `static/boot.js` lists and fetches them.

use js_sys::Promise;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    pub type Language;
    #[wasm_bindgen(method, getter)]
    pub fn tag(this: &Language) -> String;
    /// Its own name for itself.
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Language) -> String;

    type Languages;
    #[wasm_bindgen(thread_local_v2, js_name = languages)]
    static LANGUAGES: Languages;
    #[wasm_bindgen(method, getter)]
    fn all(this: &Languages) -> Vec<Language>;
    #[wasm_bindgen(method, getter)]
    fn browsers(this: &Languages) -> String;
    #[wasm_bindgen(method)]
    fn fetch(this: &Languages, tag: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn show(this: &Languages, tag: &str);
}

pub fn all() -> Vec<Language> {
    LANGUAGES.with(Languages::all)
}

pub fn name(tag: &str) -> String {
    all().iter().find(|language| language.tag() == tag).map(Language::name).unwrap_or_default()
}

/// The chosen tag if the page has it, and otherwise the browser's own.
pub fn or_browsers(chosen: String) -> String {
    let is_known = all().iter().any(|language| language.tag() == chosen);
    if is_known { chosen } else { LANGUAGES.with(Languages::browsers) }
}

/// It is fetched once, and afresh after a failure.
pub async fn catalogue(tag: &str) -> Option<String> {
    JsFuture::from(LANGUAGES.with(|languages| languages.fetch(tag))).await.ok()?.as_string()
}

/// Sets the page's `lang`, and the words of its curtain.
pub fn show(tag: &str) {
    LANGUAGES.with(|languages| languages.show(tag));
}
