//! A position, and the moves and ticks that change it.

pub(super) mod card;
pub(super) mod ids;
pub(super) mod layout;
pub(super) mod moves;
pub(super) mod position;
pub(super) mod recipe;
pub(super) mod rejection;
mod tick;
pub(super) mod workstation;
