//! The parts of the game that a player would name, each with its components, styles and tests.

pub mod campaign;
pub mod daily;
pub mod editor;
pub mod play;
pub mod shared;
pub mod shell;
