//! Recipes, and how a stack differs from one.

use super::{KindId, Tick};

/// A way to turn a stack of cards into new ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub(super) name: String,
    pub(super) consumes: Vec<KindId>,
    pub(super) releases: Vec<KindId>,
    pub(super) creates: Vec<KindId>,
    pub(super) ticks: Tick,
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

    pub(super) fn matches(&self, stack: &[KindId]) -> bool {
        self.releases.len() + self.consumes.len() == stack.len()
            && without(&self.stack(), stack).is_empty()
    }
}

/// What is left of `cards` when each of `taken` removes one copy.
pub(super) fn without(cards: &[KindId], taken: &[KindId]) -> Vec<KindId> {
    let mut left = cards.to_vec();
    for kind in taken {
        if let Some(index) = left.iter().position(|card| card == kind) {
            left.remove(index);
        }
    }
    left
}
