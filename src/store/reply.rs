//! What a level in play can answer, for the status line.

use crate::game_core::plan::JobKey;
use crate::game_core::{Happening, RecipeId, Rejection, Tick, WorkstationId};
use crate::save::Gesture;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Happened(Vec<Happening>),
    Rejected(Rejection),
    Duplicate,
    /// With no rejection, it lacks cards.
    CannotLayOut(RecipeId, Option<Rejection>),
    LaidOutAlready(RecipeId),
    /// The run is over at the playhead, so no move can be made there.
    OverByThen,
    /// With none, every workstation is running.
    Aimed(Option<WorkstationId>),
    /// An old step of a saved run may not say what it was.
    Undid(Option<Gesture>),
    Redid(Option<Gesture>),
    /// Where a job now is, and what comes of it.
    Job(JobKey),
    Removed(RecipeId),
    Cleared,
    GoesNoFurther,
    PlanIsFull,
    NothingToPlay,
    /// What happens at the playhead.
    Moment,
    Paused,
    /// A saved line that was only watched cannot be made into a plan.
    OnlyWatched,
    /// An attempt is on the table.
    Opened,
    /// A hint would give a secret par away.
    NoHints,
    Watching,
    StoppedWatching,
}

/// What had to be done before a gesture could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detour {
    PlayedTo(Tick),
    RewoundTo(Tick),
}
