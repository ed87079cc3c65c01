//! A position in words, for labels, notes and anyone who listens to the game.

use super::cards::{self, capital};
use super::play::Voice;
use super::{forecast, plan, sentences};
use crate::game_core::{KindId, Level, Location, Position, Recipe, RecipeId, Tick, words};
use crate::store::Game;

/// A pile's accessible name: `Seed, on the table, 3 cards`.
pub fn pile(
    level: &Level,
    kind: KindId,
    location: Location,
    job: Option<RecipeId>,
    count: usize,
    life: Option<Tick>,
) -> String {
    let location = match (job, location) {
        (Some(job), _) => format!("reserved by {}", level.recipe(job).name()),
        (None, Location::Workstation(at)) => format!("in {}", level.workstation_phrase(at)),
        (None, _) => "on the table".to_owned(),
    };
    let mut parts = vec![level.kind(kind).name().to_owned(), location];
    parts.extend((count > 1).then(|| words::count(count, "card")));
    if let Some(life) = life {
        parts.push(format!("{} left", words::count(life, "tick")));
        let next = level.kind(kind).becomes();
        parts.extend(next.map(|next| format!("then {}", level.kind(next).name())));
    }
    parts.join(", ")
}

/// What makes a kind of card, what uses it and what it becomes.
pub fn uses(level: &Level, kind: KindId) -> String {
    let clause = |opening: &str, holds: &dyn Fn(&Recipe) -> bool| {
        let recipes = level.recipes().filter(|(_, recipe)| holds(recipe));
        let names: Vec<_> = recipes.map(|(_, recipe)| recipe.name()).collect();
        (!names.is_empty()).then(|| format!("{opening} {}.", words::list(&names)))
    };
    let made = clause("Made by", &|recipe| recipe.creates().contains(&kind));
    let used = clause("Used by", &|recipe| recipe.stack().contains(&kind));
    let goal = level.goal().contains(&kind).then(|| "Part of the goal.".to_owned());
    let turns = turning(level, kind);
    let is_unused = used.is_none() && goal.is_none() && turns.is_none();
    sentences([made, used, goal, turns, is_unused.then(|| "No recipe uses it.".to_owned())])
}

pub fn lookup(level: &Level, kind: KindId) -> String {
    format!("{}: {}", level.kind(kind).name(), uses(level, kind))
}

pub fn turning(level: &Level, id: KindId) -> Option<String> {
    let kind = level.kind(id);
    let (next, ticks) =
        (cards::some(level, &[kind.becomes()?]), words::count(kind.lasts()?, "tick"));
    Some(format!("Turns into {next} after {ticks} out of work."))
}

pub const CLOCK_STOPPED: &str = "It does not age while it is at work.";
pub const WANTED: &str = "The selected job takes it.";

/// All that a recipe's pictures show.
pub fn recipe(level: &Level, id: RecipeId, voice: Voice) -> String {
    let recipe = level.recipe(id);
    let lives = words::tally(recipe.creates()).into_iter().map(|(&kind, _)| {
        let kind = level.kind(kind);
        Some(format!("{} lasts {}.", kind.name(), words::count(kind.lasts()?, "tick")))
    });
    let facts = [
        Some(format!("{} takes {}.", recipe.name(), words::count(recipe.ticks(), "tick"))),
        clause(level, voice.choose("Uses and releases", "Gives back"), recipe.releases()),
        clause(level, voice.choose("Consumes", "Uses up"), recipe.consumes()),
        clause(level, voice.choose("Creates", "Makes"), recipe.creates()),
    ];
    sentences(facts.into_iter().chain(lives))
}

pub fn readiness(
    level: &Level,
    can_start: bool,
    is_running: bool,
    lacking: &[KindId],
) -> Option<String> {
    match (can_start, is_running) {
        (true, _) => Some("Ready to start.".to_owned()),
        (_, true) => Some("Running.".to_owned()),
        _ => clause(level, "Lacks", lacking),
    }
}

fn clause(level: &Level, verb: &str, kinds: &[KindId]) -> Option<String> {
    (!kinds.is_empty()).then(|| format!("{verb} {}.", words::cards(&level.names(kinds))))
}

