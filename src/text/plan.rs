//! The timeline: its playhead, jobs, gaps and bands.

use super::cards;
use super::forecast::why;
use crate::game_core::plan::{Bar, Fate, Life, Link, Planned, Prospect, Stretch, Wait};
use crate::game_core::{Job, Level, Position, RecipeId, Tick, words};

pub const TIMELINE: &str = "Timeline";
pub const PLAY: &str = "Play the plan";
pub const PLAY_IN_SHORT: &str = "Play";
pub const PAUSE: &str = "Pause";
pub const CLEAR: &str = "Clear the plan";
pub const JOB_TOOLS: &str = "Selected job";
pub const EARLIER: &str = "Earlier";
pub const LATER: &str = "Later";
pub const UP: &str = "Up";
pub const DOWN: &str = "Down";
pub const TAKES: &str = "It takes";
pub const FREE: &str = "Don't wait";
pub const REMOVE: &str = "Remove";
pub const DONE: &str = "Done";
pub const DEADLINE: &str = "deadline";
pub const PLAYHEAD: &str = "Playhead";
pub const NOW: &str = "now";
pub const LOOKING_AHEAD: &str = "Looking ahead";
pub const WOULD_REWIND: &str = "Letting go here rewinds";
pub const BACK_TO_NOW: &str = "Back to now";
pub const WAITS: &str = "waits";
pub const HELD: &str = "held";
pub const LATE: &str = "late";
pub const HOW_TO_MOVE: &str = "Arrow keys move it, and Delete removes it.";

pub fn clock(tick: Tick, deadline: Tick) -> String {
    format!("Tick {tick} of {deadline}")
}

pub fn rewind_to(tick: Tick) -> String {
    format!("Rewind to tick {tick}")
}

pub fn playhead(tick: Tick, now: Tick) -> String {
    format!("Tick {tick}, {}", if tick > now { "looking ahead" } else { NOW })
}

pub fn add(recipe: &str) -> String {
    format!("Plan {recipe}")
}

/// What a press on a recipe's + would do.
pub fn prospect(level: &Level, ticks: Tick, prospect: Option<Prospect>) -> String {
    let outcome = match prospect {
        Some(Prospect { fits: true, bar }) if level.workstations() > 1 => {
            format!(
                " It would start on tick {}, at workstation {}.",
                bar.start,
                bar.workstation.number()
            )
        }
        Some(Prospect { fits: true, bar }) => format!(" It would start on tick {}.", bar.start),
        Some(_) => " It would not start, or would leave another job stuck.".to_owned(),
        None => String::new(),
    };
    format!("Takes {}.{outcome}", words::count(ticks, "tick"))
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
    format!(
        "{}, {state}{}",
        span(position, job.recipe(), job.into()),
        lateness(position.level(), job.completes())
    )
}

pub fn planned_job(position: &Position, job: &Planned) -> String {
    let bar = Bar { workstation: job.spot.workstation, start: job.start };
    let state = match job.fate {
        Fate::Starts if job.hold > 0 && job.hold == job.start => "planned and held".to_owned(),
        Fate::Starts => "planned".to_owned(),
        Fate::Stuck(reason) => {
            format!("stuck: {}", why(position.level(), job.recipe, reason, position.tick()))
        }
        Fate::Blocked => "waiting behind a stuck job".to_owned(),
        Fate::NotNeeded => "not needed".to_owned(),
    };
    let (level, starts) = (position.level(), job.fate == Fate::Starts);
    let late =
        if starts { lateness(level, job.start + level.recipe(job.recipe).ticks()) } else { "" };
    format!("{}, {state}{late}", span(position, job.recipe, bar))
}

pub fn lateness(level: &Level, end: Tick) -> &'static str {
    if end > level.deadline() { ", past the deadline" } else { "" }
}

pub fn ghost_job(position: &Position, recipe: RecipeId, bar: Bar, is_hint: bool) -> String {
    let whose = if is_hint { "the hint's next job" } else { "if it is planned" };
    format!("{}, {whose}", span(position, recipe, bar))
}

pub fn job_name(job: &str) -> String {
    format!("Job: {job}")
}

/// The words in the gap before a job.
pub fn gap(level: &Level, wait: &Wait) -> String {
    match &wait.cards[..] {
        [] => format!("Held until tick {}", wait.until),
        cards => format!("Waits for {}", cards::the(level, cards)),
    }
}

/// `Launch waits until tick 13 for the Boat and High Tide`.
pub fn waiting(level: &Level, recipe: RecipeId, wait: &Wait) -> String {
    let name = level.recipe(recipe).name();
    match &wait.cards[..] {
        [] => format!("{name} is held until tick {}", wait.until),
        cards => format!("{name} waits until tick {} for {}", wait.until, cards::the(level, cards)),
    }
}

/// One of the copies that the selected job could take.
pub fn copy(card: &str, life: Tick) -> String {
    format!("Use the {card} with {} left", words::count(life, "tick"))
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

pub fn band(card: &str) -> String {
    format!("{card}, as it turns")
}

/// `Low Tide, ticks 0 to 5, at work from 0 to 2`.
pub fn stretch(level: &Level, Stretch { kind, from, until, held }: &Stretch) -> String {
    let name = level.kind(*kind).name();
    let held: Vec<_> = held.iter().map(|(from, until)| format!("from {from} to {until}")).collect();
    match held.is_empty() {
        _ if from == until => format!("{name}, on tick {from}"),
        true => format!("{name}, ticks {from} to {until}"),
        false => format!("{name}, ticks {from} to {until}, at work {}", words::list(&held)),
    }
}

pub fn more_bands(count: usize) -> String {
    format!("+{count}")
}

pub fn about_more_bands(count: usize) -> String {
    format!(
        "There is no room for {}. Hold a card, or select its job, to see one.",
        words::count(count, "more band")
    )
}
