//! Records that cannot be read, and levels that have changed.

use super::*;

const FAULTS: [(&str, Notice); 5] = [
    ("", Notice::Damaged),
    (r#"{"wins": [[3"#, Notice::Damaged),
    ("null", Notice::Damaged),
    (r#"{"format": 1, "level": 5}"#, Notice::Damaged),
    (r#"{"format": 9, "tape": "x"}"#, Notice::Newer),
];

fn full_save() -> Disk {
    let disk = Disk::default();
    let save = disk.tab();
    record_win(&save, FIRST, 3);
    let moment = Moment { date: nth_day(0), millis: 0, offset: 0 };
    save.keep_run(FIRST, run_of("123A."), 0, Some(moment));
    begin_draft(&save, "a", "Mine");
    save.change(|settings: &mut Settings| settings.sound = false);
    save.change(|choice: &mut LanguageChoice| choice.tag = "de".into());
    save.change(|notes: &mut Notes| notes.knows_the_timeline = true);
    save.change(|place: &mut Place| place.address = "#/levels".into());
    disk
}

#[test]
fn an_unreadable_record_of_any_kind_is_set_aside_untouched_and_takes_nothing_with_it() {
    let paths = full_save().keys();
    assert_eq!(paths.len(), records::KINDS.len(), "there is one of each kind");
    for (path, (text, notice)) in paths.iter().flat_map(|path| FAULTS.map(|fault| (path, fault))) {
        let disk = full_save();
        let mut others = disk.texts();
        others.remove(path);
        disk.set(path, text);
        let save = disk.tab();
        save.open_table(FIRST, &LEVEL);
        assert_eq!(save.notices(), [notice], "{path}: {text}");
        assert!(holds(&disk, text) && save.export().contains(&json::write(&text)));
        assert!(others.iter().all(|(path, text)| disk.get(path).as_ref() == Some(text)));
        assert_eq!(disk.tab().notices(), [], "it is said once");
    }
}

#[test]
fn a_record_that_a_newer_tab_wrote_meanwhile_is_not_overwritten() {
    let (disk, newer) = (Disk::default(), r#"{"wins":[[3,0]],"stars":2}"#);
    let save = disk.tab();
    disk.set("beacon.3/result/level/first-light", newer);
    record_win(&save, FIRST, 4);
    assert!(holds(&disk, newer));
    assert_eq!((best(&save, FIRST), save.notices()), (Some((4, 0)), vec![Notice::Newer]));
}

#[test]
fn whatever_any_version_set_aside_comes_back_once_it_can_be_read() {
    let old = r#"{"format": 1, "best": 7, "hinted": false, "helped": false, "timely": false}"#;
    for (prefix, text) in
        [("beacon-table/", old), ("beacon-table.2/", old), ("beacon.3/", r#"{"wins":[[7,0]]}"#)]
    {
        let disk = full_save();
        disk.set(&format!("{prefix}aside/result/level/waste-not#0badf00d"), text);
        assert_eq!(best(&disk.tab(), SECOND), Some((7, 0)), "{prefix}");
        assert!(disk.keys().iter().all(|path| !path.contains("aside")));
    }
}

#[test]
fn a_table_is_set_aside_when_its_rules_change_but_not_its_words() {
    let changed = |from, to| Level::read(LEVEL.to_json().replace(from, to).as_bytes()).unwrap();
    let save = full_save().tab();
    let retitled = changed("First Light", "Another Light");
    save.open_table(FIRST, &retitled);
    assert!(save.run(FIRST, &retitled).is_some() && save.notices().is_empty());

    let slower = changed("\"deadline\": 3", "\"deadline\": 4");
    save.open_table(FIRST, &slower);
    assert_eq!((save.run(FIRST, &slower), save.notices()), (None, vec![Notice::LevelChanged]));
    assert_eq!(save.attempts(FIRST, &slower), Attempts::default());
    assert_eq!((best(&save, FIRST), aside(&save, FIRST)), (Some((3, 0)), vec![attempt("123A.")]));
}

#[test]
fn only_a_save_with_nothing_old_or_set_aside_opens_as_current() {
    let open = |disk: &Disk| Save::open_if_current(Some(Box::new(disk.clone())), 0);
    let disk = full_save();
    disk.set("beacon.3/notes", "damaged");
    let save = open(&disk).unwrap();
    assert_eq!((best(&save, FIRST), save.notices()), (Some((3, 0)), vec![Notice::Damaged]));
    assert!(open(&disk).is_none(), "the notes are now set aside");

    let disk = full_save();
    disk.set("beacon-table/place", "old");
    let before = disk.keys();
    assert!(open(&disk).is_none());
    assert_eq!(disk.keys(), before);
}
