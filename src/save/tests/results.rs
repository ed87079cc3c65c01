//! Wins, hints and the journey to the best win.

use super::*;

#[test]
fn a_hint_marks_later_wins_but_not_earlier_ones() {
    let save = Disk::default().tab();
    save.add_progress(&SECOND, win(8));
    save.add_progress(&SECOND, Progress { helped: true, ..win(8) });
    assert_eq!((best(&save, &SECOND), save.journey(&SECOND).hints), (Some((8, false)), 0));
    save.add_progress(&SECOND, win(7));
    assert_eq!((best(&save, &SECOND), save.journey(&SECOND).hints), (Some((7, true)), 1));
}

#[test]
fn a_journey_has_each_better_win_and_the_hints_before_the_last() {
    let disk = Disk::default();
    for tick in [10, 11, 9, 9, 8] {
        disk.tab().note_hint(&SECOND);
        disk.tab().add_progress(&SECOND, win(tick));
    }
    disk.tab().note_hint(&SECOND);
    assert_eq!(disk.tab().journey(&SECOND), Journey { ticks: vec![10, 9, 8], hints: 5 });
}

#[test]
fn two_journeys_merge_to_the_same_one_however_often() {
    let [one, other] = [([11, 9], 1), ([10, 8], 2)].map(|(ticks, hints)| {
        let save = Disk::default().tab();
        (0..hints).for_each(|_| save.note_hint(&SECOND));
        ticks.into_iter().for_each(|tick| save.add_progress(&SECOND, win(tick)));
        save
    });
    for (from, to) in [(&one, &other), (&other, &one), (&one, &other)] {
        to.import(from.export().as_bytes()).unwrap();
        assert_eq!(to.journey(&SECOND), Journey { ticks: vec![11, 10, 9, 8], hints: 2 });
    }
}

#[test]
fn a_shared_level_leaves_no_result() {
    let disk = Disk::default();
    disk.tab().note_hint(&Slot::Shared(1));
    disk.tab().add_progress(&Slot::Shared(1), win(3));
    assert!(disk.keys().is_empty());
}

#[test]
fn a_win_or_a_draft_is_progress_worth_a_warning_once_in_each_browser() {
    let [won, drafted, elsewhere] = [(); 3].map(|()| Disk::default());
    won.tab().note_hint(&FIRST);
    assert!(!won.tab().has_progress());
    won.tab().add_progress(&FIRST, win(3));
    drafted.tab().keep_draft("d", draft("A"));
    assert!(won.tab().has_progress() && drafted.tab().has_progress());
    won.tab().change_settings(|settings| settings.told_of_eviction = true);
    elsewhere.tab().import(won.tab().export().as_bytes()).unwrap();
    assert_eq!([won, elsewhere].map(|disk| disk.tab().settings().told_of_eviction), [true, false]);
}

#[test]
fn knowing_the_timeline_lasts_and_stays_in_its_browser() {
    let [here, elsewhere] = [(); 2].map(|()| Disk::default());
    here.tab().change_settings(|settings| settings.knows_the_timeline = true);
    here.tab().add_progress(&FIRST, win(3));
    elsewhere.tab().import(here.tab().export().as_bytes()).unwrap();
    let knows = |disk: Disk| disk.tab().settings().knows_the_timeline;
    assert_eq!([here, elsewhere].map(knows), [true, false]);
}
