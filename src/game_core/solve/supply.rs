//! The most that could have been made by each time, if recipes never competed and nothing wilted.

use super::board::Board;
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
    /// Whether every job borrows a card, and there are no more such cards than workstations.
    pub is_roomy: bool,
}

pub(super) struct Supply {
    ceilings: Vec<Ceiling>,
    /// When the board's own cards, and those that its jobs yield, can first be each kind.
    given: Vec<(usize, Time)>,
    /// The board's own jobs.
    pub running: Vec<Task>,
    /// The earliest start of each recipe that has become possible.
    pub heads: [Time; RECIPES],
    /// Those recipes, by their heads.
    pub latest_first: Vec<usize>,
    /// The earliest that any of them creates each kind; 0 if none does.
    pub first_made: [Time; KINDS],
}

impl Supply {
    pub fn new() -> Self {
        let (ceilings, given, running, latest_first) = Default::default();
        Self { ceilings, given, running, heads: [0; _], latest_first, first_made: [0; _] }
    }

    /// Begins again from a board, and covers only its moment.
    pub fn restart(&mut self, problem: &Problem, board: &Board) {
        self.ceilings.clear();
        self.given.clear();
        self.running.clear();
        self.latest_first.clear();
        self.first_made.fill(0);
        problem.foresee(board, |kind, time| self.given.push((kind, time)));
        self.running.extend(board.running.iter().map(|&(recipe, left)| {
            let recipe = recipe.index();
            Task { recipe, starts: Time::from(left) - problem.rules[recipe].ticks }
        }));
        self.extend(problem);
    }

    pub fn by(&self, time: Time) -> &Ceiling {
        &self.ceilings[time as usize]
    }

    /// The most completions of a recipe by a time, which may be before the board's.
    pub fn runs(&self, recipe: usize, time: Time) -> i32 {
        self.by(time.max(0)).runs[recipe]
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
        let mut next = Ceiling {
            cards: [0; KINDS],
            runs: [0; RECIPES],
            possible: Set::default(),
            is_roomy: false,
        };
        for &(kind, first) in &self.given {
            next.cards[kind] += i32::from(first <= time);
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
            for (kind, count) in rule.provides.iter() {
                let delay = rule.delay(kind);
                let runs = if delay == 0 { runs } else { self.runs(recipe, time - delay) };
                next.cards[kind] += runs * count;
            }
            next.runs[recipe] = runs;
            if runs > 0 {
                next.possible.insert(recipe);
                if !self.by(time - 1).possible.contains(recipe) {
                    self.admit(recipe, rule, time);
                }
            }
        }
        next.is_roomy = problem.tools.is_some_and(|tools| {
            tools.map(|tool| next.cards[tool]).sum::<i32>() <= problem.workstations
        });
        self.ceilings.push(next);
    }

    /// Notes a recipe that can first complete at this time.
    fn admit(&mut self, recipe: usize, rule: &Rule, time: Time) {
        let head = time - rule.ticks;
        self.heads[recipe] = head;
        let place = self.latest_first.partition_point(|&other| self.heads[other] > head);
        self.latest_first.insert(place, recipe);
        for kind in rule.provides.kinds {
            if self.first_made[kind] == 0 {
                self.first_made[kind] = time + rule.delay(kind);
            }
        }
    }
}
