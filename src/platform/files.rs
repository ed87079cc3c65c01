//! Opening, fetching and saving files.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, JsString, Promise, RegExp, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlAnchorElement, Response, Url};

/// Reads one byte past the limit at most, which is enough for a reader to refuse the file.
pub async fn read(file: &File, limit: usize) -> Result<Vec<u8>, String> {
    let unreadable = || "The browser could not read it.".to_owned();
    let start = file.slice_with_i32_and_i32(0, limit as i32 + 1).map_err(|_| unreadable())?;
    bytes_of(start.array_buffer()).await.ok_or_else(unreadable)
}

/// One of the site's own files, if it can be had.
pub async fn fetch(path: &str) -> Option<Vec<u8>> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(path)).await.ok()?.unchecked_into();
    bytes_of(response.array_buffer().ok().filter(|_| response.ok())?).await
}

async fn bytes_of(buffer: Promise) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(buffer).await.ok()?).to_vec())
}

/// Hands JSON to the browser as a download named after `title`, and says how that went.
pub fn save(title: &str, json: &str) -> String {
    let name = file_name(title);
    match download(&name, json) {
        Ok(()) => format!("{name} is in your downloads."),
        Err(_) => "The browser refused the download.".to_owned(),
    }
}

fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let url =
        Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Some browsers read the blob only once the player has chosen a folder.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

/// Letters and digits only, so that a title can name neither a folder nor another kind of file.
fn file_name(title: &str) -> String {
    let dashed = JsString::from(title)
        .to_lower_case()
        .replace_by_pattern(&RegExp::new(r"[^\p{L}\p{M}\p{N}]+", "gu"), "-");
    let stem: String = String::from(dashed).trim_matches('-').chars().take(50).collect();
    format!("{}.json", if stem.is_empty() { "level" } else { &stem })
}
