//! Opens files and remixes. Each level makes a new draft, so none can overwrite another.

use gloo::file::File;
use wasm_bindgen::JsCast;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::Dispatcher;
use crate::address::Address;
use crate::features::editor;
use crate::features::shell::{News, SaveHandle};
use crate::game_core::level::Draft;
use crate::platform::{clock, files, location};
use crate::save::{self, Save, SavedDraft};
use crate::store::shell::{Alert, ShellIntent};
use crate::text::saving as text;
use crate::ui::use_listener;

#[hook]
pub fn use_opening(save: SaveHandle, shell: Dispatcher) -> Callback<News> {
    use_callback((), move |news, ()| match news {
        News::Remixed { level, .. } => open_draft(&save, level),
        News::Opened(file) => spawn_local(open_file(file, save.clone(), shell.clone())),
        _ => {}
    })
}

/// Takes a file that is dropped anywhere. Left to the browser, it would replace the game.
#[hook]
pub fn use_dropped_files(tell: Callback<News>) {
    let files = |event: &Event| {
        let transfer = event.unchecked_ref::<DragEvent>().data_transfer()?;
        transfer.types().includes(&"Files".into(), 0).then(|| event.prevent_default())?;
        transfer.files()
    };
    use_listener("dragover", Callback::from(move |event| drop(files(&event))));
    use_listener(
        "drop",
        Callback::from(move |event| {
            if let Some(file) = files(&event).and_then(|files| files.get(0)) {
                tell.emit(News::Opened(file.into()));
            }
        }),
    );
}

/// A level with faults still opens, since the editor is the place to mend them.
async fn open_file(file: File, save: SaveHandle, shell: Dispatcher) {
    let name = file.name();
    let alert = match files::read(&file, save::MAX_BYTES).await {
        Err(_) => Alert::Report(text::not_a_level(&name, text::UNREADABLE)),
        Ok(bytes) if save::is_export(&bytes) => Alert::SaveOffered { name, bytes: bytes.into() },
        Ok(bytes) => match Draft::read(&bytes) {
            Ok(level) => return open_draft(&save, level),
            Err(error) => Alert::Report(text::not_a_level(&name, &error.to_string())),
        },
    };
    shell.dispatch(ShellIntent::Alert(Some(alert)));
}

fn open_draft(save: &Save, level: Draft) {
    let id = editor::new_draft_id();
    save.keep_draft(&id, SavedDraft { edited: clock::timestamp(), level });
    location::go(&Address::Draft { id, testing: false });
}
