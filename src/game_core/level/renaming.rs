//! Giving a card another name, which changes no rule.

use super::Draft;
use crate::game_core::name;

impl Draft {
    /// Renames a card wherever it is used. Refuses the name of another card, which would merge them.
    pub fn rename_card(&mut self, old: &str, new: &str) -> bool {
        if !name::same(old, new) {
            if self.mentions(new) {
                return false;
            }
            self.cards.retain(|stray| !name::same(&stray.name, new));
        }
        let rename = |card: &mut String| {
            if name::same(card, old) {
                *card = new.to_owned();
            }
        };
        self.table.iter_mut().chain(&mut self.goal).for_each(rename);
        for recipe in &mut self.recipes {
            for list in [&mut recipe.releases, &mut recipe.consumes, &mut recipe.creates] {
                list.iter_mut().for_each(rename);
            }
        }
        for entry in &mut self.cards {
            rename(&mut entry.name);
            if !entry.becomes.is_empty() {
                rename(&mut entry.becomes);
            }
        }
        true
    }
}
