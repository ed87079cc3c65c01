//! A level that the player is making.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::value::RawValue;

use super::{Record, is_default};
use crate::game_core::checksum;
use crate::game_core::json::Node;
use crate::game_core::level::Draft;
use crate::save::json;

const DAY_MILLIS: i64 = 86_400_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDraft {
    /// When it was last changed, in milliseconds since 1970.
    pub edited: i64,
    /// When it was deleted, if it waits to be brought back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deleted: Option<i64>,
    /// The index of the recipe that par must use.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pinned: Option<usize>,
    #[serde(serialize_with = "write_level", deserialize_with = "read_level")]
    pub level: Draft,
}

impl SavedDraft {
    pub const DAYS_TO_RESTORE: i64 = 30;

    pub fn of(level: Draft, edited: i64) -> Self {
        Self { level, edited, ..Self::default() }
    }

    /// It changes with all that the editor shows.
    pub fn version(&self) -> u32 {
        checksum::crc((self.level.to_json() + &json::write(&self.pinned)).as_bytes())
    }

    pub fn is_past_restoring(&self, now: i64) -> bool {
        let waited = self.deleted.map_or(0, |deleted| now.saturating_sub(deleted));
        waited > Self::DAYS_TO_RESTORE * DAY_MILLIS
    }
}

impl Record for SavedDraft {
    const KIND: &str = "draft";

    /// Two texts cannot be one draft. One text is deleted only if both sides deleted it.
    fn merge(&mut self, other: Self) -> Option<Self> {
        if self.level != other.level {
            return Some(other);
        }
        self.edited = self.edited.max(other.edited);
        self.pinned = self.pinned.or(other.pinned);
        self.deleted = self.deleted.filter(|_| other.deleted.is_some());
        None
    }
}

/// A draft is kept as a level file, faults and all.
fn write_level<S: Serializer>(level: &Draft, to: S) -> Result<S::Ok, S::Error> {
    RawValue::from_string(level.to_json()).map_err(ser::Error::custom)?.serialize(to)
}

fn read_level<'de, D: Deserializer<'de>>(from: D) -> Result<Draft, D::Error> {
    let file = Node::root(<&RawValue>::deserialize(from)?.get());
    file.and_then(|file| Draft::from_json(&file)).map_err(|_| de::Error::custom("no level"))
}
