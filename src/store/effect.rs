//! What follows from an intent, outside the store.

use crate::game_core::nightly::Try;
use crate::game_core::{Happening, Position, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The table now shows the run that is saved.
    Opened,
    /// The run or the plan is to be saved.
    Changed,
    HintSeen,
    /// The player has seen a par schedule, or a friend's better run.
    ParSeen,
    /// The table stands won, by the player's own moves.
    Won,
    Missed,
    /// A win has spent one of a nightly's tries.
    Tried(Try),
    GaveUp,
    /// A level that the player has won has this par.
    ParKnown(Tick),
    /// The first pointers have done their work.
    PointersDone,
    Sound(Cue),
    Replied,
    /// The run has just been won or missed.
    Ended,
    /// The game has changed under a drag.
    DragCancelled,
}

/// A sound. Where a move makes several, the last in this order is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    /// The playhead has crossed a tick.
    Click,
    Place,
    Start,
    Tick,
    Completion,
    /// A card of the goal is made.
    Light,
    /// A bar has landed, and starts on this tick.
    Landing(Tick),
    /// The forecast has reached par or, under a wish, beaten it.
    Par,
    Win,
    Miss,
}

impl Cue {
    pub(super) fn of(happening: &Happening, after: &Position) -> Option<Self> {
        let is_light = |kind| after.level().goal().contains(&kind);
        Some(match *happening {
            Happening::Placed(..) | Happening::Taken(_) => Self::Place,
            Happening::Started(_) => Self::Start,
            Happening::Ticked(_) => Self::Tick,
            Happening::Completed(_) => Self::Completion,
            Happening::Created(card) if is_light(after.find_card(card)?.kind()) => Self::Light,
            Happening::Won => Self::Win,
            Happening::Missed => Self::Miss,
            _ => return None,
        })
    }
}
