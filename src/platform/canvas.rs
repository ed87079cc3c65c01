//! What drawing on a canvas needs from the page, and the file that it makes.

use gloo::file::{Blob, File};
use gloo::utils::{document_element, window};
use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

pub fn pen(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok()?.map(JsCast::unchecked_into)
}

/// The value of a token such as `--paper`, which a canvas cannot look up by itself.
pub fn token(name: &str) -> String {
    let style = window().get_computed_style(&document_element()).ok().flatten();
    style.and_then(|style| style.get_property_value(name).ok()).unwrap_or_default()
}

pub async fn image(path: &str) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(path);
    JsFuture::from(image.decode()).await.ok().map(|_| image)
}

pub async fn png(canvas: &HtmlCanvasElement, name: &str) -> Option<File> {
    let encoded = Promise::new(&mut |resolve, reject| {
        if canvas.to_blob(&resolve).is_err() {
            let _ = reject.call0(&reject);
        }
    });
    let blob: web_sys::Blob = JsFuture::from(encoded).await.ok()?.dyn_into().ok()?;
    Some(File::new_with_options(name, Blob::from(blob), Some("image/png"), None))
}
