//! The ways into the editor. Each makes a new draft, so none can overwrite another.

use uuid::Uuid;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::address::Address;
use crate::components::chrome::Shell;
use crate::game_core::level::Draft;
use crate::game_core::{Level, words};
use crate::platform::storage::save;
use crate::platform::{clock, files, location};
use crate::save::SavedDraft;

pub fn new_draft_id() -> String {
    format!("{:012x}", Uuid::new_v4().as_u64_pair().0 >> 16)
}

pub(super) fn keep(id: &str, level: Draft) {
    save().keep_draft(id, SavedDraft { edited: clock::timestamp(), level });
}

pub fn open_draft(level: Draft) {
    let id = new_draft_id();
    keep(&id, level);
    location::go(&Address::Draft { id, testing: false });
}

/// A level with faults still opens, since the editor is the place to mend them.
pub fn open_file(file: File, shell: Shell) {
    spawn_local(async move {
        let bytes = files::read(&file, Level::MAX_BYTES).await;
        match bytes.and_then(|bytes| Draft::read(&bytes).map_err(|error| error.to_string())) {
            Ok(draft) => open_draft(draft),
            Err(cause) => shell.refuse(Some(format!(
                "{} cannot be opened as a level. {cause}",
                words::quoted(&file.name())
            ))),
        }
    });
}
