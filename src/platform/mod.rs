//! Everything that talks to the browser, and so can fail there.

pub mod clipboard;
pub mod clock;
pub mod dom;
pub mod files;
pub mod focus;
pub mod height;
pub mod keys;
pub mod location;
pub mod motion;
pub mod paint;
pub mod sound;
pub mod storage;
pub mod taps;
pub mod task;
pub mod updates;
