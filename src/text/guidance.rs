//! The quiet line that follows a player through a lesson. It only ever suggests.

use super::{cards, nightly};
use crate::game_core::plan::Ending;
use crate::game_core::{Position, Recipe, Standing, WorkstationId, words};
use crate::store::{Game, Lesson};

pub const DISMISS: &str = "Got it";

/// What a lesson on the plan points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Plus,
    Bars,
    Play,
}

impl Pointer {
    pub fn of(game: &Game) -> Option<Self> {
        let wins = matches!(game.forecast.ending, Ending::Wins(_));
        Some(match game.lesson? {
            Lesson::Table => return None,
            _ if !game.position().is_playing() || game.pace.is_some() => return None,
            _ if game.plan.is_empty() => Self::Plus,
            _ if game.forecasts_success() => Self::Play,
            Lesson::Plan if wins => Self::Bars,
            Lesson::Plan => Self::Plus,
            Lesson::Pointers if wins || game.has_moved_a_job => Self::Play,
            Lesson::Pointers => Self::Bars,
        })
    }
}

pub fn guidance(game: &Game, lesson: Lesson) -> String {
    let tick = game.shown().tick();
    match (lesson, game.position().standing(), Pointer::of(game)) {
        (Lesson::Table, Standing::Won, _) => "The light is lit. That is all there is to the rules.",
        (_, Standing::Missed, _) => "Nothing is lost: undo, or choose an earlier tick on the timeline.",
        (Lesson::Table, ..) => return table_guidance(game.position()),
        (_, _, None) => "",
        (_, _, Some(Pointer::Plus)) if game.is_par_secret() => nightly::FIRST_POINTER,
        (_, _, Some(Pointer::Plus)) if game.plan.is_empty() => {
            "Press + beside a recipe to plan it. Its round cards come back; square ones are used up."
        }
        (_, _, Some(Pointer::Plus)) => {
            return format!("The table follows your plan: this is tick {tick}. Plan the rest with +.");
        }
        (Lesson::Plan, _, Some(Pointer::Bars)) => {
            let par = game.par.map(|par| format!(" Par, the soonest win, is {par}.")).unwrap_or_default();
            return format!("That wins on tick {}.{par} Drag the first bar to the other lane.", game.horizon());
        }
        (_, _, Some(Pointer::Bars)) => {
            "The table follows your plan. Add more jobs, and drag a bar to move one."
        }
        (_, _, Some(Pointer::Play)) if !matches!(game.forecast.ending, Ending::Wins(_)) => {
            "Add and move jobs until the plan wins, then press Play."
        }
        (_, _, Some(Pointer::Play)) if game.is_par_secret() => nightly::POINTER,
        (_, _, Some(Pointer::Play)) if !game.forecasts_success() => {
            "Press Play when you like the plan. Par is the soonest win that there is."
        }
        (_, _, Some(Pointer::Play)) if game.has_moved_a_job => "That is par. Press Play to make it happen.",
        (_, _, Some(Pointer::Play)) => {
            "That is par, the soonest win. Drag a bar to try another way, or press Play."
        }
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
