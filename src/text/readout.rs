//! A position in words, for labels, notes and anyone who listens to the game.

use super::cards::{self, Cards};
use super::grammar::counted;
use super::play::{self, Voice};
use super::{forecast, labelled, parts, recipes, sentences, tr};
use crate::game_core::{
    KindId, Level, Location, Position, Recipe, RecipeId, Tick, WorkstationId, words,
};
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
        (Some(job), _) => tr!("readout-reserved", recipe = recipes::name(level, job)),
        (None, Location::Workstation(at)) => {
            tr!("readout-in-stack", number = play::number(level, at))
        }
        (None, _) => tr!("readout-on-table"),
    };
    let next = life.and(level.kind(kind).becomes());
    parts([
        Some(cards::name(level, kind)),
        Some(location),
        (count > 1).then(|| tr!("readout-copies", count)),
        life.map(|ticks| tr!("readout-life", ticks)),
        next.map(|next| tr!("readout-then", card = Cards::one(level, next))),
    ])
}

/// What makes a kind of card, what uses it and what it becomes.
pub fn uses(level: &Level, kind: KindId) -> String {
    let those = |holds: &dyn Fn(&Recipe) -> bool| {
        let found: Vec<_> = level.recipes().filter(|it| holds(it.1)).map(|it| it.0).collect();
        (!found.is_empty()).then(|| recipes::names(level, &found))
    };
    let made = those(&|recipe| recipe.creates().contains(&kind));
    let made = made.map(|recipes| tr!("readout-made-by", recipes));
    let used = those(&|recipe| recipe.stack().contains(&kind));
    let used = used.map(|recipes| tr!("readout-used-by", recipes));
    let goal = level.goal().contains(&kind).then(|| tr!("readout-in-goal"));
    let turns = turning(level, kind);
    let is_unused = used.is_none() && goal.is_none() && turns.is_none();
    sentences([made, used, goal, turns, is_unused.then(|| tr!("readout-unused"))])
}

pub fn lookup(level: &Level, kind: KindId) -> String {
    labelled(&cards::name(level, kind), &uses(level, kind))
}

pub fn turning(level: &Level, id: KindId) -> Option<String> {
    let kind = level.kind(id);
    Some(tr!("readout-turns", card = Cards::one(level, kind.becomes()?), ticks = kind.lasts()?))
}

/// All that a recipe's pictures show.
pub fn recipe(level: &Level, id: RecipeId, voice: Voice) -> String {
    let (recipe, is_lesson) = (level.recipe(id), voice == Voice::Rules);
    let lives = words::tally(recipe.creates()).into_iter().map(|(&kind, _)| {
        Some(tr!(
            "readout-lasts",
            card = Cards::one(level, kind),
            ticks = level.kind(kind).lasts()?
        ))
    });
    let facts = [
        Some(tr!("readout-takes", recipe = recipes::name(level, id), ticks = recipe.ticks())),
        any(level, recipe.releases()).map(|cards| match is_lesson {
            true => tr!("readout-releases", cards),
            false => tr!("readout-gives-back", cards),
        }),
        any(level, recipe.consumes()).map(|cards| match is_lesson {
            true => tr!("readout-consumes", cards),
            false => tr!("readout-uses-up", cards),
        }),
        any(level, recipe.creates()).map(|cards| match is_lesson {
            true => tr!("readout-creates", cards),
            false => tr!("readout-makes", cards),
        }),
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
        (true, _) => Some(tr!("readout-ready")),
        (_, true) => Some(tr!("readout-running")),
        _ => any(level, lacking).map(|cards| tr!("readout-lacks", cards)),
    }
}

fn any(level: &Level, kinds: &[KindId]) -> Option<Cards> {
    (!kinds.is_empty()).then(|| Cards::of(level, kinds))
}

/// What follows a goal card's name: `, not made, planned for tick 14`.
pub fn medal(state: &str, due: Option<Tick>) -> String {
    tr!("part-gap") + &parts([Some(state.to_owned()), due.map(|tick| tr!("readout-due", tick))])
}

