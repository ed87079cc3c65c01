//! The felt: workstations, loose cards and spent ones.

use yew::prelude::*;

use super::card_view;
use super::drag::use_drag;
use super::guidance::guidance;
use super::spent::spent;
use super::workstation::Workstation;
use crate::components::markup::{para, text, when};
use crate::components::style::{flags, include_css, scoped};
use crate::game_core::{KindId, Standing};
use crate::store::piles::{self, Pile};
use crate::store::{readout, use_store};

static CSS: &str = include_css!("table.css");

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub tutorial: bool,
    /// The kind of card whose recipes are being looked up.
    #[prop_or_default]
    pub inspected: Option<KindId>,
    #[prop_or_default]
    pub inspect: Callback<Option<KindId>>,
}

#[component]
pub fn Table(props: &Props) -> Html {
    let store = use_store();
    let (position, level) = (store.position(), store.level());
    use_drag(&store, props.inspect.clone());
    let won = position.standing() == Standing::Won;
    let dusk = if won { 0 } else { position.tick() * 100 / level.deadline() };
    let place = |(index, pile): (usize, Pile)| {
        html! { <div key={index} class="place">{ when(!pile.is_empty(), || card_view::keyed(&store, pile)) }</div> }
    };
    let lookup = props
        .inspected
        .map(|kind| format!("{}: {}", level.kind(kind).name(), readout::uses(level, kind)));
    html! {
        <div class={flags(scoped(CSS), &[("won", won)])} data-felt="">
            <div class="dusk" style={format!("opacity:{dusk}%")} />
            <div class="workstations">
                { for position.workstations().map(|(id, _)| html! { <Workstation {id} /> }) }
            </div>
            { when(props.tutorial, || para("guidance", &guidance(position))) }
            <div class="loose-and-spent">
                <section class="loose" aria-label="Table">
                    { text("h2", "felt-label", "Table") }
                    <div class="places">{ for piles::table_places(position).into_iter().enumerate().map(place) }</div>
                    { para("lookup", &lookup.unwrap_or_default()) }
                </section>
                { spent(position) }
            </div>
        </div>
    }
}
