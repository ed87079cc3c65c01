//! The felt, the book, the goal and the controls.

use super::cards::{self, capital};
use crate::game_core::{Position, Recipe, WorkstationId, words};

pub const TABLE: &str = "Table";
pub const SPENT: &str = "Spent";
pub const RECIPES: &str = "Recipes";
pub const TURNINGS: &str = "Cards that turn";
pub const GOAL: &str = "Goal";
pub const TICK: &str = "Tick";
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const RESET: &str = "Reset";
pub const HINT: &str = "Hint";
pub const READ_OUT: &str = "Read out the position";
pub const WATCHING_PAR: &str = "Watching par";
pub const WATCHING: &str = "Only watching";
pub const STOP_WATCHING: &str = "Stop watching";
pub const REMIX: &str = "Remix";
pub const REMIX_SPOILS: &str = "The editor shows how to win this level at par. That counts as a \
    hint, so a first or better win here will be marked as hinted.";
pub const REMIX_ANYWAY: &str = "Remix anyway";
pub const KEEP_PLAYING: &str = "Keep playing";

pub const NEW: &str = "New";
pub const NEXT: &str = "Next";
pub const RESERVED: &str = "Reserved";
pub const ON_TABLE: &str = "On the table";
pub const IN_STACK: &str = "In the stack";

pub const CHOSEN: &str = "Cards go here";
pub const CHOOSE: &str = "Choose";
pub const START: &str = "Start";

pub const ROLE_GOAL: &str = "goal";

pub const LONG_RUN: &str = "This run has reached 2,000 events. A fresh one clears its undo history, and keeps the table as it is.";
pub const FRESH_RUN: &str = "Begin a fresh run";

/// First Light teaches in the rules' own terms. Everywhere else the voice is the harbour's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Rules,
    Harbour,
}

impl Voice {
    pub fn released(self) -> &'static str {
        self.choose("released", "comes back")
    }

    pub fn is_back(self) -> &'static str {
        self.choose("Released", "Back")
    }

    pub fn consumed(self) -> &'static str {
        self.choose("consumed", "used up")
    }

    pub fn created(self) -> &'static str {
        self.choose("created", "made")
    }

    pub(super) fn choose(self, rules: &'static str, harbour: &'static str) -> &'static str {
        if self == Self::Rules { rules } else { harbour }
    }
}

pub fn copies(count: usize) -> String {
    format!("×{count}")
}

pub fn spent(name: &str, count: usize, fate: &str) -> String {
    if count > 1 { format!("{name} {} {fate}", copies(count)) } else { format!("{name} {fate}") }
}

pub fn all_spent(piles: &[String]) -> String {
    if piles.is_empty() {
        "Nothing is spent yet.".to_owned()
    } else {
        format!("{SPENT}: {}.", words::list(piles))
    }
}

pub fn workstation(position: &Position, id: WorkstationId) -> String {
    match position.level().workstations() {
        1 => "Workstation".to_owned(),
        _ => format!("Workstation {}", id.number()),
    }
}

pub fn chooser(label: &str, id: WorkstationId) -> String {
    format!("{label}: workstation {}", id.number())
}

pub fn start(recipe: &str) -> String {
    format!("Start {recipe}")
}

pub fn lay_out(recipe: &str) -> String {
    format!("Lay out {recipe}")
}

/// What would come of starting a stack as it lies.
pub fn stack_outlook(position: &Position, id: WorkstationId) -> String {
    let level = position.level();
    let promise = |recipe: &Recipe| {
        let made = capital(cards::some(level, recipe.creates()));
        format!("{made} in {}", words::count(recipe.ticks(), "tick"))
    };
    match position.ready_at(id) {
        Some(recipe) => promise(level.recipe(recipe)),
        None if !position.is_playing() => String::new(),
        None => position.mismatch_at(id).map(|mismatch| mismatch.to_string()).unwrap_or_default(),
    }
}
