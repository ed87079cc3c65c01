//! The coach's reading of a plan: whether it can become the best win, and the next thing to do.
//!
//! `docs/plan.md` gives the method, and why following the steps always ends in that win.

mod blame;
mod completion;
mod counsel;
mod growth;
mod mend;
mod meter;
mod recital;
mod reviewer;
mod witness;

pub use counsel::{Counsel, Flaw, Step};

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use super::Plan;
use crate::game_core::Position;
use crate::game_core::solve::Budget;
use meter::Meter;

/// A review of one plan from one position. It can stop and go on, so its caller owns the clock.
pub struct Review {
    meter: Meter,
    /// A future only so that the searches within searches can pause. It waits for nothing else.
    work: Pin<Box<dyn Future<Output = Counsel> + Send>>,
    counsel: Option<Counsel>,
}

impl Review {
    /// A review that has taken no step yet. The budget is the solver's, for the best win. Judging
    /// the plan takes at most as much again, and as a rule far less.
    pub fn new(position: &Position, plan: &Plan, budget: Budget) -> Self {
        let meter = Meter::default();
        let work = reviewer::review(position.clone(), plan.clone(), budget, meter.clone());
        Self { meter, work: Box::pin(work), counsel: None }
    }

    /// Works for about so many more of the solver's steps. Once there is counsel, every call
    /// gives it. It does not depend on how the steps are divided between calls.
    pub fn advance(&mut self, steps: u64) -> Option<Counsel> {
        if self.counsel.is_none() {
            self.meter.grant(steps);
            let mut context = Context::from_waker(Waker::noop());
            if let Poll::Ready(counsel) = self.work.as_mut().poll(&mut context) {
                self.counsel = Some(counsel);
            }
        }
        self.counsel.clone()
    }
}
