//! Recipes as the player's language names them. An author's own keeps its name.

use super::language::{id_of, message};
use super::{list, tr};
use crate::game_core::book::BOOK;
use crate::game_core::{Level, RecipeId};
use crate::store::editor::recipe_number;

/// The name to show.
pub fn shown(name: &str) -> String {
    if BOOK.iter().any(|page| page.name == name) {
        message(&id_of("recipe", name), &[])
    } else {
        recipe_number(name).map_or_else(|| name.to_owned(), |number| tr!("editor-recipe", number))
    }
}

pub fn name(level: &Level, recipe: RecipeId) -> String {
    shown(level.recipe(recipe).name())
}

/// `Grow and Lantern`.
pub fn names(level: &Level, recipes: &[RecipeId]) -> String {
    list(&recipes.iter().map(|&recipe| name(level, recipe)).collect::<Vec<_>>())
}
