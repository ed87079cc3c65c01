//! Workstations and the jobs that they run.

use super::{CardId, RecipeId, Tick, WorkstationId};

/// A place where one stack lies, or one recipe runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Workstation {
    pub(super) stack: Vec<CardId>,
    pub(super) job: Option<Job>,
}

impl Workstation {
    /// Its cards, in the order in which they were placed. They are reserved while a job runs.
    pub fn stack(&self) -> &[CardId] {
        &self.stack
    }

    /// The recipe that is running, unless the workstation is idle.
    pub fn job(&self) -> Option<Job> {
        self.job
    }
}

/// One start of a recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub(super) recipe: RecipeId,
    pub(super) workstation: WorkstationId,
    pub(super) started: Tick,
    pub(super) completes: Tick,
    /// How many jobs were running when it started, which orders the starts between two ticks.
    pub(super) order: u8,
}

impl Job {
    /// The recipe.
    pub fn recipe(self) -> RecipeId {
        self.recipe
    }

    /// Where it runs.
    pub fn workstation(self) -> WorkstationId {
        self.workstation
    }

    /// The tick after which it was started.
    pub fn started(self) -> Tick {
        self.started
    }

    /// The tick on which it completes, which may lie past the deadline.
    pub fn completes(self) -> Tick {
        self.completes
    }
}
