//! The optional levels, one for each chapter and in the chapters' order.

mod second_act;

pub use self::second_act::SECOND_ACT;
use super::Entry;

pub static FIRST_ACT: &[Entry] = &[];
