//! A draft as the editor shows it, whether or not it is valid.

use super::art::Art;
use crate::game_core::deck::{self, DECK};
use crate::game_core::level::{CardDraft, Draft, EMBLEM, RecipeDraft};
use crate::game_core::{Kind, name, words};
use crate::text::editor as text;

/// Some copies of one card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Face {
    pub name: String,
    pub art: Art,
    pub count: usize,
    /// As typed, and empty for a card that keeps.
    pub lasts: String,
}

/// Every card of a draft under its matching key, worked out once for all its lists.
#[derive(Debug, PartialEq, Eq)]
pub struct Looks(Vec<(String, Face)>);

impl Looks {
    pub fn of(draft: &Draft) -> Self {
        let format = draft.format();
        let face = |card: &str| Face {
            name: card.to_owned(),
            art: Art::of(&draft.look(format, &name::tidy(card))),
            count: 1,
            lasts: draft.entry_for(card).map_or("", |it| draft.cards[it].lasts.trim()).to_owned(),
        };
        Self(draft.card_names().into_iter().map(|card| (name::key(card), face(card))).collect())
    }

    pub fn cards(&self) -> impl Iterator<Item = &Face> {
        self.0.iter().map(|(_, face)| face)
    }

    pub fn find(&self, card: &str) -> Option<&Face> {
        let key = name::key(card);
        self.0.iter().find(|(known, _)| *known == key).map(|(_, face)| face)
    }

    /// A list of names as piles. A card that the draft lacks looks as it does in the deck.
    pub fn piles(&self, names: &[String]) -> Vec<Face> {
        let pile = |(name, count): (&String, usize)| match self.find(name) {
            Some(face) => Face { name: name.clone(), count, ..face.clone() },
            None => Face { count, ..from_deck(name) },
        };
        words::tally(names).into_iter().map(pile).collect()
    }

    /// The deck, then the level's own cards, narrowed by what is typed. Picking one never changes
    /// the order.
    pub fn offers(&self, typed: &str) -> Vec<Face> {
        let is_own = |face: &&Face| !DECK.iter().any(|card| name::same(card.name, &face.name));
        let all = DECK.iter().map(|card| from_deck(card.name));
        let (all, typed) = (all.chain(self.cards().filter(is_own).cloned()), name::key(typed));
        all.filter(|face| name::key(&face.name).contains(&typed)).collect()
    }
}

fn from_deck(card: &str) -> Face {
    let art = deck::find(card).map_or_else(|| Art::of(&Kind::named(card)), Art::Drawn);
    Face { name: card.to_owned(), art, count: 1, lasts: String::new() }
}

/// The card that some typing stands for: the offer that it spells, else the first that it begins,
/// else the first that holds it, else a new card.
pub fn meant(typed: &str, offers: &[Face]) -> Option<String> {
    let key = Some(name::key(typed)).filter(|key| !key.is_empty())?;
    let best = offers.iter().min_by_key(|face| {
        let offered = name::key(&face.name);
        (offered != key, !offered.starts_with(&key))
    });
    Some(best.map_or_else(|| name::tidy(typed), |face| face.name.clone()))
}

/// Why a card shows an emblem, though it asks for a picture or the deck has one of its name.
pub fn about_art(entry: &CardDraft, face: &Face) -> Option<String> {
    let asked = Some(entry.art.trim()).filter(|art| !art.is_empty());
    if matches!(face.art, Art::Drawn(_)) || asked.is_some_and(|art| name::same(art, EMBLEM)) {
        None
    } else if deck::find(asked.unwrap_or(&face.name)).is_some() {
        Some(text::PICTURE_NEEDS_TURNING.to_owned())
    } else {
        asked.map(text::no_such_picture)
    }
}

/// The picture that stands for a draft: its first goal card, or failing that any card.
pub fn cover(draft: &Draft) -> Art {
    let card = draft.goal.first().or(draft.table.first()).map_or("?", String::as_str);
    Art::of(&draft.look(draft.format(), card))
}

/// An empty recipe, with a name that is free.
pub fn new_recipe(draft: &Draft) -> RecipeDraft {
    let is_free = |free: &String| !draft.recipes.iter().any(|it| name::same(&it.name, free));
    let name = (1..).map(text::recipe).find(is_free).unwrap_or_default();
    RecipeDraft { name, ticks: "1".to_owned(), ..RecipeDraft::default() }
}

/// A draft without its words, so that typing them starts no search afresh.
pub fn rules(draft: &Draft) -> Draft {
    let Draft { table, recipes, goal, deadline, workstations, cards, .. } = draft.clone();
    let title = text::UNTITLED.to_owned();
    Draft { title, table, recipes, goal, deadline, workstations, cards, ..Draft::default() }
}
