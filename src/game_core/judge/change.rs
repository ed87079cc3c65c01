//! The small changes that a twist or a wish is made of.

use crate::game_core::book::{BOOK, BookRecipe};
use crate::game_core::deck::{self, Suit};
use crate::game_core::level::{Draft, RecipeDraft, limits};
use crate::game_core::{Level, Tick, name, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Workstations(usize),
    AddCard(String),
    RemoveCard(String),
    /// A recipe of the book, for a card that the level already needs.
    AddRecipe(RecipeDraft),
    /// Another goal card, with the book's recipe for it if the level has none.
    AddGoal(String, Option<RecipeDraft>),
    RemoveGoal(String),
    /// How long a recipe takes.
    Ticks(String, Tick),
    /// How long a card lasts.
    Lasts(String, Tick),
}

/// A change as it was made, with the cards that were put on the table for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub change: Change,
    pub laid: Vec<String>,
}

impl Change {
    /// Every change that a twist tries, the smallest kinds first. They keep to the book's timings.
    pub(super) fn all(level: &Level) -> Vec<Self> {
        let draft = Draft::from(level);
        let distinct = |cards: &[String]| -> Vec<String> {
            words::tally(cards).into_iter().map(|(card, _)| card.clone()).collect()
        };
        let stacks: Vec<_> = level.recipes().flat_map(|(_, recipe)| recipe.stack()).collect();
        let needed: Vec<_> = level.names(&stacks).into_iter().map(String::from).collect();
        let is_wanted = |card| needed.iter().chain(&draft.goal).any(|it| name::same(it, card));
        let is_new = |page: &RecipeDraft| !draft.recipes.iter().any(|it| it.name == page.name);
        let pages: Vec<_> = BOOK.iter().map(BookRecipe::draft).filter(is_new).collect();
        let is_light = |card: &&String| deck::find(card).is_some_and(|it| it.suit == Suit::Light);

        let counts = [level.workstations() - 1, level.workstations() + 1].into_iter();
        let counts = counts.filter(|count| (1..=limits::WORKSTATIONS).contains(count));
        let mut all: Vec<_> = counts.map(Self::Workstations).collect();
        all.extend(distinct(&draft.table).into_iter().map(Self::RemoveCard));
        all.extend(distinct(&needed).into_iter().map(Self::AddCard));
        all.extend(distinct(&draft.goal).into_iter().map(Self::RemoveGoal));
        let products: Vec<_> = draft.recipes.iter().flat_map(|it| it.creates.clone()).collect();
        let aims = [draft.goal.clone(), products].concat();
        all.extend(distinct(&aims).into_iter().map(|card| Self::AddGoal(card, None)));
        for page in &pages {
            if page.creates.iter().any(|card| is_wanted(card)) {
                all.push(Self::AddRecipe(page.clone()));
            } else if let Some(light) = page.creates.iter().find(is_light) {
                all.push(Self::AddGoal(light.clone(), Some(page.clone())));
            }
        }
        all
    }

    /// Nothing, if an earlier change has taken away what this one would.
    pub(super) fn make(&self, draft: &mut Draft) -> Option<Step> {
        let (before, mut laid) = (draft.clone(), Vec::new());
        match self {
            Self::Workstations(count) => draft.workstations = count.to_string(),
            Self::AddCard(card) => draft.table.push(card.clone()),
            Self::RemoveCard(card) => remove(&mut draft.table, card)?,
            Self::RemoveGoal(card) => remove(&mut draft.goal, card)?,
            Self::Ticks(name, ticks) => {
                draft.recipes.iter_mut().find(|it| it.name == *name)?.ticks = ticks.to_string();
            }
            Self::Lasts(card, ticks) => draft.entry(card)?.lasts = ticks.to_string(),
            Self::AddRecipe(recipe) => {
                laid = draft.lacking_for(recipe);
                draft.recipes.push(recipe.clone());
            }
            Self::AddGoal(card, recipe) => {
                draft.recipes.extend(recipe.clone());
                draft.goal.push(card.clone());
                ingredients(draft, card, &mut Vec::new(), &mut laid);
                let stocked = Draft { table: [&draft.table[..], &laid].concat(), ..draft.clone() };
                laid.extend(recipe.iter().flat_map(|recipe| stocked.lacking_for(recipe)));
            }
        }
        draft.table.extend_from_slice(&laid);
        draft.time_new_cards(&before);
        Some(Step { change: self.clone(), laid })
    }
}

fn remove(cards: &mut Vec<String>, card: &str) -> Option<()> {
    cards.iter().rposition(|own| own == card).map(|copy| drop(cards.remove(copy)))
}

/// Lists what one more copy of a card uses up, by way of the first recipe for each card.
fn ingredients<'a>(
    draft: &'a Draft,
    card: &String,
    path: &mut Vec<&'a RecipeDraft>,
    laid: &mut Vec<String>,
) {
    const LONGEST_CHAIN: usize = 4;
    let makes = |recipe: &&RecipeDraft| recipe.creates.contains(card) && !path.contains(recipe);
    match draft.recipes.iter().find(makes).filter(|_| path.len() < LONGEST_CHAIN) {
        None => laid.push(card.clone()),
        Some(recipe) => {
            path.push(recipe);
            recipe.consumes.iter().for_each(|card| ingredients(draft, card, path, laid));
            path.pop();
        }
    }
}
