//! The quiet line that follows a first-time player. It only ever suggests.

use crate::game_core::{Position, Standing, WorkstationId, words};

pub fn guidance(position: &Position) -> String {
    let (level, at) = (position.level(), WorkstationId::at(0));
    match position.standing() {
        Standing::Won => return "The light is lit. That is all there is to the rules.".to_owned(),
        Standing::Missed => {
            return "Nothing is lost: undo, or choose an earlier tick on the timeline.".to_owned();
        }
        Standing::Playing => {}
    }
    if let Some(job) = position.workstation(at).job() {
        let left = words::count(job.completes() - position.tick(), "more tick");
        return format!(
            "Press Tick to let time pass. {} needs {left}.",
            level.recipe(job.recipe()).name()
        );
    }
    if let Some(recipe) = position.ready_at(at) {
        return format!(
            "That stack makes {}. Press Start to begin it.",
            level.recipe(recipe).name()
        );
    }
    let Some((recipe, cards)) =
        level.recipes().find_map(|(id, recipe)| Some((recipe, position.cards_for(id, at)?)))
    else {
        return "No recipe can start. Undo takes a move back.".to_owned();
    };
    let (extra, lacking) = position.changes_for(&cards, at);
    if extra.is_empty() {
        let lacking = words::cards(&position.names_of(&lacking));
        format!("Drag or tap {lacking} into the workstation, for {}.", recipe.name())
    } else {
        let extra = words::cards(&position.names_of(&extra));
        format!("{} has no use for {extra}. Tap a card to take it back.", recipe.name())
    }
}
