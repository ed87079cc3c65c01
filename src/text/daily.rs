//! The daily, the calendar and record that it shares with the nightly, and practice.

use crate::game_core::daily::{Date, Difficulty};
use crate::game_core::words;
use crate::save::{Days, Series};

pub const DEALING: &str = "Dealing the cards…";
pub const CALENDAR: &str = "Calendar";
pub const EARLIER: &str = "Earlier";
pub const LATER: &str = "Later";
pub const NO_MORE: &str = "There are no more dailies that way.";
pub const ABOUT: &str = "Both levels get harder through the week, and each weekday's nightly \
    has its own cards that turn. A day joins your streak if you win either, having begun it on or \
    before that day.";

pub fn name(series: Series) -> &'static str {
    if series == Series::Daily { "Daily" } else { "Nightly" }
}

pub fn none(series: Series) -> String {
    format!("No {} for that date", name(series).to_ascii_lowercase())
}

pub fn todays(series: Series) -> &'static str {
    if series == Series::Daily { "Today's daily" } else { "Tonight's nightly" }
}

/// `The nightly, done`. Only a level that is over says whether it was won.
pub fn tab(series: Series, is_won: Option<bool>) -> String {
    let state = is_won.map_or("", |is_won| if is_won { ", done" } else { ", given up" });
    format!("The {}{state}", name(series).to_ascii_lowercase())
}

pub fn about(series: Series) -> &'static str {
    match series {
        Series::Daily => "A short level, with its par shown",
        Series::Nightly => "A harder level, with three tries at a secret par",
    }
}

/// Without a date, it is today's.
pub fn play(series: Series, date: Option<Date>) -> &'static str {
    match (series, date) {
        (Series::Daily, None) => "Play today's daily",
        (Series::Nightly, None) => "Play tonight's nightly",
        (Series::Daily, Some(_)) => "Play that day's daily",
        (Series::Nightly, Some(_)) => "Play that day's nightly",
    }
}

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// `Friday 25 December 2026`.
pub fn date(date: Date) -> String {
    format!("{} {} {}", WEEKDAYS[usize::from(date.weekday())], date.day(), month(date))
}

pub fn month(date: Date) -> String {
    format!("{} {}", month_name(date), date.year())
}

fn month_name(date: Date) -> &'static str {
    MONTHS[usize::from(date.month()) - 1]
}

pub fn preface(day: Date) -> String {
    format!("{}. ", date(day))
}

/// `Fri 25 Dec 2026`.
pub fn caption(day: Date) -> String {
    format!("{} {}", short_date(day), day.year())
}

/// `Fri 25 Dec`.
pub fn short_date(day: Date) -> String {
    let weekday = WEEKDAYS[usize::from(day.weekday())];
    format!("{} {} {}", &weekday[..3], day.day(), &month_name(day)[..3])
}

pub fn finish(day: Date) -> String {
    format!("Finish {}\u{a0}{}", day.day(), &month_name(day)[..3])
}

pub fn half_played(day: Date) -> String {
    format!("{}, half played", date(day))
}

pub fn won(day: Date) -> String {
    format!("{}, won", date(day))
}

pub fn won_late(day: Date) -> String {
    format!("{}, won after its day", date(day))
}

pub fn missed(day: Date) -> String {
    format!("{}, missed", date(day))
}

pub const KEY_COUNTS: &str = "counts for the streak";
pub const KEY_LATE: &str = "won later";
pub const KEY_HALF_PLAYED: &str = "half played";
pub const KEY_MISSED: &str = "missed";

pub fn streak(days: usize) -> Option<String> {
    (days > 0).then(|| format!("Streak: {}.", words::count(days, "day")))
}

pub const RECORD: &str = "Your record";
pub const MARGINS_NAME: &str = "Days by ticks over par";
pub const MARGINS: [&str; 4] = ["At par", "1 tick over", "2 ticks over", "Not won"];

pub fn figures(
    record: &Days,
    today: Date,
    percent_at_par: Option<usize>,
) -> [(&'static str, String); 4] {
    let at_par = match percent_at_par {
        Some(percent) => format!("{percent}%"),
        None if record.dailies.is_empty() => "–".to_owned(),
        None => "…".to_owned(),
    };
    [
        ("Days played", record.dates().len().to_string()),
        ("At par", at_par),
        ("Streak", record.streak(today).to_string()),
        ("Longest streak", record.longest_streak().to_string()),
    ]
}

pub const PRACTICE: &str = "Practice";
pub const PRACTICE_PREFACE: &str = "Practice. ";
pub const NEW_DEAL: &str = "New deal";
pub const ANOTHER: &str = "Another one";
pub const DIFFICULTY: &str = "Difficulty";

pub const DIFFICULTIES: [(Difficulty, &str); 3] =
    [(Difficulty::Gentle, "gentle"), (Difficulty::Medium, "medium"), (Difficulty::Hard, "hard")];

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    DIFFICULTIES.iter().find(|(own, _)| *own == difficulty).map_or("", |(_, name)| name)
}

pub fn deals(level: Difficulty) -> String {
    format!("Deals a {} level.", difficulty(level))
}
