//! Erasing, with other tabs open.

use super::*;

#[test]
fn a_tab_that_has_not_heard_brings_nothing_back_until_it_has_followed() {
    let disk = Disk::default();
    let stale = disk.tab();
    open_and_play(&stale, FIRST, "123A.");
    begin_draft(&stale, "a", "Mine");
    win_in_release(&disk, SECOND, 7);
    disk.set("another-game/score", "9");
    assert!(disk.tab().erase());

    play(&stale, FIRST, "123A..45A.");
    stale.change_result(FIRST, |result| result.win(attempt("123A..45A.")));
    stale.keep_attempt(FIRST, attempt("123A."));
    entitle(&stale, "a", "Mine still");
    assert_eq!(disk.keys(), ["another-game/score", "beacon.3/erasure"]);
    assert!(stale.has_table_moved_on(FIRST) && stale.has_draft_moved_on("a"));

    open_and_play(&stale, FIRST, ".");
    assert_eq!(table(&disk.tab(), FIRST), Some(attempt(".")));
}

#[test]
fn what_waited_for_room_is_erased_too() {
    let disk = Disk::default();
    let waiting = disk.tab();
    disk.fill();
    record_win(&waiting, FIRST, 3);
    disk.set_quota(QUOTA);
    assert!(disk.tab().erase());
    waiting.hear(None);
    assert_eq!((best(&waiting, FIRST), waiting.notices()), (None, vec![]));
}

#[test]
fn an_export_undoes_an_erasure_and_can_be_played_on() {
    let disk = Disk::default();
    let save = disk.tab();
    open_and_play(&save, FIRST, "123A.");
    let file = save.export();
    assert!(save.erase() && save.import(file.as_bytes()).is_ok());
    assert_eq!(table(&save, FIRST), Some(attempt("123A.")));
    open_and_play(&save, FIRST, "123A..");
    assert_eq!((table(&disk.tab(), FIRST), aside(&save, FIRST)), (Some(attempt("123A..")), vec![]));
}

#[test]
fn an_erasure_that_other_tabs_cannot_learn_of_says_so() {
    let disk = Disk::default();
    disk.fail_when(|| true);
    assert!(!disk.tab().erase());
}
