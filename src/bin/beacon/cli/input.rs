//! Levels, runs and dates from files, standard input and links.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use beacon_table::game_core::daily::Date;
use beacon_table::game_core::{Event, Level, link, run_file};

use super::terminal;

/// An argument that names some input. A file's name need not be Unicode.
pub type Word = std::ffi::OsString;

const STANDARD_INPUT: &str = "-";

/// An input that cannot be used, and why.
#[derive(Debug, thiserror::Error)]
#[error("{input}: {cause}")]
pub struct Refusal {
    input: String,
    cause: String,
}

impl Refusal {
    pub fn new(input: &str, cause: impl Display) -> Self {
        Self { input: terminal::plain(input), cause: cause.to_string() }
    }

    fn of(word: &OsStr, cause: impl Display) -> Self {
        let name =
            if word == STANDARD_INPUT { "standard input".into() } else { word.to_string_lossy() };
        Self::new(&name, cause)
    }
}

pub fn level(word: &OsStr) -> Result<Level, Refusal> {
    let text = word.to_string_lossy();
    let is_address = link::is_link(&text) || text.contains("#/");
    if is_address && !Path::new(word).exists() {
        return link::read(&text).map_err(|error| Refusal::new("the link", error));
    }
    let bytes = read(word, Level::MAX_BYTES)?;
    // So that `beacon link` can be piped into the other commands.
    link::in_file(&bytes)
        .map_or_else(|| Level::read(&bytes), |text| link::read(&text))
        .map_err(|error| Refusal::of(word, error))
}

pub fn level_and_run(level_word: &OsStr, run_word: &OsStr) -> Result<(Level, Vec<Event>), Refusal> {
    if level_word == STANDARD_INPUT && run_word == STANDARD_INPUT {
        return Err(Refusal::of(run_word, "It can hold the level or the run, but not both."));
    }
    let level = level(level_word)?;
    let events = run_file::read(&read(run_word, run_file::MAX_BYTES)?);
    Ok((level, events.map_err(|error| Refusal::of(run_word, error))?))
}

/// A date, alone or at the end of the address of some page.
pub fn date(word: &OsStr, page: &str) -> Result<Date, Refusal> {
    let typed = word.to_string_lossy();
    let cleaned = link::clean(&typed).to_ascii_lowercase();
    cleaned.trim_start_matches(page).parse().map_err(|error| Refusal::new(&typed, error))
}

/// Reads one byte past the limit at most, which is enough for the core to refuse it.
fn read(word: &OsStr, limit: usize) -> Result<Vec<u8>, Refusal> {
    let unreadable = |error| Refusal::of(word, format!("It cannot be read: {error}."));
    let source: Box<dyn Read> = if word == STANDARD_INPUT {
        Box::new(std::io::stdin())
    } else {
        Box::new(File::open(word).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}
