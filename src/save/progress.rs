//! What a player has achieved on one level.

use crate::game_core::Tick;

/// A win. The order is best first: the earlier tick, and then the one without a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Best {
    pub tick: Tick,
    pub hinted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub best: Option<Best>,
    /// A hint or the par schedule has been seen, so any better win counts as hinted.
    pub helped: bool,
    /// For a daily: it was begun on its own day.
    pub timely: bool,
}

impl Progress {
    /// The best of both, whichever came first.
    pub fn merged(self, other: Self) -> Self {
        Self {
            best: self.best.into_iter().chain(other.best).min(),
            helped: self.helped || other.helped,
            timely: self.timely || other.timely,
        }
    }
}
