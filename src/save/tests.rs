use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Backend, Best, Notice, Progress, Save, SavedDraft, Slot};
use crate::game_core::daily::{Date, Difficulty};
use crate::game_core::level::Draft;
use crate::game_core::{Level, Standing};
use crate::store::Game;
use crate::store::editor::Editor;
use crate::testing::*;

/// An export from the first release. Every later version must open it as it stands.
const RELEASED: &[u8] = include_bytes!("../../tests/fixtures/save-format-1.json");
const FIRST: Slot = Slot::Campaign("first-light");
const SECOND: Slot = Slot::Campaign("waste-not");

/// One browser's storage, which any number of tabs can open.
#[derive(Clone, Default)]
struct Disk {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    full: Rc<Cell<bool>>,
}

impl Backend for Disk {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !self.full.get() {
            self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        }
        !self.full.get()
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

impl Disk {
    fn tab(&self) -> Save {
        Save::open(Some(Box::new(self.clone())))
    }

    fn holds(&self, text: &str) -> bool {
        self.texts.borrow().values().any(|own| own == text)
    }
}

fn win(tick: u16) -> Progress {
    Progress { best: Some(Best { tick, hinted: false }), ..Progress::default() }
}

fn best(save: &Save, slot: &Slot) -> Option<(u16, bool)> {
    save.progress(slot).best.map(|best| (best.tick, best.hinted))
}

fn draft(title: &str) -> SavedDraft {
    SavedDraft { edited: 1, level: Draft { title: title.to_owned(), ..Editor::blank() } }
}

fn day(text: &str) -> Date {
    text.parse().unwrap()
}

#[test]
fn the_released_save_opens_whole() {
    let save = Disk::default().tab();
    save.import(RELEASED).unwrap();
    assert_eq!((best(&save, &FIRST), best(&save, &SECOND)), (Some((3, false)), Some((8, true))));
    assert_eq!(save.streak(day("2026-12-25")), 2);
    let settings = save.settings();
    assert_eq!((settings.sound, settings.warn, settings.practice), (false, true, Difficulty::Hard));
    assert_eq!(save.place().unwrap(), "#/level/first-light");
    assert_eq!(save.draft("0a1b2c3d4e5f").unwrap().level.deadline, "soon");

    let level = game("first-light").position().shared_level();
    for slot in [FIRST, Slot::shared(&level)] {
        let back = Game::new(level.clone(), save.run(&slot, &level));
        assert_eq!(
            (back.position().tick(), back.position().standing(), back.run.can_redo()),
            (1, Standing::Playing, true)
        );
    }
    assert_eq!(save.notices(), []);
}

#[test]
fn an_export_imports_as_itself() {
    let (one, other) = (Disk::default().tab(), Disk::default().tab());
    one.import(RELEASED).unwrap();
    other.import(one.export().as_bytes()).unwrap();
    other.import(one.export().as_bytes()).unwrap();
    assert_eq!(one.export(), other.export());
}

#[test]
fn an_import_keeps_the_best_of_both_and_both_versions_of_a_draft() {
    let save = Disk::default().tab();
    save.add_progress(&SECOND, win(7));
    save.keep_draft("0a1b2c3d4e5f", draft("Mine"));
    let own_run = played("first-light", LATE);
    save.keep_run(&FIRST, own_run.saved());
    for _ in 0..2 {
        save.import(RELEASED).unwrap();
    }
    assert_eq!((best(&save, &FIRST), best(&save, &SECOND)), (Some((3, false)), Some((7, false))));
    assert_eq!(
        save.shelf().iter().map(|(_, draft)| draft.level.title.as_str()).collect::<Vec<_>>(),
        ["Half Made", "Mine"]
    );
    assert_eq!(save.run(&FIRST, own_run.level()), Some(own_run.saved()));
}

#[test]
fn a_bad_import_names_the_cause_and_changes_nothing() {
    let (disk, released) = (Disk::default(), String::from_utf8(RELEASED.to_vec()).unwrap());
    for (file, cause) in [
        (String::new(), "empty"),
        (released[..900].to_owned(), "line"),
        (released.replacen("\"format\": 1", "\"format\": 2", 1), "newer version"),
        (
            released.replace("\"sound\": false", "\"sound\": 0"),
            "\"settings\", \"sound\": Expected true or false",
        ),
        (game("first-light").level().to_json(), "This is a level, not a save"),
    ] {
        let message = disk.tab().import(file.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause) && disk.keys().is_empty(), "{message}");
    }
}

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
fn full_storage_is_reported_exported_and_caught_up_with() {
    let disk = Disk::default();
    let save = disk.tab();
    disk.full.set(true);
    save.add_progress(&FIRST, win(3));
    assert_eq!((save.notices(), save.is_kept()), (vec![Notice::Full], false));
    assert!(save.export().contains("\"best\": 3"));
    disk.full.set(false);
    save.keep_place("#/levels".to_owned());
    assert_eq!((save.notices(), best(&disk.tab(), &FIRST)), (vec![], Some((3, false))));
}

#[test]
fn two_tabs_keep_the_better_result_even_when_one_writes_late() {
    let disk = Disk::default();
    let (one, other) = (disk.tab(), disk.tab());
    disk.full.set(true);
    one.add_progress(&SECOND, win(9));
    disk.full.set(false);
    other.add_progress(&SECOND, win(7));
    one.add_progress(&FIRST, win(3));
    assert_eq!(
        (best(&disk.tab(), &SECOND), best(&other, &FIRST)),
        (Some((7, false)), Some((3, false)))
    );
}

