//! A queue of jobs for each workstation, and how it would end.
//!
//! ```
//! use beacon_table::game_core::plan::{Ending, Plan};
//! use beacon_table::game_core::{Event, Level, Run, Standing};
//! use uuid::Uuid;
//!
//! let level = Level::read(br#"{
//!     "format": 1, "title": "Sprout", "table": ["Seed"], "goal": ["Flower"], "deadline": 5,
//!     "recipes": [{"name": "Grow", "consumes": ["Seed"], "creates": ["Flower"], "ticks": 2}]
//! }"#)?;
//! let (grow, _) = level.recipes().next().unwrap();
//! let (mut run, mut plan) = (Run::new(level), Plan::default());
//! plan.add(run.position(), grow);
//! assert_eq!(plan.forecast(run.position()).ending, Ending::Wins(2));
//!
//! while plan.forecast(run.position()).can_play() {
//!     for action in plan.advance(run.position()) {
//!         run.apply(Event::new(Uuid::new_v4(), action));
//!     }
//! }
//! assert_eq!(run.position().standing(), Standing::Won);
//! # Ok::<(), beacon_table::game_core::ReadError>(())
//! ```
//!
//! A plan changes no rule and never asks the solver: it is only a way to make ordinary events.
//! `docs/plan.md` describes the model.

mod edit;
mod forecast;
mod nudge;
mod play;
mod rehearsal;
mod rewind;
mod stuck;
mod trace;

pub use forecast::{Ending, Fate, Forecast, Planned};
pub use nudge::Nudge;
pub use rehearsal::Due;
pub use stuck::Reason;
pub use trace::{Bar, Life, Link, Trace};

use super::level::limits;
use super::{Level, RecipeId, Tick, WorkstationId};

/// A place in a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// Whose queue it is.
    pub workstation: WorkstationId,
    /// How many jobs are ahead in it.
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Queued {
    recipe: RecipeId,
    /// The tick before which it will not start.
    hold: Tick,
}

/// The jobs that are still to start. The default is the empty plan, for any level.
///
/// Any [`Spot`] or tick may be passed to its methods, but they may panic if the recipes and the
/// position are not of one level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// The last is never empty, so that plans with the same jobs are equal.
    queues: Vec<Vec<Queued>>,
}

impl Plan {
    /// The jobs in a full plan: as many as the largest level has time to start.
    pub const MAX_JOBS: usize = limits::WORKSTATIONS * limits::TICKS;

    /// A plan from each workstation's recipe indices and holds. Workstations and recipes that the
    /// level lacks are dropped, and so is what a queue has beyond [`Plan::MAX_JOBS`]. A hold is
    /// cut to the deadline.
    pub fn from_queues(level: &Level, queues: &[Vec<(usize, Tick)>]) -> Self {
        let known = |&(index, hold): &(usize, Tick)| {
            let (recipe, _) = level.recipes().nth(index)?;
            Some(Queued { recipe, hold: hold.min(level.deadline()) })
        };
        let queues = queues.iter().take(level.workstations());
        let queues =
            queues.map(|jobs| jobs.iter().filter_map(known).take(Self::MAX_JOBS).collect());
        let mut plan = Self { queues: queues.collect() };
        plan.trim();
        plan
    }

    /// What [`Plan::from_queues`] reads, up to the last workstation that has a job.
    pub fn to_queues(&self) -> Vec<Vec<(usize, Tick)>> {
        let plain = |job: &Queued| (job.recipe.index(), job.hold);
        self.queues.iter().map(|queue| queue.iter().map(plain).collect()).collect()
    }

    /// Whether it has no job.
    pub fn is_empty(&self) -> bool {
        self.queues.is_empty()
    }

    /// Whether to offer no more jobs. No edit is refused for it, so that a rewind loses nothing.
    pub fn is_full(&self) -> bool {
        self.queues.iter().map(Vec::len).sum::<usize>() >= Self::MAX_JOBS
    }

    /// Takes out a job, if there is one at the spot.
    pub fn remove(&mut self, spot: Spot) -> Option<RecipeId> {
        let job = self.job(spot)?;
        self.queues[spot.workstation.index()].remove(spot.index);
        self.trim();
        Some(job.recipe)
    }

    fn queue(&self, workstation: WorkstationId) -> &[Queued] {
        self.queues.get(workstation.index()).map_or(&[], Vec::as_slice)
    }

    fn job(&self, spot: Spot) -> Option<Queued> {
        self.queue(spot.workstation).get(spot.index).copied()
    }

    fn insert(&mut self, spot: Spot, job: Queued) {
        let lane = spot.workstation.index();
        self.queues.resize(self.queues.len().max(lane + 1), Vec::new());
        self.queues[lane].insert(spot.index, job);
    }

    /// This plan with one more job.
    fn with(&self, spot: Spot, job: Queued) -> Self {
        let mut plan = self.clone();
        plan.insert(spot, job);
        plan
    }

    fn set_hold(&mut self, spot: Spot, hold: Tick) {
        self.queues[spot.workstation.index()][spot.index].hold = hold;
    }

    fn trim(&mut self) {
        while self.queues.pop_if(|queue| queue.is_empty()).is_some() {}
    }
}
