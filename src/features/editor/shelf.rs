//! The author's levels.

use stylist::css;
use yew::prelude::*;

use super::editing::use_editing;
use super::ids::new_draft_id;
use super::shelved::{ShelfAction, Shelved};
use crate::features::shell::{Panel, PanelName, Request, use_is_open, use_save, use_shell};
use crate::game_core::level::{Draft, DraftPlace};
use crate::platform::{focus, presses};
use crate::save::SavedDraft;
use crate::store::editor::{Edit, Field};
use crate::text::editor as text;
use crate::ui::{Actions, Button, Look, Remark, Text, styled};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The ID of the draft in the editor.
    pub open: AttrValue,
}

#[component]
pub fn Shelf(Props { open }: &Props) -> Html {
    let (shell, save, edit) = (use_shell(), use_save(), use_editing().edit.clone());
    let all = if use_is_open(PanelName::Shelf) { save.shelf() } else { Vec::new() };
    let (deleted, shelf): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| it.1.deleted.is_some());

    let onaction = Callback::from({
        let open = open.clone();
        move |(id, saved, action): (String, SavedDraft, ShelfAction)| {
            let keep = |id: String, level| {
                shell.ask(Request::OpenDraft(id.clone()));
                shell.ask(Request::KeepDraft { id, level });
            };
            match action {
                ShelfAction::Rename(title) if open == id => {
                    edit.emit(Edit::Type(Field::At(DraftPlace::Key("title")), title));
                }
                ShelfAction::Rename(title) => keep(id, Draft { title, ..saved.level }),
                ShelfAction::Duplicate => {
                    let level = Draft { title: text::copy_of(&saved.level), ..saved.level };
                    shell.say(text::duplicated(&level));
                    keep(new_draft_id(), level);
                }
                ShelfAction::Delete => {
                    shell.ask(Request::DeleteDraft(id));
                    shell.say(text::deleted(&saved.level));
                }
                ShelfAction::Restore => {
                    shell.ask(Request::RestoreDraft(id));
                    shell.say(text::duplicated(&saved.level));
                }
            }
        }
    });
    let undo = |gone: &(String, SavedDraft)| {
        let (action, class) = (
            (gone.0.clone(), gone.1.clone(), ShelfAction::Restore),
            classes!(focus::FALLBACK, presses::SINGLE),
        );
        html! {
            <Actions>
                <Text of={text::deleted(&gone.1.level)} />
                <Button label={text::RESTORE} look={Look::Primary} {class} onclick={onaction.reform(move |_| action.clone())} />
            </Actions>
        }
    };
    html! {
        <Panel name={PanelName::Shelf} title={text::SHELF}>
            <div class={styled(|| css!("display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px;"))}>
                { for deleted.iter().map(undo) }
                <ul>
                    for (id, saved) in &shelf {
                        <Shelved key={id.as_str()} id={id.clone()} saved={saved.clone()} is_open={open == id} onaction={&onaction} />
                    }
                </ul>
                <Remark of={if shelf.is_empty() { text::SHELF_IS_EMPTY } else { text::SHELF_TRAVELS }} />
            </div>
        </Panel>
    }
}
