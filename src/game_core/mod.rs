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

pub(crate) mod book;
mod card;
pub(crate) mod checksum;
pub(crate) mod coach;
pub mod daily;
pub(crate) mod deck;
mod error;
mod event;
mod history;
mod ids;
pub(crate) mod json;
mod layout;
pub(crate) mod level;
pub mod link;
mod moves;
pub(crate) mod name;
mod outcome;
mod position;
mod recipe;
mod rejection;
mod run;
pub mod run_file;
pub mod solve;
mod story;
mod tick;
pub(crate) mod words;
mod workstation;

pub use card::{Card, Kind, Location};
pub use error::ReadError;
pub use event::{Action, Event};
pub use ids::{CardId, KindId, RecipeId, Tick, WorkstationId};
pub use level::{Fault, Level};
pub use outcome::{Happening, Outcome};
pub use position::{Position, Standing};
pub use recipe::Recipe;
pub use rejection::{Mismatch, Rejection};
pub use run::Run;
pub use workstation::{Job, Workstation};
