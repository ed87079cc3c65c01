//! A position without card numbers or stacks, for the players that judge a draw.

use crate::game_core::{KindId, Level, RecipeId, Tick};

/// Both lists are kept in order, so that boards which play alike are equal.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Board {
    /// The free cards, each with its life, or 0 if it cannot wilt.
    free: Vec<(KindId, Tick)>,
    /// The running recipes, each with the ticks that it has left.
    running: Vec<(RecipeId, Tick)>,
}

impl Board {
    pub fn opening(level: &Level) -> Self {
        let mut board = Self { free: Vec::new(), running: Vec::new() };
        level.table().iter().for_each(|&kind| board.add(level, kind));
        board
    }

    pub fn can_start(&self, level: &Level, recipe: RecipeId) -> bool {
        let recipe = level.recipe(recipe);
        self.running.len() < level.workstations()
            && self.holds(recipe.releases())
            && self.holds(recipe.consumes())
    }

    /// Starts a recipe that can start, with the oldest copies.
    pub fn start(&mut self, level: &Level, id: RecipeId) {
        let recipe = level.recipe(id);
        for &kind in recipe.releases().iter().chain(recipe.consumes()) {
            self.free.remove(self.free.partition_point(|card| card.0 < kind));
        }
        let job = (id, recipe.ticks());
        self.running.insert(self.running.partition_point(|&other| other < job), job);
    }

    /// Resolves a tick, and says whether it wins.
    pub fn tick(&mut self, level: &Level) -> bool {
        self.free.retain(|&(_, life)| life != 1);
        self.free.iter_mut().for_each(|(_, life)| *life = life.saturating_sub(1));
        for job in 0..self.running.len() {
            self.running[job].1 -= 1;
            if let (id, 0) = self.running[job] {
                let recipe = level.recipe(id);
                (recipe.releases().iter().chain(recipe.creates()))
                    .for_each(|&kind| self.add(level, kind));
            }
        }
        self.running.retain(|&(_, left)| left > 0);
        self.holds(level.goal())
    }

    /// How many copies are free, or will come from a running recipe.
    pub fn expected(&self, level: &Level, kind: KindId) -> usize {
        let recipes = self.running.iter().map(|&(id, _)| level.recipe(id));
        let coming = recipes.map(|it| copies(it.releases(), kind) + copies(it.creates(), kind));
        self.free_copies(kind) + coming.sum::<usize>()
    }

    fn holds(&self, cards: &[KindId]) -> bool {
        cards.iter().all(|&kind| self.free_copies(kind) >= copies(cards, kind))
    }

    fn free_copies(&self, kind: KindId) -> usize {
        self.free.iter().filter(|card| card.0 == kind).count()
    }

    fn add(&mut self, level: &Level, kind: KindId) {
        let card = (kind, level.kind(kind).lasts().unwrap_or(0));
        self.free.insert(self.free.partition_point(|&other| other < card), card);
    }
}

pub(super) fn copies(cards: &[KindId], kind: KindId) -> usize {
    cards.iter().filter(|&&card| card == kind).count()
}
