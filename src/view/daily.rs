//! The calendar's months and days, the record, and the ways between the daily and the nightly.

use std::iter::successors;

use super::art::Art;
use crate::address::Address;
use crate::game_core::daily::{Date, SPARE_TICKS};
use crate::game_core::nightly::{Finish, TRIES};
use crate::game_core::{Level, words};
use crate::save::{Day, Days, Series};
use crate::text::cards;

/// For how many days an unfinished level stays on offer. The calendar marks it for good.
const DAYS_ON_OFFER: i32 = 31;

const GLIMPSED_CARDS: usize = 3;

/// Without a date, it is today's.
pub fn address(series: Series, date: Option<Date>) -> Address {
    match (series, date) {
        (Series::Daily, None) => Address::Today,
        (Series::Daily, Some(date)) => Address::Daily(date.to_string()),
        (Series::Nightly, None) => Address::Tonight,
        (Series::Nightly, Some(date)) => Address::Nightly(date.to_string()),
    }
}

/// A daily is done when it is won, and a nightly when its par is out.
pub fn is_done(series: Series, day: Option<&Day>) -> bool {
    day.is_some_and(|day| match series {
        Series::Daily => day.best.is_some(),
        Series::Nightly => day.tries.finish().is_some(),
    })
}

/// The first level that is not done, of this date's two and then of today's.
pub fn still_to_do(date: Date, today: Date, days: &Days) -> Option<(Series, Date)> {
    let mut levels = [date, today].into_iter().flat_map(|date| Series::BOTH.map(|it| (it, date)));
    levels.find(|&(series, date)| !is_done(series, days.on(series, date)))
}

/// A few cards that tell what a level is about: one that turns, then its lights, then its table.
pub fn glimpse(level: &Level) -> Vec<(String, Art)> {
    let turning = level.kinds().find(|(_, kind)| kind.becomes().is_some()).map(|(id, _)| id);
    let cards = turning.iter().chain(level.goal()).chain(level.table());
    let kinds = words::tally(cards).into_iter().map(|(&id, _)| level.kind(id));
    kinds.take(GLIMPSED_CARDS).map(|kind| (cards::shown(kind.name()), Art::of(kind))).collect()
}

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

/// A day with two levels has the colour of the later in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

/// The latest level that is half played. Yesterday's may be a miss too, since winning it now could
/// save a streak, or a night that has tries left.
pub fn unfinished_before(series: Series, today: Date, days: &Days) -> Option<Date> {
    (1..=DAYS_ON_OFFER).find_map(|back| {
        let date = today.plus_days(-back)?;
        let day = Some(days.on(series, date)?);
        let (state, is_open) = (DayState::of(day), !is_done(series, day));
        (state == DayState::HalfPlayed || back == 1 && (state == DayState::Missed || is_open))
            .then_some(date)
    })
}

/// The days that were won and whose par is still to be noted, the latest first.
pub fn lacking_par(days: &Days) -> impl Iterator<Item = Date> {
    let lacks_par = |day: &&Day| day.best.is_some() && day.par.is_none();
    days.dailies.iter().rev().filter(lacks_par).map(|day| day.date)
}

/// A column for each number of ticks over par, and one for the days not won.
const COLUMNS: usize = SPARE_TICKS as usize + 2;

#[derive(Debug, PartialEq, Eq)]
pub struct Tally {
    pub days: [usize; COLUMNS],
    /// By the tries that par took, and last those that are finished without it.
    pub nights: [usize; TRIES + 1],
    /// Of all those, rounded down. It is unknown while any win lacks its par.
    pub percent_at_par: Option<usize>,
}

impl Tally {
    pub fn of(record: &Days) -> Self {
        let mut days = [0_usize; COLUMNS];
        for day in &record.dailies {
            match (day.best, day.par) {
                (None, _) => days[COLUMNS - 1] += 1,
                (Some(best), Some(par)) => {
                    days[usize::from(best.saturating_sub(par).min(SPARE_TICKS))] += 1;
                }
                (Some(_), None) => {}
            }
        }
        let mut nights = [0_usize; TRIES + 1];
        for Day { tries, .. } in &record.nights {
            match tries.finish() {
                Some(Finish::Par) => nights[tries.count() - 1] += 1,
                Some(_) => nights[TRIES] += 1,
                None => {}
            }
        }
        let at_par = days[0] + nights[..TRIES].iter().sum::<usize>();
        let percent =
            (100 * at_par).checked_div(record.dailies.len() + nights.iter().sum::<usize>());
        Self {
            days,
            nights,
            percent_at_par: percent.filter(|_| lacking_par(record).next().is_none()),
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::game_core::Action;
    use crate::game_core::nightly::{Tries, Try};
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
        assert_eq!(
            unfinished_before(Series::Daily, date("2027-01-07"), &save.days()),
            Some(date("2027-01-03"))
        );
        assert_eq!(
            unfinished_before(Series::Daily, date("2027-01-06"), &save.days()),
            Some(date("2027-01-05"))
        );
        assert_eq!(unfinished_before(Series::Daily, date("2027-01-02"), &save.days()), None);
    }

    #[test]
    fn the_share_at_par_waits_for_every_par() {
        let day = |best, par| Day {
            date: Date::FIRST,
            best,
            par,
            missed: false,
            counts: false,
            tries: Tries::default(),
        };
        let dailies = vec![day(Some(6), Some(6)), day(Some(8), Some(6)), day(None, None)];
        let mut record = Days { dailies, ..Days::default() };
        assert_eq!(
            Tally::of(&record),
            Tally { days: [1, 0, 1, 1], nights: [0; 4], percent_at_par: Some(33) }
        );
        record.dailies.push(day(Some(7), None));
        assert_eq!(
            Tally::of(&record),
            Tally { days: [1, 0, 1, 1], nights: [0; 4], percent_at_par: None }
        );
    }

    fn night(wins: &[Try]) -> Day {
        let mut tries = Tries::default();
        wins.iter().for_each(|&it| tries.spend(it));
        Day { date: Date::FIRST, best: None, par: None, missed: false, counts: false, tries }
    }

    #[test]
    fn nights_are_counted_by_their_tries_once_they_are_finished() {
        let (late, par) = (Try::Late(9), Try::Par);
        let played: [&[Try]; 5] = [&[par], &[late, late, par], &[late], &[late, late, late], &[]];
        let mut nights = played.map(night).to_vec();
        nights[4].tries.give_up();
        let tally = Tally::of(&Days { nights, ..Days::default() });
        assert_eq!((tally.nights, tally.percent_at_par), ([1, 0, 1, 2], Some(50)));
    }

    #[test]
    fn a_result_leads_to_the_same_dates_other_level_then_to_todays() {
        let (save, past, today) = (Save::open(None, 0), date("2027-01-02"), date("2027-01-05"));
        let next = || still_to_do(past, today, &save.days());
        record_win(&save, Slot::Daily(past), 6);
        for (series, date) in
            [(Series::Nightly, past), (Series::Daily, today), (Series::Nightly, today)]
        {
            assert_eq!(next(), Some((series, date)));
            record_win(&save, series.slot(date), 6);
            if series == Series::Nightly {
                assert_eq!(next(), Some((series, date)), "it has tries left");
                let offered = |days| unfinished_before(series, date.plus_days(days)?, &save.days());
                assert_eq!((offered(1), offered(2)), (Some(date), None));
                save.change_result(series.slot(date), |result| result.tries.give_up());
            }
        }
        assert_eq!(next(), None);
    }
}
