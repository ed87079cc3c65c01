//! Par, hints and the turning point.

use super::{cards, sentences};
use crate::game_core::plan::{Bar, Counsel, Flaw, Step};
use crate::game_core::solve::Verdict;
use crate::game_core::turning_point::{Finding, Misstep};
use crate::game_core::{CardId, Level, Position, RecipeId, Tick, words};
use crate::store::{Edit, Game};

pub const COACH: &str = "Coach";
pub const HIDE: &str = "Hide";
pub const ASK_FOR_MOVE: &str = "Press Hint again for the next move.";
pub const ASK_FOR_FAULT: &str = "Press Hint again to see where.";
pub const ASK_FOR_OFFER: &str = "Press Hint again for a button that plays it.";
pub const OFFER: &str = "I can play it for you.";
pub const PLAY_MOVE: &str = "Play this move";
pub const WAIT: &str = "Next, wait a tick.";
pub const NEXT_PLAY: &str = "Next, play the plan.";
pub const BACK_TO_OPENING: &str = "Go back to the opening";
pub const SHOW_TURNING_POINT: &str = "Show the turning point";
pub const REWIND_TO_IT: &str = "Rewind to just before it";
pub const LOOKING_BACK: &str = "Looking back…";

pub const COMPARE: &str = "Compare with par";
pub const COMPARE_SPOILER: &str = "Compare with par (spoiler)";
pub const YOUR_RUN: &str = "Your run";
pub const PAR_SCHEDULE: &str = "A par schedule";
pub const SHOW_PAR: &str = "Show a par schedule";
pub const WATCH_PAR: &str = "Watch it on the table";

/// A verdict is `None` while the solver works on it.
pub fn par(verdict: Option<&Verdict>) -> String {
    match verdict {
        None => "Finding par…".to_owned(),
        Some(Verdict::Solved(schedule)) => format!("Par {}", schedule.par()),
        Some(Verdict::Impossible) => "Cannot be won".to_owned(),
        Some(Verdict::Unknown) => "Par unknown".to_owned(),
    }
}

pub fn about_par(verdict: Option<&Verdict>) -> String {
    match verdict {
        None => "The solver is still looking for par.".to_owned(),
        Some(Verdict::Solved(schedule)) => format!(
            "Par is the earliest tick on which a level can be won: here, tick {}. Its schedule is a spoiler, and seeing it marks any better win as hinted.",
            schedule.par()
        ),
        Some(Verdict::Impossible) => "This level cannot be won, so it has no par.".to_owned(),
        Some(Verdict::Unknown) => {
            "Par is unknown: this level is too hard for the solver.".to_owned()
        }
    }
}

/// What can still be had from the present position, beside what the opening offered.
pub fn outlook(present: Option<&Verdict>, opening: Option<&Verdict>) -> String {
    match (present, opening) {
        (None, _) => "Thinking…".to_owned(),
        (Some(Verdict::Solved(best)), Some(Verdict::Solved(par))) if best.par() == par.par() => {
            format!("Par is still in reach: a win on tick {}.", par.par())
        }
        (Some(Verdict::Solved(best)), Some(Verdict::Solved(_))) => {
            format!("Par has gone, but you can still win on tick {}.", best.par())
        }
        (Some(Verdict::Solved(best)), _) => format!("You can still win on tick {}.", best.par()),
        (_, Some(Verdict::Impossible)) => "This level cannot be won.".to_owned(),
        (Some(Verdict::Impossible), _) => "A win is out of reach from here.".to_owned(),
        (Some(Verdict::Unknown), _) => {
            "Unknown: this position is too hard for the solver.".to_owned()
        }
    }
}

pub fn next_start(position: &Position, recipe: RecipeId, cards: &[CardId]) -> String {
    let recipe = position.level().recipe(recipe).name();
    format!("Next, start {recipe} with {}.", position.describe_copies(cards))
}

