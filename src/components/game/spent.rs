//! The cards that have left play.

use yew::prelude::*;

use super::card_view::indexes;
use crate::components::markup::{para, span, text, when, wrap};
use crate::components::picture::picture;
use crate::components::style::{flags, include_css, scoped};
use crate::game_core::{Location, Position};
use crate::store::piles::{self, Pile};

static CSS: &str = include_css!("spent.css");

pub fn spent(position: &Position) -> Html {
    let piles = piles::spent_piles(position);
    let row = |pile: &Pile| {
        let card = position.card(pile[0]);
        let kind = position.level().kind(card.kind());
        let count = if pile.len() > 1 { format!(" ×{}", pile.len()) } else { String::new() };
        let fate = match card.location() {
            Location::Wilted => span("fate", &format!(" {}", kind.fading().did)),
            _ => span("fate consumed", " consumed"),
        };
        html! {
            <li key={pile[0].index()} data-cards={indexes(pile)} data-spent="">
                { picture(kind) }
                { wrap("span", "", vec![[kind.name(), &count].concat().into(), fate]) }
            </li>
        }
    };
    html! {
        <section class={flags(scoped(CSS), &[("busy", piles.len() > 2), ("crowded", piles.len() > 6)])} aria-label="Spent">
            { text("h2", "felt-label", "Spent") }
            { when(piles.is_empty(), || para("tray", "Nothing yet")) }
            { when(!piles.is_empty(), || wrap("ul", "tray", piles.iter().map(row).collect())) }
        </section>
    }
}
