//! The save, kept in the browser's local storage.

use std::rc::Rc;

use gloo::utils::window;
use web_sys::Storage;

use super::dom;
use crate::save::{Backend, Save};

thread_local! {
    static SAVE: Rc<Save> = open();
}

pub fn save() -> Rc<Save> {
    SAVE.with(Rc::clone)
}

fn open() -> Rc<Save> {
    // Where storage is denied, either of these throws. Writing is no probe: it may only be full.
    let storage =
        window().local_storage().ok().flatten().filter(|storage| storage.get_item("").is_ok());
    dom::listen("storage", |_| save().hear(None)).forget();
    Rc::new(Save::open(storage.map(|storage| Box::new(storage) as Box<dyn Backend>)))
}

impl Backend for Storage {
    fn keys(&self) -> Vec<String> {
        let own = |index| self.key(index).ok()?;
        (0..self.length().unwrap_or(0)).filter_map(own).collect()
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
