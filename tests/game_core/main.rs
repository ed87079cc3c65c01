//! The game core through its public API, and the `beacon` command.
#![cfg(not(target_arch = "wasm32"))]

mod challenges;
mod command;
mod history;
mod level_files;
mod links;
mod play;
mod properties;
mod released;
mod rules;
mod run_files;
mod turning;
