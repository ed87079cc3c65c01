//! Sharing a win, and taking up a challenge.

use std::cmp::Ordering;

use super::shell::GAME;
use super::{daily, nightly, sentences};
use crate::direction::isolated;
use crate::game_core::Tick;
use crate::game_core::challenge::ChallengeError;
use crate::game_core::daily::Date;
use crate::game_core::nightly::{Finish, Tries};

/// What is told of a win. It gives no move away.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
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

pub const SHARE: &str = "Share result";
pub const SEND: &str = "Send";
pub const COPY: &str = "Copy";
pub const SEND_PICTURE: &str = "Send picture";
pub const SAVE_PICTURE: &str = "Save picture";
pub const PICTURE_SENT: &str = "Sent the picture.";
pub const CANCELLED: &str = "Nothing was sent.";
pub const NOT_SENT: &str = "This browser would not send it. Copy or save it instead.";
pub const NO_PICTURE: &str = "The picture could not be made. Check your connection.";
pub const PICTURE_FILE: &str = "beacon-table.png";

pub fn with_run(tick: Tick) -> String {
    format!("Challenge them with my tick {tick} run")
}

pub fn sent(has_challenge: bool) -> &'static str {
    if has_challenge { "Sent, with the challenge." } else { "Sent, with no challenge." }
}

pub fn copied(has_challenge: bool) -> &'static str {
    if has_challenge {
        "Copied to the clipboard. The link has the challenge."
    } else {
        "Copied to the clipboard. The link has no challenge."
    }
}

pub fn saved_as(name: &str) -> String {
    format!("Saved as {name}.")
}

pub fn message(story: &Story, link: &str) -> String {
    if let Some(tries) = &story.tries {
        let (night, told) = (nightly::subject(story.date), nightly::story(tries));
        return format!("{GAME}, {night}: {told}. {link}");
    }
    let subject = story.date.map_or_else(|| isolated(&story.title), daily::date);
    let hints = hints(story).map(|hints| format!(", {hints}")).unwrap_or_default();
    let told = format!("{GAME}, {subject}: {}{hints}.", journey(story));
    format!("{}\n{link}", sentences([Some(told), daily::streak(story.streak)]))
}

/// `10 → 9 → 8, par`.
fn journey(story: &Story) -> String {
    if let Some(tries) = &story.tries {
        return nightly::standing(tries);
    }
    let ticks = match story.ticks[..] {
        [only] => format!("tick {only}"),
        _ => story.ticks.iter().map(Tick::to_string).collect::<Vec<_>>().join(" → "),
    };
    match story.ticks.last().zip(story.par).map(|(best, par)| best.saturating_sub(par)) {
        Some(0) => format!("{ticks}, par"),
        Some(late) => format!("{ticks}, {late} over par"),
        None => ticks,
    }
}

fn hints(story: &Story) -> Option<String> {
    story.hints.map(|hints| match hints {
        0 => "with no hints".to_owned(),
        1 => "with a hint".to_owned(),
        hints => format!("with {hints} hints"),
    })
}

fn capital(words: String) -> String {
    let mut letters = words.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// The picture's heading, result and small print.
pub fn captions(story: &Story) -> [String; 3] {
    let when = match story.tries {
        Some(_) => Some(capital(nightly::subject(story.date))),
        None => story.date.map(daily::date),
    };
    let heading = when.map_or_else(|| GAME.to_owned(), |when| format!("{GAME} · {when}"));
    let hints = hints(story).map(|hints| format!("Won {hints}."));
    [heading, capital(journey(story)), sentences([hints, daily::streak(story.streak)])]
}

pub fn picture_name(story: &Story) -> String {
    format!("The coast and the lights of {}: {}", story.title, journey(story))
}

pub const CHALLENGE: &str = "Challenge";
pub const YOUR_BEST: &str = "Your best win";
pub const THEIR_RUN: &str = "Their run";
pub const COMPARE_RUNS: &str = "Compare runs";
pub const SHOW_THEIRS: &str = "Show their run";

/// Par cannot be beaten.
pub fn aim(theirs: Tick, par: Option<Tick>) -> String {
    format!("{} tick\u{a0}{theirs}", if par == Some(theirs) { "Match" } else { "Beat" })
}

pub fn checked(theirs: Tick, par: Option<Tick>) -> String {
    let at_par = if par == Some(theirs) { ", which is par" } else { "" };
    format!("The run in this link was replayed here. It wins on tick {theirs}{at_par}.")
}

pub fn spoiler(has_won: bool) -> &'static str {
    if has_won {
        "It is quicker than yours, so seeing it counts as a hint."
    } else {
        "Spoiler: it shows a way to win, so seeing it counts as a hint."
    }
}

pub fn outcome(own: Tick, theirs: Tick) -> String {
    match own.cmp(&theirs) {
        Ordering::Less => format!("You beat the challenge of tick {theirs}."),
        Ordering::Equal => format!("You matched the challenge of tick {theirs}."),
        Ordering::Greater => format!("The challenge of tick {theirs} still stands."),
    }
}

pub fn refused(error: ChallengeError) -> String {
    format!("This link's challenge cannot be used. {error} The level itself is whole.")
}
