//! A harder level for every date, with cards that turn and a character for each weekday.
//!
//! ```
//! use beacon_table::game_core::daily::Date;
//! use beacon_table::game_core::nightly::{self, Night};
//!
//! let monday: Date = "2025-01-06".parse()?;
//! assert_eq!((Night::of(monday), nightly::number(monday)), (Night::Buds, 6));
//! assert_eq!(nightly::level(monday), nightly::level(monday));
//! # Ok::<(), beacon_table::game_core::daily::DateError>(())
//! ```
//!
//! Nearly any change to the generator changes the levels of nights that have been played. The
//! tests pin them, and `docs/nightly.md` has the promise.

mod dealer;
mod draw;
mod edition;
mod edits;
mod family;
mod night;
mod obvious;
mod pace;
mod puzzle;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
mod trial;
mod tries;
mod wording;

pub(crate) use dealer::Dealer;
pub use night::Night;
pub(crate) use tries::{Finish, TRIES, Tries, Try};
pub(super) use wording::{OCCASIONS, PRESENCES};

use super::Level;
use super::daily::Date;

/// A night's level. It can be won, and nothing in it tells how soon.
pub fn level(date: Date) -> Level {
    Dealer::nightly(date).finish().level
}

/// Which night a date's is, from 1 on the first date.
pub fn number(date: Date) -> u32 {
    date.index() + 1
}
