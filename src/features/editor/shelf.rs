//! The author's levels.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::editing::use_editing;
use super::ids::new_draft_id;
use super::shelved::{ShelfAction, Shelved};
use crate::features::play::Picture;
use crate::features::shell::{Panel, PanelName, Request, use_is_open, use_save, use_shell};
use crate::game_core::level::{Draft, DraftPlace};
use crate::platform::{clock, focus, presses};
use crate::save::SavedDraft;
use crate::store::editor::{Edit, Field, copy_of};
use crate::text::{editor as text, tr};
use crate::ui::{Button, Remark, authored, styled};
use crate::view::editor::{cover, days_to_restore};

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
                shell.ask(Request::KeepDraft { id, level, pinned: saved.pinned });
            };
            match action {
                ShelfAction::Rename(title) if open == id => {
                    edit.emit(Edit::Type(Field::At(DraftPlace::Key("title")), title));
                }
                ShelfAction::Rename(title) => keep(id, Draft { title, ..saved.level }),
                ShelfAction::Duplicate => {
                    let level = copy_of(saved.level);
                    shell.say(text::duplicated(&level));
                    keep(new_draft_id(), level);
                }
                ShelfAction::Delete => {
                    shell.ask(Request::DeleteDraft(id));
                    shell.say(text::deleted(&saved.level));
                }
                ShelfAction::Restore => {
                    shell.ask(Request::RestoreDraft(id));
                    shell.say(text::restored(&saved.level));
                }
            }
        }
    });
    let waiting = |(id, saved): &(String, SavedDraft)| {
        let (title, action) =
            (text::title(&saved.level), (id.clone(), saved.clone(), ShelfAction::Restore));
        let days = days_to_restore(saved.deleted.unwrap_or_default(), clock::timestamp());
        html! {
            <li key={id.as_str()}>
                <Picture art={cover(&saved.level)} />
                <div>{ authored(&title, "title") }<Remark of={tr!("editor-gone-in", days)} /></div>
                <Button label={tr!("editor-restore")} description={title.clone()}
                    class={classes!(focus::FALLBACK, presses::SINGLE)}
                    onclick={onaction.reform(move |_| action.clone())} />
            </li>
        }
    };
    html! {
        <Panel name={PanelName::Shelf} title={tr!("editor-shelf")}>
            <div class={styled(style)}>
                <ul>
                    for (id, saved) in &shelf {
                        <Shelved key={id.as_str()} id={id.clone()} saved={saved.clone()} is_open={open == id} onaction={&onaction} />
                    }
                </ul>
                <Remark of={if shelf.is_empty() { tr!("editor-shelf-is-empty") } else { tr!("editor-shelf-travels") }} />
                if !deleted.is_empty() {
                    <h3>{ tr!("editor-deleted") }</h3>
                    <ul class="deleted" aria-label={tr!("editor-deleted")}>{ for deleted.iter().map(waiting) }</ul>
                }
            </div>
        </Panel>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;

        ul:empty {
            display: none;
        }
        h3 {
            margin-top: 10px;
            font-size: 1.05rem;
        }
        .deleted li {
            display: grid;
            grid-template-columns: 40px minmax(0, 1fr) auto;
            gap: 10px;
            align-items: center;
            padding: 8px 0;
            border-top: 1px solid var(--hairline);
        }
        .deleted .picture {
            width: 40px;
            height: 40px;
            border-radius: 7px;
            filter: grayscale(0.8);
        }
        .title {
            font: 700 1rem var(--serif);
        }
        "#
    )
}
