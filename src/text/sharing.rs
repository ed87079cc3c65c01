//! Sharing a win, and taking up a challenge.

use std::cmp::Ordering;

use super::forecast::beside_par;
use super::grammar::capital;
use super::shell::GAME;
use super::{daily, nightly, parts, sentences, tr};
use crate::direction::isolated;
use crate::game_core::Tick;
use crate::game_core::challenge::ChallengeError;
use crate::game_core::daily::Date;
use crate::game_core::nightly::{Finish, Tries};

/// What is told of a win. It gives no move away.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    /// As it is shown.
    pub title: String,
    /// Of a daily or a nightly.
    pub date: Option<Date>,
    /// Each win that was the best so far.
    pub ticks: Vec<Tick>,
    pub par: Option<Tick>,
    /// Unknown for a play-test, unless some were taken on this visit.
    pub hints: Option<u32>,
    pub streak: usize,
    /// A nightly is told by these, and has no ticks, par or hints.
    pub tries: Option<Tries>,
}

impl Story {
    pub fn is_at_par(&self) -> bool {
        match &self.tries {
            Some(tries) => tries.finish() == Some(Finish::Par),
            None => self.ticks.last() == self.par.as_ref(),
        }
    }
}

pub const PICTURE_FILE: &str = "beacon-table.png";

pub fn sent(has_challenge: bool) -> String {
    if has_challenge { tr!("sharing-sent-with-challenge") } else { tr!("sharing-sent") }
}

pub fn copied(has_challenge: bool) -> String {
    if has_challenge { tr!("sharing-copied-with-challenge") } else { tr!("sharing-copied") }
}

pub fn message(story: &Story, link: &str) -> String {
    if let Some(tries) = &story.tries {
        let subject = nightly::subject(story.date);
        return format!(
            "{} {link}",
            tr!("sharing-message", subject, story = nightly::story(tries))
        );
    }
    let subject = story.date.map_or_else(|| isolated(&story.title), daily::date);
    let hints = story.hints.map(|hints| tr!("sharing-hints", hints));
    let told = tr!("sharing-message", subject, story = parts([Some(journey(story)), hints]));
    format!("{}\n{link}", sentences([Some(told), daily::streak(story.streak)]))
}

/// `10 → 9 → 8, par`.
fn journey(story: &Story) -> String {
    if let Some(tries) = &story.tries {
        return nightly::standing(tries);
    }
    let ticks = match story.ticks[..] {
        [tick] => tr!("sharing-tick", tick),
        _ => story.ticks.iter().map(Tick::to_string).collect::<Vec<_>>().join(" → "),
    };
    let standing =
        |(&best, par)| if best > par { beside_par(best, par) } else { tr!("sharing-par") };
    parts([Some(ticks), story.ticks.last().zip(story.par).map(standing)])
}

/// The picture's heading, result and small print.
pub fn captions(story: &Story) -> [String; 3] {
    let when = match story.tries {
        Some(_) => Some(nightly::subject(story.date)),
        None => story.date.map(daily::date),
    };
    let heading = when.map_or_else(|| GAME.to_owned(), |it| format!("{GAME} · {}", capital(&it)));
    let hints = story.hints.map(|hints| tr!("sharing-won", hints));
    [heading, capital(&journey(story)), sentences([hints, daily::streak(story.streak)])]
}

pub fn picture_name(story: &Story) -> String {
    tr!("sharing-picture", title = story.title, story = journey(story))
}

/// Par cannot be beaten.
pub fn aim(tick: Tick, par: Option<Tick>) -> String {
    if par == Some(tick) { tr!("sharing-match", tick) } else { tr!("sharing-beat", tick) }
}

pub fn checked(tick: Tick, par: Option<Tick>) -> String {
    if par == Some(tick) { tr!("sharing-checked-par", tick) } else { tr!("sharing-checked", tick) }
}

pub fn spoiler(has_won: bool) -> String {
    if has_won { tr!("sharing-spoiler-quicker") } else { tr!("sharing-spoiler") }
}

pub fn outcome(own: Tick, theirs: Tick) -> String {
    match own.cmp(&theirs) {
        Ordering::Less => tr!("sharing-beaten", tick = theirs),
        Ordering::Equal => tr!("sharing-matched", tick = theirs),
        Ordering::Greater => tr!("sharing-stands", tick = theirs),
    }
}

pub fn refused(error: ChallengeError) -> String {
    let cause = match error {
        ChallengeError::Damaged => tr!("sharing-run-damaged"),
        ChallengeError::TooLarge => tr!("sharing-run-too-large"),
        ChallengeError::Newer => tr!("sharing-run-newer"),
        ChallengeError::DoesNotWin => tr!("sharing-run-does-not-win"),
    };
    tr!("sharing-refused", cause)
}