/// `made`, `in use`, `not made` or `1 of 2`.
pub fn goal_state(position: &Position, kind: KindId) -> String {
    let count = |kinds: &[KindId]| kinds.iter().filter(|&&other| other == kind).count();
    let goal = position.level().goal();
    let (wanted, short) = (count(goal), count(&position.lacking(goal)));
    let mut copies = position.cards().filter(|(_, card)| card.kind() == kind);
    let in_use = short > 0 && copies.any(|(id, _)| position.job_holding(id).is_some());
    match (wanted, short, in_use) {
        (1, 0, _) => tr!("readout-made"),
        (1, _, true) => tr!("readout-in-use"),
        (1, _, false) => tr!("readout-not-made"),
        _ => parts([
            Some(tr!("readout-some-made", made = wanted - short, wanted)),
            in_use.then(|| tr!("readout-more-in-use")),
        ]),
    }
}

pub fn not_started(level: &Level, ready: &[RecipeId]) -> Option<String> {
    let names = ready.iter().map(|&recipe| recipes::name(level, recipe));
    let count = ready.len();
    (count > 0).then(|| tr!("readout-not-started", recipes = counted(names), count))
}

/// The cards that the next tick will take.
pub fn about_to_wilt(level: &Level, kinds: &[KindId], is_ahead: bool) -> String {
    let way_of = |&kind: &KindId| level.kind(kind).fading();
    sentences(words::tally(kinds.iter().map(way_of)).into_iter().map(|(fading, _)| {
        let these: Vec<_> = kinds.iter().copied().filter(|kind| way_of(kind) == fading).collect();
        match is_ahead {
            true => tr!("readout-would-fade", cards = Cards::of(level, &these), fading),
            false => tr!("readout-will-fade", cards = Cards::of(level, &these), fading),
        }
    }))
}

/// The whole position at the playhead, to be read out.
pub fn position(game: &Game) -> String {
    let (position, level) = (game.shown(), game.level());
    let standing = if game.is_looking_ahead() { "ahead" } else { position.standing().name() };
    let goal = words::tally(level.goal()).into_iter().map(|(&kind, _)| {
        tr!("readout-goal-part", card = Cards::one(level, kind), state = goal_state(position, kind))
    });
    let loose = position.cards().filter(|(_, card)| card.location() == Location::Table);
    let loose = loose.map(|(_, card)| match card.life() {
        Some(ticks) => tr!("readout-fleeting", card = Cards::one(level, card.kind()), ticks),
        None => cards::name(level, card.kind()),
    });
    let ready: Vec<_> =
        level.recipes().map(|it| it.0).filter(|&id| position.can_start(id)).collect();
    let or_nothing = |list: String| if list.is_empty() { tr!("readout-nothing") } else { list };
    sentences([
        tr!("readout-clock", tick = position.tick(), deadline = level.deadline(), standing),
        tr!("readout-goal", parts = goal.collect::<Vec<_>>().join(&tr!("clause-gap"))),
        sentences(position.workstations().map(|(id, _)| workstation(position, id))),
        tr!("readout-table", cards = or_nothing(counted(loose))),
        tr!("readout-can-start", recipes = or_nothing(recipes::names(level, &ready))),
        if game.plan.is_empty() { String::new() } else { forecast::outlook(game).whole() },
    ])
}

fn workstation(position: &Position, id: WorkstationId) -> String {
    let (level, workstation) = (position.level(), position.workstation(id));
    let state = match workstation.job() {
        Some(job) => parts([
            recipes::name(level, job.recipe()),
            play::so_far(position, job),
            play::promise(level, job),
        ]),
        None if workstation.stack().is_empty() => tr!("readout-idle"),
        None => tr!("readout-holding", cards = Cards::among(position, workstation.stack())),
    };
    tr!("readout-workstation", number = play::number(level, id), state)
}
