//! Thin wrappers over the browser. They know nothing of the game.

pub mod canvas;
pub mod clipboard;
pub mod clock;
pub mod dom;
pub mod files;
pub mod focus;
pub mod frames;
pub mod intl;
pub mod keys;
pub mod languages;
pub mod location;
pub mod presses;
pub mod share_sheet;
pub mod size;
pub mod sound;
pub mod storage;
pub mod task;
pub mod updates;
