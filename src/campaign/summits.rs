//! The optional levels, one for each chapter and in the chapters' order.

mod second_act;

pub use self::second_act::SECOND_ACT;
use super::{Entry, entry};

pub static FIRST_ACT: &[Entry] = &[
    entry!("bramble-knoll", "Bramble Knoll", 13),
    entry!("windle-down", "Windle Down", 12),
    entry!("chandlers-fell", "Chandler's Fell", 17),
    entry!("marram-head", "Marram Head", 14),
    entry!("cormorant-rock", "Cormorant Rock", 17),
];
