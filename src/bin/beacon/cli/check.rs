//! `beacon check`.

use beacon_table::game_core::Level;
use serde_json::json;

use super::terminal;

pub fn report(level: &Level, json: bool) -> String {
    if json {
        return json!({"valid": true}).to_string();
    }
    format!(
        "{} is valid. Cards: {}. Recipes: {}. Workstations: {}. Deadline: tick {}.",
        terminal::plain(level.title()),
        level.table().len(),
        level.recipes().len(),
        level.workstations(),
        level.deadline(),
    )
}
