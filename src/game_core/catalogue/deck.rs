//! The built-in cards. They give a level defaults for pictures, marks and words, never rules.

use crate::game_core::level::Format;
use crate::game_core::{Tick, name};

/// The family of a card, which colours its mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suit {
    Worker,
    Tool,
    Raw,
    Made,
    Light,
}

/// How a card runs out of life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fading {
    Wilts,
    GoesOut,
    Cools,
    FliesOff,
}

/// What a card turns into, and `beacon`'s words for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Becoming {
    pub name: &'static str,
    /// What follows "The Bud".
    pub did: &'static str,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct DeckCard {
    pub name: &'static str,
    pub mark: &'static str,
    pub suit: Suit,
    /// The lifetime that the campaign, the daily and the editor give it.
    pub lasts: Option<Tick>,
    pub fading: Fading,
    pub becomes: Option<Becoming>,
}

impl DeckCard {
    /// The name of its picture: `glow-jar`.
    pub fn art(&self) -> String {
        name::slug(self.name)
    }
}

const fn card(name: &'static str, mark: &'static str, suit: Suit) -> DeckCard {
    DeckCard { name, mark, suit, lasts: None, fading: Fading::Wilts, becomes: None }
}

const fn fleeting(name: &'static str, mark: &'static str, lasts: Tick, fading: Fading) -> DeckCard {
    DeckCard { name, mark, suit: Suit::Made, lasts: Some(lasts), fading, becomes: None }
}

impl DeckCard {
    const fn turns(self, lasts: Tick, name: &'static str, did: &'static str) -> Self {
        Self { lasts: Some(lasts), becomes: Some(Becoming { name, did }), ..self }
    }
}

/// How many of the deck's cards format 1 knows.
const FIRST_ACT: usize = 33;

pub(crate) static DECK: [DeckCard; 45] = [
    card("Gardener", "G", Suit::Worker),
    card("Tinker", "T", Suit::Worker),
    card("Child", "C", Suit::Worker),
    card("Rake", "Ra", Suit::Tool),
    card("Net", "N", Suit::Tool),
    card("Hive", "Hi", Suit::Tool),
    card("Press", "P", Suit::Tool),
    card("Kiln", "K", Suit::Tool),
    card("Flint", "Fl", Suit::Tool),
    card("Seed", "S", Suit::Raw),
    card("Water", "W", Suit::Raw),
    card("Reed", "R", Suit::Raw),
    card("Sand", "Sa", Suit::Raw),
    card("Shell", "Sh", Suit::Raw),
    card("Driftwood", "D", Suit::Raw),
    card("Clay", "Cl", Suit::Raw),
    card("Shards", "Sd", Suit::Raw),
    card("Flower", "F", Suit::Made),
    card("Jar", "J", Suit::Made),
    card("Twine", "Tw", Suit::Made),
    card("Wax", "Wx", Suit::Made),
    card("Honey", "H", Suit::Made),
    card("Oil", "O", Suit::Made),
    card("Mulch", "M", Suit::Made),
    card("Woodpile", "Wp", Suit::Made),
    fleeting("Ember", "E", 2, Fading::GoesOut),
    fleeting("Hot Glass", "Hg", 1, Fading::Cools),
    fleeting("Fireflies", "Ff", 1, Fading::FliesOff),
    card("Beacon", "B", Suit::Light),
    card("Candle", "Ca", Suit::Light),
    card("Lamp", "L", Suit::Light),
    card("Bonfire", "Bo", Suit::Light),
    card("Glow Jar", "Gj", Suit::Light),
    card("Bud", "Bu", Suit::Made).turns(3, "Flower", "opened into a Flower"),
    card("Wet Wood", "Ww", Suit::Raw).turns(4, "Driftwood", "dried into Driftwood"),
    card("Torch", "To", Suit::Made).turns(3, "Ember", "burnt down to an Ember"),
    card("Sleeping Child", "Sc", Suit::Worker).turns(3, "Child", "woke up as a Child"),
    card("Keeper", "Ke", Suit::Worker).turns(
        1,
        "Dozing Keeper",
        "nodded off and became a Dozing Keeper",
    ),
    card("Dozing Keeper", "Dk", Suit::Worker).turns(3, "Keeper", "woke up as a Keeper"),
    card("High Tide", "Ht", Suit::Tool).turns(3, "Low Tide", "ebbed to Low Tide"),
    card("Low Tide", "Lt", Suit::Tool).turns(3, "High Tide", "rose to High Tide"),
    card("Boat", "Bt", Suit::Tool).turns(2, "Far Sail", "dwindled to a Far Sail"),
    card("Far Sail", "Fs", Suit::Tool).turns(3, "Boat", "came in as a Boat"),
    card("Buoy", "By", Suit::Light),
    card("Lighthouse", "Lh", Suit::Light),
];

/// The cards whose pictures and marks a level can have. A Torch in a format 1 level is its
/// author's own card, so that the level looks and is written as it always was.
pub(crate) fn known_to(format: Format) -> &'static [DeckCard] {
    match format {
        Format::One => &DECK[..FIRST_ACT],
        Format::Two => &DECK,
    }
}

/// The built-in card with this name, or with a picture of this name.
pub(crate) fn find(name: &str) -> Option<&'static DeckCard> {
    find_in(Format::Two, name)
}

/// The same, among the cards that a format knows.
pub(crate) fn find_in(format: Format, name: &str) -> Option<&'static DeckCard> {
    let key = name::key(name).replace('-', " ");
    known_to(format).iter().find(|card| card.name.eq_ignore_ascii_case(&key))
}
