//! One card in play, or a pile of identical ones.

use yew::prelude::*;

use crate::components::coach::{NextMove, use_coach};
use crate::components::icon::{self, icon};
use crate::components::markup::{span, spoken_as, when, wrap};
use crate::components::picture::picture;
use crate::components::style::{flags, include_css, scoped};
use crate::game_core::deck::Suit;
use crate::game_core::{CardId, Happening, Kind, Location, Position, Standing};
use crate::store::piles::{self, Pile};
use crate::store::{Game, Intent, readout, use_store};

static CSS: &str = include_css!("card_view.css");

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pile: Pile,
}

#[component]
pub fn CardView(Props { pile }: &Props) -> Html {
    let (store, coach) = (use_store(), use_coach());
    let position = store.position();
    let Some((&top, card)) = pile.first().and_then(|top| Some((top, position.find_card(*top)?)))
    else {
        return Html::default();
    };
    let kind = store.level().kind(card.kind());
    let job = position.job_holding(top);
    let hinted = matches!(&coach.next, Some(NextMove::Start { cards, .. }) if pile.iter().any(|card| cards.contains(card)));
    let shining = position.standing() == Standing::Won
        && job.is_none()
        && store.level().goal().contains(&card.kind());
    let ribbon = if hinted { "Next" } else { news(&store, pile) };

    let footer = match job {
        Some(job) => {
            let by = span(
                "roomy-only",
                &format!("\u{a0}by {}", store.level().recipe(job.recipe()).name()),
            );
            vec![icon(icon::LOCK), span("", "Reserved"), by]
        }
        None if card.location() == Location::Table => vec![span("", "On the table")],
        None => vec![span("", "In the stack")],
    };
    let life = card.life().filter(|_| job.is_none());
    let classes = [
        ("reserved", job.is_some()),
        ("piled", pile.len() > 1),
        ("hinted", hinted),
        ("shining", shining),
        (
            "kindling",
            shining && newest_goal_card(position).is_some_and(|card| pile.contains(&card)),
        ),
        ("fading", card.wilts_on_next_tick() && position.is_playing()),
    ];
    let description = [
        ribbon,
        if ribbon.is_empty() { "" } else { ". " },
        &readout::uses(store.level(), card.kind()),
    ]
    .concat();
    let life =
        life.map(|life| wrap("span", "life", vec![icon(icon::HOURGLASS), life.to_string().into()]));
    let face = vec![
        wrap(
            "span",
            "card-head",
            vec![span(mark_class(kind), kind.mark()), span("card-name", kind.name())],
        ),
        picture(kind),
        wrap("span", "card-foot", footer),
        life.unwrap_or_default(),
        span("ribbon", ribbon),
    ];

    html! {
        <div class={flags(scoped(CSS), &classes)}>
            <button type="button" class="card" onclick={store.on(Intent::Send(top))} aria-description={description}
                data-cards={indexes(pile)} data-kind={card.kind().index().to_string()}>
                { spoken_as(&readout::pile(position, pile), face) }
            </button>
            { when(pile.len() > 1, || html! { <span class="count" aria-hidden="true">{ format!("×{}", pile.len()) }</span> }) }
        </div>
    }
}

/// A pile under a key that lasts as long as it does, so that its button keeps focus.
pub(super) fn keyed(game: &Game, pile: Pile) -> Html {
    let (kind, appeared) = piles::identity(game.position().card(pile[0]));
    html! { <CardView key={kind.index() << 8 | usize::from(appeared.unwrap_or(0))} {pile} /> }
}

/// For `data-cards`, by which motion and focus follow a card from place to place.
pub(super) fn indexes(pile: &[CardId]) -> String {
    pile.iter().map(|card| card.index().to_string()).collect::<Vec<_>>().join(" ")
}

fn newest_goal_card(position: &Position) -> Option<CardId> {
    let goal = position.level().goal();
    let made = position
        .cards()
        .filter(|(_, card)| card.location().is_free() && goal.contains(&card.kind()));
    made.last().map(|(id, _)| id)
}

/// What the last tick did for a pile that has not been moved since.
fn news(game: &Game, pile: &[CardId]) -> &'static str {
    let any = |what: fn(CardId) -> Happening| {
        pile.iter().any(|&card| game.last_tick.contains(&what(card)))
    };
    match game.position().card(pile[0]).location() {
        Location::Table if any(Happening::Created) => "New",
        Location::Table if any(Happening::Released) => "Released",
        _ => "",
    }
}

fn mark_class(kind: &Kind) -> &'static str {
    match kind.picture().map(|card| card.suit) {
        Some(Suit::Worker) => "mark worker",
        Some(Suit::Tool) => "mark tool",
        Some(Suit::Raw) => "mark raw",
        Some(Suit::Light) => "mark light",
        Some(Suit::Made) | None => "mark",
    }
}
