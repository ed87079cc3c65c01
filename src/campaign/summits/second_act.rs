//! The summits from midnight to dawn.

use crate::campaign::Entry;

pub static SECOND_ACT: &[Entry] = &[];
