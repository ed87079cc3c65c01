//! A labelled field of a draft.

use stylist::{StyleSource, css};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::editing::use_editing;
use super::faults::note_id;
use crate::game_core::level::DraftPlace;
use crate::store::editor::{Edit, Field};
use crate::ui::{Select, styled};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    #[default]
    Line,
    Number,
    Paragraph,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// Where its faults are reported. A card with no entry yet has no such place.
    pub place: Option<DraftPlace>,
    /// What it edits, if that is not `place`.
    #[prop_or_default]
    pub field: Option<Field>,
    pub value: String,
    /// The value in the player's language, if it may be the game's own words.
    #[prop_or_default]
    pub shown: Option<String>,
    #[prop_or_default]
    pub shape: Shape,
}

/// Its parent shows its fault, which may need more width than the field has.
#[component]
pub fn TextField(
    &Props { ref label, place, ref field, ref value, ref shown, shape }: &Props,
) -> Html {
    let (editing, field) = (use_editing(), field.clone().or(place.map(Field::At)));
    let note = place.filter(|&place| !editing.causes(place).is_empty()).map(note_id);
    // On the way to "Growth", what is typed must not turn into the book's word for "Grow".
    let is_typing = use_state_eq(|| false);
    let value = shown.as_ref().filter(|_| !*is_typing).unwrap_or(value);
    let (edit, typing) = (editing.edit.clone(), is_typing.setter());
    let onblur = move |_| is_typing.set(false);
    let oninput = move |event: InputEvent| {
        let typed = typed(&event);
        typing.set(true);
        field.clone().into_iter().for_each(|field| edit.emit(Edit::Type(field, typed.clone())));
    };
    let is_line = shape != Shape::Paragraph;
    html! {
        <label class={captioned()}>
            <span>{ label }</span>
            <@{if is_line { "input" } else { "textarea" }} type={is_line.then_some("text")}
                value={value.clone()} {oninput} {onblur} autocomplete="off" dir="auto"
                inputmode={(shape == Shape::Number).then_some("numeric")}
                aria-invalid={note.is_some().then_some("true")} aria-describedby={note} />
        </label>
    }
}

/// What a field holds, as of an event of its own.
pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// What a field holds now. When typing outruns rendering, its last `value` is some letters behind.
pub fn held(field: &NodeRef) -> String {
    field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default()
}

/// A list to choose from, with its caption. Each option is a value and its label.
pub fn choice(
    label: String,
    options: Vec<(String, String)>,
    value: String,
    onchange: Callback<String>,
) -> Html {
    html! {
        <div class={captioned()}><span>{ &label }</span><Select name={label} {options} {value} {onchange} /></div>
    }
}

/// The class of a control with a caption above it.
pub fn captioned() -> Classes {
    styled(style)
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 2px;
        align-content: start;

        & > span {
            color: var(--mist);
            font-size: 0.75rem;
            font-weight: 700;
        }
        & > [aria-invalid] {
            border-color: var(--brick);
            box-shadow: 0 0 0 1px var(--brick);
        }
        & > textarea {
            resize: vertical;
        }
        "#
    )
}
