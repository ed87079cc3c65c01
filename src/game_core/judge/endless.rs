//! Recipes that use nothing up. Random play repeats them for ever, so its luck is low for a reason
//! that would trouble no player.

use crate::game_core::{KindId, Level, RecipeId};

/// Those of some recipes that each give back all that they consume, or else a ring that does so
/// between them.
pub(super) fn endless(level: &Level, mut ring: Vec<RecipeId>) -> Vec<RecipeId> {
    let alone: Vec<_> = ring.iter().copied().filter(|&id| gives_all_back(level, &[id])).collect();
    if !alone.is_empty() {
        return alone;
    }
    let feeds = |maker: RecipeId, card: KindId| {
        level.recipe(maker).creates().iter().any(|&made| serves(level, made, card))
    };
    let is_linked = |ring: &[RecipeId], id: RecipeId| {
        let consumes = |id| level.recipe(id).consumes().iter();
        consumes(id).all(|&card| ring.iter().any(|&maker| feeds(maker, card)))
            && ring.iter().any(|&user| consumes(user).any(|&card| feeds(id, card)))
    };
    while let Some(loose) = ring.iter().position(|&id| !is_linked(&ring, id)) {
        ring.remove(loose);
    }
    if gives_all_back(level, &ring) { ring } else { Vec::new() }
}

fn gives_all_back(level: &Level, recipes: &[RecipeId]) -> bool {
    let recipes = || recipes.iter().map(|&id| level.recipe(id));
    let mut made: Vec<_> = recipes().flat_map(|recipe| recipe.creates()).collect();
    recipes().flat_map(|recipe| recipe.consumes()).all(|&card| {
        let copy = made.iter().position(|&&made| serves(level, made, card));
        copy.map(|copy| made.remove(copy)).is_some()
    })
}

fn serves(level: &Level, made: KindId, wanted: KindId) -> bool {
    made == wanted || level.turns_into(made, wanted)
}
