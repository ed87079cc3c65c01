//! The days that have a level.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A day of the calendar, from 2025-01-01 to 2099-12-31. It reads and displays as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// Why some text or numbers are not a day that has a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DateError {
    /// The text is not of the form `YYYY-MM-DD`.
    #[error("A date is written YYYY-MM-DD, such as 2027-03-09.")]
    Malformed,
    /// The year is before 2025 or after 2099.
    #[error("Daily levels run from {} to {}.", Date::FIRST, Date::LAST)]
    OutOfRange,
    /// No month has this number.
    #[error("There is no month {0}: months run from 1 to 12.")]
    NoSuchMonth(u8),
    /// The month has no such day.
    #[error("There is no day {day} in that month, which has {days} days.")]
    #[non_exhaustive]
    NoSuchDay {
        /// The day that was asked for.
        day: u8,
        /// How many days the month has.
        days: u8,
    },
}

impl Date {
    /// The first day that has a level, a Wednesday.
    pub const FIRST: Self = Self { year: 2025, month: 1, day: 1 };
    /// The last day that has a level.
    pub const LAST: Self = Self { year: 2099, month: 12, day: 31 };

    /// The date with these numbers. Months and days count from 1.
    ///
    /// # Errors
    /// The error says which of the numbers is wrong.
    pub fn new(year: u16, month: u8, day: u8) -> Result<Self, DateError> {
        if !(Self::FIRST.year..=Self::LAST.year).contains(&year) {
            return Err(DateError::OutOfRange);
        }
        if !(1..=12).contains(&month) {
            return Err(DateError::NoSuchMonth(month));
        }
        let days = days_in(year, month);
        if !(1..=days).contains(&day) {
            return Err(DateError::NoSuchDay { day, days });
        }
        Ok(Self { year, month, day })
    }

    /// The year.
    pub fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1.
    pub fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.day
    }

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        ((self.index() + 2) % 7) as u8
    }

    /// The date so many days later, or earlier if negative, unless that is out of range.
    pub fn plus_days(self, days: i32) -> Option<Self> {
        let index = self.index().checked_add_signed(days).filter(|&i| i <= Self::LAST.index())?;
        // The first year is the one after a leap year, so each fourth year ends on a leap day.
        let years = (4 * index + 3) / 1461;
        let mut date = Self { year: Self::FIRST.year + years as u16, ..Self::FIRST };
        let mut left = index - date.index();
        while left >= days_in(date.year, date.month).into() {
            left -= u32::from(days_in(date.year, date.month));
            date.month += 1;
        }
        Some(Self { day: left as u8 + 1, ..date })
    }

    /// How many Mondays have come since the first day.
    pub(in crate::game_core) fn week(self) -> u32 {
        (self.index() + 2) / 7
    }

    /// How many days it comes after the first.
    pub(in crate::game_core) fn index(self) -> u32 {
        let years = u32::from(self.year - Self::FIRST.year);
        let months: u32 = (1..self.month).map(|month| u32::from(days_in(self.year, month))).sum();
        365 * years + years / 4 + months + u32::from(self.day - 1)
    }
}

/// The range holds no century year, so every fourth year is a leap year.
fn days_in(year: u16, month: u8) -> u8 {
    match month {
        2 => 28 + u8::from(year.is_multiple_of(4)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let number = |digits: &[u8]| {
            let append = |number: u16, digit: &u8| {
                digit.is_ascii_digit().then(|| 10 * number + u16::from(digit - b'0'))
            };
            digits.iter().try_fold(0, append).ok_or(DateError::Malformed)
        };
        match *text.as_bytes() {
            [y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] => Self::new(
                number(&[y1, y2, y3, y4])?,
                number(&[m1, m2])? as u8,
                number(&[d1, d2])? as u8,
            ),
            _ => Err(DateError::Malformed),
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}
