//! What a review says.

use crate::game_core::plan::{Bar, Spot};
use crate::game_core::{KindId, RecipeId, Tick};

/// The judgement of a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Counsel {
    /// The solver's budget ended first.
    Unknown,
    /// No plan wins from this position.
    Lost,
    /// Adding jobs is enough to make the best win of it.
    Sound {
        /// The earliest win from the position.
        best: Tick,
        /// [`Step::Play`], [`Step::Add`], or a [`Step::Choose`] for the job that was added last.
        step: Step,
    },
    /// A job has to change, as far as a bounded search can tell.
    Flawed {
        /// The earliest win from the position.
        best: Tick,
        /// The best win that was found with every job kept. It is `best` only if the job at fault
        /// never starts, and does no other harm.
        leads_to: Option<Tick>,
        /// How many jobs can stay as they are, in order of their bars' starts and then of lanes.
        /// The next is the one at fault.
        keep: usize,
        /// What is wrong with that job.
        flaw: Flaw,
        /// A [`Step::Shift`], [`Step::Choose`] or [`Step::Remove`] for it.
        step: Step,
    },
}

/// One thing to do with the ordinary controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Play the plan, which makes the best win.
    Play,
    /// Plan one more job.
    Add {
        /// Its recipe.
        recipe: RecipeId,
        /// Where it then starts.
        bar: Bar,
        /// Whether [`add`](super::Plan::add) puts it there. If not, [`put`](super::Plan::put) does.
        by_press: bool,
    },
    /// Move a job, with [`shift`](super::Plan::shift).
    Shift {
        /// The job.
        spot: Spot,
        /// Where its bar then is.
        bar: Bar,
    },
    /// Take out a job.
    Remove(Spot),
    /// Give a job another copy, with [`choose`](super::Plan::choose).
    Choose {
        /// The job.
        spot: Spot,
        /// Which card of its stack.
        slot: usize,
        /// The life of the copy to take.
        life: Tick,
    },
}

/// What a job does wrong, beside a best win that keeps the jobs before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It uses up a card that a job of that win needs.
    Takes {
        /// The job at fault.
        spot: Spot,
        /// The card.
        card: KindId,
        /// The recipe that goes without.
        from: RecipeId,
    },
    /// It has the workstation or a worker when a job of that win has to start.
    Delays {
        /// The job at fault.
        spot: Spot,
        /// The recipe that has to wait.
        recipe: RecipeId,
    },
    /// It starts too late.
    Waits(Spot),
    /// It starts too soon.
    Hurries(Spot),
    /// It takes the wrong copy of a card.
    WrongCopy {
        /// The job at fault.
        spot: Spot,
        /// The card.
        card: KindId,
    },
    /// It never starts, is in the way, or is of no use.
    Needless(Spot),
}

impl Flaw {
    /// The job at fault.
    pub fn spot(self) -> Spot {
        match self {
            Self::Takes { spot, .. } | Self::Delays { spot, .. } | Self::WrongCopy { spot, .. } => {
                spot
            }
            Self::Waits(spot) | Self::Hurries(spot) | Self::Needless(spot) => spot,
        }
    }
}
