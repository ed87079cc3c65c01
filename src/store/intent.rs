//! What a player can ask of a level in play.

use uuid::Uuid;

use crate::game_core::nightly::Tries;
use crate::game_core::plan::{Bar, JobKey, Nudge};
use crate::game_core::turning_point::Misstep;
use crate::game_core::{Action, CardId, RecipeId, Tick, WorkstationId};
use crate::save::{Attempt, SavedRun};

/// What the player wants. The reducer resolves it against the latest position.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Exactly these actions, from now, as far as the first that is not applied.
    Play(Vec<Action>),

    // Moves by hand, which happen at the playhead.
    /// A card to a workstation or, with none, to the table.
    Put(CardId, Option<WorkstationId>),
    /// A card to the target workstation, or back to the table.
    Send(CardId),
    /// A recipe's stack at the target workstation.
    LayOut(RecipeId),
    /// Start a workstation. With none, the target, or failing that another whose stack is ready.
    Start(Option<WorkstationId>),
    /// Start what the plan has due, then tick.
    Tick,

    /// Make this workstation, or the next idle one, the target.
    Aim(WorkstationId),
    Undo,
    Redo,
    Edit(Edit),
    Seek(Seek),
    Select(Option<JobKey>),
    /// Select a job without a word.
    PointOut(JobKey),
    /// Play the plan one `Step` at a time, or pause it.
    PlayPlan,
    Step,
    Pause,

    Hint,
    CloseHint,
    /// Take a turning point's way back, and select the job at fault.
    GoBack {
        way_back: Vec<Action>,
        fault: Misstep,
    },
    /// The solver has found par.
    LearnPar(Tick),
    /// The player has looked at a par schedule.
    SeePar,
    /// The player would rather know a secret par.
    GiveUp,
    /// The save has these tries, which another tab or an import may have changed.
    HearTries(Tries),
    DismissPointers,

    /// Play these actions from the opening, one `Step` at a time, beside the player's own game.
    Watch {
        script: Vec<Action>,
        wins: bool,
    },
    StopWatching,

    /// A drag begins.
    Grab(Held),
    /// Show what letting go would do just now.
    Try(Option<Box<Intent>>),
    /// The drag ends, in this or in nothing.
    LetGo(Option<Box<Intent>>),

    /// Put an attempt on the table, as one gesture.
    Open(Attempt),
    /// Forget this run, and carry on from a saved one or from the opening.
    Replace(Option<SavedRun>),
    /// Forget how the table came about, and keep only the shortest way to it.
    Restart,
}

/// An intent with the ID for its first event, made where the player acted.
#[derive(Clone, Debug)]
pub struct Dispatch {
    pub id: Uuid,
    pub intent: Intent,
}

/// A change to the plan. One to a job that has started first rewinds as far as it must.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Add(RecipeId),
    Put(RecipeId, Bar),
    Shift(JobKey, Bar),
    Nudge(JobKey, Nudge),
    /// Takes a job's hold away.
    Free(JobKey),
    /// For one card of its stack, a job takes the copy with this life.
    Choose {
        job: JobKey,
        slot: usize,
        life: Tick,
    },
    Remove(JobKey),
    Clear,
}

/// Where to move the playhead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    /// A tick before now is a rewind.
    Tick(Tick),
    Earlier,
    Later,
    Now,
    PlanEnd,
}

/// What is being dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Card(CardId),
    Job(JobKey),
    Recipe(RecipeId),
    Playhead,
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        match action {
            Action::Undo => Self::Undo,
            Action::Redo => Self::Redo,
            action => Self::Play(vec![action]),
        }
    }
}

impl From<Edit> for Intent {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl From<Seek> for Intent {
    fn from(seek: Seek) -> Self {
        Self::Seek(seek)
    }
}
