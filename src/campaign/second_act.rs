//! The levels from midnight to dawn, in which cards turn.

use super::{Chapter, entry};

pub static CHAPTERS: [Chapter; 4] = [
    Chapter {
        id: "the-night-garden",
        levels: &[
            entry!("after-midnight", "After Midnight", 5),
            entry!("a-wet-night", "A Wet Night", 8),
            entry!("past-bedtime", "Past Bedtime", 6),
            entry!("cold-hearth", "Cold Hearth", 7),
            entry!("the-glasshouse", "The Glasshouse", 9),
            entry!("mill-hill", "Mill Hill", 7),
        ],
    },
    Chapter {
        id: "keeping-watch",
        levels: &[
            entry!("the-small-hours", "The Small Hours", 6),
            entry!("two-torches", "Two Torches", 7),
            entry!("the-watchtower", "The Watchtower", 8),
            entry!("the-keeper", "The Keeper", 7),
            entry!("the-cottage-stair", "The Cottage Stair", 6),
            entry!("after-the-gale", "After the Gale", 8),
        ],
    },
    Chapter {
        id: "time-and-tide",
        levels: &[
            entry!("the-landing", "The Landing", 6),
            entry!("the-foreshore", "The Foreshore", 11),
            entry!("the-net-lofts", "The Net Lofts", 6),
            entry!("the-harbour-bar", "The Harbour Bar", 12),
            entry!("a-drop-of-oil", "A Drop of Oil", 10),
            entry!("the-ferry", "The Ferry", 7),
        ],
    },
    Chapter {
        id: "daybreak",
        levels: &[
            entry!("grey-light", "Grey Light", 5),
            entry!("the-channel", "The Channel", 6),
            entry!("one-flame", "One Flame", 8),
            entry!("the-harbour-mouth", "The Harbour Mouth", 5),
            entry!("the-morning-watch", "The Morning Watch", 11),
            entry!("home-by-dawn", "Home by Dawn", 8),
        ],
    },
];
