//! Labelled fields, each with its faults beside it.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::card_list::CardList;
use crate::components::markup::{para, span};
use crate::game_core::level::{Draft, Place};
use crate::game_core::{Fault, Kind, name};
use crate::store::editor::{Edit, Field};

/// What every part of the form needs.
pub struct Form<'a> {
    pub draft: &'a Rc<Draft>,
    pub faults: &'a [Fault],
    pub edit: &'a Callback<Edit>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Line,
    Short,
    Number,
    Paragraph,
}

impl Form<'_> {
    pub fn text(&self, label: &'static str, place: Place, value: &str, shape: Shape) -> Html {
        self.input(label, Field::At(place), Some(place), value, shape)
    }

    /// `place` is where the checker reports the field's faults, if it is in the draft yet.
    pub fn input(
        &self,
        label: &'static str,
        field: Field,
        place: Option<Place>,
        value: &str,
        shape: Shape,
    ) -> Html {
        let faults = place.map(|place| self.faults_at(place)).unwrap_or_default();
        let described_by = place.filter(|_| !faults.is_empty()).map(fault_id);
        let oninput = self.edit.reform(move |event: InputEvent| {
            Edit::Type(field.clone(), event.target_unchecked_into::<HtmlInputElement>().value())
        });
        let is_line = shape != Shape::Paragraph;
        html! {
            <div class={if matches!(shape, Shape::Short | Shape::Number) { "field short" } else { "field" }}>
                <label>
                    { span("caption", label) }
                    <@{if is_line { "input" } else { "textarea" }} type={is_line.then_some("text")} value={value.to_owned()} {oninput}
                        inputmode={(shape == Shape::Number).then_some("numeric")} autocomplete="off" dir="auto"
                        aria-invalid={described_by.is_some().then_some("true")} aria-describedby={described_by.clone()} />
                </label>
                { place.map(|place| self.fault_note(place)) }
            </div>
        }
    }

    pub fn cards(&self, label: &'static str, place: Place, names: &[String]) -> Html {
        html! {
            <CardList {label} {place} cards={names.to_vec()} draft={self.draft.clone()} edit={self.edit.clone()}>{ self.fault_note(place) }</CardList>
        }
    }

    pub fn fault_note(&self, place: Place) -> Html {
        let faults = self.faults_at(place);
        if faults.is_empty() {
            Html::default()
        } else {
            html! { <div id={fault_id(place)}>{ para("fault", &faults) }</div> }
        }
    }

    fn faults_at(&self, place: Place) -> String {
        let own = self.faults.iter().filter(|fault| fault.place == place);
        own.map(|fault| fault.cause.as_str()).collect::<Vec<_>>().join(" ")
    }
}

fn fault_id(place: Place) -> String {
    format!(
        "fault-{}",
        place.to_string().replace(|letter: char| !letter.is_ascii_alphanumeric(), "")
    )
}

/// How a card of a draft looks, whether or not the draft is valid.
pub fn kind_of(draft: &Draft, card: &str) -> Kind {
    let mut kind = Kind::named(&name::tidy(card));
    if let Some(index) = draft.entry_for(card) {
        draft.cards[index].dress(&mut kind);
    }
    kind
}
