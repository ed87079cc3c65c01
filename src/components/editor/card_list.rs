//! A list of cards in a draft, with a picker for adding more.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::fields::kind_of;
use crate::components::icon::{self, icon};
use crate::components::markup::{span, when, wrap};
use crate::components::picture::picture;
use crate::components::style::{include_css, scoped};
use crate::game_core::deck::DECK;
use crate::game_core::level::{Draft, Place};
use crate::game_core::{name, words};
use crate::store::editor::Edit;

static CSS: &str = include_css!("card_list.css");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub place: Place,
    pub cards: Vec<String>,
    pub draft: Rc<Draft>,
    pub edit: Callback<Edit>,
    /// The list's faults.
    pub children: Html,
}

#[component]
pub fn CardList(props: &Props) -> Html {
    let (open, typed) = (use_state(|| false), use_state(String::new));
    let (place, draft) = (props.place, &props.draft);
    let chip = |(card, count): (&String, usize)| {
        let (owned, copies) =
            (card.clone(), if count > 1 { format!(" ×{count}") } else { String::new() });
        html! {
            <button key={card.as_str()} type="button" class="chip" aria-label={format!("Remove {card}{copies}")}
                onclick={props.edit.reform(move |_| Edit::RemoveCard(place, owned.clone()))}>
                { picture(&kind_of(draft, card)) }{ span("", &[card.as_str(), &copies].concat()) }{ icon(icon::CROSS) }
            </button>
        }
    };
    let (toggled, cleared) = (open.clone(), typed.clone());
    let toggle = move |_| {
        toggled.set(!*toggled);
        cleared.set(String::new());
    };
    html! {
        <div role="group" aria-label={props.label} class={scoped(CSS)}>
            { span("caption", props.label) }
            <div class="chips">
                <>{ for words::tally(&props.cards).into_iter().map(chip) }</>
                <button type="button" class="button small" aria-expanded={open.to_string()} onclick={toggle} data-refocus="">
                    { if *open { "Done" } else { "Add cards" } }
                </button>
            </div>
            { props.children.clone() }
            { when(*open, || picker(props, &typed)) }
        </div>
    }
}

/// The deck, then the level's own cards, narrowed by what is typed. The order never depends on
/// what has been picked, so a second tap adds a second copy.
fn picker(props: &Props, typed: &UseStateHandle<String>) -> Html {
    let place = props.place;
    let own = props
        .draft
        .card_names()
        .into_iter()
        .filter(|card| !DECK.iter().any(|known| name::same(known.name, card)));
    let wanted = name::key(typed);
    let offered = DECK
        .iter()
        .map(|card| card.name)
        .chain(own)
        .filter(|card| name::key(card).contains(&wanted));
    let offer = |card: &str| {
        let owned = card.to_owned();
        html! {
            <button key={card} type="button" class={if props.draft.mentions(card) { "offer used" } else { "offer" }}
                aria-label={format!("Add {card}")} onclick={props.edit.reform(move |_| Edit::AddCard(place, owned.clone()))}>
                { picture(&kind_of(&props.draft, card)) }{ span("", card) }
            </button>
        }
    };
    let (typing, named, edit) = (typed.clone(), typed.clone(), props.edit.clone());
    let oninput = move |event: InputEvent| {
        typing.set(event.target_unchecked_into::<HtmlInputElement>().value())
    };
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        edit.emit(Edit::AddCard(place, (*named).clone()));
        named.set(String::new());
    };
    let naming = html! {
        <form class="naming" {onsubmit}>
            <input type="text" aria-label="Find or name a card" placeholder="Find or name a card"
                autocomplete="off" value={(**typed).clone()} {oninput} />
            <button class="button small">{ "Add by name" }</button>
        </form>
    };
    wrap("div", "picker", vec![naming, wrap("div", "offers", offered.map(offer).collect())])
}
