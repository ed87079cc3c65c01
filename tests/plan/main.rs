//! The plan, through its public API.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/any_level.rs"]
mod any_level;
mod coaching;
mod desk;
mod editing;
mod exactness;
mod explaining;
mod forecasts;
mod par;
mod playing;
mod pressing;
mod properties;
#[path = "../support/random_files.rs"]
mod random_files;
mod reaching;
mod samples;
mod turning;
