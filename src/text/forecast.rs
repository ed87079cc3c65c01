//! How the plan would end, and why a job is stuck.

use std::cmp::Ordering;

use super::cards::Cards;
use super::{nightly, recipes, sentence, tr};
use crate::game_core::plan::{Ending, Fate, Planned, Reason};
use crate::game_core::{Level, RecipeId, Tick, words};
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
    pub fn joint(&self) -> String {
        match self.mood {
            _ if self.detail.is_empty() => String::new(),
            Mood::Wins | Mood::Risks | Mood::Succeeds => tr!("forecast-joint-win"),
            Mood::Unfinished | Mood::Stuck => tr!("forecast-joint-trouble"),
        }
    }

    pub fn whole(&self) -> String {
        if self.headline.is_empty() {
            String::new()
        } else {
            sentence(&format!("{}{}{}", self.headline, self.joint(), self.detail))
        }
    }
}

pub fn outlook(game: &Game) -> Outlook {
    let level = game.level();
    let name = |job: &Planned| recipes::name(level, job.recipe);
    let (headline, detail, mood) = match (&game.forecast.ending, first_stuck(game)) {
        _ if !game.has_plan || !game.position().is_playing() => return Outlook::default(),
        (&Ending::Wins(tick), _) => {
            let standing = game.par.map(|par| beside_par(tick, par)).unwrap_or_default();
            let (standing, mood) = match game.unfinished_tries() {
                Some(tries) => (nightly::cost(tries, tick), Mood::Risks),
                None if game.is_success(tick) => (standing, Mood::Succeeds),
                None => (standing, Mood::Wins),
            };
            (tr!("forecast-wins", tick), standing, mood)
        }
        (_, Some((job, reason))) => (
            tr!("forecast-stuck", recipe = name(job)),
            why(level, job.recipe, reason, game.shown().tick()),
            Mood::Stuck,
        ),
        (Ending::Lacks(_), None) if game.plan.is_empty() => {
            (tr!("forecast-nothing"), String::new(), Mood::Unfinished)
        }
        (Ending::Lacks(_), None) if let Some((job, tick)) = first_late(game) => {
            (tr!("forecast-late", recipe = name(job)), tr!("forecast-ends-late", tick), Mood::Stuck)
        }
        (Ending::Lacks(lacking), None) => {
            let (cards, count) = (Cards::of(level, lacking), lacking.len());
            let (headline, detail) = match words::tally(lacking).len() {
                1 => (tr!("forecast-lacks", cards), String::new()),
                _ => (tr!("forecast-lacks-several", count), tr!("forecast-lacking", cards)),
            };
            (headline, detail, Mood::Unfinished)
        }
    };
    Outlook { headline, detail, mood }
}

pub fn beside_par(tick: Tick, par: Tick) -> String {
    match tick.cmp(&par) {
        Ordering::Less => tr!("forecast-under-par", ticks = par - tick),
        Ordering::Equal => tr!("forecast-at-par"),
        Ordering::Greater => tr!("forecast-over-par", ticks = tick - par),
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
    let (one, name) = (|card| Cards::one(level, card), |recipe| recipes::name(level, recipe));
    match reason {
        Reason::NothingMakes(card) => tr!("forecast-nothing-makes", card = one(card)),
        Reason::UsedUp { card, by } if by == stuck => {
            tr!("forecast-twin-uses-up", recipe = name(by), card = one(card))
        }
        Reason::UsedUp { card, by } => {
            tr!("forecast-other-uses-up", recipe = name(by), card = one(card))
        }
        Reason::Wilts { card, tick } => {
            let (fading, card) = (level.kind(card).fading(), one(card));
            match tick <= shown {
                true => tr!("forecast-faded", card, fading, tick),
                false => tr!("forecast-will-fade", card, fading, tick),
            }
        }
        Reason::Turns { card, into, tick } => match tick <= shown {
            true => tr!("forecast-turned", card = one(card), into = one(into), tick),
            false => tr!("forecast-will-turn", card = one(card), into = one(into), tick),
        },
        Reason::OutOfStep { card, other } => {
            tr!("forecast-out-of-step", card = one(card), other = one(other))
        }
        Reason::WaitsFor { card, maker } => {
            tr!("forecast-waits-for", card = one(card), recipe = name(maker))
        }
        Reason::NoTime => tr!("forecast-no-time"),
    }
}
