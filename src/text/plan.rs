//! The timeline: its playhead, jobs, gaps and bands.

use super::cards::{self, Cards};
use super::forecast::why;
use super::{list, parts, recipes, sentences, tr};
use crate::game_core::plan::{Bar, Fate, Life, Link, Planned, Prospect, Stretch, Wait};
use crate::game_core::{Job, Level, Position, RecipeId, Tick};

pub fn playhead(tick: Tick, now: Tick) -> String {
    if tick > now { tr!("plan-playhead-ahead", tick) } else { tr!("plan-playhead-now", tick) }
}

/// What a press on a recipe's + would do.
pub fn prospect(level: &Level, ticks: Tick, prospect: Option<Prospect>) -> String {
    let outcome = |Prospect { fits, bar: Bar { workstation, start: tick } }| match fits {
        true if level.workstations() == 1 => tr!("plan-would-start", tick),
        true => tr!("plan-would-start-in-lane", tick, number = workstation.number()),
        false => tr!("plan-would-not-start"),
    };
    sentences([Some(tr!("plan-duration", ticks)), prospect.map(outcome)])
}

/// `Grow, workstation 1, ticks 0 to 2, done`. Only a job that runs can be late.
fn job(level: &Level, recipe: RecipeId, bar: Bar, state: String, runs: bool) -> String {
    let (from, to) = (bar.start, bar.start.saturating_add(level.recipe(recipe).ticks()));
    parts([
        Some(recipes::name(level, recipe)),
        (level.workstations() > 1).then(|| tr!("plan-lane", number = bar.workstation.number())),
        Some(tr!("plan-span", from, to)),
        Some(state),
        lateness(level, to).filter(|_| runs),
    ])
}

pub(super) fn lateness(level: &Level, end: Tick) -> Option<String> {
    (end > level.deadline()).then(|| tr!("plan-is-late"))
}

pub fn started_job(position: &Position, started: Job) -> String {
    let is_done = started.completes() <= position.tick();
    let state = if is_done { tr!("plan-is-done") } else { tr!("plan-is-running") };
    job(position.level(), started.recipe(), started.into(), state, true)
}

pub fn planned_job(position: &Position, planned: &Planned) -> String {
    let (level, &Planned { recipe, start, hold, fate, .. }) = (position.level(), planned);
    let state = match fate {
        Fate::Starts if hold > 0 && hold == start => tr!("plan-is-held"),
        Fate::Starts => tr!("plan-is-planned"),
        Fate::Stuck(reason) => {
            tr!("plan-is-stuck", why = why(level, recipe, reason, position.tick()))
        }
        Fate::Blocked => tr!("plan-is-blocked"),
        Fate::NotNeeded => tr!("plan-is-needless"),
    };
    let bar = Bar { workstation: planned.spot.workstation, start };
    job(level, recipe, bar, state, fate == Fate::Starts)
}

pub fn ghost_job(position: &Position, recipe: RecipeId, bar: Bar, is_hint: bool) -> String {
    let whose = if is_hint { tr!("plan-is-hinted") } else { tr!("plan-is-possible") };
    job(position.level(), recipe, bar, whose, false)
}

/// The words in the gap before a job.
pub fn gap(level: &Level, wait: &Wait) -> String {
    match &wait.cards[..] {
        [] => tr!("plan-gap-held", tick = wait.until),
        cards => tr!("plan-gap-waits", cards = Cards::of(level, cards)),
    }
}

/// `Launch waits until tick 13 for the Boat and High Tide`.
pub fn waiting(level: &Level, recipe: RecipeId, wait: &Wait) -> String {
    let (recipe, tick) = (recipes::name(level, recipe), wait.until);
    match &wait.cards[..] {
        [] => tr!("plan-held-until", recipe, tick),
        cards => tr!("plan-waits-until", recipe, tick, cards = Cards::of(level, cards)),
    }
}

/// `Gives Oil to the selected job.`
pub fn tie(level: &Level, links: &[&Link], feeds: bool) -> String {
    let cards = Cards::of(level, &links.iter().map(|link| link.card).collect::<Vec<_>>());
    if feeds { tr!("plan-feeds-selected", cards) } else { tr!("plan-waits-for-selected", cards) }
}

pub fn life(level: &Level, life: &Life) -> String {
    let (card, from, to) = (Cards::one(level, life.card), life.from, life.until);
    match life.lost {
        true => tr!("plan-life-lost", card, from, to, fading = level.kind(life.card).fading()),
        false => tr!("plan-life", card, from, to),
    }
}

/// `Low Tide, ticks 0 to 5, at work from 0 to 2`.
pub fn stretch(level: &Level, Stretch { kind, from, until: to, held }: &Stretch) -> String {
    let spells: Vec<_> = held.iter().map(|(from, to)| tr!("plan-spell", from, to)).collect();
    let is_instant = from == to;
    parts([
        Some(cards::name(level, *kind)),
        Some(if is_instant { tr!("plan-instant", tick = to) } else { tr!("plan-span", from, to) }),
        (!is_instant && !spells.is_empty()).then(|| tr!("plan-at-work", spells = list(&spells))),
    ])
}
