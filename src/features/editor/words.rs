//! What the level says to its player.

use yew::prelude::*;

use super::bench::use_bench;
use super::faults::FaultNote;
use super::field::{Shape, TextField};
use super::section::Section;
use crate::game_core::level::Place;
use crate::text::editor as text;

#[component]
pub fn Words() -> Html {
    let bench = use_bench();
    let fields = [
        (text::BRIEF_FIELD, Place::Key("brief"), &bench.draft.brief),
        (text::HINT_FIELD, Place::Key("hint"), &bench.draft.hint),
        (text::INSIGHT_FIELD, Place::Key("insight"), &bench.draft.insight),
    ];
    html! {
        <Section title={text::WORDS}>
            for (label, place, value) in fields {
                <TextField {label} {place} value={value.clone()} shape={Shape::Paragraph} />
                <FaultNote {place} causes={bench.causes(place)} />
            }
        </Section>
    }
}
