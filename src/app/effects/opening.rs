//! Opens a file, which may be a level or a save.

use gloo::file::File;
use wasm_bindgen::JsCast;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Dispatcher, drafts, not_loaded};
use crate::features::shell::SaveHandle;
use crate::game_core::level::Draft;
use crate::platform::files;
use crate::save;
use crate::store::shell::{Alert, ShellIntent};
use crate::ui::{apart, use_listener};

/// Takes a file that is dropped anywhere. Left to the browser, it would replace the game.
#[hook]
pub fn use_dropped_files(open: Callback<File>) {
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
                open.emit(file.into());
            }
        }),
    );
}

apart!(OPENING in saves -> (), |(file, save, shell): (File, SaveHandle, Dispatcher)| {
    spawn_local(read(file, save, shell))
});

pub async fn open(file: File, save: SaveHandle, shell: Dispatcher) {
    match OPENING.fetch().await {
        Some(open) => open((file, save, shell)),
        None => shell.dispatch(not_loaded(&save)),
    }
}

/// A level with faults still opens, since the editor is the place to mend them.
async fn read(file: File, save: SaveHandle, shell: Dispatcher) {
    let name = file.name();
    let alert = match files::read(&file, save::MAX_BYTES).await {
        Err(_) => Alert::NotALevel { name, error: None },
        Ok(bytes) if save::is_export(&bytes) => Alert::SaveOffered { name, bytes: bytes.into() },
        Ok(bytes) => match Draft::read(&bytes) {
            Ok(level) => return drafts::begin(&save, level),
            Err(error) => Alert::NotALevel { name, error: Some(error) },
        },
    };
    shell.dispatch(ShellIntent::Alert(Some(alert)));
}
