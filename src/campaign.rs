//! The campaign's acts, chapters and order.

mod first_act;
mod second_act;
mod summits;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod wishes;

pub use self::first_act::{CHAPTERS, FIRST_LIGHT, FIRST_PLAN};
use crate::game_core::{Level, Tick};

/// A level of the campaign, with what the map shows of it. A test holds these to its file.
#[derive(PartialEq)]
pub struct Entry {
    /// It is in addresses and saves, so it never changes.
    pub id: &'static str,
    pub title: &'static str,
    pub par: Tick,
    file: &'static str,
}

impl Entry {
    pub fn level(&self) -> Level {
        Level::read(self.file.as_bytes()).expect("the tests read every campaign level")
    }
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
    /// One for each chapter, in the same order. No ending needs them.
    pub summits: &'static [Entry],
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
        title: "Dusk to Midnight",
        prologue: std::slice::from_ref(&FIRST_LIGHT),
        chapters: &CHAPTERS,
        summits: summits::FIRST_ACT,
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
        chapters: &second_act::CHAPTERS,
        summits: summits::SECOND_ACT,
        ending: Ending {
            title: "The sun is up",
            story: "The Boat comes in on the morning tide, past every light that you kept \
                burning. The Child is carried up to bed, the Buds open with nobody counting, and \
                the Keeper, who can at last sleep as long as he likes, is wide awake.",
        },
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
fn all() -> impl Iterator<Item = &'static Entry> {
    entries_and_lesson().chain(summits())
}

pub fn find(id: &str) -> Option<&'static Entry> {
    all().find(|entry| entry.id == id)
}
