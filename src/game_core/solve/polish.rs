//! Makes a winning plan fit to show: no needless start, and none later than it has to be.

use super::problem::{Booking, Problem, Time};
use crate::game_core::RecipeId;

/// Only a plan of hundreds of starts can take this long. It wins at par however far it has got.
const MOST_STEPS: u64 = 200_000_000;

#[derive(Clone, Copy)]
enum Change {
    LeaveOut,
    Earlier(Time),
}

/// Tries one change at a time, and keeps it if the plan still wins.
pub(super) struct Polish {
    /// In order of starting.
    pub plan: Vec<Booking>,
    pub par: Time,
    subject: usize,
    change: Change,
    /// For each start, whether it shares the change: the subject does, and any that this broke.
    is_changed: Vec<bool>,
    /// How many starts in a row have been found to need no change.
    settled: usize,
    steps: u64,
}

enum Rehearsal {
    Wins,
    /// This start may have lost a card to wilting, and may do if it moves too.
    Wilts(usize),
    Fails,
}

impl Polish {
    pub fn new(plan: Vec<Booking>, par: Time) -> Self {
        let (change, is_changed) = (Change::LeaveOut, vec![false; plan.len()]);
        let mut polish = Self { plan, par, subject: 0, change, is_changed, settled: 0, steps: 0 };
        polish.keep_change();
        polish
    }

    pub fn is_done(&self) -> bool {
        self.settled == self.plan.len() || self.steps > MOST_STEPS
    }

    /// Rehearses one change, and adds its cost to `steps`.
    pub fn advance(&mut self, problem: &Problem, steps: &mut u64) {
        let before = self.steps;
        self.is_changed[self.subject] = true;
        match self.rehearse(problem) {
            Rehearsal::Wins => self.keep_change(),
            Rehearsal::Wilts(start) => self.is_changed[start] = true,
            Rehearsal::Fails => self.next_change(),
        }
        *steps += self.steps - before;
    }

    fn keep_change(&mut self) {
        for (mut task, is_changed) in
            std::mem::take(&mut self.plan).into_iter().zip(&self.is_changed)
        {
            match self.change {
                Change::LeaveOut if *is_changed => continue,
                Change::Earlier(ticks) if *is_changed => task.starts -= ticks,
                _ => {}
            }
            self.plan.insert(self.plan.partition_point(|other| other.starts <= task.starts), task);
        }
        self.is_changed.fill(false);
        self.subject = self.subject.min(self.plan.len().saturating_sub(1));
        (self.change, self.settled) = (Change::LeaveOut, 0);
    }

    fn next_change(&mut self) {
        self.is_changed.fill(false);
        let ticks = match self.change {
            Change::LeaveOut => self.plan[self.subject].starts,
            Change::Earlier(ticks) => ticks - 1,
        };
        if ticks > 0 {
            self.change = Change::Earlier(ticks);
        } else {
            self.change = Change::LeaveOut;
            self.subject = (self.subject + 1) % self.plan.len();
            self.settled += 1;
        }
    }

    fn rehearse(&mut self, problem: &Problem) -> Rehearsal {
        let (level, mut board, mut wins) = (&problem.level, problem.board.clone(), false);
        let plan = &self.plan;
        let starting_at = |time: Time| {
            plan.partition_point(|it| it.starts < time)
                ..plan.partition_point(|it| it.starts <= time)
        };
        self.steps += 20 + plan.len() as u64;
        if let Change::Earlier(ticks) = self.change {
            // Most moves in a long plan are to a tick with no workstation idle.
            let time = plan[self.subject].starts - ticks;
            let is_running = |job: &&Booking| {
                (0..problem.rules[job.recipe].ticks).contains(&(time - job.starts))
            };
            if plan.iter().filter(is_running).count() as i32 >= problem.vacant(time + 1) {
                return Rehearsal::Fails;
            }
        }
        for time in 0..self.par {
            let moved = match self.change {
                Change::LeaveOut => 0..0,
                Change::Earlier(ticks) => starting_at(time + ticks),
            };
            for start in starting_at(time).chain(moved) {
                let Booking { recipe, starts, picks } = plan[start];
                let is_moved = starts != time;
                if self.is_changed[start] != is_moved {
                    continue;
                }
                self.steps += 15;
                if board.can_start(level, RecipeId::at(recipe)) {
                    board.start_with(level, RecipeId::at(recipe), picks);
                } else if let Change::Earlier(ticks) = self.change {
                    let may_follow =
                        !is_moved && ticks <= starts && problem.urgent.contains(recipe);
                    return if may_follow { Rehearsal::Wilts(start) } else { Rehearsal::Fails };
                } else {
                    self.is_changed[start] = true;
                }
            }
            self.steps += 10 + board.free.len() as u64 / 2;
            wins = board.tick(level);
        }
        if wins { Rehearsal::Wins } else { Rehearsal::Fails }
    }
}
