//! The summits from midnight to dawn.

use crate::campaign::{Entry, entry};

pub static SECOND_ACT: &[Entry] = &[
    entry!("moth-fell", "Moth Fell", 16),
    entry!("watch-crag", "Watch Crag", 15),
    entry!("gannet-stack", "Gannet Stack", 16),
    entry!("morning-ness", "Morning Ness", 16),
];
