//! The author's levels.

use stylist::css;
use yew::prelude::*;

use super::editing::use_editing;
use super::ids::new_draft_id;
use super::keeping::follow;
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

/// It stays mounted while its panel is closed, and so remembers what was deleted.
#[component]
pub fn Shelf(Props { open }: &Props) -> Html {
    let (shell, save, edit) = (use_shell(), use_save(), use_editing().edit.clone());
    let (is_open, deleted) =
        (use_is_open(PanelName::Shelf), use_state(Vec::<(String, SavedDraft)>::new));
    use_effect_with((is_open, save.outside_changes()), {
        let shell = shell.clone();
        move |&(is_open, _)| {
            if is_open {
                shell.ask(Request::OpenShelf);
            }
        }
    });
    let shelf = if is_open { save.shelf() } else { Vec::new() };

    let onaction = Callback::from({
        let (open, deleted) = (open.clone(), deleted.clone());
        move |(id, saved, action): (String, SavedDraft, ShelfAction)| {
            match action {
                ShelfAction::Rename(title) if open == id => {
                    return edit.emit(Edit::Type(Field::At(DraftPlace::Key("title")), title));
                }
                ShelfAction::Rename(title) => {
                    shell.ask(Request::OpenDraft(id.clone()));
                    return shell
                        .ask(Request::KeepDraft { id, level: Draft { title, ..saved.level } });
                }
                ShelfAction::Duplicate => {
                    let level = Draft { title: text::copy_of(&saved.level), ..saved.level };
                    shell.say(text::duplicated(&level));
                    return shell.ask(Request::KeepDraft { id: new_draft_id(), level });
                }
                ShelfAction::Delete => {
                    shell.ask(Request::DeleteDraft(id.clone()));
                    shell.say(text::deleted(&saved.level));
                    deleted.set([&deleted[..], &[(id.clone(), saved)]].concat());
                }
                ShelfAction::Restore => {
                    deleted.set(deleted.iter().filter(|gone| gone.1 != saved).cloned().collect());
                    shell.say(text::duplicated(&saved.level));
                    // Another level may have been begun under its ID since.
                    let id = if save.draft(&id).is_none() { id.clone() } else { new_draft_id() };
                    shell.ask(Request::RestoreDraft { id, saved });
                }
            }
            if open == id {
                edit.emit(follow(&shell, &save, &id));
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
