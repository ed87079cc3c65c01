//! The nightly: its characters, its tries and its secret par.

use super::cards::Cards;
use super::grammar::capital;
use super::language::message;
use super::{daily, labelled, sentence, tr};
use crate::game_core::daily::Date;
use crate::game_core::nightly::{Finish, Night, TRIES, Tries, Try, number};
use crate::game_core::{Level, Tick};
use crate::save::Day;

fn character(night: Night, part: &str) -> String {
    message(&format!("nightly-character-{}{part}", night.weekday()), &[])
}

/// `Friday night: the Boat`.
pub fn night(night: Night) -> String {
    tr!("nightly-night", date = daily::date_on(night.weekday()), character = character(night, ""))
}

/// What goes before the brief, and over the title. Without a date, it is practice.
pub fn heading(night: Night, date: Option<Date>) -> (String, String) {
    let (whole, short) = match date {
        Some(date) => (tr!("date-caption", date), tr!("date-short", date)),
        None => (tr!("daily-practice"), tr!("daily-practice")),
    };
    let preface = capital(&sentence(&labelled(&whole, &character(night, ""))));
    (preface, format!("{short} · {}", character(night, ".caption")))
}

/// Stands by the status line until the first move.
pub fn opening(level: &Level, tries: &Tries) -> String {
    tr!("nightly-opening", goal = Cards::of(level, level.goal()), left = left(tries))
}

pub fn tomorrow(night: Night) -> String {
    tr!("nightly-tomorrow", character = character(night, ""))
}

pub fn deals(night: Night) -> String {
    tr!("nightly-deals", date = daily::date_on(night.weekday()))
}

pub fn verdict(it: Try) -> String {
    match it {
        Try::Par => tr!("nightly-is-par"),
        Try::Late(_) => tr!("nightly-is-late"),
    }
}

pub(super) fn left(tries: &Tries) -> usize {
    TRIES - tries.count()
}

/// The name of the button that stands where par would.
pub fn secret(tries: &Tries) -> String {
    tr!("nightly-secret", left = left(tries))
}

/// What the forecast says of a win, from nothing but what the player has been told.
pub fn cost(tries: &Tries, tick: Tick) -> String {
    match (tries.count() + 1, tries.rules_out(tick)) {
        (TRIES, false) => tr!("nightly-cost-last"),
        (next, false) => tr!("nightly-cost", try = next, tries = TRIES),
        (next, true) => tr!("nightly-cost-no-sooner", try = next),
    }
}

/// For the button that would win.
pub fn warning(tries: &Tries) -> String {
    tr!("nightly-warning", try = tries.count() + 1, tries = TRIES)
}

/// A try by its place from 0, and what came of it.
pub fn row(place: usize, it: Option<Try>, finish: Option<Finish>) -> (String, String) {
    let outcome = match it {
        Some(Try::Late(tick)) => tr!("nightly-row-late", tick),
        Some(Try::Par) => tr!("nightly-row-par"),
        None if finish.is_some() => tr!("nightly-row-unused"),
        None => tr!("nightly-row-open"),
    };
    (tr!("nightly-try", try = place + 1), outcome)
}

/// The rows of the record.
pub fn by_tries() -> [String; TRIES + 1] {
    std::array::from_fn(|place| match place {
        TRIES => tr!("nightly-no-par"),
        _ => tr!("nightly-try", try = place + 1),
    })
}

/// How the tries stand, with no tick in it: `par on the second try`.
pub fn standing(tries: &Tries) -> String {
    match (tries.finish(), tries.count()) {
        (None, 0) => tr!("nightly-unspent"),
        (None, _) => tr!("nightly-left", left = left(tries)),
        (Some(Finish::Par), count) => tr!("nightly-made-par", try = count),
        (Some(Finish::RanOut), _) => tr!("nightly-ran-out"),
        (Some(Finish::GaveUp), count) => tr!("nightly-gave-up", try = count),
    }
}

/// `🕯️🌟 par on the second try`. Spoken, the marks are "candle" and "glowing star".
pub fn story(tries: &Tries) -> String {
    let marks: String = tries.spent().map(|it| if it == Try::Par { "🌟" } else { "🕯️" }).collect();
    format!("{marks} {}", standing(tries)).trim_start().to_owned()
}

/// `night 731`. Practice has no date.
pub fn subject(date: Option<Date>) -> String {
    match date {
        Some(date) => tr!("nightly-numbered", number = number(date)),
        None => tr!("nightly-practice"),
    }
}

/// After the name that a day has in the calendar for its daily.
pub fn in_calendar(day: &str, night: &Day) -> String {
    let standing = standing(&night.tries);
    match night {
        Day { counts: true, .. } => tr!("nightly-day-won", day, standing),
        Day { best: Some(_), .. } => tr!("nightly-day-won-late", day, standing),
        _ => tr!("nightly-day", day, standing),
    }
}
