//! A search that can stop and go on, so that its caller owns the clock.

use super::polish::Polish;
use super::problem::Problem;
use super::provers::{Headway, Provers};
use super::{Budget, Schedule, Verdict};
use crate::game_core::{Position, Standing};

/// A search for the earliest win from one position.
pub struct Search {
    problem: Problem,
    phase: Phase,
    /// The steps taken. The last move may have run past those granted.
    taken: u64,
    granted: u64,
    most_steps: u64,
}

enum Phase {
    Proving(Box<Provers>),
    Polishing(Polish),
    Done(Verdict),
}

impl Search {
    /// A search that has taken no step yet.
    pub fn new(position: &Position, budget: Budget) -> Self {
        let problem = Problem::new(position);
        let phase = match position.standing() {
            Standing::Playing => {
                Phase::Proving(Box::new(Provers::new(&problem, budget.memory_bytes)))
            }
            Standing::Won => Phase::Done(Verdict::Solved(Schedule::new(&problem, &[], 0))),
            Standing::Missed => Phase::Done(Verdict::Impossible),
        };
        Self { problem, phase, taken: 0, granted: 0, most_steps: budget.steps }
    }

    /// Searches for about so many more steps. Once there is a verdict, every call gives it.
    ///
    /// The verdict does not depend on how the steps are divided between calls.
    pub fn advance(&mut self, steps: u64) -> Option<Verdict> {
        self.granted = self.granted.saturating_add(steps);
        loop {
            self.phase = match &mut self.phase {
                Phase::Done(verdict) => return Some(verdict.clone()),
                _ if self.taken >= self.granted => return None,
                Phase::Proving(_) if self.taken >= self.most_steps => Phase::Done(Verdict::Unknown),
                Phase::Proving(provers) => match provers.advance(&self.problem, &mut self.taken) {
                    Headway::Searching => continue,
                    Headway::Found(plan, par) => Phase::Polishing(Polish::new(plan, par)),
                    Headway::Exhausted => Phase::Done(Verdict::Impossible),
                },
                Phase::Polishing(polish) if polish.is_done() => {
                    let schedule = Schedule::new(&self.problem, &polish.plan, polish.par);
                    Phase::Done(Verdict::Solved(schedule))
                }
                Phase::Polishing(polish) => {
                    polish.advance(&self.problem, &mut self.taken);
                    continue;
                }
            };
        }
    }
}
