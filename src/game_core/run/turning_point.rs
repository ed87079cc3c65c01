//! Finds where a run went wrong.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use crate::game_core::solve::{Budget, Search, Verdict};
use crate::game_core::{Action, Job, Position, Run, Tick, Workstation};

/// A start or a tick in the present line of play. Other moves can always be taken back for free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Decision {
    /// The last tick resolved before it.
    after: Tick,
    /// What was started, unless the decision was to let the next tick pass.
    start: Option<Job>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// A win by the target was in reach before this decision, and not after it.
    TurningPoint {
        /// The last tick resolved before it, which is where to rewind to.
        tick: Tick,
        fault: Misstep,
        /// That rewind, and the good starts that it drops.
        way_back: Vec<Action>,
    },
    /// The solver's budget ended first.
    Unknown,
}

/// The decision at a turning point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misstep {
    /// This job was started.
    Started(Job),
    /// The next tick passed with nothing running.
    NothingStarted,
    /// The next tick passed with something running, but a workstation idle.
    WorkstationIdle,
}

/// A search, by halving, of a run that can no longer be won by a tick that its opening could.
pub(crate) struct TurningPointSearch {
    run: Run,
    target: Tick,
    decisions: Vec<Decision>,
    /// The target is in reach before the decision at this index.
    hopeful: usize,
    /// It is out of reach before the decision at this one, or at the end of the run.
    lost: usize,
    search: Option<Search>,
    budget: Budget,
}

impl TurningPointSearch {
    pub fn new(run: Run, target: Tick, budget: Budget) -> Self {
        let decisions = run.decisions();
        Self { target, hopeful: 0, lost: decisions.len(), decisions, run, search: None, budget }
    }

    /// Works for about this many of the solver's steps.
    pub fn advance(&mut self, steps: u64) -> Option<Finding> {
        if self.lost <= self.hopeful + 1 {
            return Some(
                self.decisions
                    .get(self.hopeful)
                    .map_or(Finding::Unknown, |&decision| self.run.finding(decision)),
            );
        }
        let middle = self.hopeful.midpoint(self.lost);
        let search = self.search.get_or_insert_with(|| {
            Search::new(&self.run.position_before(self.decisions[middle]), self.budget)
        });
        match search.advance(steps)? {
            Verdict::Unknown => return Some(Finding::Unknown),
            Verdict::Solved(schedule) if schedule.par() <= self.target => self.hopeful = middle,
            Verdict::Solved(_) | Verdict::Impossible => self.lost = middle,
        }
        self.search = None;
        None
    }
}

impl Run {
    fn decisions(&self) -> Vec<Decision> {
        let mut decisions = Vec::new();
        for after in 0..=self.position().tick {
            decisions.extend(
                self.starts_after(after).iter().map(|at| Decision { after, start: at.job }),
            );
            if after < self.position().tick {
                decisions.push(Decision { after, start: None });
            }
        }
        decisions
    }

    /// The workstations that were started between one tick and the next, in that order.
    fn starts_after(&self, tick: Tick) -> Vec<&Workstation> {
        let now = self.position();
        let all = if tick == now.tick { &now.workstations } else { self.history.before(tick + 1) };
        let nth = |order| {
            all.iter().find(|at| {
                at.job.is_some_and(|job| job.started == tick && usize::from(job.order) == order)
            })
        };
        (0..all.len()).filter_map(nth).collect()
    }

    fn starts_before(&self, decision: Decision) -> impl Iterator<Item = (Job, &Workstation)> {
        let earlier = self
            .starts_after(decision.after)
            .into_iter()
            .take_while(move |at| at.job != decision.start);
        earlier.filter_map(|at| Some((at.job?, at)))
    }

    fn position_before(&self, decision: Decision) -> Position {
        let mut position = self.history.after(decision.after).cleared();
        let mut workstations = position.workstations.clone();
        for (job, started) in self.starts_before(decision) {
            workstations[job.workstation.index()] = started.clone();
        }
        position.arrange(&workstations);
        position
    }

    fn finding(&self, decision: Decision) -> Finding {
        let is_all_idle = || self.position_before(decision).running().next().is_none();
        let fault = match decision.start {
            Some(job) => Misstep::Started(job),
            None if is_all_idle() => Misstep::NothingStarted,
            None => Misstep::WorkstationIdle,
        };
        Finding::TurningPoint { tick: decision.after, fault, way_back: self.way_back(decision) }
    }

    /// A rewind also drops the good starts made since that tick, so they are made again.
    fn way_back(&self, decision: Decision) -> Vec<Action> {
        let mut actions = vec![Action::Rewind { tick: decision.after.into() }];
        let rewound = &self.history.after(decision.after).workstations;
        let lying: Vec<_> = rewound
            .iter()
            .filter(|at| at.job.is_none())
            .flat_map(Workstation::stack)
            .copied()
            .collect();
        if !lying.is_empty() {
            actions.push(Action::take(&lying));
        }
        for (job, started) in self.starts_before(decision) {
            actions.extend([
                Action::place(&started.stack, job.workstation),
                Action::start(job.workstation),
            ]);
        }
        actions
    }
}
