//! The cards and recipes that come with the game.

pub(crate) mod book;
pub(crate) mod deck;