/// What can still be had with the plan, or what it costs.
pub fn counsel(counsel: Option<&Counsel>, opening: Option<&Verdict>) -> String {
    let is_par = |tick| matches!(opening, Some(Verdict::Solved(par)) if par.par() == tick);
    let prize = |best| match is_par(best) {
        true => format!("par, on tick {best}"),
        false => format!("the best win that is left, on tick {best}"),
    };
    match counsel {
        None => outlook(None, opening),
        Some(Counsel::Unknown) => outlook(Some(&Verdict::Unknown), opening),
        Some(Counsel::Lost) => outlook(Some(&Verdict::Impossible), opening),
        Some(&Counsel::Sound { best, step: Step::Play }) => {
            format!("This plan reaches {}.", prize(best))
        }
        Some(&Counsel::Sound { best, .. }) => format!("This plan can still reach {}.", prize(best)),
        Some(&Counsel::Flawed { best, leads_to, keep, .. }) => {
            let cost = match leads_to {
                None => "I can find no win for this plan".to_owned(),
                Some(tick) if tick == best => "A job of this plan never starts".to_owned(),
                Some(tick) => format!("At best this plan wins on tick {tick}"),
            };
            let kept = match keep {
                0 => "The trouble is at its very start.".to_owned(),
                1 => "Its first job can stay.".to_owned(),
                _ => format!("Its first {keep} jobs can stay."),
            };
            sentences([
                Some(format!("{cost}, but you can still reach {}.", prize(best))),
                Some(kept),
            ])
        }
    }
}

pub fn flaw(game: &Game, flaw: Flaw) -> String {
    let level = game.level();
    let name = |recipe| level.recipe(recipe).name();
    let job = game.forecast.job(flaw.spot()).map_or("", |job| name(job.recipe));
    match flaw {
        Flaw::Takes { card, from, .. } => {
            format!("{job} takes {} that {} needs.", cards::the(level, &[card]), name(from))
        }
        Flaw::Delays { recipe, .. } => {
            format!("{job} delays a job that the best win needs: {}.", name(recipe))
        }
        Flaw::Waits(_) => format!("{job} starts too late."),
        Flaw::Hurries(_) => format!("{job} starts too soon."),
        Flaw::WrongCopy { card, .. } => {
            format!("{job} takes the wrong {}.", level.kind(card).name())
        }
        Flaw::Needless(_) => format!("{job} cannot help where it is."),
    }
}

/// An edit, as the controls that make it.
pub fn next_edit(game: &Game, edit: Edit) -> String {
    let level = game.level();
    let name = |recipe| level.recipe(recipe).name();
    let job = |key| game.planned(key).map_or("", |job| name(job.recipe));
    let place = |Bar { workstation, start }| match level.workstations() {
        1 => format!("tick {start}"),
        _ => format!("tick {start} at workstation {}", workstation.number()),
    };
    match edit {
        Edit::Add(recipe) => format!("Next, press + beside {}.", name(recipe)),
        Edit::Put(recipe, bar) => {
            format!("Next, drag the + beside {} to {}.", name(recipe), place(bar))
        }
        Edit::Shift(key, bar) => format!("Next, drag {} to {}.", job(key), place(bar)),
        Edit::Remove(key) => format!("Next, remove {}.", job(key)),
        Edit::Choose { job: key, slot, life } => {
            let card = game.planned(key).map(|job| level.recipe(job.recipe).stack()[slot]);
            let card = card.map_or("", |card| level.kind(card).name());
            format!("Next, give {} the {card} with {} left.", job(key), words::count(life, "tick"))
        }
        Edit::Nudge(..) | Edit::Free(_) | Edit::Clear => String::new(),
    }
}

/// `target` is the tick by which the run could once be won.
pub fn finding(level: &Level, finding: &Finding, target: Tick) -> String {
    let Finding::TurningPoint { tick, fault, .. } = finding else {
        return "The turning point is unknown: this level is too hard for the solver.".to_owned();
    };
    let next = tick + 1;
    let story = match fault {
        Misstep::Started(job) => {
            format!("{} was started on tick {tick}.", level.recipe(job.recipe()).name())
        }
        Misstep::NothingStarted => format!("Tick {next} passed with nothing started."),
        Misstep::WorkstationIdle => format!("Tick {next} passed with a workstation idle."),
    };
    let prize = if target < level.deadline() { "par" } else { "the win" };
    format!("{story} That gave up {prize}.")
}
