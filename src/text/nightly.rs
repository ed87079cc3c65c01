//! The nightly: its characters, its tries and its secret par.

use super::{cards, daily};
use crate::game_core::daily::Date;
use crate::game_core::nightly::{Finish, Night, TRIES, Tries, Try, number};
use crate::game_core::{Level, Tick};
use crate::save::Day;

/// From Monday.
const CHARACTERS: [&str; 7] =
    ["Buds", "Embers", "the Keeper", "the Tide", "the Boat", "the Harbour", "the Vigil"];

fn character(night: Night) -> &'static str {
    CHARACTERS[usize::from(night.weekday())]
}

/// `Friday night: the Boat`.
pub fn night(night: Night) -> String {
    format!("{} night: {}", daily::WEEKDAYS[usize::from(night.weekday())], character(night))
}

/// What goes before the brief, and over the title. Without a date, it is practice.
pub fn heading(night: Night, date: Option<Date>) -> (String, String) {
    let when = |tell: fn(Date) -> String| date.map_or_else(|| daily::PRACTICE.to_owned(), tell);
    let (whole, short, name) = (when(daily::caption), when(daily::short_date), character(night));
    (format!("{whole}: {name}. "), format!("{short} · {}", name.trim_start_matches("the ")))
}

/// Stands by the status line until the first move.
pub fn opening(level: &Level, tries: &Tries) -> String {
    format!(
        "Make {}. Par is secret, and you have {}.",
        cards::some(level, level.goal()),
        left(tries)
    )
}

pub fn tomorrow(night: Night) -> String {
    format!("Tomorrow night: {}", character(night))
}

pub fn deals(night: Night) -> String {
    format!("Deals a {} nightly.", daily::WEEKDAYS[usize::from(night.weekday())])
}

pub const TITLE: &str = "Three tries";
pub const PAR: &str = "Par ?";
pub const RULES: &str = "Par is the earliest tick on which this level can be won, and here it \
    is secret. Plan and look ahead all you like. Playing to a win spends a try, and you are told \
    only whether it was par.";
pub const GIVE_UP: &str = "Give up";
pub const CONFIRM_GIVING_UP: &str = "Give up and show par";
pub const ABOUT_GIVING_UP: &str =
    "Giving up cannot be undone. It opens hints and Remix, and you can still play to a win.";
pub const ORDINARY: &str = "Hints and Remix are open, and nothing that you play now costs a try.";
pub const NO_HINTS: &str =
    "Hints open once you make par, spend your third try or give up, which is in the menu.";
pub const FIRST_POINTER: &str =
    "Par is secret here, and you get three tries. Press + beside a recipe to plan it.";
pub const MISS_IS_FREE: &str = "That spent no try.";
pub const POINTER: &str =
    "Par, the soonest win, is secret here. Press Play once you think you have it.";
pub const SEALED: &str = "Sealed challenge";
pub const ABOUT_SEALED: &str = "A friend's run would give par away. It opens once you make par, \
    spend your third try or give up.";

const ORDINALS: [&str; TRIES] = ["first", "second", "third"];

pub fn verdict(it: Try) -> &'static str {
    match it {
        Try::Par => "That is par",
        Try::Late(_) => "It can be done sooner",
    }
}

pub fn left(tries: &Tries) -> &'static str {
    match tries.count() {
        0 => "three tries",
        1 => "two tries left",
        _ => "one try left",
    }
}

/// The name of the button that stands where par would.
pub fn secret(tries: &Tries) -> String {
    format!("Par ? It is secret, with {}", left(tries))
}

/// What the forecast says of a win, from nothing but what the player has been told.
pub fn cost(tries: &Tries, tick: Tick) -> String {
    match (tries.count() + 1, tries.rules_out(tick)) {
        (TRIES, false) => "it spends your last try".to_owned(),
        (next, false) => format!("playing spends try {next} of {TRIES}"),
        (next, true) => format!("no sooner, spends try {next}"),
    }
}

/// For the button that would win.
pub fn warning(tries: &Tries) -> String {
    format!("It wins, and spends try {} of {TRIES}.", tries.count() + 1)
}

/// A try by its place from 0, and what came of it.
pub fn row(place: usize, it: Option<Try>, finish: Option<Finish>) -> (&'static str, String) {
    let outcome = match it {
        Some(Try::Late(tick)) => format!("Tick {tick}. It can be done sooner."),
        Some(Try::Par) => "That is par.".to_owned(),
        None if finish.is_some() => "Not used".to_owned(),
        None => "Still to play".to_owned(),
    };
    (BY_TRIES[place], outcome)
}

pub fn par_was(par: Tick) -> String {
    format!("Par is {par}.")
}

/// How the tries stand, with no tick in it: `par on the second try`.
pub fn standing(tries: &Tries) -> String {
    match (tries.finish(), tries.count()) {
        (None, 0) => "no try spent".to_owned(),
        (None, _) => left(tries).to_owned(),
        (Some(Finish::Par), count) => format!("par on the {} try", ORDINALS[count - 1]),
        (Some(Finish::RanOut), _) => "three wins, and none at par".to_owned(),
        (Some(Finish::GaveUp), 0) => "gave up without a try".to_owned(),
        (Some(Finish::GaveUp), count) => format!("gave up after the {} try", ORDINALS[count - 1]),
    }
}

/// `🕯️🌟 par on the second try`. Spoken, the marks are "candle" and "glowing star".
pub fn story(tries: &Tries) -> String {
    let marks: String = tries.spent().map(|it| if it == Try::Par { "🌟" } else { "🕯️" }).collect();
    format!("{marks} {}", standing(tries)).trim_start().to_owned()
}

/// `night 731`. Practice has no date.
pub fn subject(date: Option<Date>) -> String {
    date.map_or_else(|| "a practice night".to_owned(), |date| format!("night {}", number(date)))
}

/// After the name that a day has in the calendar for its daily.
pub fn in_calendar(day: &str, night: &Day) -> String {
    let won = match night {
        Day { counts: true, .. } => " won",
        Day { best: Some(_), .. } => " won after its day",
        _ => "",
    };
    format!("{day}; nightly{won}: {}", standing(&night.tries))
}

pub const NIGHTS: &str = "Nights by tries";
pub const BY_TRIES: [&str; TRIES + 1] = ["First try", "Second try", "Third try", "No par"];
pub const KEY: &str = "nightly: its tries to par, or × if it was not made";
