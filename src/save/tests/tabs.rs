//! Two tabs on one storage.

use std::cell::Cell;
use std::rc::Rc;

use super::*;

fn two_tabs() -> (Disk, Save, Save) {
    let disk = Disk::default();
    let [one, other] = [(); 2].map(|()| disk.tab());
    [&one, &other].into_iter().for_each(|tab| tab.open_table(FIRST, &LEVEL));
    (disk, one, other)
}

#[test]
fn a_tab_follows_moves_that_go_on_from_its_table() {
    let (_, one, other) = two_tabs();
    for moves in ["123A.", "", "4A"] {
        play(&one, FIRST, moves);
        assert!(other.has_table_moved_on(FIRST) && !one.has_table_moved_on(FIRST));
        other.open_table(FIRST, &LEVEL);
        assert!(other.run(FIRST, &LEVEL).unwrap().history.is_some());
    }
    assert_eq!(aside(&one, FIRST), []);
}

#[test]
fn tabs_that_went_their_own_ways_each_keep_their_table_and_both_are_saved() {
    let (disk, one, other) = two_tabs();
    play(&one, FIRST, "123A....");
    play(&other, FIRST, ".");
    assert!(!one.has_table_moved_on(FIRST) && !other.has_table_moved_on(FIRST));
    assert_eq!(table(&disk.tab(), FIRST), Some(attempt(".")));
    assert_eq!(aside(&disk.tab(), FIRST), [attempt("123A....")]);
}

#[test]
fn the_better_result_and_both_tables_stay_even_when_one_tab_writes_late() {
    let (disk, one, other) = two_tabs();
    disk.fill();
    record_win(&one, FIRST, 9);
    play(&one, FIRST, "1A");
    disk.set_quota(QUOTA);
    record_win(&other, FIRST, 8);
    play(&other, FIRST, "2A");
    one.hear(None);
    let save = disk.tab();
    assert_eq!(save.result(FIRST).wins, [(9, 0), (8, 0)]);
    assert_eq!(
        (table(&save, FIRST), aside(&save, FIRST)),
        (Some(attempt("1A")), vec![attempt("2A")])
    );
}

#[test]
fn each_tab_s_choice_of_settings_stands() {
    let (disk, one, other) = two_tabs();
    one.change(|settings: &mut Settings| settings.sound = false);
    other.change(|settings: &mut Settings| settings.warn = true);
    assert_eq!(
        disk.tab().get::<Settings>(),
        Settings { sound: false, warn: true, ..Settings::default() }
    );
}

#[test]
fn a_page_hears_of_other_tabs_but_not_of_other_sites_or_its_own_moves() {
    let ((_, save, _), heard) = (two_tabs(), Rc::new(Cell::new(0)));
    let count = heard.clone();
    save.listen(move || count.set(count.get() + 1));
    play(&save, FIRST, ".");
    save.hear(Some("another-game/score"));
    assert_eq!(heard.get(), 0);
    save.hear(Some("beacon.3/table/level/first-light"));
    assert_eq!(heard.get(), 1);
}

#[test]
fn denied_storage_plays_from_memory_and_says_so_once() {
    let save = Save::open(None, 0);
    assert_eq!((save.notices(), save.is_kept()), (vec![Notice::Denied], false));
    save.dismiss(Notice::Denied);
    open_and_play(&save, FIRST, ".");
    assert_eq!((table(&save, FIRST), save.notices()), (Some(attempt(".")), vec![]));
}
