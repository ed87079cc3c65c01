//! What the first release stored and exported opens whole.

use std::collections::BTreeMap;

use super::*;
use crate::game_core::daily::Difficulty;
use crate::game_core::{Run, Standing};

fn replayed(save: &Save, slot: &Slot, level: Level) -> (Run, SavedRun) {
    save.open_run(slot, &level);
    let saved = save.run(slot, &level).unwrap();
    let mut run = Run::new(level);
    for event in &saved.events {
        run.apply(event.clone());
    }
    (run, saved)
}

fn released_storage() -> Disk {
    let text = include_str!("../../../tests/fixtures/released/storage.json");
    let disk = Disk::default();
    for (path, text) in serde_json::from_str::<BTreeMap<String, String>>(text).unwrap() {
        disk.set(&path, &text);
    }
    disk
}

#[test]
fn the_released_save_opens_whole() {
    let save = Disk::default().tab();
    save.import(RELEASED_EXPORT.as_bytes()).unwrap();
    assert_eq!((best(&save, &FIRST), best(&save, &SECOND)), (Some((3, false)), Some((8, true))));
    assert_eq!(save.streak(day("2026-12-25")), 2);
    let settings = save.settings();
    assert_eq!((settings.sound, settings.warn, settings.practice), (false, true, Difficulty::Hard));
    assert_eq!(save.place().unwrap(), "#/level/first-light");
    let SavedDraft { edited, level } = save.draft("0a1b2c3d4e5f").unwrap();
    assert_eq!((edited, &*level.deadline), (1_798_156_800_000, "soon"));
    for slot in [FIRST, Slot::shared(&LEVEL)] {
        let (run, _) = replayed(&save, &slot, LEVEL.clone());
        assert_eq!(
            (run.position().tick(), run.position().standing(), run.can_redo()),
            (1, Standing::Playing, true)
        );
    }
    assert_eq!(save.notices(), []);
}

#[test]
fn fingerprints_and_keys_are_as_released() {
    let pins: BTreeMap<String, serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/fixtures/released/levels.json")).unwrap();
    for pin in pins.values() {
        let level = Level::read(pin["file"].to_string().as_bytes()).unwrap();
        assert_eq!(level.fingerprint(), pin["fingerprint"]);
        assert_eq!(Slot::shared(&level).key("run"), pin["saveKey"]);
    }
}

#[test]
fn the_released_storage_and_its_export_open_whole() {
    let [imported, passed_on] = [(); 2].map(|()| Disk::default().tab());
    imported.import(include_bytes!("../../../tests/fixtures/released/export.json")).unwrap();
    passed_on.import(released_storage().tab().export().as_bytes()).unwrap();
    for save in [released_storage().tab(), imported, passed_on] {
        assert_eq!(best(&save, &FIRST), Some((3, false)));
        assert_eq!(best(&save, &SECOND), Some((8, false)));
        assert_eq!(save.streak(day("2026-12-26")), 2);
        assert_eq!((save.settings().sound, save.settings().warn), (false, true));
        assert_eq!(save.place().unwrap(), "#/level/side-by-side");
        assert_eq!(save.shelf()[0].1.level.deadline, "soon");
        let resumed = |id| replayed(&save, &Slot::Campaign(id), level(id));
        let (unfinished, own) = resumed("side-by-side");
        assert_eq!((unfinished.position().tick(), unfinished.can_redo()), (1, true));
        assert!(own.watched.is_empty());
        let (won, watched) = resumed("two-ways-round");
        assert_eq!(won.position().standing(), Standing::Won);
        assert_eq!(watched.watched, [watched.events.last().unwrap().id()]);
        assert!(save.export().contains("aside/run/level/side-by-side"));
        assert_eq!(save.notices(), []);
    }
}

#[test]
fn reading_changes_nothing() {
    let disk = released_storage();
    disk.set("beacon-table/result/level/bees-first", "damaged");
    let before = disk.texts();
    let save = disk.tab();
    assert!(save.has_progress() && save.is_unfinished(&Slot::Campaign("side-by-side")));
    assert!(!save.is_unfinished(&FIRST) && save.run(&SECOND, &LEVEL).is_none());
    assert_eq!(best(&save, &Slot::Campaign("bees-first")), None);
    assert_eq!(save.journey(&SECOND).ticks, [8]);
    assert_eq!((save.shelf().len(), save.daily_record(day("2026-12-26")).days.len()), (1, 2));
    assert!(save.export().contains("damaged"));
    assert_eq!((disk.texts(), save.notices()), (before, vec![]));
}

#[test]
fn a_storage_that_the_release_filled_makes_room_and_loses_nothing() {
    let (disk, mut runs) = (Disk::default(), Vec::new());
    loop {
        let (slot, events) = (Slot::Daily(nth_day(runs.len())), moves(150));
        if !(win_in_release(&disk, &slot, 6) && play_in_release(&disk, &slot, &events)) {
            break;
        }
        runs.push((slot, events));
    }
    disk.set_quota(disk.used());
    let (save, today) = (disk.tab(), nth_day(runs.len()));
    finish(&save, &Slot::Daily(today), &moves(150));
    assert!(save.is_kept() && runs.len() > 150);
    let save = disk.tab();
    assert_eq!(save.streak(today), runs.len() + 1);
    assert!(runs.iter().all(|(slot, events)| shown(&save, slot) == *events));
}
