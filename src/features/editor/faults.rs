//! Each fault stands beside its field, and can be gone to.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::game_core::level::DraftPlace;
use crate::platform::{dom, focus};
use crate::ui::{Text, styled};

pub fn note_id(place: DraftPlace) -> String {
    let letters = place.to_string().replace(|letter: char| !letter.is_ascii_alphanumeric(), "");
    format!("fault-{letters}")
}

/// Shows the note at a place, and focuses the field that it describes, if there is one.
pub fn go_to(place: DraftPlace) {
    let id = note_id(place);
    if let Some(note) = dom::find(&format!("#{id}")) {
        focus::give(&dom::find(&format!("[aria-describedby={id}]")).unwrap_or(note.clone()));
        focus::reveal(&note);
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub place: DraftPlace,
    pub causes: AttrValue,
}

#[component]
pub fn FaultNote(Props { place, causes }: &Props) -> Html {
    html! {
        if !causes.is_empty() {
            <p id={note_id(*place)} class={styled(style)} tabindex="-1"><Text of={causes} /></p>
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
