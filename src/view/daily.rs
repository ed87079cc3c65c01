//! The calendar's months and days, and the record of all dailies.

use std::iter::successors;

use crate::game_core::daily::{Date, SPARE_TICKS};
use crate::save::{DailyRecord, DailyResult, Save, Slot};

/// For how many days an unfinished daily stays on offer. The calendar marks it for good.
const DAYS_ON_OFFER: i32 = 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Month {
    pub first: Date,
}

impl Month {
    pub fn of(date: Date) -> Self {
        Self { first: date.plus_days(1 - i32::from(date.day())).unwrap_or(date) }
    }

    pub fn before(self) -> Option<Self> {
        self.first.plus_days(-1).map(Self::of)
    }

    pub fn after(self) -> Option<Self> {
        self.first.plus_days(31).map(Self::of)
    }

    pub fn days(self) -> impl Iterator<Item = Date> {
        successors(Some(self.first), |day| day.plus_days(1))
            .take_while(move |day| day.month() == self.first.month())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    Unplayed,
    HalfPlayed,
    Won,
}

impl DayState {
    pub fn of(date: Date, save: &Save) -> Self {
        let slot = Slot::Daily(date);
        match save.progress(&slot).best {
            Some(_) => Self::Won,
            None if save.is_unfinished(&slot) => Self::HalfPlayed,
            None => Self::Unplayed,
        }
    }
}

/// The latest daily that was begun and never won.
pub fn unfinished_before(today: Date, save: &Save) -> Option<Date> {
    let mut earlier = (1..=DAYS_ON_OFFER).filter_map(|days| today.plus_days(-days));
    earlier.find(|&date| DayState::of(date, save) == DayState::HalfPlayed)
}

/// A column for each number of ticks over par, and one for the days not won.
const COLUMNS: usize = SPARE_TICKS as usize + 2;

#[derive(Debug, PartialEq, Eq)]
pub struct Margins {
    pub days: [usize; COLUMNS],
    /// Of the days played, rounded down. It is unknown while any win lacks its par.
    pub percent_at_par: Option<usize>,
}

impl Margins {
    pub fn of(record: &DailyRecord) -> Self {
        let mut days = [0; COLUMNS];
        for late in record.days.iter().filter_map(DailyResult::over_par) {
            days[usize::from(late.min(SPARE_TICKS))] += 1;
        }
        days[COLUMNS - 1] = record.days.iter().filter(|day| day.best.is_none()).count();
        let percent = (100 * record.at_par()).checked_div(record.days.len());
        Self { days, percent_at_par: percent.filter(|_| record.lacking_par().next().is_none()) }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::save::{Best, Progress};
    use crate::testing::played;

    fn date(text: &str) -> Date {
        text.parse().unwrap()
    }

    #[test]
    fn months_turn_within_the_range_of_dailies() {
        let leap = Month::of(date("2028-01-31")).after().unwrap();
        assert_eq!((leap.first, leap.days().count()), (date("2028-02-01"), 29));
        assert_eq!(leap.after().and_then(Month::before), Some(leap));
        assert_eq!((Month::of(Date::FIRST).before(), Month::of(Date::LAST).after()), (None, None));
    }

    #[test]
    fn the_latest_daily_that_was_begun_and_never_won_is_on_offer() {
        let save = Save::open(None);
        for day in ["2027-01-02", "2027-01-03", "2027-01-04", "2027-01-05"] {
            save.keep_run(&Slot::Daily(date(day)), played("first-light", ".").saved(), None);
        }
        let won = Progress { best: Some(Best { tick: 6, hinted: false }), ..Progress::default() };
        save.add_progress(&Slot::Daily(date("2027-01-04")), won);
        assert_eq!(unfinished_before(date("2027-01-05"), &save), Some(date("2027-01-03")));
        assert_eq!(unfinished_before(date("2027-01-02"), &save), None);
    }

    #[test]
    fn the_share_at_par_waits_for_every_par() {
        let day = |best, par| DailyResult { date: Date::FIRST, best, par };
        let days = vec![day(Some(6), Some(6)), day(Some(8), Some(6)), day(None, None)];
        let mut record = DailyRecord { days, ..DailyRecord::default() };
        assert_eq!(Margins::of(&record), Margins { days: [1, 0, 1, 1], percent_at_par: Some(33) });
        record.days.push(day(Some(7), None));
        assert_eq!(Margins::of(&record), Margins { days: [1, 0, 1, 1], percent_at_par: None });
    }
}
