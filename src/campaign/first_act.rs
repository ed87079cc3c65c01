//! The levels from dusk to midnight.

use super::{Chapter, Entry, entry};

/// It comes before the chapters, and teaches the rules.
pub static FIRST_LIGHT: Entry = entry!("first-light", "First Light", 3);

/// A lesson in planning, which follows First Light. It is in no act, so no ending needs it.
pub static FIRST_PLAN: Entry = entry!("first-plan", "A Little Forethought", 3);

pub static CHAPTERS: [Chapter; 5] = [
    Chapter {
        id: "garden-paths",
        levels: &[
            entry!("two-ways-round", "Two Ways Round", 3),
            entry!("waste-not", "Waste Not", 7),
            entry!("bees-first", "The Broken Jar", 9),
            entry!("two-by-two", "Four Gateposts", 11),
            entry!("borrowed-wood", "The Shore Path", 11),
        ],
    },
    Chapter {
        id: "working-together",
        levels: &[
            entry!("side-by-side", "Side by Side", 4),
            entry!("second-thoughts", "Second Thoughts", 5),
            entry!("small-beginnings", "The Beach Gate", 6),
            entry!("the-early-flower", "The Orchard Wall", 7),
            entry!("threes-and-twos", "A Full Evening", 6),
            entry!("two-wicks", "Two Wicks", 5),
        ],
    },
    Chapter {
        id: "busy-hands",
        levels: &[
            entry!("one-gardener", "One Gardener", 5),
            entry!("slow-hands", "The Reed Beds", 7),
            entry!("one-press", "One Press", 8),
            entry!("one-of-each", "Window Candles", 5),
            entry!("a-second-pair-of-hands", "The Tinker's Bench", 7),
            entry!("three-headlands", "Three Headlands", 10),
        ],
    },
    Chapter {
        id: "fleeting-things",
        levels: &[
            entry!("while-it-glows", "While It Glows", 6),
            entry!("two-swarms", "Two Swarms", 5),
            entry!("whose-wick", "Whose Wick?", 5),
            entry!("last-spark", "The Shingle Bank", 6),
            entry!("let-them-go", "Midsummer Eve", 5),
            entry!("after-supper", "The Kitchen Door", 5),
        ],
    },
    Chapter {
        id: "harbour-lights",
        levels: &[
            entry!("the-glassworks", "The Glassworks", 5),
            entry!("ember-and-wing", "Ember and Wing", 6),
            entry!("slow-and-steady", "The Jetty", 8),
            entry!("harbour-night", "Harbour Night", 10),
            entry!("the-far-fire", "The Long Strand", 8),
            entry!("last-light", "Last Light", 11),
        ],
    },
];
