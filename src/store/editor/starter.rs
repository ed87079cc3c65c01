//! What a new draft begins as.

use crate::game_core::book::{BOOK, BookRecipe};
use crate::game_core::level::Draft;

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
        title: "My level".to_owned(),
        deadline: "10".to_owned(),
        workstations: "1".to_owned(),
        ..Draft::default()
    }
}
