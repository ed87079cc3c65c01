//! What became of an event.

use crate::game_core::{CardId, Job, Rejection, Tick, Turning, WorkstationId};

/// A run's answer to one event.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It took effect, and these things happened, in order.
    Applied(Vec<Happening>),
    /// It broke a rule and changed nothing.
    Rejected(Rejection),
    /// Its ID had been seen before, so it was ignored.
    Duplicate,
}

impl Outcome {
    /// Its name in the rules: `applied`, `rejected` or `duplicate`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Applied(_) => "applied",
            Self::Rejected(_) => "rejected",
            Self::Duplicate => "duplicate",
        }
    }

    /// What happened, which is nothing unless the event was applied.
    pub fn happenings(&self) -> &[Happening] {
        match self {
            Self::Applied(happenings) => happenings,
            Self::Rejected(_) | Self::Duplicate => &[],
        }
    }
}

/// One effect of an applied event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Happening {
    /// A card joined a stack.
    Placed(CardId, WorkstationId),
    /// A card left a stack for the table.
    Taken(CardId),
    /// A recipe started.
    Started(Job),
    /// This tick began.
    Ticked(Tick),
    /// A card ran out of life, and left play.
    Wilted(CardId),
    /// A recipe advanced and is still running.
    Advanced(Job),
    /// A recipe completed. What became of its cards follows.
    Completed(Job),
    /// A card was used up.
    Consumed(CardId),
    /// A card came back to the table.
    Released(CardId),
    /// A new card came to the table.
    Created(CardId),
    /// The goal was met.
    Won,
    /// The deadline passed.
    Missed,
    /// The opening position came back.
    Reset,
    /// The position after this tick came back.
    Rewound(Tick),
    /// An event with this `do` was taken back.
    Undone(&'static str),
    /// An event with this `do` was applied again.
    Redone(&'static str),
    /// A card ran out of life, and became another.
    Turned(Turning),
}
