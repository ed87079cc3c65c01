//! The campaign's order and chapters. Its levels are compiled in, so none has to be waited for.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use crate::game_core::Level;

/// A level of the campaign. Its ID is in addresses and saves, so it never changes.
pub struct Entry {
    pub id: &'static str,
    file: &'static [u8],
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Entry {
    pub fn level(&self) -> Level {
        Level::read(self.file).expect("the tests read every campaign level")
    }
}

pub struct Chapter {
    pub title: &'static str,
    pub idea: &'static str,
    /// The first teaches the idea.
    pub levels: &'static [Entry],
}

macro_rules! entry {
    ($id:literal) => {
        Entry { id: $id, file: include_bytes!(concat!("../static/levels/", $id, ".json")) }
    };
}

/// It comes before the chapters, and teaches the rules.
pub static FIRST_LIGHT: Entry = entry!("first-light");

pub static CHAPTERS: [Chapter; 5] = [
    Chapter {
        title: "Garden Paths",
        idea: "Choose a route, and use what it leaves",
        levels: &[
            entry!("two-ways-round"),
            entry!("waste-not"),
            entry!("bees-first"),
            entry!("two-by-two"),
            entry!("borrowed-wood"),
        ],
    },
    Chapter {
        title: "Working Together",
        idea: "Several workstations run at once",
        levels: &[
            entry!("side-by-side"),
            entry!("second-thoughts"),
            entry!("small-beginnings"),
            entry!("the-early-flower"),
            entry!("threes-and-twos"),
            entry!("two-wicks"),
        ],
    },
    Chapter {
        title: "Busy Hands",
        idea: "One worker or tool, one job at a time",
        levels: &[
            entry!("one-gardener"),
            entry!("slow-hands"),
            entry!("one-press"),
            entry!("one-of-each"),
            entry!("a-second-pair-of-hands"),
            entry!("three-headlands"),
        ],
    },
    Chapter {
        title: "Fleeting Things",
        idea: "Some cards fade, and some jobs should wait",
        levels: &[
            entry!("while-it-glows"),
            entry!("two-swarms"),
            entry!("whose-wick"),
            entry!("last-spark"),
            entry!("let-them-go"),
            entry!("after-supper"),
        ],
    },
    Chapter {
        title: "Harbour Lights",
        idea: "Everything you have learnt, together",
        levels: &[
            entry!("the-glassworks"),
            entry!("ember-and-wing"),
            entry!("slow-and-steady"),
            entry!("harbour-night"),
            entry!("the-far-fire"),
            entry!("last-light"),
        ],
    },
];

pub fn entries() -> impl Iterator<Item = &'static Entry> {
    [&FIRST_LIGHT].into_iter().chain(CHAPTERS.iter().flat_map(|chapter| chapter.levels))
}

pub fn find(id: &str) -> Option<&'static Entry> {
    entries().find(|entry| entry.id == id)
}
