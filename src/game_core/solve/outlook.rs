//! Tries to prove that a board cannot win in time, by counting runs without ordering them.

use super::board::Board;
use super::problem::{FOREVER, Problem, Time};
use super::set::Set;
use super::tails::Tails;
use crate::game_core::KindId;
use crate::game_core::level::limits::{KINDS, RECIPES};

/// A recipe that creates a kind of card, or one that turns into it.
#[derive(Clone, Copy)]
struct Source {
    recipe: usize,
    /// The fewest ticks from its start to having the kind.
    lead: Time,
    copies: i32,
}

pub(super) struct Outlook {
    /// For each kind, what it becomes in turn, and how many ticks after its first turning.
    futures: Vec<Vec<(usize, Time)>>,
    sources: Vec<Vec<Source>>,
    /// For each recipe, the kinds that it is a source of, each with its lead.
    products: Vec<Vec<(usize, Time)>>,
    /// The soonest that each kind could be free, and each recipe could start.
    soonest: [Time; KINDS],
    heads: [Time; RECIPES],
    /// How many of the board's cards could be of each kind in time.
    stock: [i32; KINDS],
}

impl Outlook {
    pub fn new(problem: &Problem) -> Self {
        let futures: Vec<_> = (0..problem.roles.len()).map(|kind| future(problem, kind)).collect();
        let mut sources = vec![Vec::<Source>::new(); futures.len()];
        let mut products = vec![Vec::new(); problem.rules.len()];
        for (recipe, rule) in problem.rules.iter().enumerate() {
            for (made, copies) in rule.creates.iter() {
                let lasts = problem.roles[made].lasts;
                let later = futures[made].iter().map(|&(kind, wait)| (kind, lasts + wait));
                for (kind, wait) in later.chain([(made, 0)]) {
                    let lead = rule.ticks + wait;
                    products[recipe].push((kind, lead));
                    match sources[kind].last_mut().filter(|it| it.recipe == recipe) {
                        Some(it) => (it.lead, it.copies) = (it.lead.min(lead), it.copies + copies),
                        None => sources[kind].push(Source { recipe, lead, copies }),
                    }
                }
            }
        }
        Self { futures, sources, products, soonest: [0; _], heads: [0; _], stock: [0; _] }
    }

    /// Whether the board might win within so many ticks. The cost is added to `steps`.
    pub fn admits(
        &mut self,
        problem: &Problem,
        tails: &Tails,
        board: &Board,
        left: Time,
        steps: &mut u64,
    ) -> bool {
        *steps += 10 + board.free.len() as u64;
        self.take_stock(problem, board, left);
        let possible = self.find_heads(problem, tails, left, steps);
        let mut goal = problem.goal.kinds;
        goal.all(|kind| self.soonest[kind] <= left)
            && self.has_time(problem, board, possible, left, steps)
    }

    fn take_stock(&mut self, problem: &Problem, board: &Board, left: Time) {
        self.soonest[..problem.roles.len()].fill(FOREVER);
        self.stock[..problem.roles.len()].fill(0);
        let mut note = |kind: usize, free_at: Time, life: Time| {
            let later =
                self.futures[kind].iter().map(|&(next, wait)| (next, free_at + life + wait));
            for (kind, time) in
                [(kind, free_at)].into_iter().chain(later).take_while(|it| it.1 <= left)
            {
                self.soonest[kind] = self.soonest[kind].min(time);
                self.stock[kind] += 1;
            }
        };
        board.free.iter().for_each(|&(kind, life)| note(KindId::index(kind), 0, life.into()));
        board
            .held
            .iter()
            .for_each(|&(until, kind, life)| note(kind.index(), until.into(), life.into()));
        for &(recipe, until) in &board.running {
            let rule = &problem.rules[recipe.index()];
            let lasting = rule.releases.iter().filter(|it| problem.roles[it.0].lasts == FOREVER);
            for (kind, copies) in lasting.chain(rule.creates.iter()) {
                (0..copies).for_each(|_| note(kind, until.into(), problem.roles[kind].lasts));
            }
        }
    }

    /// Gives the recipes that could start in time to be of use, if no card were ever lost.
    fn find_heads(&mut self, problem: &Problem, tails: &Tails, left: Time, steps: &mut u64) -> Set {
        let (mut open, mut possible) = (tails.worthwhile(problem, left), Set::default());
        while let Some(recipe) = open.next() {
            *steps += 3;
            let rule = &problem.rules[recipe];
            let stack = rule.consumes.kinds | rule.releases.kinds;
            let head = stack.map(|kind| self.soonest[kind]).fold(0, Time::max);
            if head > left - tails.recipes[recipe] {
                continue;
            }
            possible.insert(recipe);
            self.heads[recipe] = head;
            for &(kind, lead) in &self.products[recipe] {
                if head + lead < self.soonest[kind] {
                    self.soonest[kind] = head + lead;
                    open |= problem.roles[kind].borrowers | problem.roles[kind].consumers;
                }
            }
        }
        possible
    }

    /// Whether the workstations have time for the runs that no win can do without.
    fn has_time(
        &self,
        problem: &Problem,
        board: &Board,
        possible: Set,
        left: Time,
        steps: &mut u64,
    ) -> bool {
        let (mut used, mut borrowed, mut runs) = ([0; KINDS], [0; KINDS], [0; RECIPES]);
        // When the first copy of each kind is needed at the latest, and the last.
        let (mut first_due, mut last_due) = ([left; KINDS], [0; KINDS]);
        let busy: Time = board.running.iter().map(|job| left.min(job.1.into())).sum();
        let mut ticks_left = problem.workstations * left - busy;
        let mut grown = problem.goal.kinds;
        problem.goal.iter().for_each(|(kind, count)| (used[kind], last_due[kind]) = (count, left));
        while let Some(kind) = grown.next() {
            *steps += 3;
            if self.soonest[kind] > first_due[kind] {
                return false;
            }
            let short = used[kind].max(borrowed[kind]) - self.stock[kind];
            if short <= 0 {
                continue;
            }
            let due = last_due[kind];
            let mut sources = self.sources[kind].iter().filter(|source| {
                possible.contains(source.recipe) && self.heads[source.recipe] + source.lead <= due
            });
            let Some(&Source { recipe, lead, copies }) = sources.next() else { return false };
            let more = (short + copies - 1) / copies - runs[recipe];
            if more <= 0 || sources.next().is_some() {
                continue;
            }
            let rule = &problem.rules[recipe];
            runs[recipe] += more;
            ticks_left -= more * rule.ticks;
            if ticks_left < 0 {
                return false;
            }
            rule.consumes.iter().for_each(|(kind, count)| used[kind] += more * count);
            rule.releases
                .iter()
                .for_each(|(kind, count)| borrowed[kind] = count.max(borrowed[kind]));
            for kind in rule.consumes.kinds | rule.releases.kinds {
                first_due[kind] = first_due[kind].min(due - lead);
                last_due[kind] = last_due[kind].max(due - lead);
                grown.insert(kind);
            }
        }
        true
    }
}

fn future(problem: &Problem, first: usize) -> Vec<(usize, Time)> {
    let (mut future, mut kind, mut wait) = (Vec::new(), first, 0);
    while let Some(next) = problem.roles[kind].becomes {
        if next == first || future.iter().any(|&(earlier, _)| earlier == next) {
            break;
        }
        future.push((next, wait));
        (kind, wait) = (next, wait + problem.roles[next].lasts);
    }
    future
}
