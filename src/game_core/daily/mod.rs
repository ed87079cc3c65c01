//! A level for every day, the same for everyone and in every release.
//!
//! ```
//! use beacon_table::game_core::daily::{self, Date, Difficulty};
//!
//! let monday: Date = "2027-03-01".parse()?;
//! assert_eq!(Difficulty::of(monday), Difficulty::Gentle);
//! assert_eq!(daily::level(monday), daily::level(monday));
//! # Ok::<(), daily::DateError>(())
//! ```
//!
//! Nearly any change here, in `dealing`, or in the luck or the rule of play in `judge`, changes the
//! levels of days that have been played. The tests pin them, and `docs/daily.md` has the promise.

mod date;
mod dealer;
mod difficulty;
mod draw;
pub(super) mod edition;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod wording;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) use super::judge::luck;
pub use date::{Date, DateError};
pub(crate) use dealer::Dealer;
pub use difficulty::Difficulty;
pub(super) use wording::OCCASIONS;

use super::{Level, Tick};

/// How many ticks after par the deadline of a generated level lies.
pub(crate) const SPARE_TICKS: Tick = 2;

/// A day's level. It can be won, and its deadline is two ticks after par.
pub fn level(date: Date) -> Level {
    let mut dealer = Dealer::daily(date);
    loop {
        if let Some(level) = dealer.advance() {
            return level;
        }
    }
}
