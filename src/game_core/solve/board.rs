//! A position without card numbers or stacks, which is cheap to copy, play and compare.

use crate::game_core::{KindId, Level, Position, RecipeId, Tick};

/// Both lists are kept in order, so that boards which play alike are equal.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::game_core) struct Board {
    /// The free cards, each with its life, or 0 if it cannot wilt.
    pub(super) free: Vec<(KindId, Tick)>,
    /// The running recipes, each with the ticks that it has left.
    pub(super) running: Vec<(RecipeId, Tick)>,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self { free: Vec::new(), running: Vec::new() };
        for (_, card) in position.cards().filter(|(_, card)| card.location().is_free()) {
            board.add(card.kind(), card.life());
        }
        position
            .running()
            .for_each(|job| board.run(job.recipe(), job.completes() - position.tick()));
        board
    }

    pub fn can_start(&self, level: &Level, recipe: RecipeId) -> bool {
        let recipe = level.recipe(recipe);
        self.running.len() < level.workstations()
            && self.holds(recipe.releases())
            && self.holds(recipe.consumes())
    }

    /// Starts a recipe that can start, with the oldest copies, which is never worse.
    pub fn start(&mut self, level: &Level, id: RecipeId) {
        let recipe = level.recipe(id);
        for &kind in recipe.releases().iter().chain(recipe.consumes()) {
            self.free.remove(self.oldest(kind));
        }
        self.run(id, recipe.ticks());
    }

    /// Resolves a tick, and says whether it wins.
    pub fn tick(&mut self, level: &Level) -> bool {
        self.free.retain(|&(_, life)| life != 1);
        self.free.iter_mut().for_each(|(_, life)| *life = life.saturating_sub(1));
        for job in 0..self.running.len() {
            self.running[job].1 -= 1;
            if let (id, 0) = self.running[job] {
                let recipe = level.recipe(id);
                for &kind in recipe.releases().iter().chain(recipe.creates()) {
                    self.add(kind, level.kind(kind).lasts());
                }
            }
        }
        self.running.retain(|&(_, left)| left > 0);
        self.holds(level.goal())
    }

    /// How many copies are free, or will come from a running recipe.
    pub fn expected(&self, level: &Level, kind: KindId) -> usize {
        let recipes = self.running.iter().map(|&(id, _)| level.recipe(id));
        let coming = recipes.map(|it| copies(it.releases(), kind) + copies(it.creates(), kind));
        self.free.iter().filter(|card| card.0 == kind).count() + coming.sum::<usize>()
    }

    fn holds(&self, cards: &[KindId]) -> bool {
        cards.iter().all(|&kind| {
            let last = self.free.get(self.oldest(kind) + copies(cards, kind) - 1);
            last.is_some_and(|card| card.0 == kind)
        })
    }

    fn oldest(&self, kind: KindId) -> usize {
        self.free.partition_point(|card| card.0 < kind)
    }

    fn add(&mut self, kind: KindId, life: Option<Tick>) {
        let card = (kind, life.unwrap_or(0));
        self.free.insert(self.free.partition_point(|&other| other <= card), card);
    }

    fn run(&mut self, recipe: RecipeId, ticks: Tick) {
        let job = (recipe, ticks);
        self.running.insert(self.running.partition_point(|&other| other <= job), job);
    }
}

pub(in crate::game_core) fn copies(cards: &[KindId], kind: KindId) -> usize {
    cards.iter().filter(|&&card| card == kind).count()
}
