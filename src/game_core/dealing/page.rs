//! Recipes, as an edition holds them.

use super::{Card, names};
use crate::game_core::level::RecipeDraft;

/// A recipe of the book.
pub(in crate::game_core) struct Page {
    name: &'static str,
    pub releases: Cards,
    pub consumes: Cards,
    pub creates: Cards,
    pub ticks: u8,
}

type Cards = &'static [Card];

impl Page {
    /// All that it needs and makes.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.releases.iter().chain(self.consumes).chain(self.creates).copied()
    }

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

pub(in crate::game_core) const fn page(
    name: &'static str,
    releases: Cards,
    consumes: Cards,
    creates: Cards,
    ticks: u8,
) -> Page {
    Page { name, releases, consumes, creates, ticks }
}

/// A bit for each of some pages, by their numbers in an edition.
pub(in crate::game_core) type Pages = u64;

/// The numbers of some pages, in the book's order.
pub(in crate::game_core) fn numbers(mut pages: Pages) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let number = (pages != 0).then_some(pages.trailing_zeros() as usize)?;
        pages &= pages - 1;
        Some(number)
    })
}
