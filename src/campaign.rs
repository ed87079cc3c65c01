//! The campaign's acts, chapters and order.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use crate::game_core::{Level, Tick};

/// A level of the campaign, with what the map shows of it. A test holds these to its file.
#[derive(PartialEq)]
pub struct Entry {
    /// It is in addresses and saves, so it never changes.
    pub id: &'static str,
    pub title: &'static str,
    pub par: Tick,
}

pub struct Chapter {
    pub title: &'static str,
    pub idea: &'static str,
    /// The first teaches the idea.
    pub levels: &'static [Entry],
}

/// A stretch of the campaign with an ending of its own, earned by winning its levels alone.
pub struct Act {
    pub title: &'static str,
    /// The levels that come before the chapters.
    prologue: &'static [Entry],
    pub chapters: &'static [Chapter],
    pub ending: Ending,
}

pub struct Ending {
    pub title: &'static str,
    pub story: &'static str,
}

impl Act {
    pub fn entries(&self) -> impl Iterator<Item = &'static Entry> + use<> {
        self.prologue.iter().chain(self.chapters.iter().flat_map(|chapter| chapter.levels))
    }

    /// Whether its ending is earned.
    pub fn is_complete(&self, is_won: impl FnMut(&'static Entry) -> bool) -> bool {
        self.entries().all(is_won)
    }
}

const fn entry(id: &'static str, title: &'static str, par: Tick) -> Entry {
    Entry { id, title, par }
}

/// It comes before the chapters, and teaches the rules.
pub static FIRST_LIGHT: Entry = entry("first-light", "First Light", 3);

/// The one level that is compiled in, so that a new player waits for no more than the game.
pub fn first_light() -> Level {
    let file = include_bytes!("../static/levels/first-light.json");
    Level::read(file).unwrap_or_else(|_| unreachable!("the tests read First Light"))
}

/// The first act's chapters.
pub static CHAPTERS: [Chapter; 5] = [
    Chapter {
        title: "Garden Paths",
        idea: "Choose a route, and use what it leaves",
        levels: &[
            entry("two-ways-round", "Two Ways Round", 3),
            entry("waste-not", "Waste Not", 7),
            entry("bees-first", "The Broken Jar", 9),
            entry("two-by-two", "Two by Two", 11),
            entry("borrowed-wood", "Borrowed Wood", 11),
        ],
    },
    Chapter {
        title: "Working Together",
        idea: "Several workstations run at once",
        levels: &[
            entry("side-by-side", "Side by Side", 4),
            entry("second-thoughts", "Second Thoughts", 5),
            entry("small-beginnings", "Small Beginnings", 6),
            entry("the-early-flower", "The Early Flower", 7),
            entry("threes-and-twos", "A Full Evening", 6),
            entry("two-wicks", "Two Wicks", 5),
        ],
    },
    Chapter {
        title: "Busy Hands",
        idea: "One worker or tool, one job at a time",
        levels: &[
            entry("one-gardener", "One Gardener", 5),
            entry("slow-hands", "Slow Hands", 7),
            entry("one-press", "One Press", 8),
            entry("one-of-each", "Window Candles", 5),
            entry("a-second-pair-of-hands", "The Tinker's Bench", 7),
            entry("three-headlands", "Three Headlands", 10),
        ],
    },
    Chapter {
        title: "Fleeting Things",
        idea: "Some cards fade, and some jobs should wait",
        levels: &[
            entry("while-it-glows", "While It Glows", 6),
            entry("two-swarms", "Two Swarms", 5),
            entry("whose-wick", "Whose Wick?", 5),
            entry("last-spark", "Last Spark", 6),
            entry("let-them-go", "Midsummer Eve", 5),
            entry("after-supper", "After Supper", 5),
        ],
    },
    Chapter {
        title: "Harbour Lights",
        idea: "Everything you have learnt, together",
        levels: &[
            entry("the-glassworks", "The Glassworks", 5),
            entry("ember-and-wing", "Ember and Wing", 6),
            entry("slow-and-steady", "The Jetty", 8),
            entry("harbour-night", "Harbour Night", 10),
            entry("the-far-fire", "The Far Fire", 8),
            entry("last-light", "Last Light", 11),
        ],
    },
];

static SECOND_ACT_CHAPTERS: [Chapter; 4] = [
    Chapter {
        title: "The Night Garden",
        idea: "Some cards turn into others",
        levels: &[
            entry("after-midnight", "After Midnight", 5),
            entry("a-wet-night", "A Wet Night", 8),
            entry("past-bedtime", "Past Bedtime", 6),
            entry("cold-hearth", "Cold Hearth", 7),
            entry("the-glasshouse", "The Glasshouse", 9),
            entry("mill-hill", "Mill Hill", 7),
        ],
    },
    Chapter {
        title: "Keeping Watch",
        idea: "A card at work does not age",
        levels: &[
            entry("the-small-hours", "The Small Hours", 6),
            entry("two-torches", "Two Torches", 7),
            entry("the-watchtower", "The Watchtower", 8),
            entry("the-keeper", "The Keeper", 7),
            entry("the-cottage-stair", "The Cottage Stair", 6),
            entry("after-the-gale", "After the Gale", 8),
        ],
    },
    Chapter {
        title: "Time and Tide",
        idea: "Boats and tides come round again",
        levels: &[
            entry("the-landing", "The Landing", 6),
            entry("the-foreshore", "The Foreshore", 11),
            entry("the-net-lofts", "The Net Lofts", 6),
            entry("the-harbour-bar", "The Harbour Bar", 12),
            entry("a-drop-of-oil", "A Drop of Oil", 10),
            entry("the-ferry", "The Ferry", 7),
        ],
    },
    Chapter {
        title: "Daybreak",
        idea: "A light can call the Boat home",
        levels: &[
            entry("grey-light", "Grey Light", 5),
            entry("the-channel", "The Channel", 6),
            entry("one-flame", "One Flame", 8),
            entry("the-harbour-mouth", "The Harbour Mouth", 5),
            entry("the-morning-watch", "The Morning Watch", 11),
            entry("home-by-dawn", "Home by Dawn", 8),
        ],
    },
];

pub static ACTS: [Act; 2] = [
    Act {
        title: "Dusk to Midnight",
        prologue: std::slice::from_ref(&FIRST_LIGHT),
        chapters: &CHAPTERS,
        ending: Ending {
            title: "The whole coast is alight",
            story: "From the cottage window to the lighthouse, every light is burning, and the \
                last boat has found its way in. The Gardener, the Tinker and the Child sit on the \
                harbour wall and, for once, let a tick go by with nothing started.",
        },
    },
    Act {
        title: "Midnight to Dawn",
        prologue: &[],
        chapters: &SECOND_ACT_CHAPTERS,
        ending: Ending {
            title: "The sun is up",
            story: "The Boat comes in on the morning tide, past every light that you kept \
                burning. The Child is carried up to bed, the Buds open with nobody counting, and \
                the Keeper, who can at last sleep as long as he likes, is wide awake.",
        },
    },
];

/// Every level of every act, in order.
pub fn entries() -> impl Iterator<Item = &'static Entry> {
    ACTS.iter().flat_map(Act::entries)
}

pub fn find(id: &str) -> Option<&'static Entry> {
    entries().find(|entry| entry.id == id)
}
