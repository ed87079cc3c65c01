//! Function components, each with its stylesheet beside it. They hold no rule.

pub mod answer;
pub mod chrome;
pub mod coach;
pub mod daily;
pub mod editor;
pub mod game;
pub mod icon;
pub mod markup;
pub mod picture;
pub mod style;
#[cfg(test)]
mod tests;
