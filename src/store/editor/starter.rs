//! What a new draft, a copy and a new recipe begin as.

use crate::game_core::book::{BOOK, BookRecipe};
use crate::game_core::level::{Draft, RecipeDraft};
use crate::game_core::name;

/// The editor's own words are English in every file, and are translated when they are shown.
pub const STARTER_TITLE: &str = "My level";
pub const COPY_MARK: &str = " (copy)";
const RECIPE_MARK: &str = "Recipe ";

/// A level that works, but is no puzzle yet: two lights that can be made side by side.
pub fn starter() -> Draft {
    let owned = |names: &[&str]| names.iter().copied().map(String::from).collect();
    let is_taken = |page: &&BookRecipe| ["Grow", "Lantern", "Twist", "Dip"].contains(&page.name);
    Draft {
        table: owned(&["Gardener", "Child", "Tinker", "Seed", "Water", "Jar", "Reed", "Wax"]),
        recipes: BOOK.iter().filter(is_taken).map(BookRecipe::draft).collect(),
        goal: owned(&["Beacon", "Candle"]),
        deadline: "5".to_owned(),
        workstations: "2".to_owned(),
        ..blank()
    }
}

pub fn blank() -> Draft {
    Draft {
        title: STARTER_TITLE.to_owned(),
        deadline: "10".to_owned(),
        workstations: "1".to_owned(),
        ..Draft::default()
    }
}

/// Its title leaves room for its ending within the limit.
pub fn copy_of(draft: Draft) -> Draft {
    let title = if draft.title.trim().is_empty() { STARTER_TITLE } else { &draft.title };
    Draft { title: title.chars().take(72).chain(COPY_MARK.chars()).collect(), ..draft }
}

/// An empty recipe, with a name that is free.
pub fn new_recipe(draft: &Draft) -> RecipeDraft {
    let is_free = |free: &String| !draft.recipes.iter().any(|it| name::same(&it.name, free));
    let mut names = (draft.recipes.len() + 1..).map(|number| format!("{RECIPE_MARK}{number}"));
    let name = names.find(is_free).unwrap_or_default();
    RecipeDraft { name, ticks: "1".to_owned(), ..RecipeDraft::default() }
}

/// The number in a name that [`new_recipe`] could have given.
pub fn recipe_number(name: &str) -> Option<u8> {
    let digits = name.strip_prefix(RECIPE_MARK)?;
    digits.parse().ok().filter(|number: &u8| number.to_string() == digits)
}
