//! The earliest win from a position, or a proof that there is none.
//!
//! ```
//! use beacon_table::game_core::solve::{Budget, Verdict, solve};
//! use beacon_table::game_core::{Level, Position};
//!
//! let level = Level::read(br#"{
//!     "format": 1, "title": "Sprout", "table": ["Seed"], "goal": ["Flower"], "deadline": 5,
//!     "recipes": [{"name": "Grow", "consumes": ["Seed"], "creates": ["Flower"], "ticks": 2}]
//! }"#)?;
//! let verdict = solve(&Position::opening(level), Budget::default());
//! assert!(matches!(verdict, Verdict::Solved(schedule) if schedule.par() == 2));
//! # Ok::<(), beacon_table::game_core::ReadError>(())
//! ```
//!
//! For each tick in turn, the search plans backwards from a win on that tick to the position,
//! or in format 2 plays forwards towards one. `docs/solver.md` gives the method, and why each
//! pruning is safe.

mod ascent;
pub(crate) mod board;
mod bound;
mod budget;
mod choices;
mod demand;
mod descent;
mod load;
pub(super) mod oracle;
mod outlook;
mod plenty;
mod polish;
mod pretence;
mod problem;
mod proof;
mod provers;
mod schedule;
mod search;
mod seen;
mod set;
mod shelves;
mod stage;
mod supply;
mod tails;

use std::task::Poll;

pub use budget::Budget;
pub(super) use proof::Proof;
pub use schedule::{Schedule, Start};
pub use search::Search;

use super::{Position, RecipeId, Tick};

/// The steps that take about a tenth of a millisecond natively.
pub(crate) const SLICE: u64 = 20_000;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// This schedule wins, and none wins earlier.
    Solved(Schedule),
    /// No schedule wins by the deadline.
    Impossible,
    /// The budget ended first.
    Unknown,
}

/// Runs a whole [`Search`] in one go.
pub fn solve(position: &Position, budget: Budget) -> Verdict {
    let mut search = Search::new(position, budget);
    loop {
        if let Some(verdict) = search.advance(SLICE) {
            return verdict;
        }
    }
}

/// The earliest win by a tick with some of the recipes, from a position that is being played.
/// There is no budget, so the answer is exact and the level has to be small.
pub(super) fn par_using(
    position: &Position,
    by: Tick,
    is_allowed: &dyn Fn(RecipeId) -> bool,
) -> Option<Tick> {
    let mut proof = Proof::new(position, by, is_allowed);
    loop {
        if let Poll::Ready(par) = proof.advance(&mut 0) {
            return par;
        }
    }
}
