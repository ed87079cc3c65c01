//! The reducers. They turn what a player does into events for the core, and do no I/O: each says
//! what happened, as effects for the app to perform.

mod attempts;
mod desk;
pub mod editor;
mod effect;
mod game;
mod history;
mod intent;
mod lesson;
mod moves;
mod planning;
mod playhead;
mod playing;
mod reply;
mod secret;
pub mod shell;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod wishing;

pub use desk::Desk;
pub use effect::{Cue, Effect};
pub use game::{Game, HintStage, Receipt};
pub use intent::{Dispatch, Edit, Held, Intent, Seek};
pub use lesson::Lesson;
pub use playing::Pace;
pub use reply::{Detour, Reply};
pub use secret::Secret;
pub use wishing::Wishing;
