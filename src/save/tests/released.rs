//! What each release stored and exported opens whole. The fixtures were made by playing them.

use std::collections::BTreeMap;

use super::*;
use crate::game_core::Standing;
use crate::game_core::daily::{Dealer, Difficulty};
use crate::store::{Game, Intent};
use crate::testing::send;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../tests/fixtures/", $name))
    };
}

struct Release {
    storage: &'static str,
    export: &'static str,
    is_whole: fn(&Save),
}

const RELEASES: [Release; 2] = [
    Release {
        storage: fixture!("released/storage.json"),
        export: fixture!("released/export.json"),
        is_whole: first_is_whole,
    },
    Release {
        storage: fixture!("released/storage-2.json"),
        export: fixture!("released/export-2.json"),
        is_whole: second_is_whole,
    },
];

/// Opens a level as its page does.
fn resume(save: &Save, slot: Slot, level: Level) -> Game {
    save.open_table(slot, &level);
    let saved = save.run(slot, &level);
    assert!(saved.is_some(), "{slot} has its table");
    Game::new(level.into(), None, saved)
}

fn resume_level(save: &Save, id: &'static str) -> Game {
    resume(save, Slot::Campaign(id), level(id))
}

/// The tick, the jobs that have been started, and those that are planned.
fn progress(game: &Game) -> (Tick, usize, usize) {
    (game.position().tick(), game.position().jobs().count(), game.forecast.jobs.len())
}

fn best_line(save: &Save, id: &'static str) -> Option<Tick> {
    save.attempts(Slot::Campaign(id), &level(id)).best.map(|line| line.moves.ticks())
}

fn first_is_whole(save: &Save) {
    assert_eq!((best(save, FIRST), best(save, SECOND)), (Some((3, 0)), Some((8, 0))));
    assert_eq!(save.days().streak(day("2026-12-26")), 2);
    assert_eq!((save.get::<Settings>().sound, save.get::<Settings>().warn), (false, true));
    assert_eq!(save.get::<Place>().address, "#/level/side-by-side");
    assert_eq!(save.shelf()[0].1.level.deadline, "soon");
    assert_eq!(resume_level(save, "side-by-side").position().tick(), 1);
    assert!(resume_level(save, "waste-not").is_own_win());
    assert_eq!(best_line(save, "waste-not"), Some(8));
    let watched = resume_level(save, "two-ways-round");
    assert!(watched.position().standing() == Standing::Won && !watched.is_own_win());
    assert_eq!(best_line(save, "two-ways-round"), None);
    assert!(save.export().contains("aside/run/level/side-by-side"));
}

fn second_is_whole(save: &Save) {
    assert_eq!(save.result(SECOND).wins, [(8, 0), (7, 2)]);
    assert_eq!((best_line(save, "first-light"), best_line(save, "waste-not")), (Some(3), Some(7)));
    assert_eq!(titles(save), ["Tides, again", "Tides, elsewhere"]);
    assert!(!save.get::<Settings>().sound);
    assert_eq!(save.get::<Place>().address, "#/level/the-ferry");
    assert!(save.export().contains("aside/run/level/bees-first"));

    let days = save.days();
    let played: Vec<_> = days.dailies.iter().map(|it| (it.date.day(), it.par.is_some())).collect();
    assert_eq!(played, [(20, false), (27, true), (28, true)]);
    assert_eq!(days.streak(day("2026-12-29")), 2);
    let mut dealer = Dealer::daily(day("2026-12-28"));
    let daily = std::iter::repeat_with(|| dealer.advance()).flatten().next().unwrap();
    assert!(resume(save, Slot::Daily(day("2026-12-28")), daily).is_own_win());

    let trying_for_par = resume_level(save, "two-ways-round");
    assert!(trying_for_par.position().tick() == 1 && !trying_for_par.plan.is_empty());
    let late = best(save, Slot::Campaign("two-ways-round")).unwrap().0;
    assert_eq!(best_line(save, "two-ways-round"), Some(late));

    assert_eq!(progress(&resume_level(save, "the-ferry")), (1, 2, 2));
    assert_eq!(progress(&resume_level(save, "one-press")), (0, 0, 1));
    assert_eq!(resume(save, Slot::shared(&LEVEL), LEVEL.clone()).position().tick(), 1);
    let watched = resume_level(save, "one-gardener");
    assert!(watched.position().standing() == Standing::Won && !watched.is_own_win());

    let mut game = resume_level(save, "side-by-side");
    assert_eq!(game.position().tick(), 4);
    let attempts = save.attempts(Slot::Campaign("side-by-side"), game.level());
    let [set_aside] = &attempts.aside[..] else { panic!("{attempts:?}") };
    send(&mut game, Intent::Open(set_aside.clone()));
    assert_eq!(progress(&game), (1, 2, 0));
}

