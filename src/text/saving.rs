//! Saving, exporting, importing and erasing.

use crate::game_core::{ReadError, words};
use crate::save::{ImportReport, Notice, Tally};

pub const HEADING: &str = "Your progress";
pub const EXPORT: &str = "Export";
pub const IMPORT: &str = "Import";
pub const ERASE: &str = "Erase";
pub const CONFIRM_ERASE: &str = "Yes, erase everything";
pub const CANCEL_ERASE: &str = "Keep it all";
pub const DISMISS: &str = "Dismiss";
pub const EXPORT_TITLE: &str = "Beacon Table save";
pub const ERASE_QUESTION: &str =
    "Erase every run, win, streak and level of your own? This cannot be undone.";
pub const NOT_ERASED: &str = "Nothing was erased.";
pub const UNREADABLE: &str = "The browser could not read it.";
pub const MAY_BE_EVICTED: &str = "This browser may clear your progress if you stay away. To keep it, install the game from the browser's menu, or export it.";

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
    let opening = match report.total().no_room {
        0 => format!("{file} was merged with your progress."),
        _ => format!("Only part of {file} was imported, as the storage is full. Keep the file."),
    };
    let clause = |label: &str, count: fn(Tally) -> usize| {
        let kinds = [(report.results, "result"), (report.drafts, "draft"), (report.runs, "run")];
        let counted = kinds.into_iter().filter(|&(tally, _)| count(tally) > 0);
        let counted: Vec<_> =
            counted.map(|(tally, noun)| words::count(count(tally), noun)).collect();
        (!counted.is_empty()).then(|| format!("{label}: {}.", words::list(&counted)))
    };
    super::sentences([
        Some(opening),
        clause("Taken", |tally| tally.taken),
        clause("Kept as they were here", |tally| tally.kept),
        clause("Differing, so one version is set aside", |tally| tally.set_aside),
        clause("No room for", |tally| tally.no_room),
    ])
}
