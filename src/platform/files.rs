//! Opening and saving files.

use gloo::file::futures::read_as_bytes;
use gloo::file::{Blob, File, FileReadError, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{JsString, RegExp};
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

/// Reads one byte past the limit at most, which is enough for a reader to refuse the file.
pub async fn read(file: &File, limit: usize) -> Result<Vec<u8>, FileReadError> {
    read_as_bytes(&Blob::slice(file, 0, limit as u64 + 1)).await
}

/// Hands content to the browser as a download named after `title`, and gives the file's name.
pub fn download(title: &str, extension: &str, content: Blob) -> Option<String> {
    let (name, url) = (format!("{}.{extension}", stem(title)), ObjectUrl::from(content));
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(&name);
    link.click();
    // Some browsers read the blob only once the player has chosen a folder.
    Timeout::new(60_000, move || drop(url)).forget();
    Some(name)
}

/// Letters and digits only, so that a title can name neither a folder nor another kind of file.
fn stem(title: &str) -> String {
    let others = RegExp::new(r"[^\p{L}\p{M}\p{N}]+", "gu");
    let dashed = JsString::from(title).to_lower_case().replace_by_pattern(&others, "-");
    let stem: String = String::from(dashed).trim_matches('-').chars().take(50).collect();
    if stem.is_empty() { "level".to_owned() } else { stem }
}
