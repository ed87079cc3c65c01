//! Beacon Table, a small scheduling puzzle with cards.
//!
//! [`game_core`] is the public library. The other modules make up the browser game, and
//! `docs/architecture.md` says what each may use.

// Much of the crate serves only the browser game, so the wasm build is the judge of dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

pub mod game_core;

mod address;
mod campaign;
mod direction;
mod save;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod view;

#[cfg(target_arch = "wasm32")]
mod app;
#[cfg(target_arch = "wasm32")]
mod features;
#[cfg(target_arch = "wasm32")]
mod platform;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use app::mount;
