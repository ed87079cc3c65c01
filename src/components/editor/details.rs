//! Each card's lifetime, picture and mark.

use yew::prelude::*;

use super::fields::{Form, Shape, kind_of};
use crate::components::markup::{choice, para, span, wrap};
use crate::components::picture::picture;
use crate::game_core::deck::{self, DECK};
use crate::game_core::level::{CardDraft, EMBLEM, Place};
use crate::store::editor::{Edit, Field};

pub fn details(form: &Form) -> Vec<Html> {
    let draft = form.draft;
    let about = "A card with a lifetime wilts after that many ticks outside a recipe. Leave it empty for one that keeps.";
    // Only a file can hold an entry for no card, or two for one. The next edit drops them.
    let strays = (0..draft.cards.len()).map(|index| form.fault_note(Place::Card(index, "name")));
    vec![
        para("remark", about),
        draft.card_names().into_iter().map(|card| row(form, card)).collect(),
        strays.collect(),
    ]
}

fn row(form: &Form, card: &str) -> Html {
    let (index, none) = (form.draft.entry_for(card), CardDraft::default());
    let entry = index.map_or(&none, |index| &form.draft.cards[index]);
    let input = |label, key, value, shape| {
        form.input(
            label,
            Field::Detail(card.to_owned(), key),
            index.map(|index| Place::Card(index, key)),
            value,
            shape,
        )
    };

    let fixed = [("", "Its own"), (EMBLEM, "Emblem")]
        .map(|(value, label)| (value.to_owned(), label.to_owned()));
    let pictures = fixed
        .into_iter()
        .chain(DECK.iter().map(|card| (card.art(), card.name.to_owned())))
        .collect();
    let art = match deck::find(&entry.art) {
        Some(card) => card.art(),
        None if entry.art.trim().is_empty() => String::new(),
        None => EMBLEM.to_owned(),
    };
    let field = Field::Detail(card.to_owned(), "art");
    let choose = form.edit.reform(move |art| Edit::Type(field.clone(), art));
    html! {
        <div key={card} role="group" class="detail row" aria-label={format!("Details of {card}")}>
            { wrap("span", "detail-card", vec![picture(&kind_of(form.draft, card)), span("", card)]) }
            { input("Lifetime", "lasts", &entry.lasts, Shape::Number) }
            { wrap("div", "field short", vec![span("caption", "Picture"), choice("Picture", pictures, &art, choose)]) }
            { input("Mark", "mark", &entry.mark, Shape::Short) }
        </div>
    }
}
