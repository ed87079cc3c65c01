//! The save, tried as pages and tabs use it.

mod damage;
mod days;
mod erasing;
mod interleaving;
mod older_tab;
mod released;
mod results;
mod room;
mod tabs;
mod ten_years;
mod transfer;

use std::sync::LazyLock;

use uuid::Uuid;

use super::disk::{Cost, Disk, QUOTA};
use super::record::Record;
use super::*;
use crate::game_core::daily::Date;
use crate::game_core::level::Draft;
use crate::game_core::{Action, Event, Level, Tick, run_file};

const FIRST: Slot = Slot::Campaign("first-light");
const SECOND: Slot = Slot::Campaign("waste-not");
/// An export from the first release. Every later version must open it as it stands.
const RELEASED_EXPORT: &str = include_str!("../../../tests/fixtures/save-format-1.json");

/// The save does not judge moves, so one level serves for every slot.
static LEVEL: LazyLock<Level> = LazyLock::new(|| level("first-light"));
static FINGERPRINT: LazyLock<String> = LazyLock::new(|| LEVEL.fingerprint());

fn level(id: &str) -> Level {
    Level::read(&std::fs::read(format!("static/levels/{id}.json")).unwrap()).unwrap()
}

fn win(tick: Tick) -> Progress {
    Progress { best: Some(Best { tick, hinted: false }), ..Progress::default() }
}

fn timely_win(tick: Tick) -> Progress {
    Progress { timely: true, ..win(tick) }
}

fn best(save: &Save, slot: &Slot) -> Option<(Tick, bool)> {
    save.progress(slot).best.map(|best| (best.tick, best.hinted))
}

fn draft(title: &str) -> SavedDraft {
    SavedDraft { edited: 1, level: Draft { title: title.to_owned(), ..Draft::default() } }
}

/// The titles on the shelf, in alphabetical order.
fn titles(save: &Save) -> Vec<String> {
    let mut titles: Vec<_> = save.shelf().into_iter().map(|(_, own)| own.level.title).collect();
    titles.sort();
    titles
}

fn day(text: &str) -> Date {
    text.parse().unwrap()
}

fn nth_day(index: usize) -> Date {
    Date::FIRST.plus_days(index as i32).unwrap()
}

fn noon(date: Date, days_since_first: usize) -> Moment {
    Moment { date, millis: days_since_first as i64 * 86_400_000, utc_offset_minutes: 0 }
}

/// New events in the mix of real play: a stack of three cards, a start and a tick.
fn moves(count: usize) -> Vec<Event> {
    let actions = [
        Action::Place { cards: vec![1, 2, 3], workstation: 1 },
        Action::Start { workstation: 1 },
        Action::Tick,
    ];
    let event = |action| Event::new(Uuid::new_v4(), action);
    actions.into_iter().cycle().take(count).map(event).collect()
}

fn continued(events: &[Event], count: usize) -> Vec<Event> {
    [events, &moves(count)].concat()
}

fn run_of(events: &[Event]) -> SavedRun {
    SavedRun { level: FINGERPRINT.clone(), events: events.to_vec(), ..SavedRun::default() }
}

fn play(save: &Save, slot: &Slot, events: &[Event]) {
    save.keep_run(slot, run_of(events), None);
}

/// Keeps a won run, whose winning line is its last 18 events, and its result.
fn finish(save: &Save, slot: &Slot, events: &[Event]) {
    save.keep_run(slot, run_of(events), Some(&|| events[events.len() - 18..].to_vec()));
    save.add_progress(slot, timely_win(6));
}

/// Opens a level as a page does, and gives the events that it shows.
fn open(save: &Save, slot: &Slot) -> Vec<Event> {
    save.open_run(slot, &LEVEL);
    shown(save, slot)
}

fn shown(save: &Save, slot: &Slot) -> Vec<Event> {
    save.run(slot, &LEVEL).map(|run| run.events).unwrap_or_default()
}

/// Every run in storage, whether it stands or was set aside.
fn stored_runs(disk: &Disk) -> Vec<Vec<Event>> {
    let run = |(path, text): (String, String)| match Record::parse(key::of(&path)?, &text) {
        Ok(Record::Run(attempt)) => Some(attempt.run.events.iter().map(Event::from).collect()),
        _ => None,
    };
    disk.texts().into_iter().filter_map(run).collect()
}

fn holds(disk: &Disk, text: &str) -> bool {
    disk.texts().values().any(|own| own == text)
}

/// Writes a run as the first release does, over whatever is there. Says whether there was room.
fn play_in_release(disk: &Disk, slot: &Slot, events: &[Event]) -> bool {
    let (level, events) = (&*FINGERPRINT, run_file::write_events(events));
    let text =
        format!(r#"{{"format": 1, "level": "{level}", "watched": false, "events": {events}}}"#);
    disk.set(&key::released(&slot.key("run")), &text)
}

fn win_in_release(disk: &Disk, slot: &Slot, tick: Tick) -> bool {
    let text = format!(
        r#"{{"format": 1, "best": {tick}, "hinted": false, "helped": false, "timely": true}}"#
    );
    disk.set(&key::released(&slot.key("result")), &text)
}
