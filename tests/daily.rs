//! Dates, the promise that a day's level never changes, and `beacon daily`.

#![cfg(not(target_arch = "wasm32"))]

#[path = "support/dated.rs"]
mod dated;

use std::collections::HashSet;

use beacon_table::game_core::Level;
use beacon_table::game_core::daily::{self, Date, DateError, Difficulty};
use dated::{assert_refuses_bad_dates, beacon, date, days, hash, names};

fn year(year: u16) -> impl Iterator<Item = Date> {
    days(Date::new(year, 1, 1).unwrap(), 1).take_while(move |date| date.year() == year)
}

/// If this fails, days that people have played have changed. Mend the generator, not the hash.
#[test]
fn a_days_level_never_changes() {
    assert_eq!(hash(year(2027).map(daily::level)), 0x77b8_f1f0_cb61_370d);
    let spread = days(Date::FIRST, 101).chain([Date::LAST]);
    assert_eq!(hash(spread.map(daily::level)), 0xc6d3_1c5b_7dc2_27a1);
}

#[test]
fn the_days_of_a_year_are_different_puzzles_of_a_modest_size() {
    for number in [2027, 2028] {
        let (mut puzzles, mut recipes_used) = (HashSet::new(), HashSet::new());
        for date in year(number) {
            let level = daily::level(date);
            let recipes: Vec<_> = level.recipes().map(|(_, it)| it.name().to_owned()).collect();
            let goal = names(&level, level.goal());
            assert!(level.table().len() <= 12 && recipes.len() <= 7, "{date}");
            assert!(level.workstations() <= 3 && level.deadline() <= 16, "{date}");
            assert!(goal.iter().collect::<HashSet<_>>().len() <= 4, "{date}");
            recipes_used.extend(recipes.clone());
            let puzzle = [names(&level, level.table()), recipes, goal].map(|mut list| {
                list.sort();
                list
            });
            assert!(puzzles.insert((puzzle, level.workstations())), "{date} repeats a puzzle");
        }
        assert_eq!(recipes_used.len(), 31);
    }
}

#[test]
fn dates_follow_the_calendar() {
    let all: Vec<_> = days(Date::FIRST, 1).collect();
    assert_eq!((all.len(), all.last()), (75 * 365 + 18, Some(&Date::LAST)));
    for pair in all.windows(2) {
        assert!(pair[0] < pair[1] && pair[1].plus_days(-1) == Some(pair[0]));
        assert_eq!(pair[1].weekday(), (pair[0].weekday() + 1) % 7);
        assert_eq!(pair[1].to_string().parse(), Ok(pair[1]));
    }
    let leap_day = date("2028-02-28").plus_days(1).unwrap();
    assert_eq!((leap_day.year(), leap_day.month(), leap_day.day()), (2028, 2, 29));
    assert_eq!(Date::FIRST.plus_days(-1), None);
    assert_eq!([i32::MIN, i32::MAX].map(|days| leap_day.plus_days(days)), [None, None]);
}

#[test]
fn monday_is_gentle_and_the_weekend_hard() {
    use Difficulty::{Gentle, Hard, Medium};
    let week: Vec<_> = days(date("2027-03-01"), 1).take(7).map(Difficulty::of).collect();
    assert_eq!(week, [Gentle, Medium, Medium, Medium, Medium, Hard, Hard]);
}

#[test]
fn only_the_one_form_of_date_is_read() {
    for text in ["", "today", "2027-1-5", "2027/01/05", "+027-01-05", "2027-01-05 ", "2027-01-é"] {
        assert_eq!(text.parse::<Date>(), Err(DateError::Malformed), "{text}");
    }
}

#[test]
fn the_command_prints_the_days_level_file() {
    let output = beacon(&["daily", "2027-03-06"]);
    assert!(output.status.success());
    assert_eq!(Level::read(&output.stdout), Ok(daily::level(date("2027-03-06"))));
    assert_eq!(beacon(&["daily", "2027-03-06", "--json"]), output);
}

#[test]
fn the_command_refuses_a_bad_date_and_names_the_cause() {
    assert_refuses_bad_dates("daily");
}
