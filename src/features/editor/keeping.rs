//! Owns the store of one draft, and ties it to the save and the status line.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::ids;
use crate::features::shell::{News, use_save, use_shell};
use crate::game_core::level::Draft;
use crate::save::Save;
use crate::store::editor::{Edit, Editor, starter};
use crate::text::{editor as text, sentences};

/// The store, and the callback that edits it.
///
/// A change is saved as it is made. An effect would wait for the render, and a tab that closed
/// meanwhile would lose it.
#[hook]
pub fn use_editor(id: AttrValue) -> (Rc<RefCell<Editor>>, Callback<Edit>) {
    let (shell, save, render) = (use_shell(), use_save(), use_force_update());
    let editor = use_mut_ref(|| Editor::new(save.draft(&id).map_or_else(starter, |it| it.level)));
    let edit = use_callback((shell.clone(), id.clone()), {
        let editor = editor.clone();
        move |edit, (shell, id)| {
            let (edited, reply) = {
                let mut editor = editor.borrow_mut();
                let changes = editor.changes;
                editor.reduce(edit);
                let reply = sentences(editor.replies.iter().map(|it| Some(text::reply(it))));
                ((editor.changes != changes).then(|| editor.draft.clone()), reply)
            };
            if let Some(level) = edited {
                shell.tell(News::Edited { id: id.to_string(), level });
            }
            shell.say(reply);
            render.force_update();
        }
    });

    // Another tab, an import or an erasure may change the saved draft.
    use_effect_with(save.outside_changes(), {
        let (save, id, editor, edit) = (save.clone(), id.clone(), editor.clone(), edit.clone());
        move |_| {
            let saved = follow(&save, &id);
            if saved.clone().unwrap_or_else(starter) != editor.borrow().draft {
                edit.emit(Edit::Follow(saved.map(Box::new)));
            }
        }
    });
    let is_edited = editor.borrow().changes > 0;
    use_effect_with(is_edited, move |_| {
        if ids::is_known(&save, &id) {
            shell.tell(News::Visited(ids::address(&id)));
        }
    });
    (editor, edit)
}

/// A draft as it is saved. Later edits replace that version, so the editor must now show it.
pub fn follow(save: &Save, id: &str) -> Option<Draft> {
    save.open_draft(id);
    save.draft(id).map(|saved| saved.level)
}
