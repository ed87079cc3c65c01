//! Export and import.

use super::*;

fn tally(taken: usize, kept: usize, set_aside: usize, no_room: usize) -> Tally {
    Tally { taken, kept, set_aside, no_room }
}

fn export_of_days(days: usize) -> String {
    let save = Disk::default().tab();
    (0..days).for_each(|index| finish(&save, &Slot::Daily(nth_day(index)), &moves(30)));
    play(&save, &FIRST, &moves(30));
    save.keep_draft("d", draft("Mine"));
    save.export()
}

#[test]
fn an_export_imports_as_itself() {
    let (one, other) = (Disk::default().tab(), Disk::default().tab());
    one.import(RELEASED_EXPORT.as_bytes()).unwrap();
    for expected in [tally(10, 0, 0, 0), tally(0, 10, 0, 0)] {
        assert_eq!(other.import(one.export().as_bytes()).unwrap().total(), expected);
        assert_eq!(one.export(), other.export());
    }
}

#[test]
fn an_import_keeps_the_best_of_both_and_reports_each_record() {
    let (disk, own_run) = (Disk::default(), moves(20));
    let save = disk.tab();
    save.add_progress(&SECOND, win(7));
    save.add_progress(&FIRST, win(3));
    save.keep_draft("0a1b2c3d4e5f", draft("Mine"));
    save.change_settings(|settings| settings.shortcuts = false);
    play(&save, &FIRST, &own_run);
    let ImportReport { results, drafts, runs, other } =
        save.import(RELEASED_EXPORT.as_bytes()).unwrap();
    assert_eq!(
        [results, drafts, runs, other],
        [tally(4, 1, 0, 0), tally(0, 0, 1, 0), tally(1, 0, 1, 0), tally(1, 1, 0, 0)]
    );
    assert_eq!(save.import(RELEASED_EXPORT.as_bytes()).unwrap().total(), tally(0, 10, 0, 0));
    assert_eq!((best(&save, &SECOND), save.settings().shortcuts), (Some((7, false)), false));
    assert_eq!(titles(&save), ["Half Made", "Mine"]);
    assert_eq!(shown(&save, &FIRST), own_run);
    assert_eq!(stored_runs(&disk).iter().map(Vec::len).collect::<Vec<_>>(), [20, 11, 11]);
}

#[test]
fn a_file_s_other_plan_for_the_same_moves_is_set_aside() {
    let events = moves(3);
    let [here, there] = [0, 1].map(|recipe| {
        let save = Disk::default().tab();
        let plan = SavedPlan { queues: vec![vec![(recipe, 0)]], ..SavedPlan::default() };
        save.keep_run(&FIRST, SavedRun { plan, ..run_of(&events) }, None);
        save
    });
    assert_eq!(here.import(there.export().as_bytes()).unwrap().runs, tally(0, 0, 1, 0));
    assert_eq!(here.run(&FIRST, &LEVEL).unwrap().plan.queues, [[(0, 0)]]);
    assert!(here.export().contains("[[[1,0]]]"));
}

#[test]
fn a_repeated_record_is_merged_and_blanks_stand_for_keys_left_out() {
    let file = r#"{"format": 1, "aside": [], "records": {
        "result/level/first-light":
            {"format": 1, "best": "3", "hinted": false, "helped": false, "timely": false},
        "result/level/first-light":
            {"format": 1, "best": [], "hinted": null, "helped": true, "timely": false}
    }}"#;
    let save = Disk::default().tab();
    assert_eq!(save.import(file.as_bytes()).unwrap().results, tally(2, 0, 0, 0));
    assert_eq!(save.progress(&FIRST), Progress { helped: true, ..win(3) });
}

#[test]
fn without_room_results_come_first_and_the_report_is_true() {
    let disk = Disk::default();
    disk.set_quota(40_000);
    let report = disk.tab().import(export_of_days(100).as_bytes()).unwrap();
    let (save, stored) = (disk.tab(), stored_runs(&disk).len());
    assert_eq!((report.results, save.streak(nth_day(99))), (tally(100, 0, 0, 0), 100));
    assert_eq!((titles(&save).len(), shown(&save, &FIRST).len()), (1, 30));
    assert!((2..101).contains(&stored));
    assert_eq!(report.runs, tally(stored, 0, 0, 101 - stored));
}

#[test]
fn an_import_asks_of_storage_in_proportion_to_its_size() {
    for room_for_a_day in [50, 400, 4000] {
        let [small, large] = [100, 400].map(|days| {
            let (disk, file) = (Disk::default(), export_of_days(days));
            disk.set_quota(room_for_a_day * days);
            let save = disk.tab();
            disk.cost_of(|| assert!(save.import(file.as_bytes()).is_ok()))
        });
        assert!(large.listings <= 1, "{large:?}");
        assert!(large.reads + large.writes < 5 * (small.reads + small.writes), "{large:?}");
    }
}

#[test]
fn a_bad_import_names_the_cause_and_changes_nothing() {
    let disk = Disk::default();
    for (file, cause) in [
        (String::new(), "empty"),
        (RELEASED_EXPORT[..900].to_owned(), "line"),
        (RELEASED_EXPORT.replacen("\"format\": 1", "\"format\": 3", 1), "newer version"),
        (
            RELEASED_EXPORT.replace("\"sound\": false", "\"sound\": 0"),
            "\"settings\", \"sound\": Expected true or false",
        ),
        (RELEASED_EXPORT.replacen('{', "{\"Aside\": {},", 1), "The nearest is \"aside\""),
        (RELEASED_EXPORT.replace("\"best\": 3", "\"best\": 0"), "\"best\": This is not a tick"),
        (
            export_of_days(1).replace("[[6,0]]", "[[6.5,0]]"),
            "\"wins\": Expected a whole number in plain digits",
        ),
        (LEVEL.to_json(), "This is a level, not a save"),
    ] {
        let message = disk.tab().import(file.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause) && disk.keys().is_empty(), "{message}");
    }
}

#[test]
fn an_export_is_told_from_a_level_and_read_as_windows_saves_it() {
    let file = export_of_days(2);
    let marked = format!("\u{feff}{}", file.replace('\n', "\r\n"));
    let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &utf16] {
        let save = Disk::default().tab();
        assert!(is_export(bytes) && save.import(bytes).is_ok());
        assert_eq!(save.export(), file);
    }
    assert!(is_export(RELEASED_EXPORT.as_bytes()) && !is_export(LEVEL.to_json().as_bytes()));
}
