//! The editor's screen.

use stylist::{StyleSource, css};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::book::Book;
use super::editing::use_editing;
use super::exports::Exports;
use super::felt::Felt;
use super::recipes::Recipes;
use super::shelf::Shelf;
use super::subject::SubjectPanel;
use super::twisting::use_twisting;
use super::verdict::{Headline, VerdictSheet};
use super::words::Words;
use super::{faults, ids};
use crate::address::Address;
use crate::features::play::use_verdict;
use crate::features::shell::{
    Dock, Frame, Panel, PanelButton, PanelName, Request, use_language, use_save, use_shell,
};
use crate::game_core::solve::Verdict;
use crate::game_core::{Position, RecipeId};
use crate::platform::keys::{self, Shortcut};
use crate::platform::location;
use crate::save::Settings;
use crate::store::editor::{Edit, blank};
use crate::text::tr;
use crate::ui::screens::UPRIGHT;
use crate::ui::{Button, LinkButton, Look, styled, use_listener};
use crate::view::editor::rules;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: AttrValue,
    pub can_undo: bool,
    pub can_redo: bool,
    pub pinned: Option<usize>,
    pub unread_twists: u32,
    pub openings: u32,
}

#[component]
pub fn Workshop(
    &Props { ref id, can_undo, can_redo, pinned, unread_twists, openings }: &Props,
) -> Html {
    let (shell, editing) = (use_shell(), use_editing());
    let puzzle = use_memo(rules(&editing.draft), |rules| rules.check().ok().map(Position::opening));
    let opening = (*puzzle).clone();
    let verdict = use_verdict(opening.clone());
    let solved = match (&opening, &verdict) {
        (Some(opening), Some(Verdict::Solved(schedule))) if editing.faults.is_empty() => {
            Some((opening.shared_level(), schedule.par()))
        }
        _ => None,
    };
    let twisting = use_twisting(solved, pinned.map(RecipeId::at));
    use_language();
    use_undo_keys(editing.edit.clone());

    let start_from_nothing = {
        let shell = shell.clone();
        move |_| shell.ask(Request::BeginDraft(blank()))
    };
    let handy = html! {
        <>
            <PanelButton opens={PanelName::Shelf} label={tr!("editor-shelf")} look={Look::Quiet} />
            <Button label={tr!("editor-new-level")} look={Look::Quiet}
                onclick={|_| location::go(&ids::address(&ids::new_draft_id()))} />
            <Button label={tr!("editor-clear")} look={Look::Quiet} onclick={start_from_nothing} />
        </>
    };
    let controls = html! {
        <>
            <Button label={tr!("editor-undo")} unavailable={!can_undo} onclick={editing.on(Edit::Undo)} />
            <Button label={tr!("editor-redo")} unavailable={!can_redo} onclick={editing.on(Edit::Redo)} />
        </>
    };
    let main = if let Some(place) = editing.faults.first().map(|fault| fault.place) {
        let editing = editing.clone();
        let onclick = move |_| {
            shell.say(tr!("editor-mend-first"));
            faults::go_to(&editing, place);
        };
        html! { <Button label={tr!("editor-play-test")} look={Look::Solid} unavailable=true {onclick} /> }
    } else {
        let href = Address::Draft { id: id.to_string(), testing: true }.to_string();
        html! { <LinkButton label={tr!("editor-play-test")} {href} look={Look::Primary} /> }
    };
    html! {
        <Frame title={tr!("shell-editor")} brief={tr!("editor-brief")} {handy} is_form=true>
            <Shelf open={id} />
            <Panel name={PanelName::Book} title={tr!("editor-book")}><Book /></Panel>
            <SubjectPanel {openings} />
            <div class={styled(style)}>
                <div class="column"><Felt /><Recipes /></div>
                <div class="column aside">
                    <VerdictSheet {opening} verdict={verdict.clone()} {pinned} {twisting} />
                    <Exports {id} />
                </div>
                <div class="column"><Words twists={unread_twists} /></div>
            </div>
            <Dock {controls} note={html! { <Headline {verdict} /> }} {main} />
        </Frame>
    }
}

/// They need Ctrl or Command here, since a bare letter is likelier to be typing that missed its field.
#[hook]
fn use_undo_keys(edit: Callback<Edit>) {
    let save = use_save();
    let on_key = move |event: Event| {
        let is_command = |key: &&KeyboardEvent| key.ctrl_key() || key.meta_key();
        let key = event.dyn_ref().filter(is_command).filter(|_| save.get::<Settings>().shortcuts);
        match key.and_then(keys::shortcut) {
            Some(Shortcut::Undo) => edit.emit(Edit::Undo),
            Some(Shortcut::Redo) => edit.emit(Edit::Redo),
            _ => return,
        }
        event.prevent_default();
    };
    use_listener("keydown", on_key.into());
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr) var(--side);
        gap: 12px 14px;
        align-items: start;
        padding: 4px 0 12px;

        .column {
            display: grid;
            grid-template-columns: minmax(0, 1fr);
            gap: 12px;
        }
        .aside {
            position: sticky;
            top: 6px;
            overflow: auto;
            grid-row: span 2;
            max-height: calc(100dvh - 80px);
            border-radius: var(--corner);
        }
        @media ${upright} {
            grid-template-columns: minmax(0, 1fr);

            .aside {
                position: static;
                max-height: none;
            }
        }
        "#,
        upright = UPRIGHT
    )
}