/// Undo histories may give way where there is no room, so they are checked apart.
fn has_its_histories(save: &Save) -> bool {
    let store = save.store.borrow();
    let tables = store.names::<SavedTable>();
    tables.iter().all(|name| {
        let table = store.get::<SavedTable>(name).unwrap();
        store.get::<UndoHistory>(name).map(|history| history.table) == table.version()
    })
}

fn has_old_records(disk: &Disk) -> bool {
    disk.keys().iter().any(|path| path.starts_with("beacon-table"))
}

#[test]
fn each_release_s_storage_and_export_open_whole() {
    for Release { storage, export, is_whole } in RELEASES {
        let disk = Disk::holding(storage);
        let [imported, passed_on] = [(); 2].map(|()| Disk::default().tab());
        assert_eq!(imported.import(export.as_bytes()).unwrap().unreadable, []);
        import(&passed_on, &disk.tab());
        for save in [disk.tab(), imported, passed_on] {
            is_whole(&save);
            assert!(has_its_histories(&save) && save.notices().is_empty());
        }
        assert!(!has_old_records(&disk));
    }
}

#[test]
fn undo_and_redo_go_on_where_a_release_left_off() {
    let mut game = resume_level(&Disk::holding(RELEASES[1].storage).tab(), "the-ferry");
    send(&mut game, Intent::Redo);
    assert_eq!(progress(&game), (1, 2, 3));
    (0..3).for_each(|_| drop(send(&mut game, Intent::Undo)));
    assert_eq!(progress(&game), (0, 0, 3));
    assert!(resume_level(&Disk::holding(RELEASES[0].storage).tab(), "side-by-side").can_redo());
}

#[test]
fn a_migration_can_be_cut_short_at_any_write_with_room_or_without() {
    for Release { storage, is_whole, .. } in RELEASES {
        let uncut = Disk::holding(storage).tab().export();
        for is_full in [false, true] {
            for changes in 0.. {
                let disk = Disk::holding(storage);
                is_full.then(|| disk.fill());
                let was_cut = disk.open_and_die_after(changes);
                let save = disk.tab();
                assert!(is_full || save.export() == uncut, "cut after {changes}");
                is_whole(&save);
                assert!(save.is_kept() && save.notices().is_empty() && !has_old_records(&disk));
                if !was_cut {
                    break;
                }
            }
        }
    }
}

#[test]
fn where_nothing_can_be_written_it_opens_whole_from_memory_and_moves_later() {
    for Release { storage, is_whole, .. } in RELEASES {
        let disk = Disk::holding(storage);
        let before = disk.texts();
        disk.fail_when(|| true);
        let save = disk.tab();
        is_whole(&save);
        assert_eq!((save.notices(), disk.texts()), (vec![Notice::Full], before));
        disk.fail_when(|| false);
        is_whole(&disk.tab());
        assert!(has_its_histories(&disk.tab()));
    }
}

