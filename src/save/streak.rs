//! The run of days on which the daily was won, and the dates that a traveller never had.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::record::Record;
use super::{Progress, Save, Slot, key};
use crate::game_core::daily::{Date, DateError};

const HOUR_MILLIS: u64 = 3_600_000;

/// When a move was made, by the player's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub date: Date,
    /// Since 1970.
    pub millis: i64,
    /// How far the clock is ahead of UTC: 600 in Brisbane, and -600 in Honolulu.
    pub utc_offset_minutes: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Day(Date);

impl TryFrom<String> for Day {
    type Error = DateError;

    fn try_from(text: String) -> Result<Self, DateError> {
        text.parse().map(Self)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.0.to_string()
    }
}

/// The latest play, and every date that was skipped before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Travel {
    date: Day,
    millis: i64,
    offset: i32,
    skipped: Vec<Day>,
}

impl Travel {
    pub fn merged(self, other: &Self) -> Self {
        let (earlier, mut later) =
            if self.millis > other.millis { (other.clone(), self) } else { (self, other.clone()) };
        let skipped = earlier.date_skipped_before(&later);
        for day in earlier.skipped.into_iter().chain(skipped) {
            if !later.skipped.contains(&day) {
                later.skipped.push(day);
            }
        }
        later
    }

    /// Plays on two days running are under 48 hours apart. If such plays are two dates apart,
    /// and the clock has leapt by more than half a day, the date line took the date between.
    fn date_skipped_before(&self, later: &Self) -> Option<Day> {
        let between = self.date.0.plus_days(1)?;
        let skipped = between.plus_days(1) == Some(later.date.0)
            && later.offset.saturating_sub(self.offset) > 12 * 60
            && later.millis.abs_diff(self.millis) < 48 * HOUR_MILLIS;
        skipped.then_some(Day(between))
    }

    /// Whether this play adds so little to another that a write can be spared.
    fn is_close_to(&self, other: &Self) -> bool {
        (self.date, self.offset) == (other.date, other.offset)
            && self.millis.abs_diff(other.millis) < HOUR_MILLIS / 4
    }
}

/// A streak that has been counted. Results only improve, so it need not be counted again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    first: Day,
    last: Day,
    days: usize,
}

impl Save {
    /// The days in a row, up to today or yesterday, whose daily was played on its day and won.
    pub fn streak(&self, today: Date) -> usize {
        let span = self.span_to(today).or_else(|| self.span_to(today.plus_days(-1)?));
        span.map_or(0, |span| span.days)
    }

    /// Takes note of a move. One made on a daily's own date makes that daily timely.
    pub fn note_play(&self, slot: &Slot, moment: Moment) {
        let Moment { date, millis, utc_offset_minutes: offset } = moment;
        let now = Travel { date: Day(date), millis, offset, skipped: Vec::new() };
        self.write(|| {
            let known = self.travel();
            if !known.as_ref().is_some_and(|known| now.is_close_to(known)) {
                if known.and_then(|known| known.date_skipped_before(&now)).is_some() {
                    self.news.change();
                }
                self.keep(key::TRAVEL, Record::Travel(now));
            }
            if *slot == Slot::Daily(date) {
                self.keep_progress(slot, Progress { timely: true, ..Progress::default() });
            }
        });
    }

    /// The streak that ends with a daily just won, unless a later one has been counted.
    pub(super) fn longer_span(&self, slot: &Slot) -> Option<Span> {
        let Slot::Daily(date) = *slot else { return None };
        let is_latest = self.notes().streak.is_none_or(|known| known.last.0 <= date);
        is_latest.then(|| self.span_to(date))?
    }

    fn span_to(&self, last: Date) -> Option<Span> {
        let known = self.notes().streak;
        let skipped = self.skipped();
        let (mut span, mut next) =
            (Span { first: Day(last), last: Day(last), days: 0 }, Some(last));
        while let Some(date) = next {
            let counts = self.progress(&Slot::Daily(date)).counts_for_streak();
            if !counts && !skipped.contains(&Day(date)) {
                break;
            }
            let known =
                known.filter(|known| counts && known.last.0 == date && known.first.0 <= date);
            span.first = known.map_or(Day(date), |known| known.first);
            span.days = span.days.saturating_add(known.map_or(counts.into(), |known| known.days));
            next = span.first.0.plus_days(-1);
        }
        (span.days > 0).then_some(span)
    }

    /// The most days in a row among some dates, which are in order.
    pub(super) fn longest_streak(&self, dates: &[Date]) -> usize {
        let skipped = self.skipped();
        let follows = |earlier: &Date, later: &Date| {
            let mut after = successors(earlier.plus_days(1), |date| date.plus_days(1));
            after.find(|date| date == later || !skipped.contains(&Day(*date))) == Some(*later)
        };
        dates.chunk_by(follows).map(<[Date]>::len).max().unwrap_or(0)
    }

    pub(super) fn last_played(&self) -> Option<Date> {
        Some(self.travel()?.date.0)
    }

    fn skipped(&self) -> Vec<Day> {
        self.travel().map(|travel| travel.skipped).unwrap_or_default()
    }

    fn travel(&self) -> Option<Travel> {
        match self.load(key::TRAVEL)? {
            Record::Travel(travel) => Some(travel),
            _ => None,
        }
    }
}
