//! The browser's local storage, as the save's backend.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Storage, StorageEvent};

use super::dom;
use crate::save::Backend;

/// Nothing, where the browser denies storage. gloo's `LocalStorage` would throw there.
pub fn open() -> Option<Box<dyn Backend>> {
    let storage = window().local_storage().ok()??;
    // Writing is no probe, since the storage may only be full.
    storage.get_item("").ok()?;
    Some(Box::new(storage))
}

/// Calls back with each key that another tab changes, or with none when all are cleared.
pub fn listen(callback: impl Fn(Option<&str>) + 'static) -> EventListener {
    dom::listen("storage", move |event| {
        callback(event.unchecked_ref::<StorageEvent>().key().as_deref());
    })
}

/// Asks the browser never to clear the storage by itself, and says whether it agreed.
pub async fn persist() -> bool {
    let navigator = window().navigator();
    // On plain HTTP there is no storage manager.
    let Some(Ok(asking)) = dom::has(&navigator, "storage").then(|| navigator.storage().persist())
    else {
        return false;
    };
    JsFuture::from(asking).await.is_ok_and(|agreed| agreed.is_truthy())
}

impl Backend for Storage {
    fn keys(&self) -> Vec<String> {
        (0..self.length().unwrap_or(0)).filter_map(|index| self.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.set_item(key, text).is_ok()
    }

    fn remove(&self, key: &str) {
        let _ = self.remove_item(key);
    }
}
