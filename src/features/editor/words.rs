//! What the level says to its player.

use yew::prelude::*;

use super::editing::use_editing;
use super::faults::FaultNote;
use super::field::{Shape, TextField};
use super::section::Section;
use crate::game_core::level::DraftPlace;
use crate::text::editor as text;

#[component]
pub fn Words() -> Html {
    let editing = use_editing();
    let fields = [
        (text::BRIEF_FIELD, DraftPlace::Key("brief"), &editing.draft.brief),
        (text::HINT_FIELD, DraftPlace::Key("hint"), &editing.draft.hint),
        (text::INSIGHT_FIELD, DraftPlace::Key("insight"), &editing.draft.insight),
    ];
    html! {
        <Section title={text::WORDS}>
            for (label, place, value) in fields {
                <TextField {label} {place} value={value.clone()} shape={Shape::Paragraph} />
                <FaultNote {place} causes={editing.causes(place)} />
            }
        </Section>
    }
}
