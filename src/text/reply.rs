//! The status line's answer to a move.

use super::cards::{self, capital};
use super::{plan, sentences};
use crate::game_core::{Happening, Job, KindId, Position, words};
use crate::store::{Game, Reply};

pub fn reply(game: &Game, reply: &Reply) -> String {
    let (position, level) = (game.position(), game.level());
    match *reply {
        Reply::Happened(ref happened) => story(game, happened),
        Reply::Rejected(ref rejection) => rejection.to_string(),
        Reply::Duplicate => "Ignored as a duplicate: that event ID was seen before.".to_owned(),
        Reply::LacksCards(recipe) => {
            let recipe = level.recipe(recipe);
            let lacking = cards::some(level, &position.lacking(&recipe.stack()));
            format!("{} still needs {lacking}.", recipe.name())
        }
        Reply::LaidOutAlready(recipe) => {
            format!("{} is laid out already, and ready to start.", level.recipe(recipe).name())
        }
        Reply::Aimed(Some(at)) => format!("Cards now go to {}.", position.workstation_phrase(at)),
        Reply::Aimed(None) => "Every workstation is busy.".to_owned(),
        Reply::Undid(cause) => format!("Took back the {}.", deed(cause)),
        Reply::Redid(cause) => format!("Redid the {}.", deed(cause)),
        Reply::Job(handle) => plan::job_and_outlook(game, handle),
        Reply::Removed(recipe) => {
            format!(
                "{} is off the plan. {}",
                level.recipe(recipe).name(),
                plan::outlook(game).whole()
            )
        }
        Reply::Cleared => "The plan is cleared. Undo brings it back.".to_owned(),
        Reply::GoesNoFurther => "That job can go no further that way.".to_owned(),
        Reply::PlanIsFull => "The plan is full. Remove a job first.".to_owned(),
        Reply::NothingToPlay => {
            format!("There is nothing to play. {}", plan::outlook(game).whole())
        }
        Reply::OnlyWatched => "You only watched these jobs. Reset, and plan your own.".to_owned(),
        Reply::Watching => "Back to the opening, to play the schedule step by step.".to_owned(),
        Reply::Paused => "Stopped. The table is yours.".to_owned(),
    }
}

fn deed(cause: Option<&'static str>) -> &'static str {
    match cause {
        None => "change to the plan",
        Some("place" | "take") => "move",
        Some(cause) => cause,
    }
}

/// Only the end of a gesture is told: a tick outranks the starts before it, and those their moves.
fn story(game: &Game, happened: &[Happening]) -> String {
    let position = game.position();
    let kept = if game.plan.is_empty() { "" } else { " The later jobs are back in the plan." };
    let ticked = happened.iter().position(|happening| matches!(happening, Happening::Ticked(_)));
    match (happened.first(), ticked) {
        (Some(Happening::Reset), _) => "Back to the opening. Undo brings the run back.".to_owned(),
        (Some(Happening::Rewound(tick)), _) => format!("Rewound to tick {tick}.{kept}"),
        (_, Some(index)) => tick(position, &happened[index..]),
        (_, None) => starts(position, happened).unwrap_or_else(|| moves(position, happened)),
    }
}

fn starts(position: &Position, happened: &[Happening]) -> Option<String> {
    let level = position.level();
    let told = sentences(happened.iter().map(|happening| {
        let Happening::Started(job) = *happening else { return None };
        let recipe = level.recipe(job.recipe());
        let late = if job.completes() > level.deadline() { ", past the deadline" } else { "" };
        let made = cards::some(level, recipe.creates());
        Some(format!("{} will make {made} on tick {}{late}.", recipe.name(), job.completes()))
    }));
    (!told.is_empty()).then_some(told)
}

fn moves(position: &Position, happened: &[Happening]) -> String {
    let level = position.level();
    let (mut placed, mut taken, mut place) = (Vec::new(), Vec::new(), None);
    for happening in happened {
        match *happening {
            Happening::Placed(card, at) => {
                placed.push(position.card(card).kind());
                place = Some(at);
            }
            Happening::Taken(card) => taken.push(position.card(card).kind()),
            _ => {}
        }
    }
    let are = |kinds: &[KindId], there: &str| {
        let is = cards::agree(level, kinds, "is", "are");
        format!("{} {is} {there}.", capital(cards::the(level, kinds)))
    };
    let Some(at) = place else { return are(&taken, "back on the table") };
    let ready = position.ready_at(at).map(|id| format!("{} is ready.", level.recipe(id).name()));
    sentences([Some(are(&placed, &format!("at {}", position.workstation_phrase(at)))), ready])
}

fn tick(position: &Position, happened: &[Happening]) -> String {
    let level = position.level();
    let (mut changes, mut made, mut freed, mut going) = (vec![], vec![], vec![], vec![]);
    let name = |job: Job| level.recipe(job.recipe()).name();
    for happening in happened {
        match *happening {
            Happening::Wilted(card) => {
                let kind = position.card(card).kind();
                let did = level.kind(kind).fading().did;
                changes.push(format!("{} {did}.", capital(cards::the(level, &[kind]))));
            }
            Happening::Turned(turning) => changes.push(format!("{}.", turning.describe(level))),
            Happening::Completed(job) => {
                let products = cards::some(level, level.recipe(job.recipe()).creates());
                made.push(format!("{} made {products}", name(job)));
            }
            Happening::Released(card) => freed.push(position.card(card).kind()),
            Happening::Advanced(job) => {
                let left = words::count(job.completes() - position.tick(), "tick");
                going.push(format!("{} has {left} to go", name(job)));
            }
            _ => {}
        }
    }
    let ending = match happened.last() {
        Some(Happening::Won) => Some("The goal is met."),
        Some(Happening::Missed) => Some("Time is up."),
        _ => None,
    };
    // Tools coming back are the least of the news, and the first to give up their room.
    let is_quiet = made.len() == 1 && changes.is_empty() && ending.is_none();
    let work = match (made.is_empty(), going.is_empty()) {
        (false, _) if is_quiet && !freed.is_empty() => {
            let is = cards::agree(level, &freed, "is", "are");
            Some(format!("{}, and {} {is} free again.", made[0], cards::the(level, &freed)))
        }
        (false, _) => Some(format!("{}.", made.join(", and "))),
        _ if !changes.is_empty() => None,
        (true, false) => Some(format!("Tick {}: {}.", position.tick(), words::list(&going))),
        (true, true) => Some(format!("Tick {} went by with nothing running.", position.tick())),
    };
    let changes = words::tally(changes).into_iter().map(|(change, _)| Some(change));
    sentences([work].into_iter().chain(changes).chain([ending.map(String::from)]))
}
