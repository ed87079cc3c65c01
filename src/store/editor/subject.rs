//! The part of a draft that the author has opened, and how it is found again after a change.

use crate::game_core::level::{Draft, DraftPlace};
use crate::game_core::name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A list of cards, to add to.
    List(DraftPlace),
    Card(String),
}

impl Subject {
    /// Nothing, if it has left the draft.
    pub(super) fn follow(self, before: &Draft, after: &Draft) -> Option<Self> {
        Some(match self {
            Self::List(DraftPlace::Recipe(index, key)) => {
                Self::List(DraftPlace::Recipe(follow_recipe(index, before, after)?, key))
            }
            Self::List(_) => self,
            Self::Card(card) => Self::Card(follow_card(&card, before, after)?.to_owned()),
        })
    }
}

/// Another tab sends a whole draft, so a recipe is known by what it holds and not by an ID.
pub(super) fn follow_recipe(index: usize, before: &Draft, after: &Draft) -> Option<usize> {
    let (before, after) = (&before.recipes, &after.recipes);
    let sought = before.get(index)?;
    let is_kept = |other: usize| other == index || before[other] == after[other];
    if after.get(index) == Some(sought)
        || before.len() == after.len() && (0..after.len()).all(is_kept)
    {
        return Some(index);
    }
    let is_name_its_own =
        before.iter().filter(|it| name::same(&it.name, &sought.name)).count() == 1;
    let by_name =
        || after.iter().position(|it| is_name_its_own && name::same(&it.name, &sought.name));
    after.iter().position(|it| it == sought).or_else(by_name)
}

/// A card that was renamed has a new name in the place of its old one.
fn follow_card<'a>(card: &str, before: &Draft, after: &'a Draft) -> Option<&'a str> {
    let (old, new) = (before.card_names(), after.card_names());
    let place_in = |names: &[&str]| names.iter().position(|it| name::same(it, card));
    let is_renamed = |&place: &usize| old.len() == new.len() && !before.mentions(new[place]);
    place_in(&new).or_else(|| place_in(&old).filter(is_renamed)).map(|place| new[place])
}
