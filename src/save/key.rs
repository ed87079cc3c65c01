//! What records are called. A *key* names a record, and a *path* is a key behind its prefix.

use crate::game_core::Level;
use crate::game_core::checksum;
use crate::game_core::daily::Date;

/// The first release may still run in another tab. It overwrites runs and drafts under this
/// prefix, and moves any key that it does not know.
const RELEASED: &str = "beacon-table/";
const CURRENT: &str = "beacon-table.2/";

// A key begins with its family, which says what kind of record it holds.
pub const RESULT: &str = "result";
pub const JOURNEY: &str = "journey";
pub const RUN: &str = "run";
pub const PLAN: &str = "plan";
pub const DRAFT: &str = "draft";
pub const SETTINGS: &str = "settings";
pub const PLACE: &str = "place";
pub const TRAVEL: &str = "travel";
pub const NOTES: &str = "notes";
pub const ASIDE: &str = "aside";
pub const ERASURE: &str = "erasure";
pub const GONE: &str = "gone";

/// A level that a run or a result is kept for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Campaign(&'static str),
    Daily(Date),
    /// A level from a link, by its checksum. Its run is kept, but it leaves no result.
    Shared(u32),
}

impl Slot {
    pub fn shared(level: &Level) -> Self {
        Self::Shared(checksum::crc(level.to_json().as_bytes()))
    }

    pub(super) fn key(&self, family: &str) -> String {
        match self {
            Self::Campaign(id) => format!("{family}/level/{id}"),
            Self::Daily(date) => format!("{family}/daily/{date}"),
            Self::Shared(checksum) => format!("{family}/shared/{checksum:08x}"),
        }
    }
}

pub fn current(key: &str) -> String {
    [CURRENT, key].concat()
}

pub fn released(key: &str) -> String {
    [RELEASED, key].concat()
}

/// The path that a record is written to. Both versions share what the first cannot harm.
pub fn home(key: &str) -> String {
    match family(key) {
        RESULT | SETTINGS | PLACE => released(key),
        _ => current(key),
    }
}

/// The key in a path, unless the path is another site's.
pub fn of(path: &str) -> Option<&str> {
    path.strip_prefix(CURRENT).or_else(|| path.strip_prefix(RELEASED))
}

pub fn family(key: &str) -> &str {
    key.split_once('/').map_or(key, |(family, _)| family)
}

/// The key of the same level's record in another family.
pub fn beside(key: &str, other: &str) -> String {
    [other, &key[family(key).len()..]].concat()
}

/// The key of the run that a spare one, `<key>#<number>`, gave way to.
pub fn spare_of(key: &str) -> Option<&str> {
    key.split_once('#').map(|(key, _)| key)
}

/// The date of the daily that a record belongs to.
pub fn date_in(key: &str) -> Option<Date> {
    spare_of(key).unwrap_or(key).split_once("/daily/")?.1.parse().ok()
}

/// The key that some text had before it was set aside.
pub fn before_aside(key: &str) -> &str {
    let key = key.strip_prefix("aside/").unwrap_or(key);
    key.rsplit_once('#').map_or(key, |(key, _)| key)
}

/// Where some text that cannot be read is kept. Nothing else is ever written there.
pub fn aside(key: &str, text: &str) -> String {
    format!("{ASIDE}/{key}#{:08x}", checksum::crc(text.as_bytes()))
}
