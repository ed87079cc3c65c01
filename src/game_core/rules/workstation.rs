//! Workstations and the jobs that they run.

use crate::game_core::{CardId, RecipeId, Tick, WorkstationId};

/// A place where one stack lies, or one recipe runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Workstation {
    pub(in crate::game_core) stack: Vec<CardId>,
    pub(in crate::game_core) job: Option<Job>,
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
    pub(in crate::game_core) recipe: RecipeId,
    pub(in crate::game_core) workstation: WorkstationId,
    pub(in crate::game_core) started: Tick,
    pub(in crate::game_core) completes: Tick,
    /// How many jobs were running when it started, which orders the starts between two ticks.
    pub(in crate::game_core) order: u8,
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
