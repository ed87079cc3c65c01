//! What gives way when storage is full.

use super::*;

#[test]
fn full_storage_is_reported_exported_and_caught_up_with() {
    let (disk, elsewhere) = (Disk::default(), Disk::default().tab());
    let save = disk.tab();
    disk.set_quota(0);
    save.add_progress(&FIRST, win(3));
    assert_eq!((save.notices(), save.is_kept()), (vec![Notice::Full], false));
    elsewhere.import(save.export().as_bytes()).unwrap();
    assert_eq!(best(&elsewhere, &FIRST), Some((3, false)));
    disk.set_quota(QUOTA);
    save.keep_place("#/levels".to_owned());
    assert_eq!((save.notices(), best(&disk.tab(), &FIRST)), (vec![], Some((3, false))));
}

#[test]
fn finished_runs_shrink_to_their_winning_line_oldest_first() {
    let disk = Disk::default();
    let save = disk.tab();
    let runs: Vec<_> = (0..100).map(|index| (Slot::Daily(nth_day(index)), moves(150))).collect();
    runs.iter().for_each(|(slot, events)| finish(&save, slot, events));
    disk.set_quota(disk.used());
    save.keep_draft("d", draft("New"));
    assert!(save.is_kept());
    assert_eq!(shown(&save, &runs[0].0), runs[0].1[132..]);
    assert_eq!(shown(&save, &runs[98].0), runs[98].1);
}

#[test]
fn a_run_that_shrinks_still_knows_which_moves_were_watched() {
    let disk = Disk::default();
    let save = disk.tab();
    let events = moves(3000);
    let line = || events[2982..].to_vec();
    let watched = vec![events[0].id(), events[2990].id()];
    save.keep_run(&FIRST, SavedRun { watched, ..run_of(&events) }, Some(&line));
    disk.set_quota(disk.used());
    play(&save, &SECOND, &moves(3));
    let shrunk = SavedRun { watched: vec![events[2990].id()], ..run_of(&line()) };
    assert_eq!(disk.tab().run(&FIRST, &LEVEL), Some(shrunk));
}

#[test]
fn results_drafts_and_unfinished_runs_never_give_way() {
    let (disk, unfinished) = (Disk::default(), moves(150));
    let save = disk.tab();
    play(&save, &Slot::Daily(nth_day(0)), &unfinished);
    finish(&save, &FIRST, &moves(150));
    save.keep_draft("d", draft("Mine"));
    save.note_play(&SECOND, noon(nth_day(99), 99));
    disk.set_quota(disk.used());
    play(&save, &SECOND, &moves(1000));
    assert_eq!((save.notices(), stored_runs(&disk)), (vec![Notice::Full], vec![unfinished]));
    assert_eq!((best(&disk.tab(), &FIRST), titles(&disk.tab()).len()), (Some((6, false)), 1));
}

#[test]
fn a_try_for_par_on_a_daily_gives_way_after_a_month() {
    let disk = Disk::default();
    let save = disk.tab();
    let [old, recent] = [0, 20].map(|index| Slot::Daily(nth_day(index)));
    for slot in [&old, &recent] {
        save.add_progress(slot, win(7));
        play(&save, slot, &moves(150));
    }
    save.note_play(&FIRST, noon(nth_day(40), 40));
    disk.set_quota(disk.used());
    play(&save, &FIRST, &moves(100));
    assert_eq!([&old, &recent, &FIRST].map(|slot| shown(&disk.tab(), slot).len()), [0, 150, 100]);
}

#[test]
fn a_finished_run_that_was_set_aside_gives_way_too() {
    let disk = Disk::default();
    play(&disk.tab(), &FIRST, &moves(200));
    finish(&disk.tab(), &FIRST, &moves(150));
    disk.set_quota(disk.used());
    play(&disk.tab(), &SECOND, &moves(100));
    assert_eq!(stored_runs(&disk).iter().map(Vec::len).collect::<Vec<_>>(), [200, 100]);
}
