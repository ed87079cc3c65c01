//! Cards as the player's language names them. A card's English name is its identity, and an
//! author's own card keeps its name in every language.

use std::borrow::Cow;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::grammar::{capital, counted, list};
use super::language::{Argument, id_of, message, option, optional};
use super::tr;
use crate::game_core::deck::{DECK, DeckCard, Suit, known_to};
use crate::game_core::level::Format;
use crate::game_core::{CardId, KindId, Level, Position, Turning, name, words};

/// A card's name, with its id in the catalogues if it is the game's own.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Named {
    name: String,
    id: Option<String>,
}

impl Named {
    /// It is the game's own only if it is spelt exactly as the deck spells it. In format 1 a Torch
    /// is its author's, but not so a light, which the editor offers for either format.
    fn new(name: &str, format: Format) -> Self {
        let is_known =
            |card: &DeckCard| card.suit == Suit::Light || known_to(format).contains(card);
        let card = DECK.iter().find(|card| card.name == name).filter(|card| is_known(card));
        Self { name: name.to_owned(), id: card.map(|_| id_of("card", name)) }
    }

    fn shown(&self) -> String {
        self.id.as_ref().map_or_else(|| self.name.clone(), |id| message(id, &[]))
    }

    fn form(&self, form: &str) -> Option<String> {
        optional(&format!("{}.{form}", self.id.as_ref()?))
    }
}

/// The name to show for a level's card.
pub fn name(level: &Level, kind: KindId) -> String {
    Named::new(level.kind(kind).name(), level.format()).shown()
}

/// The same for any card of the deck.
pub fn shown(name: &str) -> String {
    Named::new(name, Format::Two).shown()
}

/// Every name that a search may find a card by, as one text.
pub fn findable(name: &str) -> String {
    let card = Named::new(name, Format::Two);
    [card.shown(), card.form("found-by").unwrap_or_default(), card.name].join("\n")
}

/// The deck's card that a level of some format shows under a typed name.
pub fn shown_as(typed: &str, format: Format) -> Option<&'static str> {
    DECK.iter()
        .map(|card| card.name)
        .find(|card| name::same(&Named::new(card, format).shown(), typed))
}

/// The one card of the deck that has some typed word as another spelling, such as its reading.
pub fn also_spelt(typed: &str) -> Option<&'static str> {
    let has_spelling = |card: &&str| {
        let spellings = Named::new(card, Format::Two).form("found-by").unwrap_or_default();
        spellings.split_whitespace().any(|spelling| name::same(spelling, typed))
    };
    let mut found = DECK.iter().map(|card| card.name).filter(has_spelling);
    found.next().filter(|_| found.next().is_none())
}

/// `The Bud opened into a Flower.`, or plainer words for cards of an author's own.
pub fn turned(level: &Level, turning: Turning) -> String {
    let (from, to) = (level.kind(turning.from).name(), level.kind(turning.to).name());
    let usual = DECK.iter().find(|card| card.name == from).and_then(|card| card.becomes);
    match usual.filter(|usual| usual.name == to) {
        Some(_) => message(&id_of("turned", from), &[]),
        None => tr!("reply-turned", card = Cards::named([from]), into = Cards::named([to])),
    }
}

/// Cards for a message, which asks for them in the form that its sentence needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cards(Vec<Named>);

impl Cards {
    pub fn named(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self(names.into_iter().map(|name| Named::new(name.as_ref(), Format::Two)).collect())
    }

    pub fn in_format(format: Format, name: &str) -> Self {
        Self(vec![Named::new(name, format)])
    }

    pub fn named_in(level: &Level, names: &[impl AsRef<str>]) -> Self {
        let format = level.format();
        Self(names.iter().map(|name| Named::new(name.as_ref(), format)).collect())
    }

    pub fn of(level: &Level, kinds: &[KindId]) -> Self {
        Self::named_in(level, &level.names(kinds))
    }

    pub fn one(level: &Level, kind: KindId) -> Self {
        Self::of(level, &[kind])
    }

    pub fn among(position: &Position, cards: &[CardId]) -> Self {
        Self::named_in(position.level(), &position.names_of(cards))
    }

    /// `2 × Seed and Water`.
    pub fn bare(&self) -> String {
        counted(self.0.iter().map(Named::shown))
    }

    fn in_form(&self, form: &str) -> String {
        let piles = words::tally(&self.0);
        let is_worded = |&(card, count): &(&Named, usize)| match count {
            1 => card.id.is_some(),
            _ => card.form("many").is_some(),
        };
        let phrase = |pile @ &(card, count): &(&Named, usize)| match count {
            1 => card.form(form).unwrap_or_else(|| card.shown()),
            _ if is_worded(pile) => {
                tr!("cards-several", card = Self(vec![card.clone()]), count, form)
            }
            _ => tr!("cards-copies", card = card.shown(), count),
        };
        let list = list(&piles.iter().map(phrase).collect::<Vec<_>>());
        if piles.iter().all(is_worded) { tr!("cards-together", list, form) } else { list }
    }

    fn first_of<'a>(values: &'a [FluentValue]) -> Option<&'a Self> {
        let FluentValue::Custom(cards) = values.first()? else { return None };
        cards.as_ref().as_any().downcast_ref()
    }
}

/// A catalogue's `CARDS($cards, form: "the", capital: "yes")`. Plain text stays as it is.
pub(super) fn in_form<'a>(values: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    let Some(cards) = Cards::first_of(values) else {
        return values.first().cloned().unwrap_or(FluentValue::Error);
    };
    let words = option(options, "form").map_or_else(|| cards.bare(), |form| cards.in_form(form));
    // An author's name keeps its own spelling.
    let is_authors =
        cards.0.first().is_some_and(|it| it.id.is_none() && words.starts_with(&it.name));
    if option(options, "capital").is_some() && !is_authors { capital(&words) } else { words }.into()
}

/// A catalogue's `AGREEMENT($cards)`.
pub(super) fn agreement<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match Cards::first_of(values).map(|cards| &cards.0[..]) {
        Some([card]) => card.form("agreement").unwrap_or_else(|| "one".to_owned()).into(),
        Some(_) => "many".into(),
        None => "one".into(),
    }
}

impl Argument for Cards {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::Custom(self.duplicate())
    }
}

impl FluentType for Cards {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.bare().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.bare().into()
    }
}
