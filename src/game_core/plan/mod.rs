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
//! A plan changes no rule: it is only a way to make ordinary events. Only a [`Review`] asks the
//! solver. `docs/plan.md` describes the model.

mod band;
mod census;
mod copies;
mod edit;
mod forecast;
mod key;
mod nudge;
mod play;
mod press;
mod reach;
mod rehearsal;
mod review;
mod rewind;
mod sketch;
mod stuck;
mod trace;
mod wait;

pub use band::{Band, Stretch};
pub use copies::Choice;
pub use forecast::{Ending, Fate, Forecast, Planned};
pub use key::JobKey;
pub use nudge::Nudge;
pub use play::Ahead;
pub use press::Prospect;
pub use rehearsal::Due;
pub use review::{Counsel, Flaw, Review, Step};
pub use stuck::Reason;
pub use trace::{Bar, Life, Link, Trace};
pub use wait::Wait;

use super::level::limits;
use super::rules::layout::Lives;
use super::{Level, RecipeId, Tick, WorkstationId};
use key::Keys;

/// A place in a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// Whose queue it is.
    pub workstation: WorkstationId,
    /// How many jobs are ahead in it.
    pub index: usize,
}

#[derive(Clone, Copy, Debug, Eq)]
struct Queued {
    recipe: RecipeId,
    /// The tick before which it will not start.
    hold: Tick,
    /// The copies that it takes if they are there.
    lives: Lives,
    key: JobKey,
}

impl PartialEq for Queued {
    fn eq(&self, other: &Self) -> bool {
        (self.recipe, self.hold, self.lives) == (other.recipe, other.hold, other.lives)
    }
}

/// The jobs that are still to start. The default is the empty plan, for any level.
///
/// Any [`Spot`] or tick may be passed to its methods, but they may panic if the recipes and the
/// position are not of one level.
#[derive(Clone, Debug, Default, Eq)]
pub struct Plan {
    /// The last is never empty, so that plans with the same jobs are equal.
    queues: Vec<Vec<Queued>>,
    keys: Keys,
}

/// Plans are equal if their jobs are, whatever their keys.
impl PartialEq for Plan {
    fn eq(&self, other: &Self) -> bool {
        self.queues == other.queues
    }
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
            Some((recipe, hold.min(level.deadline())))
        };
        let mut plan = Self::default();
        for jobs in queues.iter().take(level.workstations()) {
            let jobs = jobs.iter().filter_map(known).take(Self::MAX_JOBS);
            let queue = jobs.map(|(recipe, hold)| plan.new_job(recipe, hold)).collect();
            plan.queues.push(queue);
        }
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
        self.lift(spot).map(|job| job.recipe)
    }

    /// Takes out every job. Those that have started keep their keys.
    pub fn clear(&mut self) {
        self.queues.clear();
    }

    fn new_job(&mut self, recipe: RecipeId, hold: Tick) -> Queued {
        Queued { recipe, hold, lives: Lives::default(), key: self.keys.issue() }
    }

    /// Every job, by workstation and then in order.
    fn jobs(&self) -> impl Iterator<Item = (Spot, &Queued)> {
        self.queues.iter().enumerate().flat_map(|(lane, queue)| {
            let workstation = WorkstationId::at(lane);
            queue.iter().enumerate().map(move |(index, job)| (Spot { workstation, index }, job))
        })
    }

    fn lift(&mut self, spot: Spot) -> Option<Queued> {
        let job = self.job(spot)?;
        self.queues[spot.workstation.index()].remove(spot.index);
        self.trim();
        Some(job)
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

    fn set_lives(&mut self, spot: Spot, lives: Lives) {
        self.queues[spot.workstation.index()][spot.index].lives = lives;
    }

    fn trim(&mut self) {
        while self.queues.pop_if(|queue| queue.is_empty()).is_some() {}
    }
}
