//! What the page says. The words are in the catalogues, under `static/languages`: this chooses
//! each message, and gives it its arguments.

pub mod attempts;
pub mod campaign;
pub mod cards;
pub mod coach;
pub mod daily;
pub mod editor;
pub mod faults;
pub mod files;
pub mod forecast;
mod grammar;
pub mod guidance;
pub mod help;
pub mod judgement;
pub mod language;
pub mod levels;
pub mod nightly;
pub mod plan;
pub mod play;
pub mod readout;
pub mod recipes;
mod rejections;
pub mod reply;
pub mod result;
pub mod saving;
pub mod sharing;
pub mod shell;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod wishes;

pub use grammar::{labelled, list, parts, quoted, sentence, sentences};
pub(crate) use language::tr;
