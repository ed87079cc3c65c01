//! The two exact searches, which take turns until either has a proof.

use super::descent::Descent;
use super::problem::{Problem, Task, Time};
use super::sweep::Sweep;

/// The descent settles most positions before the sweep takes a step.
const DESCENT_HEAD_START: u64 = 100_000;
/// After that it takes so many steps for each of the sweep's.
const DESCENT_SHARE: u64 = 4;

/// What one move towards a proof came to.
pub(super) enum Progress {
    Searching,
    /// These starts win at this time, and none win earlier.
    Found(Vec<Task>, Time),
    Exhausted,
}

pub(super) struct Provers {
    descent: Descent,
    sweep: Sweep,
    /// The steps that the descent has taken, less its share for those of the sweep.
    lead: u64,
}

impl Provers {
    pub fn new(problem: &Problem, memory_bytes: usize) -> Self {
        // The rest of the memory allows for their frames.
        let (descent, sweep) = (memory_bytes / 2, memory_bytes / 8);
        Self { descent: Descent::new(problem, descent), sweep: Sweep::new(problem, sweep), lead: 0 }
    }

    /// Makes one move, and adds its cost to `steps`.
    pub fn advance(&mut self, problem: &Problem, steps: &mut u64) -> Progress {
        let before = *steps;
        if self.lead < DESCENT_HEAD_START || self.sweep.has_given_up {
            let progress = self.descent.advance(problem, steps);
            self.lead += *steps - before;
            progress
        } else {
            let progress = self.sweep.advance(problem, steps);
            self.lead = self.lead.saturating_sub(DESCENT_SHARE * (*steps - before));
            progress
        }
    }
}
