//! Asks the browser to keep the save, at a visit's first win of any kind.

use std::cell::Cell;

use yew::platform::spawn_local;

use crate::features::shell::SaveHandle;
use crate::platform::storage;
use crate::save::Notes;

#[derive(Default)]
pub struct Guard {
    has_asked: Cell<bool>,
}

impl Guard {
    pub fn ask(&self, save: &SaveHandle) {
        if save.is_kept() && !self.has_asked.replace(true) {
            let save = save.clone();
            spawn_local(async move {
                let is_lasting = storage::persist().await;
                save.change(|notes: &mut Notes| notes.may_be_cleared = !is_lasting);
            });
        }
    }
}