#[test]
fn a_storage_that_a_release_filled_loses_nothing_and_has_room_again() {
    let (disk, moves, mut days) = (Disk::default(), "123A.".repeat(50), 0);
    let slot = |index| Slot::Daily(nth_day(index));
    while win_in_release(&disk, slot(days), 6) && play_in_release(&disk, slot(days), &moves) {
        days += 1;
    }
    disk.fill();
    let save = disk.tab();
    assert!(save.is_kept() && days > 150 && disk.used() < QUOTA / 2);
    assert!(save.days().longest_streak() >= days && has_its_histories(&save));
    assert!((0..days).all(|index| table(&save, slot(index)) == Some(attempt(&moves))));
}

#[test]
fn what_a_tab_of_a_release_writes_later_is_migrated_at_the_next_opening() {
    let disk = Disk::default();
    open_and_play(&disk.tab(), FIRST, "123A.");
    assert!(play_in_release(&disk, FIRST, "...") && win_in_release(&disk, FIRST, 3));
    let save = disk.tab();
    assert_eq!(
        (table(&save, FIRST), aside(&save, FIRST)),
        (Some(attempt("123A.")), vec![attempt("...")])
    );
    assert_eq!(best(&save, FIRST), Some((3, 0)));
}

#[test]
fn a_damaged_old_record_is_set_aside_and_takes_nothing_with_it() {
    let whole = Disk::holding(RELEASES[1].storage);
    let kinds = ["/run/", "/plan/", "/result/", "/draft/", "/settings", "/travel"];
    let paths = whole.keys().into_iter().filter(|it| kinds.iter().any(|kind| it.contains(kind)));
    let records = whole.tab().store.borrow().keys();
    // That level's run was damaged already.
    for path in paths.filter(|path| !path.contains("bees-first")) {
        let disk = Disk::holding(RELEASES[1].storage);
        disk.set(&path, "{\"format\": 1, \"torn");
        let save = disk.tab();
        assert_eq!(save.notices(), [Notice::Damaged], "{path}");
        assert!(holds(&disk, "{\"format\": 1, \"torn") && !has_old_records(&disk));
        let lost = records.iter().filter(|key| save.store.borrow().text(key).is_none());
        for key in lost {
            assert!(
                !path.contains("/plan/") && path.contains(records::split(key).1),
                "{path}: {key}"
            );
        }
    }
}

#[test]
fn a_format_1_export_opens_whole_however_its_numbers_are_spelt() {
    for spelling in ["#", "#.0", "\"#\""] {
        let save = Disk::default().tab();
        let mut file = fixture!("save-format-1.json").to_owned();
        for (field, number) in [("\"best\": ", "3"), ("\"edited\": ", "1798156800000")] {
            assert!(file.contains(&[field, number].concat()));
            file = file.replace(
                &[field, number].concat(),
                &[field, &spelling.replace('#', number)].concat(),
            );
        }
        assert_eq!(save.import(file.as_bytes()).unwrap().unreadable, []);
        assert_eq!((best(&save, FIRST), best(&save, SECOND)), (Some((3, 0)), Some((8, 1))));
        assert_eq!(save.days().streak(day("2026-12-25")), 2);
        let Settings { sound, warn, practice, .. } = save.get();
        assert_eq!((sound, warn, practice), (false, true, Difficulty::Hard));
        let SavedDraft { edited, level, .. } = save.draft("0a1b2c3d4e5f").unwrap();
        assert_eq!((edited, &*level.deadline), (1_798_156_800_000, "soon"));
        for slot in [FIRST, Slot::shared(&LEVEL)] {
            let game = resume(&save, slot, LEVEL.clone());
            assert_eq!((game.position().tick(), game.can_redo()), (1, true));
        }
    }
}

#[test]
fn fingerprints_and_keys_are_as_released() {
    let pins: BTreeMap<String, serde_json::Value> =
        serde_json::from_str(fixture!("released/levels.json")).unwrap();
    for pin in pins.values() {
        let level = Level::read(pin["file"].to_string().as_bytes()).unwrap();
        assert_eq!(level.fingerprint(), pin["fingerprint"]);
        assert_eq!(format!("run/{}", Slot::shared(&level)), pin["saveKey"]);
    }
}
