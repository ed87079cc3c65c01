//! The daily, the calendar and record that it shares with the nightly, and practice.

use super::grammar::capital;
use super::{parts, sentence, tr};
use crate::game_core::daily::{Date, DateError, Difficulty};
use crate::save::{Days, Series};

pub fn name(series: Series) -> String {
    if series == Series::Daily { tr!("daily-name") } else { tr!("nightly-name") }
}

pub fn none(series: Series) -> String {
    if series == Series::Daily { tr!("daily-none") } else { tr!("nightly-none") }
}

pub fn todays(series: Series) -> String {
    if series == Series::Daily { tr!("daily-todays") } else { tr!("nightly-tonights") }
}

/// `The nightly, done`. Only a level that is over says whether it was won.
pub fn tab(series: Series, is_won: Option<bool>) -> String {
    let name = if series == Series::Daily { tr!("daily-tab") } else { tr!("nightly-tab") };
    let state = |is_won| if is_won { tr!("daily-tab-done") } else { tr!("daily-tab-given-up") };
    parts([Some(name), is_won.map(state)])
}

pub fn about(series: Series) -> String {
    if series == Series::Daily { tr!("daily-about-tab") } else { tr!("nightly-about-tab") }
}

/// Without a date, it is today's.
pub fn play(series: Series, date: Option<Date>) -> String {
    match (series, date) {
        (Series::Daily, None) => tr!("daily-play-today"),
        (Series::Nightly, None) => tr!("nightly-play-tonight"),
        (Series::Daily, Some(_)) => tr!("daily-play-that-day"),
        (Series::Nightly, Some(_)) => tr!("nightly-play-that-day"),
    }
}

/// `Friday 25 December 2026`.
pub fn date(date: Date) -> String {
    tr!("date-whole", date)
}

/// What goes before the brief.
pub fn preface(day: Date) -> String {
    capital(&sentence(&date(day)))
}

/// Some date that falls on a weekday, from 0 for Monday, since `Intl` names only dates.
pub fn date_on(weekday: u8) -> Date {
    let days = i32::from(7 + weekday - Date::FIRST.weekday());
    Date::FIRST.plus_days(days).unwrap_or(Date::FIRST)
}

pub fn refused(error: DateError) -> String {
    match error {
        DateError::Malformed => tr!("daily-date-malformed"),
        DateError::OutOfRange => {
            tr!("daily-date-out-of-range", first = Date::FIRST, last = Date::LAST)
        }
        DateError::NoSuchMonth(month) => tr!("daily-date-no-month", month),
        DateError::NoSuchDay { day, days } => tr!("daily-date-no-day", day, days),
    }
}

pub fn streak(days: usize) -> Option<String> {
    (days > 0).then(|| tr!("daily-streak", days))
}

pub fn margins() -> [String; 4] {
    let over = |ticks: u8| tr!("daily-over-par", ticks);
    [tr!("daily-at-par"), over(1), over(2), tr!("daily-not-won")]
}

pub fn figures(record: &Days, today: Date, percent_at_par: Option<usize>) -> [(String, String); 4] {
    let at_par = match percent_at_par {
        Some(percent) => tr!("daily-percent", percent),
        None if record.dailies.is_empty() => "–".to_owned(),
        None => "…".to_owned(),
    };
    [
        (tr!("daily-days-played"), record.dates().len().to_string()),
        (tr!("daily-at-par"), at_par),
        (tr!("daily-current-streak"), record.streak(today).to_string()),
        (tr!("daily-longest-streak"), record.longest_streak().to_string()),
    ]
}

pub fn difficulty(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Gentle => tr!("daily-gentle"),
        Difficulty::Medium => tr!("daily-medium"),
        Difficulty::Hard => tr!("daily-hard"),
    }
}

pub fn deals(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Gentle => tr!("daily-deals-gentle"),
        Difficulty::Medium => tr!("daily-deals-medium"),
        Difficulty::Hard => tr!("daily-deals-hard"),
    }
}
