//! Saving, exporting, importing and erasing.

use super::{files, levels, list, nightly, quoted, sentences, tr};
use crate::campaign;
use crate::game_core::ReadError;
use crate::game_core::level::Draft;
use crate::save::{Damage, ImportReport, Notice, Slot};

pub fn downloaded(name: Option<&str>) -> String {
    name.map_or_else(|| tr!("saving-not-downloaded"), |name| tr!("saving-downloaded", name))
}

pub fn notice(notice: Notice) -> String {
    match notice {
        Notice::Denied => tr!("saving-denied"),
        Notice::Full => tr!("saving-full"),
        Notice::Damaged => tr!("saving-damaged"),
        Notice::Newer => tr!("saving-newer"),
        Notice::LevelChanged => tr!("saving-level-changed"),
    }
}

/// With no error, the browser could not read the file.
pub fn not_a_level(file: &str, error: Option<&ReadError>) -> String {
    tr!("saving-not-a-level", file = quoted(file), cause = cause(error))
}

pub fn not_imported(file: &str, error: Option<&ReadError>) -> String {
    tr!("saving-not-imported", file = quoted(file), cause = cause(error))
}

fn cause(error: Option<&ReadError>) -> String {
    error.map_or_else(|| tr!("saving-unreadable"), files::refused)
}

pub fn import_report(file: &str, outcome: &Result<ImportReport, ReadError>) -> String {
    let report = match outcome {
        Ok(report) => report,
        Err(error) => return not_imported(file, Some(error)),
    };
    let opening = match report.lacked_room {
        false => tr!("saving-merged", file = quoted(file)),
        true => tr!("saving-partly-merged", file = quoted(file)),
    };
    let some = |count: usize| Some(count).filter(|&count| count > 0);
    let taken = [
        some(report.results).map(|count| tr!("saving-results", count)),
        some(report.drafts).map(|count| tr!("saving-drafts", count)),
        some(report.tables).map(|count| tr!("saving-runs", count)),
    ];
    // One cause is enough to begin mending with, and many would bury the rest of the report.
    let damaged = report.unreadable.iter().enumerate().map(|(index, (key, damage))| {
        if index == 0 { damaged(&quoted(key), damage) } else { quoted(key) }
    });
    let title = |draft: &Draft| quoted(&levels::draft_title(draft));
    let clauses = sentences([
        few(taken.into_iter().flatten().collect()).map(|list| tr!("saving-taken", list)),
        few(level_names(&report.attempted)).map(|list| tr!("saving-attempted", list)),
        few(level_names(&report.tried)).map(|list| tr!("saving-tried", list)),
        few(report.copied.iter().map(title).collect()).map(|list| tr!("saving-copied", list)),
        few(damaged.collect()).map(|list| tr!("saving-set-aside", list)),
    ]);
    sentences([opening, if clauses.is_empty() { tr!("saving-nothing-new") } else { clauses }])
}

/// A list of the first few, if there are any.
fn few(mut items: Vec<String>) -> Option<String> {
    const MOST_NAMED: usize = 5;
    if items.len() > MOST_NAMED + 1 {
        let more = tr!("saving-more", count = items.len() - MOST_NAMED);
        items.splice(MOST_NAMED.., [more]);
    }
    (!items.is_empty()).then(|| list(&items))
}

fn damaged(key: &str, damage: &Damage) -> String {
    match damage {
        Damage::NoSuchRecord => tr!("saving-no-such-record", key),
        Damage::Missing(field) => tr!("saving-missing-field", key, field = quoted(field)),
        Damage::Unknown(field) => tr!("saving-unknown-field", key, field = quoted(field)),
        Damage::Wrong(field) if field.is_empty() => tr!("saving-wrong-record", key),
        Damage::Wrong(field) => tr!("saving-wrong-field", key, field = quoted(field)),
    }
}

fn level_names(slots: &[Slot]) -> Vec<String> {
    let title = |id: &str| campaign::find(id).map_or_else(|| id.to_owned(), levels::title_of);
    let name = |slot: &Slot| match *slot {
        Slot::Campaign(id) => title(id),
        Slot::Wish(id, _) => tr!("saving-in-wish", title = title(id)),
        Slot::Daily(date) => tr!("saving-in-daily", date),
        Slot::Nightly(date) => tr!("saving-in-nightly", date),
        Slot::PracticeNight(..) => nightly::subject(None),
        Slot::Shared(_) => tr!("saving-in-link"),
    };
    slots.iter().map(name).collect()
}
