//! The one list of days that the calendar, the record and the streak are all read from.

use std::iter::successors;

use tiny_sort::stable::sort;

use super::records::{Travel, split};
use super::{Save, Slot};
use crate::game_core::Tick;
use crate::game_core::daily::Date;
use crate::game_core::nightly::Tries;

/// The two levels that every date has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Daily,
    Nightly,
}

impl Series {
    pub const BOTH: [Self; 2] = [Self::Daily, Self::Nightly];

    pub fn slot(self, date: Date) -> Slot {
        match self {
            Self::Daily => Slot::Daily(date),
            Self::Nightly => Slot::Nightly(date),
        }
    }
}

/// A daily or a nightly that was won, was missed or given up, or has something on its table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: Date,
    /// The tick of the best win.
    pub best: Option<Tick>,
    /// Unknown until [`Save::note_par`] is told.
    pub par: Option<Tick>,
    pub missed: bool,
    /// It was won, and begun on or before its day.
    pub counts: bool,
    /// A daily has none.
    pub tries: Tries,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days {
    /// The oldest first.
    pub dailies: Vec<Day>,
    pub nights: Vec<Day>,
    /// Those that the date line took. A streak passes over them.
    pub skipped: Vec<Date>,
}

impl Days {
    pub fn on(&self, series: Series, date: Date) -> Option<&Day> {
        let days = if series == Series::Daily { &self.dailies } else { &self.nights };
        days.binary_search_by_key(&date, |day| day.date).ok().map(|at| &days[at])
    }

    /// Those on which either level was played.
    pub fn dates(&self) -> Vec<Date> {
        in_order(self.both().map(|day| day.date))
    }

    /// The streak that is alive: it holds today, or today would prolong it.
    pub fn streak(&self, today: Date) -> usize {
        let is_alive = |days: &&[Date]| {
            days[0] <= today && self.next_after(days[days.len() - 1]).is_none_or(|it| today <= it)
        };
        self.streaks(&self.counted()).find(is_alive).map_or(0, <[Date]>::len)
    }

    pub fn longest_streak(&self) -> usize {
        self.streaks(&self.counted()).map(<[Date]>::len).max().unwrap_or(0)
    }

    fn counted(&self) -> Vec<Date> {
        in_order(self.both().filter(|day| day.counts).map(|day| day.date))
    }

    fn both(&self) -> impl Iterator<Item = &Day> {
        self.dailies.iter().chain(&self.nights)
    }

    fn streaks<'a>(&'a self, counted: &'a [Date]) -> impl Iterator<Item = &'a [Date]> {
        counted.chunk_by(|&earlier, &later| self.next_after(earlier).is_some_and(|it| later <= it))
    }

    fn next_after(&self, date: Date) -> Option<Date> {
        successors(date.plus_days(1), |it| it.plus_days(1)).find(|it| !self.skipped.contains(it))
    }
}

impl Save {
    /// It reads every dated result, so it is for a page to remember, and not for each move.
    pub fn days(&self) -> Days {
        let keys = self.store.borrow().keys();
        let slots: Vec<_> = keys.iter().filter_map(|key| Slot::named(split(key).1)).collect();
        let played = |series: Series| {
            let date = |&slot: &Slot| slot.date().filter(|&date| series.slot(date) == slot);
            in_order(slots.iter().filter_map(date))
                .into_iter()
                .filter_map(|date| self.day(series, date))
                .collect()
        };
        Days {
            dailies: played(Series::Daily),
            nights: played(Series::Nightly),
            skipped: self.get::<Travel>().skipped,
        }
    }

    /// Nothing, unless that level has been played.
    pub fn day(&self, series: Series, date: Date) -> Option<Day> {
        let result = self.result(series.slot(date));
        let best = result.best().map(|best| best.tick);
        let missed = result.missed || best.is_none() && result.tries.finish().is_some();
        let (counts, par, tries) = (result.timely && best.is_some(), result.par, result.tries);
        (best.is_some() || missed || self.is_begun(series.slot(date))).then_some(Day {
            date,
            best,
            par,
            missed,
            counts,
            tries,
        })
    }
}

/// Each once.
fn in_order(dates: impl Iterator<Item = Date>) -> Vec<Date> {
    let mut dates: Vec<_> = dates.collect();
    sort(&mut dates);
    dates.dedup();
    dates
}
