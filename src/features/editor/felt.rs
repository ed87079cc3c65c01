//! The draft's table: its title, its limits, its cards and its goal.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::card_list::{CardList, Role};
use super::editing::use_editing;
use super::faults;
use super::field::{Shape, TextField};
use crate::game_core::level::DraftPlace;
use crate::game_core::words;
use crate::store::editor::Subject;
use crate::text::faults::of_card;
use crate::text::{levels, tr};
use crate::ui::screens::SMALL;
use crate::ui::{Remark, styled};
use crate::view::editor::{card_at, successors};

#[component]
pub fn Felt() -> Html {
    let editing = use_editing();
    let (draft, at) = (&editing.draft, DraftPlace::Key);
    let note = |key| faults::note(&editing, at(key));
    let card_note = |(place, _)| match card_at(draft, place) {
        // Its panel has the note, beside the field.
        Some(card) if editing.is_open(&Subject::Card(card.to_owned())) => Html::default(),
        Some(card) => faults::note_of(place, of_card(draft, card, &editing.causes(place))),
        None => faults::note(&editing, place),
    };
    let places = editing.faults.iter().map(|fault| fault.place);
    let in_cards = words::tally(places.filter(|place| matches!(place, DraftPlace::Card(..))));
    let successors = successors(draft);
    html! {
        <section class={styled(style)} aria-label={tr!("editor-the-level")}>
            <div class="limits">
                <TextField label={tr!("editor-title")} place={at("title")} value={draft.title.clone()}
                    shown={levels::draft_title(draft)} />
                <TextField label={tr!("editor-deadline")} place={at("deadline")} value={draft.deadline.clone()}
                    shape={Shape::Number} />
                <TextField label={tr!("editor-workstations")} place={at("workstations")}
                    value={draft.workstations.clone()} shape={Shape::Number} />
                { for ["title", "deadline", "workstations"].map(note) }
            </div>
            <CardList label={tr!("editor-table")} place={at("table")} cards={draft.table.clone()} role={Role::Table} />
            { note("table") }
            <CardList label={tr!("editor-goal")} place={at("goal")} cards={draft.goal.clone()} role={Role::Goal} />
            { note("goal") }
            if !successors.is_empty() {
                <CardList label={tr!("editor-successors")} place={None} cards={successors} role={Role::Plain} />
            }
            <>{ for in_cards.into_iter().map(card_note) }</>
            if !draft.table.is_empty() {
                <Remark of={tr!("editor-about-cards")} />
            }
        </section>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        --mist: var(--paper);

        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 10px;
        padding: 10px 14px 12px;
        border: 8px solid var(--wood-deep);
        border-radius: 20px;
        background: radial-gradient(var(--felt-lit), var(--felt) 45%, var(--felt-deep));

        .limits {
            display: grid;
            grid-template-columns: minmax(0, 1fr) min(4rem, 24%) min(5.4rem, 30%);
            gap: 6px 8px;
        }
        @media ${small} {
            padding: 8px;
            border-width: 4px;
            border-radius: var(--corner);
        }
        "#,
        small = SMALL
    )
}
