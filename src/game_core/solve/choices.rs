//! Every set of starts that a board allows before its next tick, one start at a time.

use super::board::{Board, Picks};
use super::problem::{Booking, Problem, Time};
use super::set::Set;
use crate::game_core::RecipeId;

/// A board, and the starts that are still to be tried on it.
#[derive(Default)]
pub(super) struct Choices {
    pub board: Board,
    /// The recipes that can start, and have not been tried.
    untried: Set,
    /// The start that is being tried.
    chosen: Option<(usize, Picks)>,
    /// The recipes that have been, that one included.
    tried: Set,
}

impl Choices {
    /// Begins again on the board as it now is, with some of the recipes.
    pub fn open(&mut self, problem: &Problem, recipes: Set) {
        (self.untried, self.chosen, self.tried) = Default::default();
        if (self.board.running.len() as i32) < problem.workstations {
            let free: Set = self.board.free.iter().map(|card| card.0.index()).collect();
            let can_start = |&recipe: &usize| {
                let rule = &problem.rules[recipe];
                (rule.consumes.kinds | rule.releases.kinds).without(free).is_empty()
                    && self.board.can_start(&problem.level, RecipeId::at(recipe))
            };
            self.untried = recipes.filter(can_start).collect();
        }
    }

    /// The start that is being tried, if the board is of this time.
    pub fn booking(&self, starts: Time) -> Option<Booking> {
        self.chosen.map(|(recipe, picks)| Booking { recipe, starts, picks })
    }

    /// Makes the next start on a copy of the board, unless all have been tried. Only recipes
    /// that have been tried may join it there, so that each set is met in one order.
    pub fn start_next(&mut self, problem: &Problem, started: &mut Self) -> bool {
        let level = &problem.level;
        let other_copies = self.chosen.and_then(|(recipe, picks)| {
            Some((recipe, self.board.picks_after(level, RecipeId::at(recipe), picks)?))
        });
        self.chosen = other_copies.or_else(|| Some((self.untried.next()?, Picks::default())));
        let Some((recipe, picks)) = self.chosen else { return false };
        self.tried.insert(recipe);
        started.board.copy(&self.board);
        started.board.start_with(level, RecipeId::at(recipe), picks);
        started.open(problem, self.tried);
        true
    }
}
