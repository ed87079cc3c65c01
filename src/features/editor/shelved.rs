//! One draft on the shelf: its picture, par and date, and what can be done with it.

use stylist::{StyleSource, css};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::field::{held, typed};
use super::ids;
use crate::features::play::Picture;
use crate::game_core::Position;
use crate::game_core::solve::{self, Budget, Search};
use crate::platform::{clock, focus};
use crate::save::SavedDraft;
use crate::text::{editor as text, levels, tr};
use crate::ui::{Actions, Authored, Button, Look, Remark, styled, use_answer};
use crate::view::editor::cover;

#[derive(Clone)]
pub enum ShelfAction {
    Rename(String),
    Duplicate,
    Delete,
    Restore,
}

#[derive(Clone, PartialEq)]
enum Mode {
    Resting,
    Renaming(String),
    Deleting,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub saved: SavedDraft,
    pub is_open: bool,
    pub onaction: Callback<(String, SavedDraft, ShelfAction)>,
}

#[component]
pub fn Shelved(Props { id, saved, is_open, onaction }: &Props) -> Html {
    let (mode, field) = (use_state(|| Mode::Resting), use_node_ref());
    let checked = use_memo(saved.level.clone(), |draft| draft.check().map(Position::opening));
    let verdict = use_answer((*checked).clone().ok(), |opening| {
        let mut search = Search::new(opening, Budget::GLANCE);
        move || search.advance(solve::SLICE)
    });
    use_effect_with((matches!(*mode, Mode::Renaming(_)), field.clone()), |(_, field)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            focus::give(&field);
            field.select();
        }
    });

    let enter = |next: Mode| mode.setter().to_callback().reform(move |_: MouseEvent| next.clone());
    let choose = {
        let (id, saved, mode) = (id.clone(), saved.clone(), mode.clone());
        onaction.reform(move |action| {
            mode.set(Mode::Resting);
            (id.clone(), saved.clone(), action)
        })
    };
    let actions = match &*mode {
        Mode::Resting => html! {
            <Actions>
                <Button label={tr!("editor-rename")} class={focus::FALLBACK}
                    onclick={enter(Mode::Renaming(levels::draft_title(&saved.level)))} />
                <Button label={tr!("editor-duplicate")} onclick={choose.reform(|_| ShelfAction::Duplicate)} />
                <Button label={tr!("editor-delete")} onclick={enter(Mode::Deleting)} />
            </Actions>
        },
        Mode::Deleting => html! {
            <Actions key="deleting">
                <Button label={tr!("editor-confirm-delete")} look={Look::Danger}
                    onclick={choose.reform(|_| ShelfAction::Delete)} />
                <Button label={tr!("editor-cancel-delete")} class={focus::FALLBACK} onclick={enter(Mode::Resting)} />
            </Actions>
        },
        Mode::Renaming(title) => {
            let (named, draft) = (field.clone(), saved.level.clone());
            let rename = choose.reform(move |()| {
                // The game's own title stays so, unless it is changed.
                let typed = Some(held(&named)).filter(|it| *it != levels::draft_title(&draft));
                ShelfAction::Rename(typed.unwrap_or_else(|| draft.title.clone()))
            });
            let oninput = mode
                .setter()
                .to_callback()
                .reform(|event: InputEvent| Mode::Renaming(typed(&event)));
            html! {
                <form onsubmit={rename.reform(|event: SubmitEvent| event.prevent_default())}>
                    <input ref={field} type="text" aria-label={tr!("editor-new-name")} dir="auto" value={title.clone()} {oninput} />
                    <Button label={tr!("editor-done")} look={Look::Primary} onclick={rename.reform(drop)} />
                </form>
            }
        }
    };
    let headline =
        text::headline(checked.as_ref().as_ref().err().map_or(0, Vec::len), verdict.as_ref());
    let mut about = vec![headline, tr!("date-edited", date = clock::date_of(saved.edited))];
    about.extend(is_open.then(|| tr!("editor-open-now")));
    html! {
        <li class={styled(style)}>
            <Picture art={cover(&saved.level)} />
            <a href={ids::address(id).to_string()}><Authored of={text::title(&saved.level)} /></a>
            <Remark of={about.join(" · ")} />
            { actions }
        </li>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: 64px minmax(0, 1fr);
        gap: 2px 12px;
        padding: 8px 0;
        border-bottom: 1px solid var(--hairline);

        .picture {
            grid-row: span 3;
            width: 64px;
            height: 64px;
            border-radius: 10px;
        }
        a {
            min-height: var(--target);
            color: inherit;
            font: 700 1.1rem var(--serif);
        }
        form {
            display: grid;
            grid-template-columns: minmax(0, 1fr) auto;
            gap: 6px;
        }
        "#
    )
}
