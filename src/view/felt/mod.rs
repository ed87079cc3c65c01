//! The felt: where each card lies, and what it and each workstation show.

pub mod card;
pub mod layout;
pub mod piles;
pub mod spread;
pub mod workstation;
