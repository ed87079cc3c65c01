//! The kinds of record. None knows of storage.
//!
//! To add one, copy `place.rs` and list it in [`KINDS`]. It is then stored, merged between tabs,
//! exported, imported and erased like the rest.

mod draft;
mod history;
mod language;
mod notes;
mod place;
mod result;
mod settings;
mod table;
mod travel;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use draft::SavedDraft;
pub use history::{EventIds, Gesture, SavedStep, UndoHistory};
pub use language::LanguageChoice;
pub use notes::Notes;
pub use place::Place;
pub use result::{Best, LevelResult};
pub use settings::Settings;
pub use table::{Attempt, SavedTable};
pub use travel::{Moment, Travel};

use super::{Damage, json};

/// A record refuses fields that it does not know, so that one from a later version is set aside
/// whole, and never rewritten without them.
pub trait Record: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Its key is this, or this, a slash and a name.
    const KIND: &str;
    const IS_EXPORTED: bool = true;

    /// Takes in the same record from another tab, a file or a release. Merging twice changes no
    /// more than merging once. What cannot be taken in is given back, to be kept as a copy.
    fn merge(&mut self, other: Self) -> Option<Self>;
}

/// In the order in which an import gives them room.
pub const KINDS: [Kind; 9] = [
    Kind::of::<LevelResult>(),
    Kind::of::<SavedDraft>(),
    Kind::of::<SavedTable>(),
    Kind::of::<Settings>(),
    Kind::of::<LanguageChoice>(),
    Kind::of::<Notes>(),
    Kind::of::<Place>(),
    Kind::of::<Travel>(),
    Kind::of::<UndoHistory>(),
];

/// A kind of record, for code that has only keys and texts.
pub struct Kind {
    pub name: &'static str,
    pub is_exported: bool,
    /// The text as this version would write it, or why it cannot be read.
    pub tidy: fn(&str) -> Result<String, Damage>,
    /// [`Record::merge`], on two texts that can be read.
    pub merge: fn(&str, &str) -> (String, Option<String>),
}

impl Kind {
    const fn of<R: Record>() -> Self {
        Self {
            name: R::KIND,
            is_exported: R::IS_EXPORTED,
            tidy: |text| json::read::<R>(text).map(|record| json::write(&record)),
            merge: |here, other| {
                let [mut here, other] =
                    [here, other].map(|it| json::read::<R>(it).unwrap_or_default());
                let copy = here.merge(other);
                (json::write(&here), copy.as_ref().map(json::write))
            },
        }
    }

    pub fn at(key: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.name == split(key).0)
    }
}

pub fn key<R: Record>(name: &str) -> String {
    if name.is_empty() { R::KIND.to_owned() } else { [R::KIND, name].join("/") }
}

/// A key's kind and name.
pub fn split(key: &str) -> (&str, &str) {
    key.split_once('/').unwrap_or((key, ""))
}

/// Most records are kept for ever, so each leaves out what it can.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
