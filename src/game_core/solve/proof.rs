//! A search for par alone. It has no budget and gives no schedule, so it has one right answer.

use std::task::Poll;

use super::Budget;
use super::problem::{Problem, Time};
use super::provers::{Headway, Provers};
use crate::game_core::{Position, RecipeId, Tick};

pub(in crate::game_core) struct Proof {
    problem: Problem,
    provers: Provers,
}

impl Proof {
    /// Of the earliest win by a tick with some of the recipes, from a position that is being played.
    pub fn new(position: &Position, by: Tick, is_allowed: &dyn Fn(RecipeId) -> bool) -> Self {
        let mut problem = Problem::new(position);
        problem.deadline = problem.deadline.min(Time::from(by.saturating_sub(problem.now)));
        for (recipe, _) in position.level().recipes().filter(|&(recipe, _)| !is_allowed(recipe)) {
            problem.allowed.remove(recipe.index());
        }
        Self { provers: Provers::new(&problem, Budget::BROWSER.memory_bytes), problem }
    }

    /// Makes one move, and adds its cost to `steps`.
    pub fn advance(&mut self, steps: &mut u64) -> Poll<Option<Tick>> {
        match self.provers.advance(&self.problem, steps) {
            Headway::Searching => Poll::Pending,
            Headway::Found(_, par) => Poll::Ready(Some(self.problem.now + par as Tick)),
            Headway::Exhausted => Poll::Ready(None),
        }
    }
}
