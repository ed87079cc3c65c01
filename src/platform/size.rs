//! Following an element's size.

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

/// In pixels, inside any border and scrollbar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

/// Dropping it ends the watch.
pub struct Watch {
    observer: ResizeObserver,
    _report: Closure<dyn Fn()>,
}

/// Reports the size at once, and then before each frame in which it has changed.
pub fn watch(element: &Element, report: impl Fn(Size) + 'static) -> Option<Watch> {
    let watched = element.clone();
    let measure = move || {
        report(Size {
            width: watched.client_width() as f32,
            height: watched.client_height() as f32,
        });
    };
    measure();
    let report = Closure::<dyn Fn()>::new(measure);
    let observer = ResizeObserver::new(report.as_ref().unchecked_ref()).ok()?;
    observer.observe(element);
    Some(Watch { observer, _report: report })
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