#[test]
fn an_unreadable_record_is_set_aside_untouched_and_the_rest_loads() {
    for (text, notice) in
        [("{\"format\": 1, \"best\": ", Notice::Damaged), ("{\"format\": 2}", Notice::Newer)]
    {
        let disk = Disk::default();
        disk.tab().add_progress(&SECOND, win(7));
        disk.set("result/level/first-light", text);
        let save = disk.tab();
        save.add_progress(&FIRST, win(3));
        assert_eq!((save.notices(), best(&save, &SECOND)), (vec![notice], Some((7, false))));
        assert!(disk.holds(text) && save.export().contains("aside/result/level/first-light"));
    }
}

#[test]
fn a_record_that_a_newer_tab_wrote_meanwhile_is_not_overwritten() {
    let disk = Disk::default();
    let save = disk.tab();
    disk.set("run/level/first-light", "{\"format\": 2}");
    save.keep_run(&FIRST, game("first-light").saved());
    assert!(disk.holds("{\"format\": 2}"));
}

#[test]
fn what_an_older_version_set_aside_comes_back() {
    let disk = Disk::default();
    disk.set(
        "aside/result/level/first-light#0",
        r#"{"format": 1, "best": 3, "hinted": false, "helped": false, "timely": false}"#,
    );
    assert_eq!(
        (best(&disk.tab(), &FIRST), disk.keys()),
        (Some((3, false)), vec!["result/level/first-light".to_owned()])
    );
}

#[test]
fn a_run_is_dropped_when_its_rules_change_but_not_its_words() {
    let (save, game) = (Disk::default().tab(), played("first-light", ON_TIME));
    save.keep_run(&FIRST, game.saved());
    save.add_progress(&FIRST, win(3));
    let changed =
        |old, new| Level::read(game.level().to_json().replace(old, new).as_bytes()).unwrap();
    assert!(save.run(&FIRST, &changed("Grow a flower", "Raise a flower")).is_some());
    assert!(save.run(&FIRST, &changed("\"ticks\": 2", "\"ticks\": 1")).is_none());
    assert_eq!(
        (save.notices(), best(&save, &FIRST)),
        (vec![Notice::LevelChanged], Some((3, false)))
    );
}

#[test]
fn a_hint_marks_later_wins_but_not_earlier_ones() {
    let save = Disk::default().tab();
    save.add_progress(&SECOND, win(8));
    save.add_progress(&SECOND, Progress { helped: true, ..win(8) });
    assert_eq!(best(&save, &SECOND), Some((8, false)));
    save.add_progress(&SECOND, win(7));
    assert_eq!(best(&save, &SECOND), Some((7, true)));
}

#[test]
fn a_streak_counts_timely_wins_up_to_today_or_yesterday() {
    let save = Disk::default().tab();
    for (date, timely) in
        [("2028-02-27", false), ("2028-02-28", true), ("2028-02-29", true), ("2028-03-01", true)]
    {
        save.add_progress(&Slot::Daily(day(date)), Progress { timely, ..win(5) });
    }
    assert_eq!(
        ["2028-03-01", "2028-03-02", "2028-03-03"].map(|today| save.streak(day(today))),
        [3, 3, 0]
    );
}

#[test]
fn fingerprints_and_keys_are_as_released() {
    let pins: BTreeMap<String, serde_json::Value> =
        serde_json::from_str(include_str!("../../tests/fixtures/released/levels.json")).unwrap();
    for pin in pins.values() {
        let level = Level::read(pin["file"].to_string().as_bytes()).unwrap();
        assert_eq!(level.fingerprint(), pin["fingerprint"]);
        assert_eq!(Slot::shared(&level).key("run"), pin["saveKey"]);
    }
}

#[test]
fn the_released_storage_and_its_export_open_whole() {
    let records: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../tests/fixtures/released/storage.json")).unwrap();
    let (disk, imported) = (Disk::default(), Disk::default().tab());
    for (key, text) in &records {
        disk.set(key.strip_prefix("beacon-table/").unwrap(), text);
    }
    imported.import(include_bytes!("../../tests/fixtures/released/export.json")).unwrap();
    for save in [disk.tab(), imported] {
        assert_eq!(best(&save, &FIRST), Some((3, false)));
        assert_eq!(best(&save, &SECOND), Some((8, false)));
        assert_eq!(save.streak(day("2026-12-26")), 2);
        assert_eq!((save.settings().sound, save.settings().warn), (false, true));
        assert_eq!(save.place().unwrap(), "#/level/side-by-side");
        assert_eq!(save.shelf()[0].1.level.deadline, "soon");
        let resumed = |id| {
            let level = game(id).position().shared_level();
            Game::new(level.clone(), save.run(&Slot::Campaign(id), &level))
        };
        let (unfinished, watched) = (resumed("side-by-side"), resumed("two-ways-round"));
        assert_eq!((unfinished.position().tick(), unfinished.run.can_redo()), (1, true));
        assert_eq!((watched.position().standing(), watched.watched), (Standing::Won, true));
        assert!(save.export().contains("aside/run/level/side-by-side"));
    }
}
