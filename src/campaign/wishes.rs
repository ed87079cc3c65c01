//! The three wishes that a level offers to a player who has made par.

mod first_act;
mod second_act;

use super::Entry;
use crate::game_core::Level;
use crate::game_core::judge::Wish;
use crate::game_core::level::Draft;

/// A test holds each to its claims: one choice lets par be beaten, and only with a new plan.
#[derive(PartialEq)]
pub struct Wishes {
    id: &'static str,
    /// Their places are in addresses and saves, so the order never changes.
    pub choices: [Wish; 3],
    pub right: usize,
}

impl Wishes {
    /// The level under one of the choices. What its author said of it may no longer be true.
    pub fn level(&self, entry: &Entry, choice: usize) -> Level {
        let draft = self.choices[choice].grant(&entry.level());

        let (brief, hint, insight) = Default::default();
        let level = draft.and_then(|draft| Draft { brief, hint, insight, ..draft }.check().ok());
        level.expect("the tests grant every wish")
    }
}

const fn wishes(id: &'static str, choices: [Wish; 3], right: usize) -> Wishes {
    Wishes { id, choices, right }
}

pub fn all() -> impl Iterator<Item = &'static Wishes> {
    first_act::WISHES.iter().chain(second_act::WISHES)
}

pub fn of(entry: &Entry) -> Option<&'static Wishes> {
    all().find(|wishes| wishes.id == entry.id)
}
