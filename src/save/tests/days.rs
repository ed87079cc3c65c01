//! Streaks and the record of dailies.

use super::*;

fn win_at(save: &Save, date: &str, hours: i64, utc_offset_hours: i32) {
    let (date, utc_offset_minutes) = (day(date), utc_offset_hours * 60);
    let moment = Moment { date, millis: hours * 3_600_000, utc_offset_minutes };
    save.note_play(&Slot::Daily(date), moment);
    save.add_progress(&Slot::Daily(date), win(5));
}

#[test]
fn a_streak_counts_timely_wins_up_to_today_or_yesterday() {
    let save = Disk::default().tab();
    for (date, timely) in
        [("2028-02-27", false), ("2028-02-28", true), ("2028-02-29", true), ("2028-03-01", true)]
    {
        save.add_progress(&Slot::Daily(day(date)), Progress { timely, ..win(5) });
    }
    assert_eq!(
        ["2028-03-01", "2028-03-02", "2028-03-03"].map(|today| save.streak(day(today))),
        [3, 3, 0]
    );
}

#[test]
fn a_daily_counts_by_the_day_of_a_move_and_not_of_opening() {
    for (played, streak) in [(0, 0), (1, 1), (2, 0)] {
        let (save, slot) = (Disk::default().tab(), Slot::Daily(nth_day(1)));
        open(&save, &slot);
        save.note_play(&slot, noon(nth_day(played), played));
        save.add_progress(&slot, win(5));
        assert_eq!(save.streak(nth_day(1)), streak, "played on day {played}");
    }
}

#[test]
fn a_date_lost_to_the_date_line_breaks_nothing_but_a_missed_one_does() {
    for (hours, offset, streaks) in [(30, 10, (3, 3)), (30, -10, (1, 2)), (50, 10, (1, 2))] {
        let (save, elsewhere) = (Disk::default().tab(), Disk::default().tab());
        win_at(&save, "2027-03-01", -24, -10);
        win_at(&save, "2027-03-02", 0, -10);
        win_at(&save, "2027-03-04", hours, offset);
        elsewhere.import(save.export().as_bytes()).unwrap();
        for save in [save, elsewhere] {
            let record = save.daily_record(day("2027-03-04"));
            assert_eq!((record.streak, record.longest_streak), streaks, "{hours} h, UTC{offset:+}");
        }
    }
}

#[test]
fn an_import_that_fills_a_gap_joins_two_streaks() {
    let (save, phone) = (Disk::default().tab(), Disk::default().tab());
    for index in 0..5 {
        let device = if index == 2 { &phone } else { &save };
        device.add_progress(&Slot::Daily(nth_day(index)), timely_win(5));
    }
    assert_eq!(save.streak(nth_day(4)), 2);
    save.import(phone.export().as_bytes()).unwrap();
    assert_eq!(save.streak(nth_day(4)), 5);
}

#[test]
fn the_record_counts_released_results_once_their_par_is_noted() {
    let (disk, daily) = (Disk::default(), |index| Slot::Daily(nth_day(index)));
    let save = disk.tab();
    for (index, tick) in [(0, 6), (1, 8), (2, 7), (5, 6)] {
        win_in_release(&disk, &daily(index), tick);
    }
    save.note_play(&daily(6), noon(nth_day(6), 6));
    save.add_progress(&FIRST, win(3));
    let lacking: Vec<_> = save.daily_record(nth_day(6)).lacking_par().collect();
    assert_eq!(lacking, [5, 2, 1, 0].map(nth_day));
    lacking.into_iter().for_each(|date| save.note_par(&Slot::Daily(date), 6));
    let record = disk.tab().daily_record(nth_day(6));
    assert_eq!(
        record.days.iter().map(DailyResult::over_par).collect::<Vec<_>>(),
        [Some(0), Some(2), Some(1), Some(0), None]
    );
    assert_eq!((record.at_par(), record.streak, record.longest_streak), (2, 1, 3));
}

#[test]
fn yesterday_s_daily_is_on_offer_until_it_is_won() {
    let (disk, slot, events) = (Disk::default(), Slot::Daily(nth_day(0)), moves(21));
    assert!(!disk.tab().is_unfinished(&slot));
    play(&disk.tab(), &slot, &events[..3]);
    assert!(disk.tab().is_unfinished(&slot));
    finish(&disk.tab(), &slot, &events);
    assert!(!disk.tab().is_unfinished(&slot));
}
