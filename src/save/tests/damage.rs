//! Storage that is denied, or holds what cannot be used.

use super::*;

#[test]
fn denied_storage_plays_from_memory_and_says_so_once() {
    let save = Save::open(None);
    assert_eq!(save.notices(), [Notice::Denied]);
    save.dismiss(Notice::Denied);
    save.add_progress(&FIRST, win(3));
    assert_eq!(
        (best(&save, &FIRST), save.notices(), save.is_kept()),
        (Some((3, false)), vec![], false)
    );
}

#[test]
fn an_unreadable_record_is_set_aside_untouched_and_the_rest_loads() {
    for (text, notice) in
        [("{\"format\": 1, \"best\": ", Notice::Damaged), ("{\"format\": 2}", Notice::Newer)]
    {
        let disk = Disk::default();
        disk.tab().add_progress(&SECOND, win(7));
        disk.set("beacon-table/result/level/first-light", text);
        let save = disk.tab();
        save.add_progress(&FIRST, win(3));
        assert_eq!((save.notices(), best(&save, &SECOND)), (vec![notice], Some((7, false))));
        assert!(holds(&disk, text) && save.export().contains("aside/result/level/first-light"));
    }
}

#[test]
fn a_record_that_a_newer_tab_wrote_meanwhile_is_not_overwritten() {
    let (disk, events, newer) = (Disk::default(), moves(2), "{\"format\": 3}");
    let save = disk.tab();
    play(&save, &FIRST, &events[..1]);
    save.keep_draft("d", draft("A"));
    for key in ["run/level/first-light", "draft/d"] {
        disk.set(&key::current(key), newer);
    }
    play(&save, &FIRST, &events);
    save.keep_draft("d", draft("AB"));
    assert_eq!(disk.texts().values().filter(|text| *text == newer).count(), 2);
    assert_eq!((shown(&disk.tab(), &FIRST), titles(&disk.tab())), (events, vec!["AB".into()]));
}

#[test]
fn what_an_older_version_set_aside_comes_back() {
    let key = "aside/result/level/first-light#0";
    let text = r#"{"format": 1, "best": 3, "hinted": false, "helped": false, "timely": false}"#;
    let (disk, imported) = (Disk::default(), Disk::default().tab());
    disk.set(&key::released(key), text);
    assert_eq!(
        (best(&disk.tab(), &FIRST), disk.keys()),
        (Some((3, false)), vec!["beacon-table/result/level/first-light".to_owned()])
    );
    let file = serde_json::json!({"format": 1, "records": {}, "aside": {key: text}});
    imported.import(file.to_string().as_bytes()).unwrap();
    assert_eq!(best(&imported, &FIRST), Some((3, false)));
}

#[test]
fn a_run_is_set_aside_when_its_rules_change_but_not_its_words() {
    let (disk, events) = (Disk::default(), moves(4));
    let save = disk.tab();
    play(&save, &FIRST, &events);
    save.add_progress(&FIRST, win(3));
    let opens_after = |old, new| {
        let level = Level::read(LEVEL.to_json().replace(old, new).as_bytes()).unwrap();
        save.open_run(&FIRST, &level);
        save.run(&FIRST, &level).is_some()
    };
    assert!(opens_after("Grow a flower", "Raise a flower"));
    assert!(!opens_after("\"ticks\": 2", "\"ticks\": 1"));
    assert_eq!(
        (save.notices(), best(&save, &FIRST), stored_runs(&disk)),
        (vec![Notice::LevelChanged], Some((3, false)), vec![events])
    );
}
