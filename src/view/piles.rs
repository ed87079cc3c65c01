//! How a position's cards are grouped and where they lie. This is looks, not rules.

use crate::game_core::{CardId, KindId, Location, Position, Tick};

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

/// What tells one pile from another for as long as its cards are in play, whatever they turn into:
/// the kind that they began as and, if that is fleeting, when.
pub fn origin(position: &Position, id: CardId) -> (KindId, Option<Tick>) {
    let (card, turned) = (position.card(id), position.turnings().iter().find(|it| it.card == id));
    let kind = turned.map_or(card.kind(), |turning| turning.from);
    (kind, position.level().kind(kind).lasts().map(|_| card.appeared()))
}

struct Place {
    owner: (KindId, Option<Tick>),
    held_until: Tick,
    cards: Vec<CardId>,
}

/// The places on the table, each with the pile that lies there now, which may be empty.
///
/// A pile holds its place until all its cards are spent, so no card moves when another leaves.
/// The places follow from the position alone, so undo and reload put every card back.
pub fn table_places(position: &Position) -> Vec<Pile> {
    let mut places: Vec<Place> = Vec::new();
    for (id, card) in position.cards() {
        let owner = origin(position, id);
        let own = places.iter().position(|place| place.owner == owner);
        let vacant = || places.iter().position(|place| place.held_until <= card.appeared());
        let index = own.or_else(vacant).unwrap_or(places.len());
        if index == places.len() {
            places.push(Place { owner, held_until: 0, cards: Vec::new() });
        }
        let place = &mut places[index];
        place.owner = owner;
        place.held_until = place.held_until.max(card.spent().unwrap_or(Tick::MAX));
        if card.location() == Location::Table {
            place.cards.push(id);
        }
    }
    // Copies that have aged differently lie apart, after all the rest.
    let (mut table, mut parted) = (Vec::new(), Vec::new());
    for place in places {
        let mut piles = piles_of(position, &place.cards).into_iter();
        table.push(piles.next().unwrap_or_default());
        parted.extend(piles);
    }
    [table, parted].concat()
}
