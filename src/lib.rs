//! Beacon Table, a small scheduling puzzle with cards.
//!
//! [`game_core`] is the public library. The other modules make up the browser game.

// Parts of the core serve only the browser game, so the wasm build is the judge of dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

pub mod game_core;
