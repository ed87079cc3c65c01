//! The quiet line that follows a player through a lesson. It only ever suggests.

use super::cards::Cards;
use super::{recipes, sentences, tr};
use crate::game_core::plan::Ending;
use crate::game_core::{Position, Standing, WorkstationId};
use crate::store::{Game, Lesson};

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
    match (lesson, game.position().standing(), Pointer::of(game)) {
        (Lesson::Table, Standing::Won, _) => tr!("guidance-won"),
        (_, Standing::Missed, _) => tr!("guidance-missed"),
        (Lesson::Table, ..) => table_guidance(game.position()),
        (_, _, None) => String::new(),
        (_, _, Some(Pointer::Plus)) if game.is_par_secret() => tr!("nightly-first-pointer"),
        (_, _, Some(Pointer::Plus)) if game.plan.is_empty() => tr!("guidance-plus"),
        (_, _, Some(Pointer::Plus)) => tr!("guidance-plus-again", tick = game.shown().tick()),
        (Lesson::Plan, _, Some(Pointer::Bars)) => sentences([
            Some(tr!("guidance-wins", tick = game.horizon())),
            game.par.map(|par| tr!("guidance-par", par)),
            Some(tr!("guidance-other-lane")),
        ]),
        (_, _, Some(Pointer::Bars)) => tr!("guidance-bars"),
        (_, _, Some(Pointer::Play)) => match game.forecast.ending {
            Ending::Lacks(_) => tr!("guidance-until-it-wins"),
            _ if game.is_par_secret() => tr!("nightly-pointer"),
            _ if !game.forecasts_success() => tr!("guidance-play"),
            _ if game.has_moved_a_job => tr!("guidance-play-par"),
            _ => tr!("guidance-play-or-drag"),
        },
    }
}

fn table_guidance(position: &Position) -> String {
    let (level, at) = (position.level(), WorkstationId::at(0));
    let name = |recipe| recipes::name(level, recipe);
    if let Some(job) = position.workstation(at).job() {
        let ticks = job.completes() - position.tick();
        return tr!("guidance-tick", recipe = name(job.recipe()), ticks);
    }
    if let Some(recipe) = position.ready_at(at) {
        return tr!("guidance-start", recipe = name(recipe));
    }
    let possible = |(id, _)| Some((name(id), position.cards_for(id, at)?));
    let Some((recipe, stack)) = level.recipes().find_map(possible) else {
        return tr!("guidance-stuck");
    };
    let (extra, lacking) = position.changes_for(&stack, at);
    if extra.is_empty() {
        tr!("guidance-drag", recipe, cards = Cards::among(position, &lacking))
    } else {
        tr!("guidance-take-back", recipe, cards = Cards::among(position, &extra))
    }
}
