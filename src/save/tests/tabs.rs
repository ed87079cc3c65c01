//! Two tabs with one storage.

use std::cell::Cell;
use std::rc::Rc;

use super::*;

fn two_tabs() -> (Disk, Save, Save) {
    let disk = Disk::default();
    (disk.clone(), disk.tab(), disk.tab())
}

#[test]
fn a_stale_tab_s_move_is_set_aside_and_the_tab_is_told_to_follow() {
    let (disk, stale, other) = two_tabs();
    open(&stale, &FIRST);
    let (long, short) = (moves(12), moves(1));
    play(&other, &FIRST, &long);
    play(&stale, &FIRST, &short);
    assert_eq!((stale.outside_changes(), shown(&stale, &FIRST)), (1, long.clone()));
    assert_eq!(stored_runs(&disk), [long, short]);
}

#[test]
fn the_longer_of_two_branches_stands_whichever_is_written_last() {
    let start = moves(3);
    let (long, short) = (continued(&start, 4), continued(&start, 2));
    for order in [[&long, &short], [&short, &long]] {
        let (disk, one, other) = two_tabs();
        play(&one, &FIRST, order[0]);
        play(&other, &FIRST, order[1]);
        assert_eq!(stored_runs(&disk), [long.clone(), short.clone()]);
    }
}

#[test]
fn a_fresh_start_outranks_the_longer_run_that_was_given_up() {
    let (disk, one, stale) = two_tabs();
    let (old, fresh) = (moves(9), moves(1));
    play(&stale, &FIRST, &old);
    one.restart_run(&FIRST);
    play(&one, &FIRST, &fresh);
    assert_eq!(stored_runs(&disk), [fresh.as_slice()]);
    let further = continued(&old, 1);
    play(&stale, &FIRST, &further);
    assert_eq!(stored_runs(&disk), [fresh, further]);
}

#[test]
fn a_run_comes_back_with_its_plan_and_its_watched_events() {
    let (_, one, other) = two_tabs();
    let (events, queues) = (moves(6), vec![vec![(1, 0), (0, 3)]]);
    let undo = vec![SavedStep { events: 3, queues: vec![vec![]], ..SavedStep::default() }];
    let plan = SavedPlan { queues, undo, ..SavedPlan::default() };
    let run = SavedRun { watched: vec![events[2].id()], plan, ..run_of(&events) };
    one.keep_run(&FIRST, run.clone(), None);
    let elsewhere = Disk::default().tab();
    elsewhere.import(one.export().as_bytes()).unwrap();
    for save in [other, elsewhere] {
        assert_eq!(save.run(&FIRST, &LEVEL).as_ref(), Some(&run));
    }
}

#[test]
fn a_draft_follows_one_tab_and_is_kept_twice_when_two_diverge() {
    let (_, one, other) = two_tabs();
    one.keep_draft("d", draft("A"));
    other.open_draft("d");
    other.keep_draft("d", draft("AB"));
    assert_eq!(titles(&one), ["AB"]);
    one.keep_draft("d", draft("AC"));
    one.keep_draft("d", draft("ACD"));
    assert_eq!(titles(&other), ["AB", "ACD"]);
    assert_eq!(other.draft("d"), Some(draft("ACD")));
}

#[test]
fn a_deleted_draft_stays_deleted_until_that_is_undone() {
    let (_, one, other) = two_tabs();
    one.keep_draft("d", draft("A"));
    other.delete_draft("d");
    one.keep_draft("d", draft("AB"));
    assert_eq!((titles(&one).len(), one.outside_changes()), (0, 1));
    other.keep_draft("d", draft("A"));
    assert_eq!(titles(&one), ["A"]);
}

#[test]
fn the_shelf_puts_the_latest_change_first() {
    let save = Disk::default().tab();
    for (id, edited) in [("a", 5), ("b", 9), ("c", 7)] {
        save.keep_draft(id, SavedDraft { edited, ..draft(id) });
    }
    let dates = save.shelf().into_iter().map(|(_, draft)| draft.edited);
    assert_eq!(dates.collect::<Vec<_>>(), [9, 7, 5]);
}

#[test]
fn the_better_result_stays_even_when_one_tab_writes_late() {
    let (disk, one, other) = two_tabs();
    disk.set_quota(0);
    one.add_progress(&SECOND, win(9));
    disk.set_quota(QUOTA);
    other.add_progress(&SECOND, win(7));
    one.add_progress(&FIRST, win(3));
    assert_eq!(
        (best(&disk.tab(), &SECOND), best(&other, &FIRST)),
        (Some((7, false)), Some((3, false)))
    );
}

#[test]
fn each_tab_s_choice_of_settings_stands() {
    let (disk, one, other) = two_tabs();
    one.change_settings(|settings| settings.sound = false);
    other.change_settings(|settings| settings.warn = true);
    assert_eq!(disk.tab().settings(), Settings { sound: false, warn: true, ..Settings::default() });
}

#[test]
fn a_page_hears_of_other_tabs_work_but_not_of_places_or_its_own_moves() {
    let (save, calls) = (Disk::default().tab(), Rc::new(Cell::new(0)));
    let counter = calls.clone();
    save.listen(move || counter.set(counter.get() + 1));
    play(&save, &FIRST, &moves(1));
    for (path, expected) in [
        (Some("beacon-table/place"), (0, 0)),
        (Some("another-site"), (0, 0)),
        (Some("beacon-table/result/level/first-light"), (1, 0)),
        (Some("beacon-table.2/run/level/first-light"), (2, 1)),
        (Some("beacon-table/draft/d"), (3, 2)),
        (None, (4, 3)),
    ] {
        save.hear(path);
        assert_eq!((calls.get(), save.outside_changes()), expected, "{path:?}");
    }
}
