//! Makes a winning plan fit to show: no needless start, and none later than it has to be.

use super::problem::{Problem, Task, Time};

/// Tries one change at a time, and keeps it if the plan still wins.
pub(super) struct Polish {
    /// In order of starting.
    pub plan: Vec<Task>,
    pub par: Time,
    /// The start that is being changed.
    subject: usize,
    /// How many ticks earlier it is being tried; `None` while it is being left out.
    earlier: Option<Time>,
    /// The plan with that change, and with the same change to each start that it broke.
    trial: Vec<Option<Task>>,
    /// How many starts in a row have been found to need no change.
    settled: usize,
}

enum Rehearsal {
    Wins,
    /// This start lacks a card.
    Lacks(usize),
    Fails,
}

impl Polish {
    pub fn new(tasks: Vec<Task>, par: Time) -> Self {
        let mut polish = Self {
            plan: Vec::new(),
            par,
            subject: 0,
            earlier: None,
            trial: Vec::new(),
            settled: 0,
        };
        polish.trial.extend(tasks.into_iter().map(Some));
        polish.adopt_trial();
        polish
    }

    pub fn is_done(&self) -> bool {
        self.settled == self.plan.len()
    }

    /// Rehearses one trial, and adds its cost to `steps`.
    pub fn advance(&mut self, problem: &Problem, steps: &mut u64) {
        if self.trial.is_empty() {
            self.trial.extend(self.plan.iter().copied().map(Some));
            self.change(self.subject);
        }
        match self.rehearse(problem, steps) {
            Rehearsal::Wins => self.adopt_trial(),
            Rehearsal::Lacks(start) if self.can_follow(start) => self.change(start),
            Rehearsal::Lacks(_) | Rehearsal::Fails => self.next_trial(),
        }
    }

    fn can_follow(&self, start: usize) -> bool {
        let starts = self.plan[start].starts;
        self.trial[start].is_some_and(|task| task.starts == starts)
            && self.earlier.is_none_or(|ticks| ticks <= starts)
    }

    fn change(&mut self, start: usize) {
        let task = self.plan[start];
        self.trial[start] = self.earlier.map(|ticks| Task { starts: task.starts - ticks, ..task });
    }

    fn adopt_trial(&mut self) {
        self.plan.clear();
        for task in self.trial.drain(..).flatten() {
            let place = self.plan.partition_point(|other| other.starts <= task.starts);
            self.plan.insert(place, task);
        }
        self.subject = if self.subject < self.plan.len() { self.subject } else { 0 };
        (self.earlier, self.settled) = (None, 0);
    }

    fn next_trial(&mut self) {
        self.trial.clear();
        let ticks = self.earlier.map_or(self.plan[self.subject].starts, |ticks| ticks - 1);
        self.earlier = (ticks > 0).then_some(ticks);
        if self.earlier.is_none() {
            self.subject = (self.subject + 1) % self.plan.len();
            self.settled += 1;
        }
    }

    /// Plays the trial forwards, with the oldest copies.
    fn rehearse(&self, problem: &Problem, steps: &mut u64) -> Rehearsal {
        // For each kind, the time at which each free copy wilts, oldest first.
        let mut free: Vec<_> = problem.roles.iter().map(|role| role.stock.clone()).collect();
        let take = |copies: &mut Vec<Time>, count: i32, time: Time| {
            let end = copies.partition_point(|&wilts| wilts <= time) + count as usize;
            end <= copies.len() && copies.drain(..end).len() == end
        };
        let mut running = problem.running.clone();
        *steps += 4 * free.len() as u64;
        for time in 0..=self.par {
            *steps += 4 + self.trial.len() as u64 / 2;
            for job in running.extract_if(.., |job| problem.completes(*job) == time) {
                for (kind, count) in problem.rules[job.recipe].yields() {
                    (0..count).for_each(|_| free[kind].push(time + problem.roles[kind].lasts));
                }
            }
            for (start, task) in self.trial.iter().enumerate() {
                let Some(task) = task.filter(|task| task.starts == time) else { continue };
                *steps += 20;
                let mut stack = problem.rules[task.recipe].stack();
                if !stack.all(|(kind, count)| take(&mut free[kind], count, time)) {
                    return Rehearsal::Lacks(start);
                }
                running.push(task);
            }
            if running.len() as i32 > problem.workstations {
                return Rehearsal::Fails;
            }
        }
        let wins = problem.goal.iter().all(|(kind, count)| take(&mut free[kind], count, self.par));
        if wins { Rehearsal::Wins } else { Rehearsal::Fails }
    }
}
