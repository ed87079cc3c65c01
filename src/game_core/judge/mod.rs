//! How good a puzzle a level is. The daily picks its levels by these measures, and the editor
//! shows them to an author.

mod change;
mod endless;
mod judgement;
mod luck;
mod rule;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod twist;
mod wish;

pub(crate) use change::{Change, Step};
pub(crate) use judgement::{Judge, Judgement};
pub(crate) use luck::Luck;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) use luck::luck;
pub(crate) use rule::{Obvious, longest_chain_first, longest_chain_leaning};
pub(crate) use twist::{Twist, TwistSearch};
pub(crate) use wish::Wish;

use super::solve::{Budget, Search};
use super::{Level, Position, Tick};

/// Enough for any level of the campaign, and little enough to do in one go.
const MOST_WANTS: u32 = 20_000;

/// How the rule of play fares with no deadline to stop it.
fn obvious_plan(level: &Level) -> Obvious {
    rule::follow(&Position::opening(level.with_deadline(Tick::MAX)), MOST_WANTS, &[], |_, _| {})
}

/// A brief search for a level's earliest win by some tick, whatever its own deadline.
pub(crate) fn glance(level: &Level, by: Tick) -> Search {
    Search::new(&Position::opening(level.with_deadline(by)), Budget::GLANCE)
}
