//! A tab that still runs the first release, beside one of this version.

use super::*;

fn edit_in_release(disk: &Disk, title: &str) {
    let level = draft(title).level.to_json();
    disk.set("beacon-table/draft/d", &format!(r#"{{"format": 1, "edited": 2, "level": {level}}}"#));
}

#[test]
fn its_prefix_holds_only_records_that_it_can_read() {
    let (disk, daily) = (Disk::default(), Slot::Daily(nth_day(0)));
    let save = disk.tab();
    save.erase();
    save.note_play(&daily, noon(nth_day(0), 0));
    save.note_hint(&daily);
    finish(&save, &daily, &moves(30));
    save.keep_draft("d", draft("Mine"));
    save.change_settings(|settings| (settings.warn, settings.told_of_eviction) = (true, true));
    save.keep_place("#/levels".to_owned());
    let shared = disk.texts().into_iter().filter(|(path, _)| path.starts_with("beacon-table/"));
    assert_eq!(
        shared.map(|(path, text)| format!("{path} {text}")).collect::<Vec<_>>(),
        [
            r##"beacon-table/place {"format": 1,"address":"#/levels"}"##,
            r#"beacon-table/result/daily/2025-01-01 {"format": 1,"best":6,"hinted":true,"helped":true,"timely":true}"#,
            r#"beacon-table/settings {"format": 1,"sound":true,"shortcuts":true,"warn":true,"practice":"medium"}"#,
        ]
    );
}

#[test]
fn its_shorter_run_is_set_aside_and_its_longer_one_stands() {
    for (own_moves, its_moves) in [(5, 1), (1, 5)] {
        let (disk, start) = (Disk::default(), moves(3));
        play_in_release(&disk, &FIRST, &start);
        let save = disk.tab();
        let (own, its) = (continued(&open(&save, &FIRST), own_moves), continued(&start, its_moves));
        play(&save, &FIRST, &own);
        play_in_release(&disk, &FIRST, &its);
        assert_eq!(&open(&save, &FIRST), if own_moves > its_moves { &own } else { &its });
        assert!(stored_runs(&disk).contains(&own) && stored_runs(&disk).contains(&its));
    }
}

#[test]
fn its_draft_is_kept_beside_this_one() {
    let disk = Disk::default();
    edit_in_release(&disk, "Start");
    let save = disk.tab();
    save.open_draft("d");
    save.keep_draft("d", draft("Mine"));
    assert_eq!(titles(&save), ["Mine"]);
    edit_in_release(&disk, "Theirs");
    assert!(["Mine", "Theirs"].iter().all(|title| save.export().contains(title)));
    save.open_shelf();
    assert_eq!(titles(&disk.tab()), ["Mine", "Theirs"]);
}

#[test]
fn its_edit_of_a_draft_that_was_deleted_and_brought_back_is_kept() {
    let disk = Disk::default();
    let save = disk.tab();
    save.delete_draft("d");
    save.keep_draft("d", draft("Mine"));
    edit_in_release(&disk, "Theirs");
    save.open_shelf();
    assert_eq!(titles(&disk.tab()), ["Mine", "Theirs"]);
}

#[test]
fn it_cannot_bring_back_an_erased_run_or_draft() {
    let (disk, events) = (Disk::default(), moves(3));
    play_in_release(&disk, &FIRST, &events);
    edit_in_release(&disk, "Old");
    assert!(disk.tab().erase());
    play_in_release(&disk, &FIRST, &continued(&events, 1));
    edit_in_release(&disk, "Older");
    assert_eq!((shown(&disk.tab(), &FIRST), titles(&disk.tab())), (vec![], vec![]));
    let fresh = moves(2);
    play_in_release(&disk, &FIRST, &fresh);
    assert_eq!(shown(&disk.tab(), &FIRST), fresh);
}

#[test]
fn its_wins_join_the_journey_and_its_erasure_ends_it() {
    let disk = Disk::default();
    let save = disk.tab();
    win_in_release(&disk, &SECOND, 10);
    save.add_progress(&SECOND, win(9));
    win_in_release(&disk, &SECOND, 8);
    assert_eq!(save.journey(&SECOND).ticks, [10, 9, 8]);
    disk.remove("beacon-table/result/level/waste-not");
    assert_eq!(save.journey(&SECOND), Journey::default());
}
