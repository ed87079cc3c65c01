//! Owns the store of one draft, and ties it to the save and the status line.

use std::rc::Rc;

use yew::prelude::*;

use super::ids;
use crate::features::shell::{News, use_save, use_shell};
use crate::save::Save;
use crate::store::editor::{Edit, Editor, starter};
use crate::text::{editor as text, sentences};

impl Reducible for Editor {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let mut editor = Rc::unwrap_or_clone(self);
        Editor::reduce(&mut editor, edit);
        Rc::new(editor)
    }
}

#[hook]
pub fn use_editor(id: AttrValue) -> UseReducerHandle<Editor> {
    let (shell, save) = (use_shell(), use_save());
    let editor = use_reducer(|| Editor::new(save.draft(&id).map_or_else(starter, |it| it.level)));

    use_effect_with(editor.changes, {
        let (shell, id, editor) = (shell.clone(), id.clone(), editor.clone());
        move |&changes| {
            if changes > 0 {
                shell.tell(News::Edited { id: id.to_string(), level: editor.draft.clone() });
            }
        }
    });
    use_effect_with(editor.revision, {
        let (shell, replies) = (shell.clone(), editor.replies.clone());
        move |_| shell.say(sentences(replies.iter().map(|reply| Some(text::reply(reply)))))
    });
    // Another tab, an import or an erasure may change the saved draft.
    use_effect_with(save.outside_changes(), {
        let (save, id, editor) = (save.clone(), id.clone(), editor.clone());
        move |_| {
            let saved = follow(&save, &id);
            if saved != Edit::Follow(Some(editor.draft.clone().into())) {
                editor.dispatch(saved);
            }
        }
    });
    use_effect_with(editor.changes > 0, move |_| {
        if ids::is_known(&save, &id) {
            shell.tell(News::Visited(ids::address(&id)));
        }
    });
    editor
}

/// The edit that shows a draft as it is saved. Later edits then replace that version.
pub fn follow(save: &Save, id: &str) -> Edit {
    save.open_draft(id);
    Edit::Follow(save.draft(id).map(|saved| saved.level.into()))
}
