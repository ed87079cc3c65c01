//! What a draft's recipes still want, before they can start and be worth starting.

use super::{Draft, RecipeDraft};
use crate::game_core::{name, words};

impl Draft {
    /// The cards to add to the table, so that a recipe's stack can be had.
    pub fn lacking_for(&self, recipe: &RecipeDraft) -> Vec<String> {
        let others = self.recipes.iter().filter(|other| *other != recipe);
        let created = others.flat_map(|other| &other.creates);
        let mut arriving: Vec<_> = created.chain(&self.table).cloned().collect();
        let mut lacking = Vec::new();
        for (card, wanted) in words::tally(recipe.releases.iter().chain(&recipe.consumes)) {
            let is_it = |other: &&String| name::same(other, card);
            let laid = self.table.iter().filter(is_it).count();
            let is_made = arriving.iter().filter(is_it).count() > laid
                || arriving.iter().any(|other| self.turns_into(other, card));
            if !is_made && laid < wanted {
                lacking.extend(std::iter::repeat_n(card.clone(), wanted - laid));
                // What this card turns into need not be laid as well.
                arriving.extend(self.entry_for(card).map(|it| self.cards[it].becomes.clone()));
            }
        }
        lacking
    }

    /// A recipe's first product, if neither the goal nor any recipe has a use for what it creates.
    pub fn unwanted_product<'a>(&self, recipe: &'a RecipeDraft) -> Option<&'a String> {
        let stacks = self.recipes.iter().flat_map(|it| it.releases.iter().chain(&it.consumes));
        let is_wanted = |card: &String| {
            let mut wanted = self.goal.iter().chain(stacks.clone());
            let turns = self.entry_for(card).is_some_and(|it| !self.cards[it].becomes.is_empty());
            wanted.any(|other| name::same(card, other) || turns && self.turns_into(card, other))
        };
        recipe.creates.first().filter(|_| !recipe.creates.iter().any(is_wanted))
    }

    fn turns_into(&self, from: &str, to: &str) -> bool {
        let next = |card: &&str| {
            let mut turning = self.cards.iter().filter(|entry| !entry.becomes.is_empty());
            Some(turning.find(|entry| name::same(&entry.name, card))?.becomes.as_str())
        };
        let later = std::iter::successors(next(&from), next);
        later.take(self.cards.len()).any(|card| name::same(card, to))
    }
}
