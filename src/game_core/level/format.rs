//! The two level formats. A level is written in the first that can hold it.

use super::{Draft, Level};
use crate::game_core::KindId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    #[default]
    One = 1,
    /// A card can turn, and a recipe can release a fleeting card.
    Two = 2,
}

/// Follows the refusal of either rule in a format 1 file.
pub(crate) const ADVICE: &str = "\"format\": 2 allows it.";

impl Level {
    pub(crate) fn format(&self) -> Format {
        let is_fleeting = |&kind: &KindId| self.kind(kind).lasts.is_some();
        let holds = self.recipes.iter().any(|recipe| recipe.releases.iter().any(is_fleeting));
        let turns = self.kinds.iter().any(|kind| kind.becomes.is_some());
        if holds || turns { Format::Two } else { Format::One }
    }
}

impl Draft {
    pub fn format(&self) -> Format {
        let is_fleeting = |card: &String| {
            self.entry_for(card).is_some_and(|entry| !self.cards[entry].lasts.trim().is_empty())
        };
        let holds = self.recipes.iter().any(|recipe| recipe.releases.iter().any(is_fleeting));
        let turns = self.cards.iter().any(|card| !card.becomes.is_empty());
        if holds || turns { Format::Two } else { Format::One }
    }
}
