//! A draft as the editor shows it, whether or not it is valid.

use super::art::Art;
use crate::game_core::book::{BOOK, BookRecipe};
use crate::game_core::deck::{self, DECK};
use crate::game_core::level::{CardDraft, Draft, DraftPlace, EMBLEM, Format, RecipeDraft};
use crate::game_core::{Kind, name, words};
use crate::save::SavedDraft;
use crate::store::editor::STARTER_TITLE;
use crate::text::cards::{self, Cards};
use crate::text::{quoted, recipes, tr};

/// Some copies of one card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Face {
    /// Its identity, which is English for a card of the deck.
    pub name: String,
    pub card: Cards,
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
            card: Cards::in_format(format, card),
            art: Art::of(&draft.look(format, &name::tidy(card))),
            count: 1,
            lasts: draft.entry_for(card).map_or("", |it| draft.cards[it].lasts.trim()).to_owned(),
        };
        Self(draft.card_names().into_iter().map(|card| (name::key(card), face(card))).collect())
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

    /// The author's own cards by the alphabet, then the deck, narrowed by what is typed. Picking one
    /// never changes the order.
    pub fn offers(&self, typed: &str) -> Vec<Face> {
        let mut all: Vec<Face> = Vec::new();
        for (key, face) in &self.0 {
            if !DECK.iter().any(|card| name::same(card.name, &face.name)) {
                all.insert(all.partition_point(|it| name::key(&it.name) < *key), face.clone());
            }
        }
        all.extend(DECK.iter().map(|card| from_deck(card.name)));
        let typed = name::key(typed);
        all.retain(|face| name::key(&cards::findable(&face.name)).contains(&typed));
        all
    }
}

fn from_deck(card: &str) -> Face {
    let art = deck::find(card).map_or_else(|| Art::of(&Kind::named(card)), Art::Drawn);
    Face { name: card.to_owned(), card: Cards::named([card]), art, count: 1, lasts: String::new() }
}

/// The card that some typing spells: one that is offered, by any of its names, or else a new one.
pub fn spelt(typed: &str, offers: &[Face]) -> Option<String> {
    let offered = offers.iter().map(|face| face.name.as_str()).find(|card| name::same(card, typed));
    let known = offered
        .or_else(|| cards::shown_as(typed, Format::Two))
        .or_else(|| cards::also_spelt(typed));
    Some(known.map_or_else(|| name::tidy(typed), String::from)).filter(|card| !card.is_empty())
}

/// A typed name as a card's identity: the deck's card that is shown so, unless the draft has its own.
pub fn renamed(draft: &Draft, typed: String) -> String {
    let is_foreign = |card: &&str| !name::same(card, &typed) && !draft.mentions(&typed);
    cards::shown_as(&typed, draft.format()).filter(is_foreign).map_or(typed.clone(), String::from)
}

/// The cards of one list.
pub fn listed(draft: &Draft, place: DraftPlace) -> &[String] {
    match place {
        DraftPlace::Key("table") => &draft.table,
        DraftPlace::Key("goal") => &draft.goal,
        DraftPlace::Recipe(index, key) if let Some(recipe) = draft.recipes.get(index) => {
            match key {
                "releases" => &recipe.releases,
                "consumes" => &recipe.consumes,
                _ => &recipe.creates,
            }
        }
        _ => &[],
    }
}

/// The cards that are in no list, since they only come of another's turning.
pub fn successors(draft: &Draft) -> Vec<String> {
    let in_lists = Draft { cards: Vec::new(), ..draft.clone() }.card_names().len();
    draft.card_names().into_iter().skip(in_lists).map(String::from).collect()
}

/// The card whose details hold a place. A file may have an entry for no card, or two for one.
pub fn card_at(draft: &Draft, place: DraftPlace) -> Option<&str> {
    let DraftPlace::Card(index, _) = place else { return None };
    draft.card_names().into_iter().find(|card| draft.entry_for(card) == Some(index))
}

/// The recipes of the book that have each typed word in their name or among their cards.
pub fn pages(typed: &str) -> Vec<&'static BookRecipe> {
    let typed = name::key(typed);
    let is_found = |page: &&BookRecipe| {
        let RecipeDraft { name, releases, consumes, creates, .. } = page.draft();
        let cards =
            [releases, consumes, creates].concat().into_iter().map(|it| cards::findable(&it));
        let names =
            name::key(&cards.chain([recipes::shown(&name), name]).collect::<Vec<_>>().join(" "));
        typed.split([' ', ',', '\u{3000}', '、']).all(|word| names.contains(word))
    };
    BOOK.iter().filter(is_found).collect()
}

/// For how many more days, whole or begun, a draft that was deleted can be brought back.
pub fn days_to_restore(deleted: i64, now: i64) -> usize {
    const DAY_MILLIS: i64 = 86_400_000;
    let waited = now.saturating_sub(deleted) / DAY_MILLIS;
    (SavedDraft::DAYS_TO_RESTORE - waited).clamp(1, SavedDraft::DAYS_TO_RESTORE) as usize
}

/// Why a card shows an emblem, though it asks for a picture or the deck has one of its name.
pub fn about_art(entry: &CardDraft, face: &Face) -> Option<String> {
    let asked = Some(entry.art.trim()).filter(|art| !art.is_empty());
    if matches!(face.art, Art::Drawn(_)) || asked.is_some_and(|art| name::same(art, EMBLEM)) {
        None
    } else if deck::find(asked.unwrap_or(&face.name)).is_some() {
        Some(tr!("editor-picture-needs-turning"))
    } else {
        asked.map(|art| tr!("editor-no-such-picture", name = quoted(art)))
    }
}

/// The picture that stands for a draft: its first goal card, or failing that any card.
pub fn cover(draft: &Draft) -> Art {
    let card = draft.goal.first().or(draft.table.first()).map_or("?", String::as_str);
    Art::of(&draft.look(draft.format(), card))
}

/// A draft without its words, so that typing them starts no search afresh.
pub fn rules(draft: &Draft) -> Draft {
    let Draft { table, recipes, goal, deadline, workstations, cards, .. } = draft.clone();
    let title = STARTER_TITLE.to_owned();
    Draft { title, table, recipes, goal, deadline, workstations, cards, ..Draft::default() }
}
