//! Tries to prove that a board cannot win in time, by counting runs without ordering them.

use super::board::Board;
use super::bound;
use super::problem::{FOREVER, Problem, Time};
use super::set::Set;
use super::stage::Stage;
use super::supply::Supply;
use super::tails::Tails;
use crate::game_core::level::limits::{KINDS, RECIPES};

/// Nearer to the win than this, it is quicker to play on than to count closely.
const FAR: Time = 4;

pub(super) struct Outlook {
    /// The soonest that each kind could be free, and each recipe could start.
    soonest: [Time; KINDS],
    heads: [Time; RECIPES],
    /// How many of the board's cards could be of each kind in time.
    stock: [i32; KINDS],
    /// For a closer count: what the board could yield, and the moment of the win.
    supply: Supply,
    win: Stage,
}

impl Outlook {
    pub fn new() -> Self {
        let (supply, win) = (Supply::new(), Stage::default());
        Self { soonest: [0; _], heads: [0; _], stock: [0; _], supply, win }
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

    /// The same by the descent's counts, which rule out more and cost about ten times as much.
    pub fn admits_closely(
        &mut self,
        problem: &Problem,
        board: &Board,
        left: Time,
        steps: &mut u64,
    ) -> bool {
        if left < FAR {
            return true;
        }
        *steps += left as u64 * (4 + 3 * problem.rules.len() + board.free.len() / 4) as u64;
        self.supply.restart(problem, board);
        (0..left).for_each(|_| self.supply.extend(problem));
        self.win.want_goal(problem, left);
        bound::admits(problem, &self.supply, &self.win, steps)
    }

    fn take_stock(&mut self, problem: &Problem, board: &Board, left: Time) {
        self.soonest[..problem.roles.len()].fill(FOREVER);
        self.stock[..problem.roles.len()].fill(0);
        problem.foresee(board, |kind, time| {
            self.soonest[kind] = self.soonest[kind].min(time);
            self.stock[kind] += i32::from(time <= left);
        });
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
            for kind in rule.provides.kinds {
                let lead = rule.ticks + rule.delay(kind);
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
            let lead =
                |recipe: usize| problem.rules[recipe].ticks + problem.rules[recipe].delay(kind);
            let makers = problem.roles[kind].makers & possible;
            let mut sources = makers.filter(|&recipe| self.heads[recipe] + lead(recipe) <= due);
            let Some(recipe) = sources.next() else { return false };
            let (rule, lead) = (&problem.rules[recipe], lead(recipe));
            let copies = rule.provides.count(kind);
            let more = (short + copies - 1) / copies - runs[recipe];
            if more <= 0 || sources.next().is_some() {
                continue;
            }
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
