//! The calendar's months and days, and the record of all dailies.

use std::iter::successors;

use crate::game_core::daily::{Date, SPARE_TICKS};
use crate::save::{Day, Days};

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
    Missed,
    /// It was begun after its day, so it is no part of a streak.
    WonLate,
    Won,
}

impl DayState {
    pub fn of(day: Option<&Day>) -> Self {
        match day {
            None => Self::Unplayed,
            Some(Day { counts: true, .. }) => Self::Won,
            Some(Day { best: Some(_), .. }) => Self::WonLate,
            Some(Day { missed: true, .. }) => Self::Missed,
            Some(_) => Self::HalfPlayed,
        }
    }
}

/// The latest daily that is half played. Yesterday's may be a miss too, since winning it now could
/// save a streak.
pub fn unfinished_before(today: Date, days: &Days) -> Option<Date> {
    (1..=DAYS_ON_OFFER).find_map(|back| {
        let date = today.plus_days(-back)?;
        let state = DayState::of(days.on(date));
        (state == DayState::HalfPlayed || (state == DayState::Missed && back == 1)).then_some(date)
    })
}

/// The days that were won and whose par is still to be noted, the latest first.
pub fn lacking_par(days: &Days) -> impl Iterator<Item = Date> {
    let lacks_par = |day: &&Day| day.best.is_some() && day.par.is_none();
    days.played.iter().rev().filter(lacks_par).map(|day| day.date)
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
    pub fn of(record: &Days) -> Self {
        let mut days = [0_usize; COLUMNS];
        for day in &record.played {
            match (day.best, day.par) {
                (None, _) => days[COLUMNS - 1] += 1,
                (Some(best), Some(par)) => {
                    days[usize::from(best.saturating_sub(par).min(SPARE_TICKS))] += 1;
                }
                (Some(_), None) => {}
            }
        }
        let percent = (100 * days[0]).checked_div(record.played.len());
        Self { days, percent_at_par: percent.filter(|_| lacking_par(record).next().is_none()) }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::game_core::Action;
    use crate::save::{LevelResult, Save, Slot};
    use crate::testing::{keep, played, record_win, send};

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
        let (save, slot) = (Save::open(None, 0), |day| Slot::Daily(date(day)));
        let mut game = played("first-light", ".");
        for day in ["2027-01-02", "2027-01-03", "2027-01-04", "2027-01-05", "2027-01-07"] {
            keep(&save, slot(day), &game);
        }
        record_win(&save, slot("2027-01-04"), 6);
        save.change_result(slot("2027-01-05"), LevelResult::miss);
        send(&mut game, Action::Reset);
        keep(&save, slot("2027-01-06"), &game);
        assert_eq!(unfinished_before(date("2027-01-07"), &save.days()), Some(date("2027-01-03")));
        assert_eq!(unfinished_before(date("2027-01-06"), &save.days()), Some(date("2027-01-05")));
        assert_eq!(unfinished_before(date("2027-01-02"), &save.days()), None);
    }

    #[test]
    fn the_share_at_par_waits_for_every_par() {
        let day = |best, par| Day { date: Date::FIRST, best, par, missed: false, counts: false };
        let played = vec![day(Some(6), Some(6)), day(Some(8), Some(6)), day(None, None)];
        let mut record = Days { played, ..Days::default() };
        assert_eq!(Margins::of(&record), Margins { days: [1, 0, 1, 1], percent_at_par: Some(33) });
        record.played.push(day(Some(7), None));
        assert_eq!(Margins::of(&record), Margins { days: [1, 0, 1, 1], percent_at_par: None });
    }
}
