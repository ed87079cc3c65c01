//! A storage that is full.

use super::*;

fn has_history(save: &Save, slot: Slot) -> bool {
    save.run(slot, &LEVEL).unwrap().history.is_some()
}

#[test]
fn the_oldest_undo_histories_give_way_and_nothing_else_does() {
    let (disk, moves) = (Disk::default(), "123A.".repeat(20));
    let save = disk.tab();
    begin_draft(&save, "a", "Mine");
    // They are played in the opposite order to their names.
    let slots: Vec<_> = (0..40).rev().map(|index| Slot::Daily(nth_day(index))).collect();
    for (millis, &slot) in slots.iter().enumerate() {
        if millis == 20 {
            disk.fill();
        }
        record_win(&save, slot, 9);
        save.keep_attempt(slot, attempt("."));
        save.keep_run(slot, run_of(&moves), millis as i64, None);
    }
    assert!(save.is_kept() && save.notices().is_empty());

    let save = disk.tab();
    for &slot in &slots {
        let Attempts { best, kept, .. } = save.attempts(slot, &LEVEL);
        assert!(best.is_some() && kept.len() == 1 && table(&save, slot) == Some(attempt(&moves)));
    }
    let histories: Vec<_> = slots.iter().map(|&slot| has_history(&save, slot)).collect();
    assert!(histories.is_sorted() && !histories[0] && histories[39], "{histories:?}");
    assert_eq!(titles(&save), ["Mine"]);
}

#[test]
fn a_table_is_kept_where_only_its_own_history_has_no_room() {
    let disk = Disk::default();
    disk.set_quota(400);
    let save = disk.tab();
    open_and_play(&save, FIRST, &"123A.".repeat(20));
    assert!(save.is_kept() && !has_history(&disk.tab(), FIRST));
}

#[test]
fn full_storage_is_reported_exported_and_caught_up_with() {
    let (disk, elsewhere) = (Disk::default(), Disk::default().tab());
    let save = disk.tab();
    disk.fill();
    record_win(&save, FIRST, 3);
    play(&save, FIRST, ".");
    play(&save, FIRST, "");
    assert_eq!((save.notices(), save.is_kept()), (vec![Notice::Full], false));
    import(&elsewhere, &save);
    assert_eq!([&save, &elsewhere].map(|it| best(it, FIRST)), [Some((3, 0)); 2]);

    disk.set_quota(QUOTA);
    play(&save, FIRST, "4A");
    assert_eq!((save.notices(), save.is_kept()), (vec![], true));
    let save = disk.tab();
    assert_eq!((best(&save, FIRST), aside(&save, FIRST)), (Some((3, 0)), vec![]));
}
