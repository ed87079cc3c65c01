//! One thing about a level that might have been different.

use super::Change;
use crate::game_core::level::Draft;
use crate::game_core::{Kind, Level, Recipe};

/// Each names a card or a recipe of its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Another(&'static str),
    /// A card that the level does not begin with.
    Ready(&'static str),
    /// The recipe takes a tick less.
    Quicker(&'static str),
    Workstation,
    /// The card lasts a tick more.
    Longer(&'static str),
    Shorter(&'static str),
}

impl Wish {
    /// The level as it would be, or nothing if it could not be so. Its recipes keep their IDs.
    pub fn grant(self, level: &Level) -> Option<Draft> {
        let lasts = || self.card(level)?.lasts();
        let change = match self {
            Self::Another(card) | Self::Ready(card) => Change::AddCard(card.to_owned()),
            Self::Quicker(name) => Change::Ticks(name.to_owned(), self.recipe(level)?.ticks() - 1),
            Self::Workstation => Change::Workstations(level.workstations() + 1),
            Self::Longer(card) => Change::Lasts(card.to_owned(), lasts()? + 1),
            Self::Shorter(card) => Change::Lasts(card.to_owned(), lasts()? - 1),
        };
        let mut draft = Draft::from(level);
        change.make(&mut draft).map(|_| draft)
    }

    pub fn card(self, level: &Level) -> Option<&Kind> {
        let (Self::Another(name) | Self::Ready(name) | Self::Longer(name) | Self::Shorter(name)) =
            self
        else {
            return None;
        };
        level.kinds().map(|(_, kind)| kind).find(|kind| kind.name() == name)
    }

    pub fn recipe(self, level: &Level) -> Option<&Recipe> {
        let Self::Quicker(name) = self else { return None };
        level.recipes().map(|(_, recipe)| recipe).find(|recipe| recipe.name() == name)
    }
}
