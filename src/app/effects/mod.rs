//! Sends each request to its handler. Nothing outside `app/` writes the save.

mod drafts;
mod eviction;
mod opening;
mod playing;
mod settings;
mod sound;

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::features::shell::{Request, SaveHandle};
use crate::store::shell::ShellState;

type Dispatcher = UseReducerDispatcher<ShellState>;

/// The callback that takes every request. It never changes.
#[hook]
pub fn use_effects(save: &SaveHandle, shell: Dispatcher) -> Callback<Request> {
    let (save, eviction) = (save.clone(), eviction::Guard::default());
    let ask = use_callback((), move |request, ()| match request {
        Request::Follow { effect, slot, game } => {
            playing::follow(effect, slot, &game, &save, &shell)
        }
        Request::Won { slot, par } => save.note_par(&slot, par),

        Request::KeepPlace(address) => {
            save.keep_place(address.to_string());
            eviction.visit(&address, &save, &shell);
        }
        Request::ChangeSetting(change) => settings::change(&save, change),
        Request::DismissNotice(notice) => save.dismiss(notice),

        Request::OpenDraft(id) => save.open_draft(&id),
        Request::KeepDraft { id, level } => drafts::keep(&save, &id, level),
        Request::DeleteDraft(id) => save.delete_draft(&id),
        Request::RestoreDraft { id, saved } => drafts::restore(&save, &id, saved),
        Request::OpenShelf => save.open_shelf(),
        Request::Remix { slot, level } => drafts::remix(&save, slot, level),
        Request::OpenFile(file) => spawn_local(opening::open(file, save.clone(), shell.clone())),

        Request::Import { bytes, then } => then.emit(save.import(&bytes)),
        Request::Erase { then } => then.emit(save.erase()),
    });
    opening::use_dropped_files(ask.reform(Request::OpenFile));
    ask
}
