//! What is erased stays erased.

use super::*;

#[test]
fn a_tab_that_has_not_heard_brings_nothing_back() {
    let (disk, events) = (Disk::default(), moves(20));
    let (stale, empty) = (disk.tab(), disk.tab().export());
    disk.set("another-site", "stays");
    finish(&stale, &FIRST, &events);
    stale.keep_draft("d", draft("Old"));
    disk.fail_when(|| true);
    stale.add_progress(&SECOND, win(7));
    disk.fail_when(|| false);

    assert!(disk.tab().erase());
    finish(&stale, &FIRST, &continued(&events, 1));
    stale.note_hint(&FIRST);
    stale.keep_draft("d", draft("Older"));
    assert_eq!((disk.tab().export(), stale.notices()), (empty, vec![]));
    assert!(stale.outside_changes() > 0 && !stale.has_progress() && holds(&disk, "stays"));

    let fresh = continued(&open(&stale, &FIRST), 20);
    finish(&stale, &FIRST, &fresh);
    assert_eq!((shown(&disk.tab(), &FIRST), best(&stale, &FIRST)), (fresh, Some((6, false))));
}

#[test]
fn an_erased_draft_does_not_return_beside_a_new_one_with_its_id() {
    let disk = Disk::default();
    let stale = disk.tab();
    stale.keep_draft("d", draft("Old"));
    assert!(disk.tab().erase());
    disk.tab().keep_draft("d", draft("New"));
    stale.keep_draft("d", draft("Older"));
    assert_eq!(titles(&disk.tab()), ["New"]);
}

#[test]
fn an_export_undoes_an_erasure_and_can_be_played_on() {
    let (disk, events) = (Disk::default(), moves(4));
    let save = disk.tab();
    play(&save, &FIRST, &events);
    save.keep_draft("d", draft("A"));
    let file = save.export();
    save.erase();
    save.import(file.as_bytes()).unwrap();
    assert_eq!(open(&save, &FIRST), events);
    play(&disk.tab(), &FIRST, &moves(9));
    let further = continued(&events, 1);
    play(&save, &FIRST, &further);
    save.open_draft("d");
    save.keep_draft("d", draft("AB"));
    assert!(stored_runs(&disk).contains(&further));
    assert_eq!(titles(&save), ["AB"]);
}

#[test]
fn an_erased_run_is_not_reported_as_taken_while_it_still_counts_as_erased() {
    let disk = Disk::default();
    let save = disk.tab();
    play(&save, &FIRST, &moves(4));
    let file = save.export();
    save.erase();
    let mut failures = [true].into_iter();
    disk.fail_when(move || failures.next().unwrap_or(false));
    let import = || save.import(file.as_bytes()).unwrap().runs;
    assert_eq!((import().no_room, stored_runs(&disk).len()), (1, 0));
    assert_eq!((import().taken, stored_runs(&disk).len()), (1, 1));
}

#[test]
fn an_erasure_that_other_tabs_cannot_learn_of_says_so() {
    let disk = Disk::default();
    disk.fail_when(|| true);
    assert!(!disk.tab().erase());
}
