//! The rules of the game, with no browser, clock or randomness of their own.
//!
//! ```
//! use beacon_table::game_core::{Action, Event, Level, Run, Standing};
//! use uuid::Uuid;
//!
//! let level = Level::read(br#"{
//!     "format": 1, "title": "Sprout", "table": ["Seed"], "goal": ["Flower"], "deadline": 1,
//!     "recipes": [{"name": "Grow", "consumes": ["Seed"], "creates": ["Flower"], "ticks": 1}]
//! }"#)?;
//! let mut run = Run::new(level);
//! let place = Action::Place { cards: vec![1], workstation: 1 };
//! for action in [place, Action::Start { workstation: 1 }, Action::Tick] {
//!     run.apply(Event::new(Uuid::new_v4(), action));
//! }
//! assert_eq!(run.position().standing(), Standing::Won);
//! # Ok::<(), beacon_table::game_core::ReadError>(())
//! ```

mod catalogue;
pub mod daily;
mod dealing;
mod formats;
pub(crate) mod judge;
mod language;
pub(crate) mod level;
pub mod nightly;
pub mod plan;
mod rules;
mod run;
pub mod solve;

pub(crate) use catalogue::{book, deck};
pub use formats::error::ReadError;
pub use formats::{challenge, link, run_file};
pub(crate) use formats::{checksum, defect, json};
pub(crate) use language::{dealt, name, words};
pub use level::{Fault, Level};
pub use rules::card::{Card, Kind, Location, Turning};
pub use rules::ids::{CardId, KindId, RecipeId, Tick, WorkstationId};
pub use rules::position::{Position, Standing};
pub use rules::recipe::Recipe;
pub use rules::rejection::{Mismatch, Rejection};
pub use rules::workstation::{Job, Workstation};
pub use run::Run;
pub use run::event::{Action, Event};
pub use run::outcome::{Happening, Outcome};
pub(crate) use run::turning_point;
