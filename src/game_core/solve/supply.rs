//! The most that could have been made by each time, if recipes never competed and nothing wilted.

use super::problem::{Problem, Rule, Task, Time};
use super::set::Set;
use crate::game_core::level::limits::{KINDS, RECIPES};

/// Upper bounds for one time.
pub(super) struct Ceiling {
    /// The copies of each kind that have been free so far, spent ones included.
    pub cards: [i32; KINDS],
    /// The completions of each recipe.
    pub runs: [i32; RECIPES],
    /// The recipes with any.
    pub possible: Set,
}

pub(super) struct Supply {
    ceilings: Vec<Ceiling>,
    /// The earliest start of each recipe that has become possible.
    pub heads: [Time; RECIPES],
    /// Those recipes, by their heads.
    pub latest_first: Vec<usize>,
    /// The earliest that any of them creates each kind; 0 if none does.
    pub first_made: [Time; KINDS],
}

impl Supply {
    pub fn new(problem: &Problem) -> Self {
        let mut supply = Self {
            ceilings: Vec::new(),
            heads: [0; RECIPES],
            first_made: [0; KINDS],
            latest_first: Vec::new(),
        };
        supply.extend(problem);
        supply
    }

    pub fn by(&self, time: Time) -> &Ceiling {
        &self.ceilings[time as usize]
    }

    pub fn earliest_end(&self, problem: &Problem, recipe: usize) -> Time {
        self.heads[recipe] + problem.rules[recipe].ticks
    }

    /// The recipes that cannot overlap a job up to a time, since it borrows every copy of a card.
    pub fn rivals(&self, problem: &Problem, job: Task, time: Time) -> Set {
        let mut rivals = Set::default();
        for (kind, count) in problem.rules[job.recipe].releases.iter() {
            if count == self.by(time).cards[kind] {
                rivals |= problem.roles[kind].borrowers;
            }
        }
        rivals
    }

    /// Covers one more tick.
    pub fn extend(&mut self, problem: &Problem) {
        let time = self.ceilings.len() as Time;
        let mut next = Ceiling { cards: [0; KINDS], runs: [0; RECIPES], possible: Set::default() };
        for (kind, role) in problem.roles.iter().enumerate() {
            next.cards[kind] = role.stock.len() as i32;
        }
        for job in problem.running.iter().filter(|&&job| problem.completes(job) <= time) {
            problem.rules[job.recipe].yields().for_each(|(kind, count)| next.cards[kind] += count);
        }
        for (recipe, rule) in problem.rules.iter().enumerate() {
            if rule.ticks > time || !problem.allowed.contains(recipe) {
                continue;
            }
            let before = self.by(time - rule.ticks);
            let stacks = |(kind, count): (usize, i32)| before.cards[kind] / count;
            // Runs that complete within `ticks` of each other overlap, so share no released card.
            let at_once = rule.releases.iter().map(stacks).fold(problem.workstations, i32::min);
            let runs =
                rule.consumes.iter().map(stacks).fold(before.runs[recipe] + at_once, i32::min);
            rule.creates.iter().for_each(|(kind, count)| next.cards[kind] += runs * count);
            next.runs[recipe] = runs;
            if runs > 0 {
                next.possible.insert(recipe);
                if !self.by(time - 1).possible.contains(recipe) {
                    self.admit(recipe, rule, time);
                }
            }
        }
        self.ceilings.push(next);
    }

    /// Notes a recipe that can first complete at this time.
    fn admit(&mut self, recipe: usize, rule: &Rule, time: Time) {
        let head = time - rule.ticks;
        self.heads[recipe] = head;
        let place = self.latest_first.partition_point(|&other| self.heads[other] > head);
        self.latest_first.insert(place, recipe);
        for kind in rule.creates.kinds {
            if self.first_made[kind] == 0 {
                self.first_made[kind] = time;
            }
        }
    }
}
