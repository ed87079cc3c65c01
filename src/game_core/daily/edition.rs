//! The generator's own edition of the deck and the recipe book.
//!
//! It is a copy on purpose: the campaign's book may grow, and a day's level may not change.

use crate::game_core::dealing::Card::{self, *};
use crate::game_core::dealing::{Book, Dice, LIGHTS, Page, Pages, PerCard, Source, page};
use crate::game_core::level::CardDraft;

/// How many of the cards this edition knows. Their order is that of a table.
pub(super) const CARDS: usize = GlowJar as usize + 1;

/// How often a card that could lie on the table has to be made, and how often a raw one has.
const MADE_PERCENT: usize = 60;
const RAW_MADE_PERCENT: usize = 25;
/// How often the table holds a first copy of a card that is otherwise made.
const HEAD_START_PERCENT: usize = 20;

pub(in crate::game_core) fn lasts(card: Card) -> Option<u8> {
    match card {
        Ember => Some(2),
        HotGlass | Fireflies => Some(1),
        _ => None,
    }
}

/// A card's entry in a level, if it needs one.
pub(super) fn details(card: Card) -> Option<CardDraft> {
    let lasts = lasts(card)?.to_string();
    Some(CardDraft { name: card.name().to_owned(), lasts, ..CardDraft::default() })
}

pub(in crate::game_core) static PAGES: [Page; 31] = [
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

pub(super) struct Edition;

impl Book for Edition {
    fn page(&self, number: usize) -> &'static Page {
        &PAGES[number]
    }

    fn makers(&self, card: usize) -> Pages {
        // Worked out while compiling, since every draw asks many times.
        static MAKERS: PerCard<Pages> = {
            let (mut makers, mut page) = ([0; _], 0);
            while page < PAGES.len() {
                let mut creates = PAGES[page].creates;
                while let [card, rest @ ..] = creates {
                    makers[*card as usize] |= 1 << page;
                    creates = rest;
                }
                page += 1;
            }
            makers
        };
        MAKERS[card]
    }

    fn source(&self, dice: &mut Dice, card: Card) -> Source {
        let makers = self.makers(card as usize);
        let may_be_laid = !LIGHTS.contains(&card) && lasts(card).is_none();
        let percent = if card.is_raw() { RAW_MADE_PERCENT } else { MADE_PERCENT };
        let is_made = makers != 0 && (!may_be_laid || dice.chance(percent));
        Source {
            page: is_made.then(|| dice.page(makers)).flatten(),
            head_start: is_made && may_be_laid && dice.chance(HEAD_START_PERCENT),
        }
    }
}
