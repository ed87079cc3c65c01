//! Follows the total height of some elements.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ResizeObserver};

use super::dom;

/// Tells it in pixels, at first and at each change, until it is dropped.
pub struct HeightWatch {
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
}

impl HeightWatch {
    pub fn new(selector: &str, tell: Box<dyn Fn(i32)>) -> Option<Self> {
        let elements = dom::find_all(selector);
        let watched = elements.clone();
        let on_resize = Closure::<dyn Fn()>::new(move || {
            tell(watched.iter().map(HtmlElement::offset_height).sum())
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        elements.iter().for_each(|element| observer.observe(element));
        Some(Self { observer, _on_resize: on_resize })
    }
}

impl Drop for HeightWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
