//! The save, tried as pages and tabs use it.

mod attempts;
mod damage;
mod days;
mod disk;
mod drafts;
mod erasing;
mod interleaving;
mod notation;
mod released;
mod room;
mod tabs;
mod ten_years;
mod transfer;

use std::sync::LazyLock;

use uuid::Uuid;

use super::records::SavedTable;
use super::*;
use crate::game_core::daily::Date;
use crate::game_core::level::Draft;
use crate::game_core::{Action, Event, Level, Tick, run_file};
use crate::testing::{level, record_win};
use disk::{Disk, QUOTA};

const FIRST: Slot = Slot::Campaign("first-light");
const SECOND: Slot = Slot::Campaign("waste-not");
const DAY_MILLIS: i64 = 86_400_000;

/// The save does not judge moves, so one level serves for every slot.
static LEVEL: LazyLock<Level> = LazyLock::new(|| level("first-light"));
static RULES: LazyLock<String> = LazyLock::new(|| LEVEL.fingerprint());

fn best(save: &Save, slot: Slot) -> Option<(Tick, u32)> {
    save.result(slot).best().map(|best| (best.tick, best.hints))
}

/// Edits a draft as the editor does once it is open.
fn entitle(save: &Save, id: &str, title: &str) {
    save.keep_draft(id, SavedDraft::of(Draft { title: title.to_owned(), ..Draft::default() }, 1));
}

fn begin_draft(save: &Save, id: &str, title: &str) {
    save.open_draft(id);
    entitle(save, id, title);
}

/// The titles of the drafts that are not deleted, in alphabetical order.
fn titles(save: &Save) -> Vec<String> {
    let shelved = save.shelf().into_iter().filter(|(_, draft)| draft.deleted.is_none());
    let mut titles: Vec<_> = shelved.map(|(_, draft)| draft.level.title).collect();
    titles.sort();
    titles
}

fn day(text: &str) -> Date {
    text.parse().unwrap()
}

fn nth_day(index: usize) -> Date {
    Date::FIRST.plus_days(index as i32).unwrap()
}

fn attempt(moves: &str) -> Attempt {
    let moves = Moves::try_from(moves.to_owned()).unwrap();
    Attempt { level: RULES.clone(), moves, ..Attempt::default() }
}

fn events_of(moves: &str) -> Vec<Event> {
    let event = |action| Event::new(Uuid::new_v4(), action);
    attempt(moves).moves.actions().into_iter().map(event).collect()
}

fn run_of(moves: &str) -> SavedRun {
    let history = UndoHistory::of(&events_of(moves), Vec::new(), Vec::new());
    SavedRun { table: attempt(moves), history: Some(history) }
}

/// Makes a move on a level that is open.
fn play(save: &Save, slot: Slot, moves: &str) {
    save.keep_run(slot, run_of(moves), 0, None);
}

fn open_and_play(save: &Save, slot: Slot, moves: &str) {
    save.open_table(slot, &LEVEL);
    play(save, slot, moves);
}

fn table(save: &Save, slot: Slot) -> Option<Attempt> {
    save.run(slot, &LEVEL).map(|run| run.table)
}

fn aside(save: &Save, slot: Slot) -> Vec<Attempt> {
    save.attempts(slot, &LEVEL).aside
}

fn holds(disk: &Disk, text: &str) -> bool {
    disk.texts().values().any(|own| own == text)
}

fn import(save: &Save, from: &Save) -> ImportReport {
    save.import(from.export().as_bytes()).unwrap()
}

/// Writes a run as the first release does, over whatever is there. Says whether there was room.
fn play_in_release(disk: &Disk, slot: Slot, moves: &str) -> bool {
    let (level, events) = (&*RULES, run_file::write_events(&events_of(moves)));
    let text =
        format!(r#"{{"format": 1, "level": "{level}", "watched": false, "events": {events}}}"#);
    disk.set(&format!("beacon-table/run/{slot}"), &text)
}

fn win_in_release(disk: &Disk, slot: Slot, tick: Tick) -> bool {
    let text = format!(
        r#"{{"format": 1, "best": {tick}, "hinted": false, "helped": false, "timely": true}}"#
    );
    disk.set(&format!("beacon-table/result/{slot}"), &text)
}
