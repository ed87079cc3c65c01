//! How a position's cards are grouped and where they lie. This is looks, not rules.

use tiny_sort::stable::sort;

use crate::game_core::{CardId, KindId, Level, Location, Position, Tick, WorkstationId, words};

const MOST_NEW_PLACES: usize = 6;
/// A phone has these in two rows. A third would take the room of the book.
const TWO_ROWS: usize = 16;

/// Cards of one name and life in one location, oldest first.
pub type Pile = Vec<CardId>;

/// Some cards as piles, in order of each pile's first card.
fn piles_of(position: &Position, cards: &[CardId]) -> Vec<Pile> {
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

/// A workstation's piles, in the order in which they were begun.
pub fn stacked(position: &Position, at: WorkstationId) -> Vec<Pile> {
    let mut piles = piles_of(position, position.workstation(at).stack());
    piles.iter_mut().for_each(|pile| sort(pile));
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

struct Tenancy {
    owner: (KindId, Option<Tick>),
    held_until: Tick,
    cards: Vec<CardId>,
}

/// The places on the table, each with the pile that lies there now, which may be empty.
///
/// A pile holds its place until all its cards are spent, so no card moves when another leaves.
/// The places follow from the position alone, so undo and reload put every card back.
pub fn table_places(position: &Position) -> Vec<Pile> {
    let mut places: Vec<Tenancy> = Vec::new();
    for (id, card) in position.cards() {
        let owner = origin(position, id);
        let own = places.iter().position(|place| place.owner == owner);
        let vacant = || places.iter().position(|place| place.held_until <= card.appeared());
        let index = own.or_else(vacant).unwrap_or(places.len());
        if index == places.len() {
            places.push(Tenancy { owner, held_until: 0, cards: Vec::new() });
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

/// How many places to leave room for, so that the cards of a level keep one size.
///
/// Each kind that can lie on the table needs one. A product needs none if making it always frees
/// the place of a card that there is only one of. Products seldom lie there all at once, so only
/// so many are allowed for.
pub fn places_needed(level: &Level) -> usize {
    let recipes = || level.recipes().map(|(_, recipe)| recipe);
    let made: Vec<_> = recipes().flat_map(|recipe| recipe.creates()).copied().collect();
    let opening = words::tally(level.table().iter().copied());
    let is_lone = |&(kind, count): &(KindId, usize)| count == 1 && !made.contains(&kind);
    let mut lone: Vec<_> = opening.iter().copied().filter(is_lone).map(|(kind, _)| kind).collect();
    let mut places = opening.len();
    for (product, _) in words::tally(made.iter().copied()) {
        let makers = || recipes().filter(|recipe| recipe.creates().contains(&product));
        let frees = |kind: &KindId| makers().all(|recipe| recipe.consumes().contains(kind));
        let is_fleeting = level.kind(product).lasts().is_some();
        match lone.iter().position(frees) {
            _ if !is_fleeting && level.table().contains(&product) => {}
            Some(index) => drop(lone.remove(index)),
            // Fleeting copies of different ages lie apart.
            None => places += 1 + usize::from(level.kind(product).becomes().is_some()),
        }
    }
    let most = opening.len() + MOST_NEW_PLACES;
    places.min(if opening.len() < TWO_ROWS { most.min(TWO_ROWS) } else { most })
}
