//! Tries to prove that a stage cannot be reached, by counting runs without ordering them.

use super::demand::Demand;
use super::load;
use super::problem::Problem;
use super::stage::Stage;
use super::supply::Supply;
use crate::game_core::level::limits::RECIPES;

/// An attempt that grows longer or deeper than this proves nothing, and the search goes on.
const MOST_STEPS: u64 = 40_000;
const MOST_FORKS: u32 = 64;

/// One attempt at a proof.
pub(super) struct Bound<'a> {
    pub problem: &'a Problem,
    pub supply: &'a Supply,
    pub stage: &'a Stage,
    /// For each recipe, when a planned job takes the last copy of a card that it borrows.
    pub free_until: [i8; RECIPES],
    pub steps: u64,
}

/// Whether the stage might be reached. The cost of finding out is added to `steps`.
pub(super) fn admits(problem: &Problem, supply: &Supply, stage: &Stage, steps: &mut u64) -> bool {
    let free_until = [stage.time as i8; _];
    let mut bound = Bound { problem, supply, stage, free_until, steps: 20 };
    for &task in &stage.tasks {
        for recipe in supply.rivals(problem, task, stage.time) {
            bound.free_until[recipe] = bound.free_until[recipe].min(task.starts as i8);
        }
    }
    let mut demand = Demand::new(&bound);
    let is_admitted = bound.might_meet(&mut demand, 0);
    *steps += bound.steps;
    is_admitted
}

impl Bound<'_> {
    /// Forks on which recipe makes a card that is short, until some mix of runs fits.
    fn might_meet(&mut self, demand: &mut Demand, forks: u32) -> bool {
        if !demand.spread(self) || !load::fits(self, demand) {
            return false;
        }
        let Some((kind, mut makers, due)) = demand.shortage(self) else { return true };
        while let Some(recipe) = makers.min_by_key(|&it| self.supply.earliest_end(self.problem, it))
        {
            self.steps += 10;
            if self.steps > MOST_STEPS || forks == MOST_FORKS {
                return true;
            }
            let due = due - self.problem.rules[recipe].delay(kind);
            let mut fork = demand.clone();
            if fork.add_runs(self, recipe, 1, due) && self.might_meet(&mut fork, forks + 1) {
                return true;
            }
            makers.remove(recipe);
            demand.cap(recipe, due);
        }
        false
    }
}
