//! A level with one thing changed, to ask the solver what that thing is worth.
//!
//! One that lacks a part may not pass the checks, so it is only ever played, and never written.

use super::{Level, limits};
use crate::game_core::{Kind, KindId, Recipe, RecipeId, Tick};

/// Something that a level could be without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Recipe(RecipeId),
    /// One copy on the opening table.
    Card(KindId),
}

impl Level {
    /// A level with no words and no checks, for a generator that tries thousands.
    pub(in crate::game_core) fn bare(
        kinds: Vec<Kind>,
        table: Vec<KindId>,
        recipes: Vec<Recipe>,
        goal: Vec<KindId>,
        deadline: Tick,
        workstations: usize,
    ) -> Self {
        let (title, brief, hint, insight) = Default::default();
        Self { title, brief, hint, insight, kinds, table, recipes, goal, deadline, workstations }
    }

    pub(crate) fn with_deadline(&self, deadline: Tick) -> Self {
        Self { deadline: deadline.clamp(1, limits::TICKS as Tick), ..self.clone() }
    }

    pub(in crate::game_core) fn without(&self, part: Part) -> Self {
        let mut level = self.clone();
        match part {
            Part::Recipe(recipe) => drop(level.recipes.remove(recipe.index())),
            Part::Card(kind) => {
                if let Some(copy) = level.table.iter().position(|&card| card == kind) {
                    level.table.remove(copy);
                }
            }
        }
        level
    }
}