/// A goal's medal in words: `Buoy, not made, planned for tick 14`.
pub fn medal(state: &str, due: Option<Tick>) -> String {
    due.map_or_else(|| format!(", {state}"), |tick| format!(", {state}, planned for tick {tick}"))
}

/// `made`, `in use`, `not made` or `1 of 2`.
pub fn goal_state(position: &Position, kind: KindId) -> String {
    let count = |kinds: &[KindId]| kinds.iter().filter(|&&other| other == kind).count();
    let goal = position.level().goal();
    let (wanted, short) = (count(goal), count(&position.lacking(goal)));
    let mut copies = position.cards().filter(|(_, card)| card.kind() == kind);
    let in_use = short > 0 && copies.any(|(id, _)| position.job_holding(id).is_some());
    match (wanted, short, in_use) {
        (1, 0, _) => "made".to_owned(),
        (1, _, true) => "in use".to_owned(),
        (1, _, false) => "not made".to_owned(),
        (_, _, true) => format!("{} of {wanted}, more in use", wanted - short),
        (_, _, false) => format!("{} of {wanted}", wanted - short),
    }
}

pub fn not_started(recipes: &[&str]) -> Option<String> {
    let is = words::is_or_are(recipes.len());
    (!recipes.is_empty()).then(|| format!("{} {is} not started.", words::cards(recipes)))
}

/// The cards that the next tick will take.
pub fn about_to_wilt(level: &Level, kinds: &[KindId], is_ahead: bool) -> String {
    let fading = |&kind: &KindId| level.kind(kind).fading();
    let (will, when) = if is_ahead { ("would", "the next") } else { ("will", "this") };
    sentences(words::tally(kinds.iter().map(fading)).into_iter().map(|(way, _)| {
        let these: Vec<_> = kinds.iter().copied().filter(|kind| fading(kind) == way).collect();
        Some(format!("{} {will} {} on {when} tick.", capital(cards::the(level, &these)), way.will))
    }))
}

/// The whole position at the playhead, to be read out.
pub fn position(game: &Game) -> String {
    let (position, level) = (game.shown(), game.level());
    let standing =
        if game.is_looking_ahead() { "looking ahead" } else { position.standing().name() };
    let clock = plan::clock(position.tick(), level.deadline());
    let goal = words::tally(level.goal()).into_iter();
    let goal: Vec<_> = goal
        .map(|(&kind, _)| format!("{} {}", level.kind(kind).name(), goal_state(position, kind)))
        .collect();
    let mut told = vec![format!("{clock}, {standing}. Goal: {}.", goal.join("; "))];
    for (id, workstation) in position.workstations() {
        let state = match workstation.job() {
            Some(job) => {
                let name = level.recipe(job.recipe()).name();
                format!("{name}, {}, {}", position.progress_of(job), position.promise_of(job))
            }
            None if workstation.stack().is_empty() => "idle".to_owned(),
            None => format!("holding {}", words::cards(&position.names_of(workstation.stack()))),
        };
        told.push(format!("At {}: {state}.", position.workstation_phrase(id)));
    }
    let loose = position.cards().filter(|(_, card)| card.location() == Location::Table);
    let loose: Vec<_> = loose
        .map(|(id, card)| match card.life() {
            Some(life) => {
                format!("{} with {} left", position.name_of(id), words::count(life, "tick"))
            }
            None => position.name_of(id).to_owned(),
        })
        .collect();
    let ready = level.recipes().filter(|&(id, _)| position.can_start(id));
    let ready: Vec<_> = ready.map(|(_, recipe)| recipe.name()).collect();
    let or_nothing = |list: String| if list.is_empty() { "nothing".to_owned() } else { list };
    told.push(format!("On the table: {}.", or_nothing(words::cards(&loose))));
    told.push(format!("Can start: {}.", or_nothing(words::list(&ready))));
    told.extend((!game.plan.is_empty()).then(|| forecast::outlook(game).whole()));
    told.join(" ")
}
