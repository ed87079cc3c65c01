//! The reducers. They turn what a player does into events for the core, and do no I/O.

#[cfg(target_arch = "wasm32")]
mod context;
pub mod editor;
mod game;
pub mod gesture;
pub mod piles;
pub mod readout;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

#[cfg(target_arch = "wasm32")]
pub use context::{Store, use_new_store, use_store};
pub use game::{Dispatch, Game, HintStage, Intent};
