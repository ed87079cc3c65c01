//! Where the records go.

use std::cell::RefCell;
use std::collections::HashMap;

/// Text under keys, such as the browser's local storage. Other sites' keys may be among them.
pub trait Backend {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Whether there was room. If not, the key keeps the text that it had.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
}

/// Stands in where the browser denies storage.
#[derive(Default)]
pub(super) struct Memory(RefCell<HashMap<String, String>>);

impl Backend for Memory {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.borrow_mut().insert(key.to_owned(), text.to_owned());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}
