//! The felt, the book, the goal and the controls.

use super::cards::{self, capital};
use crate::game_core::{Job, Position, Recipe, Standing, WorkstationId, words};
use crate::store::{Game, Lesson};

pub const TABLE: &str = "Table";
pub const SPENT: &str = "Spent";
pub const CONSUMED: &str = "consumed";
pub const RECIPES: &str = "Recipes";
pub const TURNINGS: &str = "Cards that turn";
pub const GOAL: &str = "Goal";
pub const TICK: &str = "Tick";
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const RESET: &str = "Reset";
pub const HINT: &str = "Hint";
pub const READ_OUT: &str = "Read out the position";
pub const STOP_WATCHING: &str = "Stop watching";
pub const REMIX: &str = "Remix";

pub const NEW: &str = "New";
pub const RELEASED: &str = "Released";
pub const NEXT: &str = "Next";
pub const RESERVED: &str = "Reserved";
pub const ON_TABLE: &str = "On the table";
pub const IN_STACK: &str = "In the stack";

pub const CHOSEN: &str = "Cards go here";
pub const CHOOSE: &str = "Choose";
pub const START: &str = "Start";

pub const ROLE_RELEASED: &str = "released";
pub const ROLE_CONSUMED: &str = CONSUMED;
pub const ROLE_CREATED: &str = "created";
pub const ROLE_GOAL: &str = "goal";

pub const LONG_RUN: &str =
    "This run has reached 2,000 events. A fresh one clears its undo history and keeps your wins.";
pub const FRESH_RUN: &str = "Begin a fresh run";

pub fn copies(count: usize) -> String {
    format!("×{count}")
}

pub fn spent(name: &str, count: usize, fate: &str) -> String {
    if count > 1 { format!("{name} {} {fate}", copies(count)) } else { format!("{name} {fate}") }
}

pub fn workstation(position: &Position, id: WorkstationId) -> String {
    match position.level().workstations() {
        1 => "Workstation".to_owned(),
        _ => format!("Workstation {}", id.number()),
    }
}

pub fn chooser(label: &str, id: WorkstationId) -> String {
    format!("{label}: workstation {}", id.number())
}

pub fn start(recipe: &str) -> String {
    format!("Start {recipe}")
}

pub fn begin(recipe: &str) -> String {
    format!("Begin {recipe}")
}

pub fn lay_out(recipe: &str) -> String {
    format!("Lay out {recipe}")
}

pub fn starts_on_tick(recipe: &str) -> String {
    format!("Tick starts {recipe}")
}

pub fn so_far(position: &Position, job: Job) -> String {
    format!("{} · {}", position.level().recipe(job.recipe()).name(), position.progress_of(job))
}

/// What would come of starting a stack as it lies.
pub fn stack_outlook(position: &Position, id: WorkstationId) -> String {
    let level = position.level();
    let promise = |recipe: &Recipe| {
        let made = capital(cards::some(level, recipe.creates()));
        format!("{made} in {}", words::count(recipe.ticks(), "tick"))
    };
    match position.ready_at(id) {
        Some(recipe) => promise(level.recipe(recipe)),
        None if !position.is_playing() => String::new(),
        None => position.mismatch_at(id).map(|mismatch| mismatch.to_string()).unwrap_or_default(),
    }
}

/// The quiet line that follows a player through a lesson. It only ever suggests.
pub fn guidance(game: &Game, lesson: Lesson) -> String {
    let is_begun = !game.plan.is_empty();
    match (lesson, game.position().standing()) {
        (Lesson::Table, Standing::Won) => "The light is lit. That is all there is to the rules.",
        (_, Standing::Won) => "",
        (_, Standing::Missed) => {
            "Nothing is lost: undo, or choose an earlier tick on the timeline."
        }
        (Lesson::Table, _) => return table_guidance(game.position()),
        (Lesson::Plan, _) if is_begun => {
            "The timeline shows how it would end. Play it when you like it."
        }
        (Lesson::Plan, _) => "Press + beside a recipe, to plan it on the timeline.",
        (Lesson::DraggingJobs, _) if is_begun => {
            "Drag a job to the other lane, to a later tick, or off."
        }
        (Lesson::DraggingJobs, _) => "Plan some jobs with +, then drag them about on the timeline.",
    }
    .to_owned()
}

fn table_guidance(position: &Position) -> String {
    let (level, at) = (position.level(), WorkstationId::at(0));
    if let Some(job) = position.workstation(at).job() {
        let left = words::count(job.completes() - position.tick(), "more tick");
        let recipe = level.recipe(job.recipe()).name();
        return format!("Press Tick to let time pass. {recipe} needs {left}.");
    }
    if let Some(recipe) = position.ready_at(at) {
        return format!(
            "That stack makes {}. Press Start to begin it.",
            level.recipe(recipe).name()
        );
    }
    let possible = |(id, recipe)| Some((recipe, position.cards_for(id, at)?));
    let Some((recipe, stack)): Option<(&Recipe, _)> = level.recipes().find_map(possible) else {
        return "No recipe can start. Undo takes a move back.".to_owned();
    };
    let (extra, lacking) = position.changes_for(&stack, at);
    let the = |these| cards::the(level, &cards::kinds(position, these));
    if extra.is_empty() {
        format!("Drag or tap {} into the workstation, for {}.", the(&lacking), recipe.name())
    } else {
        format!("{} has no use for {}. Tap a card to take it back.", recipe.name(), the(&extra))
    }
}
