//! The list of days, and the streaks in it.

use super::*;
use crate::game_core::nightly::{Tries, Try};

/// Makes a move in a daily, at some moment of the player's own calendar.
fn begin(save: &Save, daily: Date, moment: Moment) {
    save.open_table(Slot::Daily(daily), &LEVEL);
    save.keep_run(Slot::Daily(daily), run_of("."), moment.millis, Some(moment));
}

fn win_on(save: &Save, daily: usize, today: usize) {
    let moment = Moment { date: nth_day(today), millis: today as i64 * DAY_MILLIS, offset: 0 };
    begin(save, nth_day(daily), moment);
    record_win(save, Slot::Daily(nth_day(daily)), 5);
}

#[test]
fn a_streak_is_alive_until_a_whole_day_has_passed() {
    let save = Disk::default().tab();
    [(0, 1), (1, 1), (2, 2), (3, 3)].into_iter().for_each(|(it, on)| win_on(&save, it, on));
    assert_eq!([3, 4, 5].map(|today| save.days().streak(nth_day(today))), [3, 3, 0]);
    assert_eq!(save.days().longest_streak(), 3);
}

#[test]
fn a_day_counts_if_it_is_won_and_was_begun_on_or_before_that_day() {
    for (begun, counts) in [(0, true), (1, true), (2, false)] {
        let save = Disk::default().tab();
        begin(&save, nth_day(1), Moment { date: nth_day(begun), millis: 0, offset: 0 });
        assert!(!save.days().dailies[0].counts);
        win_on(&save, 1, 9);
        assert_eq!(save.days().dailies[0].counts, counts, "begun on day {begun}");
    }
}

#[test]
fn tomorrow_s_daily_from_a_friend_s_link_joins_the_streak() {
    let save = Disk::default().tab();
    [(0, 0), (1, 1), (2, 1)].into_iter().for_each(|(it, on)| win_on(&save, it, on));
    assert_eq!(save.days().streak(nth_day(1)), 3);
    win_on(&save, 3, 3);
    assert_eq!(save.days().streak(nth_day(3)), 4);
}

#[test]
fn a_miss_is_a_day_played_but_a_hint_a_remix_or_an_empty_table_is_none() {
    let (disk, daily) = (Disk::default(), |index| Slot::Daily(nth_day(index)));
    play_in_release(&disk, daily(4), ".X");
    let save = disk.tab();
    (0..4).for_each(|index| save.open_table(daily(index), &LEVEL));
    save.change_result(daily(0), LevelResult::miss);
    save.change_result(daily(1), LevelResult::note_hint);
    save.change_result(daily(2), LevelResult::note_help);
    [".", ""].into_iter().for_each(|moves| play(&save, daily(3), moves));
    let missed = Day {
        date: nth_day(0),
        best: None,
        par: None,
        missed: true,
        counts: false,
        tries: Tries::default(),
    };
    assert_eq!(save.days().dailies, [missed]);
}

#[test]
fn a_date_lost_to_the_date_line_breaks_nothing_but_a_missed_one_does() {
    for (hours, offset, streaks) in [(30, 10, (3, 3)), (30, -10, (1, 2)), (50, 10, (1, 2))] {
        let (save, elsewhere) = (Disk::default().tab(), Disk::default().tab());
        for (date, hours, offset) in
            [("2027-03-01", -24, -10), ("2027-03-02", 0, -10), ("2027-03-04", hours, offset)]
        {
            let date = day(date);
            begin(&save, date, Moment { date, millis: hours * 3_600_000, offset: offset * 60 });
            record_win(&save, Slot::Daily(date), 5);
        }
        import(&elsewhere, &save);
        for days in [save.days(), elsewhere.days()] {
            let found = (days.streak(day("2027-03-04")), days.longest_streak());
            assert_eq!(found, streaks, "{hours} h, UTC{offset:+}");
        }
    }
}

#[test]
fn an_import_that_fills_a_gap_joins_two_streaks() {
    let (save, phone) = (Disk::default().tab(), Disk::default().tab());
    (0..5).for_each(|index| win_on(if index == 2 { &phone } else { &save }, index, index));
    assert_eq!(save.days().streak(nth_day(4)), 2);
    import(&save, &phone);
    assert_eq!(save.days().streak(nth_day(4)), 5);
}

#[test]
fn par_is_noted_for_a_day_that_was_won_and_for_no_other() {
    let disk = Disk::default();
    win_in_release(&disk, Slot::Daily(nth_day(0)), 8);
    (0..2).for_each(|index| disk.tab().note_par(Slot::Daily(nth_day(index)), 6));
    let won = Day {
        date: nth_day(0),
        best: Some(8),
        par: Some(6),
        missed: false,
        counts: true,
        tries: Tries::default(),
    };
    assert_eq!(disk.tab().days().dailies, [won]);
}

#[test]
fn either_level_keeps_the_streak_and_both_on_one_day_count_once() {
    let save = Disk::default().tab();
    [0, 2].into_iter().for_each(|day| win_on(&save, day, day));
    for (night, begun) in [(1, 1), (2, 2), (3, 3), (4, 5)] {
        let (slot, date) = (Slot::Nightly(nth_day(night)), nth_day(begun));
        save.open_table(slot, &LEVEL);
        save.keep_run(slot, run_of("."), 0, Some(Moment { date, millis: 0, offset: 0 }));
        record_win(&save, slot, 5);
    }
    let days = save.days();
    assert_eq!((days.streak(nth_day(4)), days.longest_streak(), days.dates().len()), (4, 4, 5));
}

#[test]
fn tries_add_up_across_tabs_and_an_earlier_export_gives_none_back() {
    let (disk, slot) = (Disk::default(), Slot::Nightly(nth_day(0)));
    let (tabs, backup) = ([disk.tab(), disk.tab()], Disk::default().tab());
    tabs.iter().for_each(|tab| tab.open_table(slot, &LEVEL));
    for tab in &tabs {
        import(&backup, tab);
        tab.change_result(slot, |result| result.tries.spend(Try::Late(9)));
    }
    assert_eq!(backup.result(slot).tries.count(), 1);
    import(&tabs[0], &backup);
    assert_eq!(disk.tab().result(slot).tries.count(), 2);
    assert_eq!(backup.import(tabs[0].export().as_bytes()).unwrap().tried, [slot]);
}
