//! How a position's cards are grouped and where they lie. This is looks, not rules.

use crate::game_core::{Card, CardId, KindId, Location, Position, Tick};

/// Cards of one name and life in one location, oldest first.
pub type Pile = Vec<CardId>;

/// Some cards as piles, in order of each pile's first card.
pub fn piles_of(position: &Position, cards: &[CardId]) -> Vec<Pile> {
    let look = |card: CardId| {
        let card = position.card(card);
        (card.kind(), card.life().filter(|_| card.spent().is_none()), card.location())
    };
    let mut piles: Vec<Pile> = Vec::new();
    for &card in cards {
        match piles.iter_mut().find(|pile| look(pile[0]) == look(card)) {
            Some(pile) => pile.push(card),
            None => piles.push(vec![card]),
        }
    }
    piles
}

pub fn spent_piles(position: &Position) -> Vec<Pile> {
    let spent = position.cards().filter(|(_, card)| card.spent().is_some());
    piles_of(position, &spent.map(|(id, _)| id).collect::<Vec<_>>())
}

/// What tells one pile from another for as long as its cards are in play.
pub fn identity(card: &Card) -> (KindId, Option<Tick>) {
    (card.kind(), card.life().map(|_| card.appeared()))
}

/// The places on the table, each with the pile that lies there now, which may be empty.
///
/// A pile holds its place until all its cards are spent, so no card moves when another leaves.
/// The places follow from the position alone, so undo and reload put every card back.
pub fn table_places(position: &Position) -> Vec<Pile> {
    struct Place {
        owner: (KindId, Option<Tick>),
        held_until: Tick,
        pile: Pile,
    }
    let mut places: Vec<Place> = Vec::new();
    for (id, card) in position.cards() {
        let own = places.iter().position(|place| place.owner == identity(card));
        let vacant = || places.iter().position(|place| place.held_until <= card.appeared());
        let index = own.or_else(vacant).unwrap_or(places.len());
        if index == places.len() {
            places.push(Place { owner: identity(card), held_until: 0, pile: Vec::new() });
        }
        let place = &mut places[index];
        place.owner = identity(card);
        place.held_until = place.held_until.max(card.spent().unwrap_or(Tick::MAX));
        if card.location() == Location::Table {
            place.pile.push(id);
        }
    }
    places.into_iter().map(|place| place.pile).collect()
}
