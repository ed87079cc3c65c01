//! Why an event was rejected.

use std::fmt;

use super::recipe::without;
use crate::game_core::level::limits::STACK;
use crate::game_core::{KindId, Level, Tick, words};

/// The rule that an event broke. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// The run is won.
    #[error("This run is already won. Undo, rewind or reset to play on.")]
    AlreadyWon,
    /// The run is missed.
    #[error("The deadline has passed. Undo, rewind or reset to try again.")]
    DeadlinePassed,
    /// The list of cards is empty.
    #[error("The list of cards to move is empty.")]
    NoCards,
    /// The list holds this card's number twice.
    #[error("Card {0} is listed twice.")]
    RepeatedCard(i64),
    /// No card has this number.
    #[error("There is no card {}.", number(*.0))]
    UnknownCard(i64),
    /// No workstation has this number.
    #[error("There is no workstation {}.", number(*.0))]
    UnknownWorkstation(i64),
    /// The card is in a running recipe.
    #[error("{card} is reserved by {recipe} until tick {until}, so it cannot move.")]
    #[non_exhaustive]
    Reserved {
        /// The card's name.
        card: String,
        /// The recipe's name.
        recipe: String,
        /// The tick on which the recipe completes.
        until: Tick,
    },
    /// The card of this name was consumed.
    #[error("{0} was consumed, so it has left play.")]
    Consumed(String),
    /// The card of this name has wilted.
    #[error("{0} ran out of life, so it has left play.")]
    Wilted(String),
    /// The card of this name is in that stack already.
    #[error("{0} is already in that stack.")]
    AlreadyInStack(String),
    /// The card of this name is on the table already.
    #[error("{0} is already on the table.")]
    AlreadyOnTable(String),
    /// The stack would grow too large.
    #[error("A stack holds at most {STACK} cards.")]
    StackFull,
    /// The workstation is running a recipe.
    #[error("That workstation is running {recipe} until tick {until}.")]
    #[non_exhaustive]
    Running {
        /// The recipe's name.
        recipe: String,
        /// The tick on which it completes.
        until: Tick,
    },
    /// There is nothing to start.
    #[error("The stack is empty. Add cards to the workstation first.")]
    EmptyStack,
    /// No recipe matches the stack.
    #[error("{0}")]
    Unmatched(Mismatch),
    /// That tick is negative or yet to come.
    #[error("There is no tick {} to rewind to.", number(*.0))]
    UnknownTick(i64),
    /// No applied event is left.
    #[error("There is nothing to undo.")]
    NothingToUndo,
    /// No undone event is left.
    #[error("There is nothing to redo.")]
    NothingToRedo,
}

/// Numbers too large to hold are read as the largest that can be, which is not worth quoting.
fn number(number: i64) -> String {
    if number.unsigned_abs() >= i64::MAX.unsigned_abs() {
        "with so large a number".to_owned()
    } else {
        number.to_string()
    }
}

/// How a stack differs from the recipe that it is closest to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    recipe: String,
    lacking: Vec<String>,
    extra: Vec<String>,
}

impl Mismatch {
    /// Closest is most cards shared, then fewest lacking, then first in the file.
    pub(super) fn closest(level: &Level, stack: &[KindId]) -> Option<Self> {
        let differences = level.recipes().map(|(_, recipe)| {
            let needed = recipe.stack();
            (recipe, without(&needed, stack), without(stack, &needed))
        });
        let (recipe, lacking, extra) =
            differences.min_by_key(|(_, lacking, extra)| (extra.len(), lacking.len()))?;
        let names = |kinds: &[KindId]| level.names(kinds).into_iter().map(String::from).collect();
        Some(Self { recipe: recipe.name.clone(), lacking: names(&lacking), extra: names(&extra) })
    }

    /// The recipe's name.
    pub fn recipe(&self) -> &str {
        &self.recipe
    }

    /// The names of the cards to add.
    pub fn lacking(&self) -> &[String] {
        &self.lacking
    }

    /// The names of the cards to take away.
    pub fn extra(&self) -> &[String] {
        &self.extra
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (recipe, lacking) = (&self.recipe, words::cards(&self.lacking));
        let (extra, is) =
            (words::cards(&self.extra), if self.extra.len() == 1 { "is" } else { "are" });
        match (self.lacking.is_empty(), self.extra.is_empty()) {
            (_, true) => write!(out, "{recipe} also needs {lacking}."),
            (true, _) => write!(out, "{extra} {is} extra for {recipe}."),
            _ => write!(out, "{recipe} also needs {lacking}, and {extra} {is} extra."),
        }
    }
}
