//! `#/edit/<id>`: one draft, being edited or play-tested.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::editing::Editing;
use super::ids;
use super::keeping::use_editor;
use super::workshop::Workshop;
use crate::features::play::{Play, use_onward};
use crate::features::shell::{PanelName, use_is_open, use_language, use_save, use_shell};
use crate::platform::location;
use crate::store::shell::{Alert, ShellIntent};
use crate::text::tr;
use crate::ui::screens::SMALL;
use crate::ui::{LinkButton, styled};

/// Give each draft its own `key`. A play-test keeps the key, and so the undo history.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: AttrValue,
    pub testing: bool,
}

#[component]
pub fn EditorPage(Props { id, testing }: &Props) -> Html {
    let (shell, save, (editor, edit)) = (use_shell(), use_save(), use_editor(id.clone()));
    use_language();
    let is_panel_open = use_is_open(PanelName::Subject);
    let subject = editor.subject.clone().filter(|_| is_panel_open);
    let editing = use_memo((editor.draft.clone(), subject), |(draft, subject)| {
        Editing::new(draft.clone(), subject.clone(), edit, shell.clone())
    });
    // At the play-test's address, the keystroke that mends the last fault would begin play.
    use_effect_with((*testing && editing.level.is_none()).then(|| ids::address(id)), |address| {
        address.iter().for_each(location::replace);
    });
    use_effect_with(id.clone(), move |id| {
        if ids::is_deleted(&save, id) {
            shell.send(ShellIntent::Alert(Some(Alert::DraftDeleted)));
        } else if !ids::is_known(&save, id) {
            shell.send(ShellIntent::Alert(Some(Alert::DraftUnknown)));
        }
    });

    if let Some(level) = editing.level.clone().filter(|_| *testing) {
        let (key, href) = (level.to_json(), AttrValue::from(ids::address(id).to_string()));
        let offer = html! { <div class={styled(way_back)}><LinkButton label={tr!("editor-back")} href={&href} /></div> };
        return html! { <Play {key} {level} {offer} onward={html! { <Onward {href} /> }} /> };
    }
    html! {
        <ContextProvider<Rc<Editing>> context={editing}>
            <Workshop {id} can_undo={editor.can_undo()} can_redo={editor.can_redo()}
                pinned={editor.pinned()} unread_twists={editor.unread_twists} openings={editor.openings} />
        </ContextProvider<Rc<Editing>>>
    }
}

#[derive(PartialEq, Properties)]
struct OnwardProps {
    href: AttrValue,
}

#[component]
fn Onward(OnwardProps { href }: &OnwardProps) -> Html {
    let look = use_onward().look;
    html! { <LinkButton label={tr!("editor-back")} {href} {look} /> }
}

/// On a small screen it takes two short lines, so that the header grows no taller.
fn way_back() -> StyleSource {
    css!(
        r#"
        display: flex;

        & > a {
            min-height: 30px;
        }
        @media ${small} {
            & > a {
                width: 6em;
                padding: 0 4px;
                font-size: 12px;
                text-align: center;
            }
        }
        "#,
        small = SMALL
    )
}
