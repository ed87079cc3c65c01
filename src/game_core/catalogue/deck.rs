//! The built-in cards. They give a level defaults for pictures, marks and words, never rules.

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

/// The words for a card running out of life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fading {
    pub will: &'static str,
    pub did: &'static str,
}

pub(crate) const WILTING: Fading = Fading { will: "wilt", did: "wilted" };

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct DeckCard {
    pub name: &'static str,
    pub mark: &'static str,
    pub suit: Suit,
    /// The lifetime that the campaign, the daily and the editor give it.
    pub lasts: Option<Tick>,
    pub fading: Fading,
}

impl DeckCard {
    /// The name of its picture: `glow-jar`.
    pub fn art(&self) -> String {
        self.name.to_ascii_lowercase().replace(' ', "-")
    }
}

const fn card(name: &'static str, mark: &'static str, suit: Suit) -> DeckCard {
    DeckCard { name, mark, suit, lasts: None, fading: WILTING }
}

const fn fleeting(name: &'static str, mark: &'static str, lasts: Tick, fading: Fading) -> DeckCard {
    DeckCard { name, mark, suit: Suit::Made, lasts: Some(lasts), fading }
}

pub(crate) static DECK: [DeckCard; 33] = [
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
    fleeting("Ember", "E", 2, Fading { will: "go out", did: "went out" }),
    fleeting("Hot Glass", "Hg", 1, Fading { will: "cool", did: "cooled" }),
    fleeting("Fireflies", "Ff", 1, Fading { will: "fly off", did: "flew off" }),
    card("Beacon", "B", Suit::Light),
    card("Candle", "Ca", Suit::Light),
    card("Lamp", "L", Suit::Light),
    card("Bonfire", "Bo", Suit::Light),
    card("Glow Jar", "Gj", Suit::Light),
];

/// The built-in card with this name, or with a picture of this name.
pub(crate) fn find(name: &str) -> Option<&'static DeckCard> {
    let key = name::key(name).replace('-', " ");
    DECK.iter().find(|card| card.name.eq_ignore_ascii_case(&key))
}
