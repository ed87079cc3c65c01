//! The plan, through its public API.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/any_level.rs"]
mod any_level;
mod desk;
mod editing;
mod forecasts;
mod par;
mod playing;
mod properties;
mod turning;
