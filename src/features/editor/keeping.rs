//! Owns the store of one draft, and ties it to the save and the status line.

use std::rc::Rc;

use yew::prelude::*;

use super::ids;
use crate::features::shell::{Request, use_save, use_shell};
use crate::store::editor::{Edit, Editor, EditorEffect, starter};
use crate::text::{editor as text, sentences};
use crate::ui::use_effectful_reducer;

/// The store, and the callback that edits it. A change is saved as it is made.
#[hook]
pub fn use_editor(id: AttrValue) -> (Rc<Editor>, Callback<Edit>) {
    let (shell, save) = (use_shell(), use_save());
    let open = || {
        shell.ask(Request::OpenDraft(id.to_string()));
        match save.draft(&id) {
            Some(saved) => Editor::new(saved.level).with_pin(saved.pinned),
            None => Editor::new(starter()),
        }
    };
    let (editor, edit) = use_effectful_reducer(open, Editor::reduce, {
        let (shell, id) = (shell.clone(), id.clone());
        move |editor: &Rc<Editor>, effect| match effect {
            EditorEffect::Save => {
                let (level, pinned) = (editor.draft.clone(), editor.pinned());
                shell.ask(Request::KeepDraft { id: id.to_string(), level, pinned });
            }
            EditorEffect::Say(replies) => {
                shell.say(sentences(replies.iter().map(|reply| Some(text::reply(reply)))));
            }
        }
    });

    // Another tab, the shelf or an erasure may change the saved draft.
    use_effect_with(save.clone(), {
        let (shell, id, edit) = (shell.clone(), id.clone(), edit.clone());
        move |save| {
            if save.has_draft_moved_on(&id) {
                shell.ask(Request::OpenDraft(id.to_string()));
                let saved = save.draft(&id);
                let pinned = saved.as_ref().and_then(|saved| saved.pinned);
                edit.emit(Edit::Follow(saved.map(|saved| Box::new(saved.level))));
                edit.emit(Edit::FollowPin(pinned));
            }
        }
    });
    use_effect_with(ids::is_known(&save, &id), move |&is_known| {
        if is_known {
            shell.ask(Request::KeepPlace(ids::address(&id)));
        }
    });
    (editor, edit)
}
