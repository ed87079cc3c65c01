//! The one list of days that the calendar, the record and the streak are all read from.

use std::iter::successors;

use tiny_sort::stable::sort;

use super::records::{Travel, split};
use super::{Save, Slot};
use crate::game_core::Tick;
use crate::game_core::daily::Date;

/// A daily that was won, was missed, or has something on its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: Date,
    /// The tick of the best win.
    pub best: Option<Tick>,
    /// Unknown until [`Save::note_par`] is told.
    pub par: Option<Tick>,
    pub missed: bool,
    /// It was won, and begun on or before its day.
    pub counts: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days {
    /// The oldest first.
    pub played: Vec<Day>,
    /// Those that the date line took. A streak passes over them.
    pub skipped: Vec<Date>,
}

impl Days {
    pub fn on(&self, date: Date) -> Option<&Day> {
        self.played.binary_search_by_key(&date, |day| day.date).ok().map(|at| &self.played[at])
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
        self.played.iter().filter(|day| day.counts).map(|day| day.date).collect()
    }

    fn streaks<'a>(&'a self, counted: &'a [Date]) -> impl Iterator<Item = &'a [Date]> {
        counted.chunk_by(|&earlier, &later| self.next_after(earlier).is_some_and(|it| later <= it))
    }

    fn next_after(&self, date: Date) -> Option<Date> {
        successors(date.plus_days(1), |it| it.plus_days(1)).find(|it| !self.skipped.contains(it))
    }
}

impl Save {
    /// It reads every daily's result, so it is for a page to remember, and not for each move.
    pub fn days(&self) -> Days {
        let date = |key: &String| match Slot::named(split(key).1)? {
            Slot::Daily(date) => Some(date),
            _ => None,
        };
        let mut dates: Vec<_> = self.store.borrow().keys().iter().filter_map(date).collect();
        sort(&mut dates);
        dates.dedup();
        let day = |date| {
            let result = self.result(Slot::Daily(date));
            let (best, missed) = (result.best().map(|best| best.tick), result.missed);
            let counts = result.timely && best.is_some();
            (best.is_some() || missed || self.is_begun(Slot::Daily(date))).then_some(Day {
                date,
                best,
                par: result.par,
                missed,
                counts,
            })
        };
        let played = dates.into_iter().filter_map(day).collect();
        Days { played, skipped: self.get::<Travel>().skipped }
    }
}
