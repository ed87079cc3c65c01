//! The reducers. They turn what a player does into events for the core, and do no I/O.

pub mod editor;
mod game;
mod history;
mod intent;
mod lesson;
mod line;
mod moves;
mod planning;
pub mod shell;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use game::{Autoplay, Counts, Game, HintStage, Lesson};
pub use intent::{Dispatch, Edit, Handle, Intent, Reply};
