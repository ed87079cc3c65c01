//! The rule of play that stands for the obvious plan: longest chain first, and never wait.

use crate::game_core::solve::board::{Board, copies};
use crate::game_core::{KindId, Level, Position, RecipeId, Tick};

/// The tick on which the rule wins, if it does by the deadline.
pub(super) fn longest_chain_first(opening: &Position) -> Option<Tick> {
    let (level, mut board) = (opening.level(), Board::new(opening));
    (1..=level.deadline()).find(|_| {
        while let Some(recipe) = choice(level, &board) {
            board.start(level, recipe);
        }
        board.tick(level)
    })
}

/// Of the wanted recipes that can start, the first with the longest chain.
fn choice(level: &Level, board: &Board) -> Option<RecipeId> {
    let mut wishes = Wishes { level, board, path: Vec::new(), best: None };
    for &kind in level.goal() {
        wishes.want(kind, copies(level.goal(), kind), 0);
    }
    wishes.best.map(|(recipe, _)| recipe)
}

struct Wishes<'a> {
    level: &'a Level,
    board: &'a Board,
    /// The recipes from the goal down to the card in hand.
    path: Vec<RecipeId>,
    best: Option<(RecipeId, Tick)>,
}

impl Wishes<'_> {
    /// Wants so many copies of a card that is `chain` ticks of work away from the goal.
    fn want(&mut self, kind: KindId, count: usize, chain: Tick) {
        let lacking = count.saturating_sub(self.board.expected(self.level, kind));
        for (id, recipe) in self.level.recipes() {
            let made = copies(recipe.creates(), kind);
            if lacking == 0 || made == 0 || self.path.contains(&id) {
                continue;
            }
            let chain = chain + recipe.ticks();
            let is_best = |(best, longest)| chain > longest || chain == longest && id < best;
            if self.best.is_none_or(is_best) && self.board.can_start(self.level, id) {
                self.best = Some((id, chain));
            }
            self.path.push(id);
            for &tool in recipe.releases() {
                self.want(tool, copies(recipe.releases(), tool), chain);
            }
            for &ingredient in recipe.consumes() {
                let count = lacking.div_ceil(made) * copies(recipe.consumes(), ingredient);
                self.want(ingredient, count, chain);
            }
            self.path.pop();
        }
    }
}
