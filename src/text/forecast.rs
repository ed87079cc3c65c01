//! How the plan would end, and why a job is stuck.

use std::cmp::Ordering;

use super::{cards, nightly};
use crate::game_core::plan::{Ending, Fate, Planned, Reason};
use crate::game_core::{KindId, Level, RecipeId, Tick, words};
use crate::store::Game;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    pub headline: String,
    /// What is lacking, why a job is stuck, or how the win stands to par.
    pub detail: String,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Unfinished,
    Stuck,
    Wins,
    /// It wins, and par is secret.
    Risks,
    /// It wins at par or, under a wish, sooner.
    Succeeds,
}

impl Outlook {
    /// What stands between the headline and the detail.
    pub fn joint(&self) -> &'static str {
        match self.mood {
            _ if self.detail.is_empty() => "",
            Mood::Wins | Mood::Risks | Mood::Succeeds => ", ",
            Mood::Unfinished | Mood::Stuck => ": ",
        }
    }

    pub fn whole(&self) -> String {
        if self.headline.is_empty() {
            String::new()
        } else {
            format!("{}{}{}.", self.headline, self.joint(), self.detail)
        }
    }
}

pub fn outlook(game: &Game) -> Outlook {
    let level = game.level();
    let name = |job: &Planned| level.recipe(job.recipe).name();
    let (headline, detail, mood) = match (&game.forecast.ending, first_stuck(game)) {
        _ if !game.has_plan || !game.position().is_playing() => return Outlook::default(),
        (&Ending::Wins(tick), _) => {
            let standing = game.par.map(|par| beside_par(tick, par)).unwrap_or_default();
            let (standing, mood) = match game.unfinished_tries() {
                Some(tries) => (nightly::cost(tries, tick), Mood::Risks),
                None if game.is_success(tick) => (standing, Mood::Succeeds),
                None => (standing, Mood::Wins),
            };
            (format!("The plan wins on tick {tick}"), standing, mood)
        }
        (_, Some((job, reason))) => (
            format!("{} is stuck", name(job)),
            why(level, job.recipe, reason, game.shown().tick()),
            Mood::Stuck,
        ),
        (Ending::Lacks(_), None) if game.plan.is_empty() => {
            ("Nothing is planned".to_owned(), String::new(), Mood::Unfinished)
        }
        (Ending::Lacks(_), None) if let Some((job, end)) = first_late(game) => (
            format!("{} is late", name(job)),
            format!("it ends on tick {end}, past the deadline"),
            Mood::Stuck,
        ),
        (Ending::Lacks(lacking), None) => {
            let (count, all) = (words::count(lacking.len(), "card"), cards::some(level, lacking));
            let (lacks, detail) =
                if words::tally(lacking).len() > 1 { (count, all) } else { (all, String::new()) };
            (format!("The plan lacks {lacks}"), detail, Mood::Unfinished)
        }
    };
    Outlook { headline, detail, mood }
}

pub fn beside_par(tick: Tick, par: Tick) -> String {
    match tick.cmp(&par) {
        Ordering::Less => format!("{} under par", par - tick),
        Ordering::Equal => "at par".to_owned(),
        Ordering::Greater => format!("{} over par", tick - par),
    }
}

/// The job that the forecast speaks of, if the plan does not win.
pub fn culprit(game: &Game) -> Option<&Planned> {
    first_stuck(game).map(|it| it.0).or_else(|| first_late(game).map(|it| it.0))
}

fn first_stuck(game: &Game) -> Option<(&Planned, Reason)> {
    let stuck = game.forecast.jobs.iter().filter_map(|job| match job.fate {
        Fate::Stuck(reason) => Some((job, reason)),
        _ => None,
    });
    // One that only waits for another stuck job is not where the trouble begins.
    let first =
        stuck.min_by_key(|(job, reason)| (matches!(reason, Reason::WaitsFor { .. }), job.start));
    first.filter(|_| game.position().is_playing())
}

fn first_late(game: &Game) -> Option<(&Planned, Tick)> {
    let level = game.level();
    let starting = game.forecast.jobs.iter().filter(|job| job.fate == Fate::Starts);
    let mut ends = starting.map(|job| (job, job.start + level.recipe(job.recipe).ticks()));
    ends.find(|&(_, end)| end > level.deadline())
}

/// What has happened by the tick that is `shown` is told as past.
pub fn why(level: &Level, stuck: RecipeId, reason: Reason, shown: Tick) -> String {
    let the = |card: KindId| cards::the(level, &[card]);
    let some = |card: KindId| cards::some(level, &[card]);
    let name = |recipe: RecipeId| level.recipe(recipe).name();
    let verb = |tick, did: &str, will: &str| {
        if tick <= shown { did.to_owned() } else { format!("will {will}") }
    };
    match reason {
        Reason::NothingMakes(card) => format!("nothing in the plan makes {} for it", some(card)),
        Reason::UsedUp { card, by } if by == stuck => {
            format!("another {} uses up {}", name(by), the(card))
        }
        Reason::UsedUp { card, by } => format!("{} uses up {}", name(by), the(card)),
        Reason::Wilts { card, tick } => {
            let fading = level.kind(card).fading();
            format!("{} {} on tick {tick}", the(card), verb(tick, fading.did, fading.will))
        }
        Reason::Turns { card, into, tick } => {
            format!(
                "{} {} into {} on tick {tick}",
                the(card),
                verb(tick, "turned", "turn"),
                some(into)
            )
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
