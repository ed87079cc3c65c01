//! Saving, exporting, importing and erasing.

use crate::campaign;
use crate::game_core::{ReadError, words};
use crate::save::{ImportReport, Notice, Slot};

pub const HEADING: &str = "Your progress";
pub const EXPORT: &str = "Export";
pub const IMPORT: &str = "Import";
pub const ERASE: &str = "Erase";
pub const CONFIRM_ERASE: &str = "Yes, erase everything";
pub const CANCEL_ERASE: &str = "Keep it all";
pub const DISMISS: &str = "Dismiss";
pub const EXPORT_TITLE: &str = "Beacon Table save";
pub const ERASE_QUESTION: &str = "Erase every run, attempt, win and streak, your own levels and \
    your settings? Any other copy of the game on this site shares them, and loses them too. This \
    cannot be undone.";
pub const NOT_ERASED: &str = "Nothing was erased.";
pub const UNREADABLE: &str = "The browser could not read it.";
pub const MAY_BE_EVICTED: &str = "This browser may clear your progress if you stay away for long. Export, in Settings, makes a copy that is yours.";

pub fn where_it_is(is_kept: bool) -> &'static str {
    if is_kept {
        "Your runs, wins and levels are saved in this browser only. An import adds to them."
    } else {
        "This browser is not keeping your progress. Export it before you leave."
    }
}

pub fn erased(wholly: bool) -> &'static str {
    if wholly {
        "Everything was erased."
    } else {
        "The browser refused to erase it all. Clear this site's data in the browser's settings."
    }
}

pub fn downloaded(name: Option<&str>) -> String {
    match name {
        Some(name) => format!("{name} is in your downloads."),
        None => "The browser refused the download.".to_owned(),
    }
}

pub fn notice(notice: Notice) -> &'static str {
    match notice {
        Notice::Denied => {
            "This browser denies storage. You can play, but your progress will not be kept once you leave."
        }
        Notice::Full => {
            "Your latest progress could not be saved, because the browser's storage is full. Export it to keep it."
        }
        Notice::Damaged => {
            "Part of your save is damaged. It has been set aside untouched, and the rest has loaded."
        }
        Notice::Newer => {
            "Part of your save was made by a newer version. It has been set aside untouched, and the rest has loaded."
        }
        Notice::LevelChanged => {
            "This level has changed since your last run, so it starts afresh. Any win is kept."
        }
    }
}

pub fn save_offered(file: &str) -> String {
    format!(
        "{} is a saved game, not a level. Import adds it to your progress.",
        words::quoted(file)
    )
}

pub fn not_a_level(file: &str, cause: &str) -> String {
    format!("{} cannot be opened as a level. {cause}", words::quoted(file))
}

pub fn not_imported(file: &str, cause: &str) -> String {
    format!("{} was not imported, and nothing has changed. {cause}", words::quoted(file))
}

pub fn import_report(file: &str, outcome: &Result<ImportReport, ReadError>) -> String {
    let report = match outcome {
        Ok(report) => report,
        Err(error) => return not_imported(file, &error.to_string()),
    };
    let file = words::quoted(file);
    let opening = match report.lacked_room {
        false => format!("{file} was merged with your progress."),
        true => format!("Only part of {file} was saved, as the storage is full. Keep the file."),
    };
    let taken = [(report.results, "result"), (report.drafts, "draft"), (report.tables, "run")];
    let taken = taken.into_iter().filter(|it| it.0 > 0).map(|(count, it)| words::count(count, it));
    // One cause is enough to begin mending with, and many would bury the rest of the report.
    let mut damaged: Vec<_> = report.unreadable.iter().map(|(key, _)| words::quoted(key)).collect();
    if let Some((first, (_, cause))) = damaged.first_mut().zip(report.unreadable.first()) {
        *first += &format!(" ({})", cause.split(", expected one of").next().unwrap_or(cause));
    }
    let clauses = [
        clause("Taken", taken.collect()),
        clause(
            "Your table stays, and Attempts has more, in",
            report.attempted.iter().map(|&slot| level_name(slot)).collect(),
        ),
        clause(
            "The file's tries count too, in",
            report.tried.iter().map(|&slot| level_name(slot)).collect(),
        ),
        clause(
            "Different from your draft, so kept beside it",
            report.copied.iter().map(|title| words::quoted(title)).collect(),
        ),
        clause("Could not be read, and set aside untouched", damaged),
    ];
    match clauses {
        [None, None, None, None, None] => {
            format!("{opening} It had no result, run or draft that was not here.")
        }
        clauses => super::sentences([Some(opening)].into_iter().chain(clauses)),
    }
}

fn clause(label: &str, mut items: Vec<String>) -> Option<String> {
    const MOST_NAMED: usize = 5;
    if items.len() > MOST_NAMED + 1 {
        let more = format!("{} more", items.len() - MOST_NAMED);
        items.splice(MOST_NAMED.., [more]);
    }
    (!items.is_empty()).then(|| format!("{label}: {}.", words::list(&items)))
}

fn level_name(slot: Slot) -> String {
    match slot {
        Slot::Campaign(id) => campaign::find(id).map_or(id, |entry| entry.title).to_owned(),
        Slot::Wish(id, _) => format!("a wish in {}", campaign::find(id).map_or(id, |it| it.title)),
        Slot::Daily(date) => format!("the daily of {}", super::daily::date(date)),
        Slot::Nightly(date) => format!("the nightly of {}", super::daily::date(date)),
        Slot::PracticeNight(..) => super::nightly::subject(None),
        Slot::Shared(_) => "a level from a link".to_owned(),
    }
}
