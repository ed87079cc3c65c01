//! The campaign's acts, chapters and order.

mod first_act;
mod second_act;
mod summits;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod wishes;

pub use self::first_act::{CHAPTERS, FIRST_LIGHT, FIRST_PLAN};
use crate::game_core::{Level, Tick, json};

/// A level of the campaign, with what the map shows of it. A test holds these to its file.
#[derive(PartialEq)]
pub struct Entry {
    /// It is in addresses and saves, so it never changes.
    pub id: &'static str,
    /// In English, as its file has it.
    pub title: &'static str,
    pub par: Tick,
    file: &'static str,
}

impl Entry {
    pub fn level(&self) -> Level {
        // Not `expect`, which would put the code that prints any fault in the first download.
        Level::read(self.file.as_bytes()).unwrap_or_else(|_| panic!("{} is no level", self.id))
    }

    /// Whether a text is a value in its file, which is quicker to find out than reading the level.
    pub fn has_text(&self, text: &str) -> bool {
        self.file.contains(&format!(": {}", json::write::text(text)))
    }
}

pub struct Chapter {
    /// It names its title and its idea in the catalogues.
    pub id: &'static str,
    /// The first teaches the idea.
    pub levels: &'static [Entry],
}

/// A stretch of the campaign with an ending of its own, earned by winning its levels alone.
pub struct Act {
    /// It names its title in the catalogues.
    pub id: &'static str,
    /// The levels that come before the chapters.
    prologue: &'static [Entry],
    pub chapters: &'static [Chapter],
    /// One for each chapter, in the same order. No ending needs them.
    pub summits: &'static [Entry],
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

/// Compiles the level's file in, so that opening a level never waits for the network.
macro_rules! entry {
    ($id:literal, $title:literal, $par:literal) => {
        $crate::campaign::Entry {
            id: $id,
            title: $title,
            par: $par,
            file: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/static/levels/",
                $id,
                ".json"
            )),
        }
    };
}
use entry;

pub fn first_light() -> Level {
    FIRST_LIGHT.level()
}

pub static ACTS: [Act; 2] = [
    Act {
        id: "dusk-to-midnight",
        prologue: std::slice::from_ref(&FIRST_LIGHT),
        chapters: &CHAPTERS,
        summits: summits::FIRST_ACT,
    },
    Act {
        id: "midnight-to-dawn",
        prologue: &[],
        chapters: &second_act::CHAPTERS,
        summits: summits::SECOND_ACT,
    },
];

/// Every level of every act but its summits, in order.
pub fn entries() -> impl Iterator<Item = &'static Entry> {
    ACTS.iter().flat_map(Act::entries)
}

/// [`entries`], with the lesson in its place after First Light.
pub fn entries_and_lesson() -> impl Iterator<Item = &'static Entry> {
    entries().take(1).chain([&FIRST_PLAN]).chain(entries().skip(1))
}

/// Every act's summits, in the chapters' order.
pub fn summits() -> impl Iterator<Item = &'static Entry> {
    ACTS.iter().flat_map(|act| act.summits)
}

/// Every level that has an id.
pub fn all() -> impl Iterator<Item = &'static Entry> {
    entries_and_lesson().chain(summits())
}

pub fn find(id: &str) -> Option<&'static Entry> {
    all().find(|entry| entry.id == id)
}
