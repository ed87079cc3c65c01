//! Export and import.

use super::*;
use crate::save::Damage;

fn days_played(days: usize) -> Save {
    let save = Disk::default().tab();
    for slot in (0..days).map(|index| Slot::Daily(nth_day(index))) {
        record_win(&save, slot, 6);
        play(&save, slot, &"123A.".repeat(6));
    }
    begin_draft(&save, "a", "Mine");
    save.change(|settings: &mut Settings| settings.warn = true);
    save
}

#[test]
fn an_export_imports_as_itself() {
    let (save, fresh) = (days_played(3), Disk::default().tab());
    let taken = ImportReport { results: 3, tables: 3, drafts: 1, ..ImportReport::default() };
    assert_eq!((import(&fresh, &save), fresh.export()), (taken, save.export()));
    assert_eq!((import(&fresh, &save), fresh.export()), (ImportReport::default(), save.export()));
}

#[test]
fn the_table_here_stays_whatever_the_file_has_and_the_report_names_the_level() {
    for (here, there) in [("123A..45A.", "..........."), ("", "123A."), ("1A", "2A")] {
        let (save, other) = (Disk::default().tab(), Disk::default().tab());
        open_and_play(&save, FIRST, here);
        open_and_play(&other, FIRST, there);
        let before = save.run(FIRST, &LEVEL);
        assert_eq!(import(&save, &other).attempted, [FIRST]);
        assert_eq!((save.run(FIRST, &LEVEL), aside(&save, FIRST)), (before, vec![attempt(there)]));
        assert!(!save.has_table_moved_on(FIRST));
    }
}

#[test]
fn another_plan_for_the_same_moves_is_an_attempt_but_an_earlier_moment_is_none() {
    let planned = Attempt { plan: "1".to_owned().try_into().unwrap(), ..attempt("123A.") };
    for (there, expected) in [(planned.clone(), vec![planned]), (attempt("123A"), vec![])] {
        let (save, other) = (Disk::default().tab(), Disk::default().tab());
        open_and_play(&save, FIRST, "123A.");
        other.open_table(FIRST, &LEVEL);
        other.keep_run(FIRST, SavedRun { table: there, history: None }, 0, None);
        import(&save, &other);
        assert_eq!(aside(&save, FIRST), expected);
    }
}

#[test]
fn a_draft_that_differs_comes_as_a_copy_and_the_choices_here_stand() {
    let save = Disk::default().tab();
    begin_draft(&save, "a", "Changed");
    save.change(|settings: &mut Settings| settings.sound = false);
    let other = days_played(0);
    other.change(|notes: &mut Notes| notes.knows_the_timeline = true);
    let copied = import(&save, &other).copied;
    assert_eq!(Vec::from_iter(copied.iter().map(|draft| &draft.title)), ["Mine"]);
    assert_eq!(import(&save, &other), ImportReport::default());
    assert_eq!(titles(&save), ["Changed", "Mine"]);
    assert_eq!((save.get::<Settings>().warn, save.get::<Notes>()), (false, Notes::default()));
}

#[test]
fn a_repeated_record_is_merged_and_a_blank_stands_for_a_key_left_out() {
    let save = Disk::default().tab();
    let file = r#"{"aside": null, "format": 3.0, "records": {
        "result/level/first-light": {"wins": [[3, 0]]}, "result/level/first-light": {"wins": [[4, 0]]}
    }}"#;
    assert_eq!(save.import(file.as_bytes()).unwrap().results, 1);
    assert_eq!(save.result(FIRST).wins, [(4, 0), (3, 0)]);
}

#[test]
fn without_room_results_come_first_and_the_report_says_so() {
    let disk = Disk::default();
    disk.set_quota(2500);
    assert!(import(&disk.tab(), &days_played(20)).lacked_room);
    assert_eq!(disk.tab().days().dailies.iter().filter(|day| day.best.is_some()).count(), 20);
}

#[test]
fn a_damaged_record_in_a_file_is_named_and_takes_nothing_with_it() {
    let file = days_played(1).export();
    for (sound, damaged, key, cause) in [
        ("\"warn\":true", "\"warn\":0", "settings", Damage::Wrong("warn".into())),
        ("[[6,0]]", "[[6.5,0]]", "result/daily/2025-01-01", Damage::Wrong("wins[0][0]".into())),
        ("\"settings\"", "\"setings\"", "setings", Damage::NoSuchRecord),
        ("\"warn\"", "\"wran\"", "settings", Damage::Unknown("wran".into())),
    ] {
        let save = Disk::default().tab();
        let report = save.import(file.replace(sound, damaged).as_bytes()).unwrap();
        let [(found, why)] = &report.unreadable[..] else { panic!("{report:?}") };
        assert_eq!((found.as_str(), why), (key, &cause));
        assert_eq!((report.tables, report.drafts), (1, 1));
        assert!(save.export().contains(&format!("aside/{key}#")));
    }
}

#[test]
fn a_bad_file_names_the_cause_and_changes_nothing() {
    let (disk, file) = (Disk::default(), days_played(2).export());
    for (file, cause) in [
        (String::new(), "empty"),
        (file[..400].to_owned(), "line"),
        (file.replacen("\"format\": 3", "\"format\": 4", 1), "newer version"),
        (file.replacen('{', "{\"Aside\": {},", 1), "The nearest is \"aside\""),
        (LEVEL.to_json(), "This is a level, not a save"),
    ] {
        let message = disk.tab().import(file.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause) && disk.keys().is_empty(), "{message}");
    }
}

#[test]
fn an_export_is_told_from_a_level_and_read_as_windows_saves_it() {
    let file = days_played(2).export();
    let marked = format!("\u{feff}{}", file.replace('\n', "\r\n"));
    let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &utf16] {
        let save = Disk::default().tab();
        assert!(is_export(bytes) && save.import(bytes).is_ok());
        assert_eq!(save.export(), file);
    }
    assert!(!is_export(LEVEL.to_json().as_bytes()));
}
