//! Each fault stands beside its field, and can be gone to.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::editing::Editing;
use crate::game_core::level::DraftPlace;
use crate::platform::{dom, focus};
use crate::store::editor::Subject;
use crate::ui::{Text, styled};
use crate::view::editor::card_at;

pub fn note_id(place: DraftPlace) -> String {
    let letters = place.to_string().replace(|letter: char| !letter.is_ascii_alphanumeric(), "");
    format!("fault-{letters}")
}

/// Opens the card that holds a place, or else shows its note and focuses the field described.
pub fn go_to(editing: &Editing, place: DraftPlace) {
    let (id, card) = (note_id(place), card_at(&editing.draft, place));
    editing.show(card.map(|card| Subject::Card(card.to_owned())));
    if let Some(note) = dom::find(&format!("#{id}")).filter(|_| card.is_none()) {
        focus::give(&dom::find(&format!("[aria-describedby={id}]")).unwrap_or(note.clone()));
        focus::reveal(&note);
    }
}

/// What is wrong at a place, if anything is.
pub fn note(editing: &Editing, place: DraftPlace) -> Html {
    note_of(place, editing.causes(place))
}

pub fn note_of(place: DraftPlace, causes: String) -> Html {
    html! {
        if !causes.is_empty() {
            <p id={note_id(place)} class={styled(style)} tabindex="-1"><Text of={causes} /></p>
        }
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        grid-column: 1 / -1;
        padding: 3px 8px;
        border-left: 4px solid var(--brick);
        border-radius: 4px;
        background: var(--ember-pale);
        color: var(--ink);
        font-size: 0.8125rem;
        scroll-margin: 130px 0 20px;
        "#
    )
}
