//! Recipes, and how a stack differs from one.

use crate::game_core::{KindId, Tick};

/// A way to turn a stack of cards into new ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub(in crate::game_core) name: String,
    pub(in crate::game_core) consumes: Vec<KindId>,
    pub(in crate::game_core) releases: Vec<KindId>,
    pub(in crate::game_core) creates: Vec<KindId>,
    pub(in crate::game_core) ticks: Tick,
}

impl Recipe {
    /// The name, as it is shown.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The cards of the stack that leave play.
    pub fn consumes(&self) -> &[KindId] {
        &self.consumes
    }

    /// The cards of the stack that come back.
    pub fn releases(&self) -> &[KindId] {
        &self.releases
    }

    /// The new cards.
    pub fn creates(&self) -> &[KindId] {
        &self.creates
    }

    /// How long it runs.
    pub fn ticks(&self) -> Tick {
        self.ticks
    }

    /// The cards that start it: released ones, then consumed ones.
    pub fn stack(&self) -> Vec<KindId> {
        [self.releases(), self.consumes()].concat()
    }

    /// The same, without a list.
    pub(in crate::game_core) fn slots(&self) -> impl Iterator<Item = KindId> + Clone {
        self.releases.iter().chain(&self.consumes).copied()
    }

    pub(in crate::game_core) fn matches(&self, stack: &[KindId]) -> bool {
        self.releases.len() + self.consumes.len() == stack.len()
            && without(&self.stack(), stack).is_empty()
    }
}

/// What is left of `cards` when each of `taken` removes one copy.
pub(in crate::game_core) fn without(cards: &[KindId], taken: &[KindId]) -> Vec<KindId> {
    let mut left = cards.to_vec();
    for kind in taken {
        if let Some(index) = left.iter().position(|card| card == kind) {
            left.remove(index);
        }
    }
    left
}
