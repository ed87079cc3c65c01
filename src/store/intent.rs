//! What a player can ask of a level in play, and what it can answer.

use uuid::Uuid;

use crate::game_core::plan::{Bar, Nudge, Spot};
use crate::game_core::turning_point::Misstep;
use crate::game_core::{Action, CardId, Happening, RecipeId, Rejection, WorkstationId};
use crate::save::SavedRun;

/// What the player wants. The reducer resolves it against the latest position.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Exactly these actions, as far as the first that is not applied.
    Play(Vec<Action>),
    /// A card to the target workstation, or back to the table.
    Send(CardId),
    /// A recipe's stack at the target workstation.
    LayOut(RecipeId),
    /// Start the target workstation, or failing that another whose stack is ready.
    Start,
    /// Make this workstation, or the next idle one, the target.
    Aim(WorkstationId),
    /// Start what the plan has due, then tick.
    Tick,
    Undo,
    Redo,
    Edit(Edit),
    Select(Option<Handle>),
    /// Mark a job on the timeline, without a word.
    PointOut(Option<Handle>),
    /// Play the plan one `Step` at a time, or pause it.
    PlayPlan,
    /// Take a turning point's way back, and select the job at fault.
    GoBack {
        way_back: Vec<Action>,
        fault: Misstep,
    },
    /// Reset, and then play these actions one `Step` at a time.
    Watch {
        script: Vec<Action>,
        wins: bool,
    },
    Step,
    Pause,
    Hint,
    CloseHint,
    /// The player has looked at a par schedule.
    SeePar,
    /// Forget this run, and carry on from a saved one or from the opening.
    Replace(Option<SavedRun>),
    /// Give this run up, history and all.
    Restart,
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

/// An intent with the ID for its first event, made where the player acted.
#[derive(Clone, Debug)]
pub struct Dispatch {
    pub id: Uuid,
    pub intent: Intent,
}

/// A job on the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    Started(Bar),
    Planned(Spot),
}

/// A change to the plan. One to a job that has started first rewinds to its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Add(RecipeId),
    Put(RecipeId, Bar),
    Shift(Handle, Bar),
    Nudge(Handle, Nudge),
    Remove(Handle),
    Clear,
}

/// The answer to an intent, for the status line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Happened(Vec<Happening>),
    Rejected(Rejection),
    Duplicate,
    LacksCards(RecipeId),
    LaidOutAlready(RecipeId),
    /// With none, every workstation is running.
    Aimed(Option<WorkstationId>),
    /// The last `do` of the gesture, or none if it changed only the plan.
    Undid(Option<&'static str>),
    Redid(Option<&'static str>),
    /// Where a job now is, and what comes of it.
    Job(Handle),
    Removed(RecipeId),
    Cleared,
    GoesNoFurther,
    PlanIsFull,
    NothingToPlay,
    /// A line that was only watched cannot be made into a plan.
    OnlyWatched,
    Watching,
    Paused,
}
