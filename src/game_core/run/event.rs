//! What a player asks for.

use uuid::Uuid;

use crate::game_core::{CardId, WorkstationId};

/// A request to a run. Its numbers count from 1 and are unchecked: one that names nothing
/// rejects the event.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Move cards onto a stack, out of any other.
    Place {
        /// The cards' numbers.
        cards: Vec<i64>,
        /// The workstation's number.
        workstation: i64,
    },
    /// Return cards from their stacks to the table.
    Take {
        /// The cards' numbers.
        cards: Vec<i64>,
    },
    /// Start the recipe that matches a stack.
    Start {
        /// The workstation's number.
        workstation: i64,
    },
    /// Let one tick pass.
    Tick,
    /// Go back to the opening position.
    Reset,
    /// Go back to the moment when a tick was resolved.
    Rewind {
        /// That tick; 0 is the opening position.
        tick: i64,
    },
    /// Take back the last applied event.
    Undo,
    /// Apply the last undone event again.
    Redo,
}

impl Action {
    pub(crate) fn place(cards: &[CardId], workstation: WorkstationId) -> Self {
        Self::Place { cards: numbers(cards), workstation: workstation.number() }
    }

    pub(crate) fn take(cards: &[CardId]) -> Self {
        Self::Take { cards: numbers(cards) }
    }

    pub(crate) fn start(workstation: WorkstationId) -> Self {
        Self::Start { workstation: workstation.number() }
    }

    /// Its `do` in a run file.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Place { .. } => "place",
            Self::Take { .. } => "take",
            Self::Start { .. } => "start",
            Self::Tick => "tick",
            Self::Reset => "reset",
            Self::Rewind { .. } => "rewind",
            Self::Undo => "undo",
            Self::Redo => "redo",
        }
    }
}

fn numbers(cards: &[CardId]) -> Vec<i64> {
    cards.iter().map(|card| card.number()).collect()
}

/// An action with the ID that lets a run recognise it a second time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    id: Uuid,
    action: Action,
}

impl Event {
    /// Pairs an action with its ID.
    pub fn new(id: Uuid, action: Action) -> Self {
        Self { id, action }
    }

    /// The ID.
    pub fn id(&self) -> Uuid {
        self.id
    }

    /// What it asks for.
    pub fn action(&self) -> &Action {
        &self.action
    }
}
