//! Pure functions from a store to what is shown. What they give is plain data that compares
//! equal when nothing has changed, so a move renders only what it touched.

pub mod art;
pub mod attempts;
pub mod book;
pub mod breadth;
pub mod coach;
pub mod coast;
pub mod controls;
pub mod daily;
pub mod editor;
pub mod felt;
pub mod goal;
pub mod sharing;
pub mod shore;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod timeline;
pub mod wishes;
pub mod wrapping;
