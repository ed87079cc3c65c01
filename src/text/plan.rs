//! The timeline, its jobs and the plan's forecast.

use super::cards;
use super::sentences;
use crate::game_core::plan::{Bar, Ending, Fate, Life, Link, Planned, Reason};
use crate::game_core::{Job, KindId, Level, Position, RecipeId, Tick, Turning, words};
use crate::store::{Game, Handle};

pub const TIMELINE: &str = "Timeline";
pub const PLAY: &str = "Play the plan";
pub const PAUSE: &str = "Pause";
pub const CLEAR: &str = "Clear the plan";
pub const JOB_TOOLS: &str = "Selected job";
pub const EARLIER: &str = "Earlier";
pub const LATER: &str = "Later";
pub const UP: &str = "Up";
pub const DOWN: &str = "Down";
pub const REMOVE: &str = "Remove";
pub const DONE: &str = "Done";
pub const DEADLINE: &str = "deadline";
pub const REWIND: &str = "Rewind";
pub const REWIND_PROMPT: &str = "Rewind…";
pub const HOW_TO_MOVE: &str = "Arrow keys move it, and Delete removes it.";

pub fn clock(tick: Tick, deadline: Tick) -> String {
    format!("Tick {tick} of {deadline}")
}

pub fn rewind_to(tick: Tick) -> String {
    format!("Rewind to tick {tick}")
}

pub fn to_tick(tick: Tick) -> String {
    format!("to tick {tick}")
}

pub fn add(recipe: &str) -> String {
    format!("Plan {recipe}")
}

pub fn takes(ticks: Tick) -> String {
    format!("Takes {}.", words::count(ticks, "tick"))
}

/// The forecast. A small screen may leave out the detail.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    pub headline: String,
    pub detail: String,
}

impl Outlook {
    pub fn whole(&self) -> String {
        if self.headline.is_empty() {
            String::new()
        } else {
            format!("{}{}.", self.headline, self.detail)
        }
    }
}

pub fn outlook(game: &Game) -> Outlook {
    let level = game.level();
    let (headline, detail) = match (&game.forecast.ending, first_stuck(game)) {
        _ if !game.position().is_playing() => return Outlook::default(),
        (Ending::Wins(tick), _) => (format!("The plan wins on tick {tick}"), String::new()),
        (_, Some((job, reason))) => {
            let name = level.recipe(job.recipe).name();
            (format!("{name} is stuck"), format!(": {}", why(level, reason)))
        }
        (Ending::Lacks(_), None) if game.plan.is_empty() => {
            ("Nothing is planned".into(), String::new())
        }
        (Ending::Lacks(lacking), None) => match words::tally(lacking).len() {
            1 => (format!("The plan lacks {}", cards::some(level, lacking)), String::new()),
            _ => (
                format!("The plan lacks {}", words::count(lacking.len(), "card")),
                format!(": {}", cards::some(level, lacking)),
            ),
        },
    };
    Outlook { headline, detail }
}

pub fn first_stuck(game: &Game) -> Option<(&Planned, Reason)> {
    let stuck = game.forecast.jobs.iter().filter_map(|job| match job.fate {
        Fate::Stuck(reason) => Some((job, reason)),
        _ => None,
    });
    // One that only waits for another stuck job is not where the trouble begins.
    stuck.min_by_key(|(job, reason)| (matches!(reason, Reason::WaitsFor { .. }), job.start))
}

fn why(level: &Level, reason: Reason) -> String {
    let the = |card: KindId| cards::the(level, &[card]);
    let some = |card: KindId| cards::some(level, &[card]);
    let name = |recipe: RecipeId| level.recipe(recipe).name();
    match reason {
        Reason::NothingMakes(card) => format!("nothing in the plan makes {} for it", some(card)),
        Reason::UsedUp { card, by } => format!("{} uses up {}", name(by), the(card)),
        Reason::Wilts { card, tick } => {
            format!("{} will {} on tick {tick}", the(card), level.kind(card).fading().will)
        }
        Reason::Turns { card, into, tick } => {
            format!("{} will turn into {} on tick {tick}", the(card), some(into))
        }
        Reason::OutOfStep { card, other } => {
            format!("{} and {} are never there together", the(card), the(other))
        }
        Reason::WaitsFor { card, maker } => {
            format!("it waits for {} from {}, which never starts", some(card), name(maker))
        }
        Reason::NoTime => "there is no time left".to_owned(),
    }
}

fn span(position: &Position, recipe: RecipeId, bar: Bar) -> String {
    let recipe = position.level().recipe(recipe);
    let lane = (position.level().workstations() > 1)
        .then(|| format!(", {}", position.workstation_phrase(bar.workstation)));
    let end = bar.start.saturating_add(recipe.ticks());
    format!("{}{}, ticks {} to {end}", recipe.name(), lane.unwrap_or_default(), bar.start)
}

/// `Grow, workstation 1, ticks 0 to 2, done`.
pub fn started_job(position: &Position, job: Job) -> String {
    let state = if job.completes() <= position.tick() { "done" } else { "running" };
    format!("{}, {state}", span(position, job.recipe(), job.into()))
}

pub fn planned_job(position: &Position, job: &Planned) -> String {
    let bar = Bar { workstation: job.spot.workstation, start: job.start };
    let state = match job.fate {
        Fate::Starts if job.hold > 0 && job.hold == job.start => "planned and held".to_owned(),
        Fate::Starts => "planned".to_owned(),
        Fate::Stuck(reason) => format!("stuck: {}", why(position.level(), reason)),
        Fate::Blocked => "waiting behind a stuck job".to_owned(),
        Fate::NotNeeded => "not needed".to_owned(),
    };
    format!("{}, {state}", span(position, job.recipe, bar))
}

pub fn suggested_job(position: &Position, recipe: RecipeId, bar: Bar) -> String {
    format!("{}, the hint's next job", span(position, recipe, bar))
}

pub fn job_name(job: &str) -> String {
    format!("Job: {job}")
}

pub fn job_and_outlook(game: &Game, handle: Handle) -> String {
    let position = game.position();
    let (job, is_stuck) = match handle {
        Handle::Started(bar) => {
            let job = position.jobs().find(|&job| Bar::from(job) == bar);
            (job.map(|job| started_job(position, job)), false)
        }
        Handle::Planned(spot) => {
            let job = game.forecast.job(spot);
            let is_stuck = job.is_some_and(|job| matches!(job.fate, Fate::Stuck(_)));
            (job.map(|job| planned_job(position, job)), is_stuck)
        }
    };
    sentences([job.map(|job| job + "."), (!is_stuck).then(|| outlook(game).whole())])
}

/// `Gives Oil to the selected job.`
pub fn tie(level: &Level, links: &[&Link], feeds: bool) -> String {
    let cards = cards::the(level, &links.iter().map(|link| link.card).collect::<Vec<_>>());
    if feeds {
        format!("Gives {cards} to the selected job.")
    } else {
        format!("Waits for {cards} from the selected job.")
    }
}

pub fn life(level: &Level, life: &Life) -> String {
    let kind = level.kind(life.card);
    let end =
        if life.lost { format!(", and will {} then", kind.fading().will) } else { String::new() };
    format!("{}: free from tick {} to {}{end}.", kind.name(), life.from, life.until)
}

pub fn turnings(level: &Level, tick: Tick, turnings: &[Turning]) -> String {
    let each = turnings.iter().map(|turning| Some(format!("{}.", turning.describe(level))));
    format!("Tick {tick}: {}", sentences(each))
}
