//! The generator's own edition of the deck and the recipe book.
//!
//! It is a copy on purpose: the campaign's book may grow, and a day's level may not change.

use Card::*;

use crate::game_core::level::{CardDraft, RecipeDraft};

#[derive(Clone, Copy, PartialEq, Eq)]
#[rustfmt::skip]
pub(super) enum Card {
    Gardener, Tinker, Child, Rake, Net, Hive, Press, Kiln, Flint,
    Seed, Water, Reed, Sand, Shell, Driftwood, Clay, Shards,
    Flower, Jar, Twine, Wax, Honey, Oil, Mulch, Woodpile, Ember, HotGlass, Fireflies,
    Beacon, Candle, Lamp, Bonfire, GlowJar,
}

/// In the order of [`Card`], which is also the order of a table.
#[rustfmt::skip]
pub(super) const NAMES: [&str; 33] = [
    "Gardener", "Tinker", "Child", "Rake", "Net", "Hive", "Press", "Kiln", "Flint",
    "Seed", "Water", "Reed", "Sand", "Shell", "Driftwood", "Clay", "Shards",
    "Flower", "Jar", "Twine", "Wax", "Honey", "Oil", "Mulch", "Woodpile", "Ember", "Hot Glass",
    "Fireflies", "Beacon", "Candle", "Lamp", "Bonfire", "Glow Jar",
];

pub(super) const LIGHTS: [Card; 5] = [Beacon, Candle, Lamp, Bonfire, GlowJar];

pub(super) type PerCard<T> = [T; NAMES.len()];

impl Card {
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    pub fn is_raw(self) -> bool {
        (Seed as u8..=Shards as u8).contains(&(self as u8))
    }

    pub fn lasts(self) -> Option<u8> {
        match self {
            Ember => Some(2),
            HotGlass | Fireflies => Some(1),
            _ => None,
        }
    }

    /// Its entry in a level, if it needs one.
    pub fn details(self) -> Option<CardDraft> {
        let lasts = self.lasts()?.to_string();
        Some(CardDraft { name: self.name().to_owned(), lasts, ..CardDraft::default() })
    }
}

pub(super) fn names(cards: &[Card]) -> Vec<String> {
    cards.iter().map(|card| card.name().to_owned()).collect()
}

/// A recipe of the book.
pub(super) struct Page {
    name: &'static str,
    pub releases: Cards,
    pub consumes: Cards,
    pub creates: Cards,
    pub ticks: u8,
}

type Cards = &'static [Card];

impl Page {
    pub fn draft(&self) -> RecipeDraft {
        RecipeDraft {
            name: self.name.to_owned(),
            consumes: names(self.consumes),
            releases: names(self.releases),
            creates: names(self.creates),
            ticks: self.ticks.to_string(),
        }
    }
}

const fn page(
    name: &'static str,
    releases: Cards,
    consumes: Cards,
    creates: Cards,
    ticks: u8,
) -> Page {
    Page { name, releases, consumes, creates, ticks }
}

pub(super) static PAGES: [Page; 31] = [
    page("Grow", &[Gardener], &[Seed, Water], &[Flower], 2),
    page("Lantern", &[], &[Flower, Jar], &[Beacon], 1),
    page("Sow Row", &[Gardener, Rake], &[Seed, Seed, Water], &[Flower, Flower], 3),
    page("Sprout", &[], &[Seed, Mulch], &[Flower], 3),
    page("Shake", &[Gardener], &[Flower], &[Seed, Seed, Seed], 1),
    page("Dew", &[Jar], &[], &[Water], 2),
    page("Buzz", &[Hive, Flower], &[], &[Wax, Honey], 3),
    page("Scrape", &[Gardener, Hive], &[], &[Wax], 2),
    page("Supper", &[Child], &[Honey], &[Jar], 1),
    page("Crush", &[Press], &[Seed], &[Oil, Mulch], 2),
    page("Twist", &[Child], &[Reed], &[Twine], 1),
    page("Strip", &[Gardener], &[Reed], &[Twine, Mulch], 2),
    page("Dip", &[Tinker], &[Wax, Twine], &[Candle], 2),
    page("Rushlight", &[], &[Reed, Oil], &[Candle], 3),
    page("Fill", &[], &[Shell, Oil, Twine], &[Lamp], 1),
    page("Sift", &[Child], &[Sand], &[Shell], 3),
    page("Comb", &[Child, Rake], &[Sand], &[Shell, Driftwood], 1),
    page("Whittle", &[Tinker], &[Driftwood], &[Rake], 2),
    page("Knot", &[Tinker], &[Twine, Driftwood], &[Net], 2),
    page("Build", &[Tinker], &[Clay], &[Kiln], 4),
    page("Mend", &[Tinker], &[Shards], &[Jar], 3),
    page("Fuse", &[Kiln], &[Shards], &[Jar], 1),
    page("Strike", &[Flint], &[Driftwood], &[Ember], 1),
    page("Melt", &[], &[Sand, Ember], &[HotGlass], 2),
    page("Blow", &[Tinker], &[HotGlass], &[Jar], 1),
    page("Pile", &[Gardener], &[Driftwood, Driftwood], &[Woodpile], 3),
    page("Light", &[], &[Woodpile, Ember], &[Bonfire], 1),
    page("Kindle", &[Candle], &[Woodpile], &[Bonfire], 2),
    page("Lure", &[Flower], &[], &[Fireflies], 3),
    page("Swish", &[Child, Net], &[], &[Fireflies], 1),
    page("Catch", &[Child], &[Fireflies, Jar], &[GlowJar], 1),
];

/// The pages that create a card, given by its place in [`NAMES`].
pub(super) fn makers(card: usize) -> &'static [u8] {
    // Worked out while compiling, since every draw asks many times.
    static MAKERS: PerCard<([u8; 4], u8)> = {
        let mut makers = [([0; 4], 0); _];
        let mut page = 0;
        while page < PAGES.len() {
            let mut creates = PAGES[page].creates;
            while let [card, rest @ ..] = creates {
                let (pages, count) = &mut makers[*card as usize];
                if *count == 0 || pages[*count as usize - 1] != page as u8 {
                    pages[*count as usize] = page as u8;
                    *count += 1;
                }
                creates = rest;
            }
            page += 1;
        }
        makers
    };
    let (pages, count) = &MAKERS[card];
    &pages[..usize::from(*count)]
}
