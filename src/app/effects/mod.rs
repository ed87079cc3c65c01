//! Sends each request to its handler. Nothing outside `app/` writes the save.

mod drafts;
mod eviction;
mod opening;
mod playing;
mod settings;
mod sound;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::saves;
use crate::features::shell::{Request, SaveHandle};
use crate::platform::clock;
use crate::save::{LanguageChoice, Place, SavedDraft};
use crate::store::Effect;
use crate::store::shell::{Alert, ShellIntent, ShellState};

type Dispatcher = UseReducerDispatcher<ShellState>;

/// The callback that takes every request. It never changes.
#[hook]
pub fn use_effects(save: &SaveHandle, shell: Dispatcher) -> Callback<Request> {
    let (save, eviction) = (save.clone(), eviction::Guard::default());
    let ask = use_callback((), move |request, ()| match request {
        Request::Follow { effect, slot, game } => {
            playing::follow(effect, slot, &game, &save, &shell);
            if effect == Effect::Won && slot.is_some() {
                eviction.ask(&save);
            }
        }
        Request::Won { slot, par } => save.note_par(slot, par),
        Request::KeepAttempt { slot, attempt } => save.keep_attempt(slot, attempt),
        Request::DeleteAttempt { slot, attempt } => save.delete_attempt(slot, &attempt),

        Request::KeepPlace(address) => {
            save.change(|place: &mut Place| place.address = address.to_string())
        }
        Request::ChangeSetting(change) => settings::change(&save, change),
        Request::ChooseLanguage(tag) => {
            save.change(|choice: &mut LanguageChoice| choice.tag = tag);
            shell.dispatch(ShellIntent::ChooseLanguage);
        }
        Request::DismissNotice(notice) => save.dismiss(notice),

        Request::OpenDraft(id) => save.open_draft(&id),
        Request::KeepDraft { id, level, pinned } => {
            save.keep_draft(&id, SavedDraft { pinned, ..SavedDraft::of(level, clock::timestamp()) })
        }
        Request::BeginDraft(level) => drafts::begin(&save, level),
        Request::DeleteDraft(id) => save.mark_draft_deleted(&id, Some(clock::timestamp())),
        Request::RestoreDraft(id) => save.mark_draft_deleted(&id, None),
        Request::Remix { spoiled, level } => drafts::remix(&save, spoiled, level),
        Request::OpenFile(file) => spawn_local(opening::open(file, save.clone(), shell.clone())),

        Request::Import { bytes, then } => {
            let (save, shell) = (save.clone(), shell.clone());
            spawn_local(async move {
                match saves::IMPORT.fetch().await {
                    Some(import) => then.emit(import((save, bytes))),
                    None => shell.dispatch(not_loaded(&save)),
                }
            });
        }
        Request::Erase { then } => then.emit(save.erase()),
    });
    opening::use_dropped_files(ask.reform(Request::OpenFile));
    ask
}

fn not_loaded(save: &SaveHandle) -> ShellIntent {
    ShellIntent::Alert(Some(Alert::NotLoaded { is_saved: save.is_kept() }))
}
