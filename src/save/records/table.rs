//! What is on a level's table, and the attempts that lie beside it.

use serde::{Deserialize, Serialize};

use super::{Record, is_default};
use crate::game_core::checksum;
use crate::save::json;
use crate::save::notation::{Jobs, Moves};

/// A position and a plan, without the way in which the player came to them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// The fingerprint of the rules that it was played by.
    pub level: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub moves: Moves,
    #[serde(default, skip_serializing_if = "is_default")]
    pub plan: Jobs,
    /// Its moves were played for the player to watch, so they are no win of theirs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub watched: bool,
}

impl Attempt {
    pub fn is_empty(&self) -> bool {
        self.moves.lead_nowhere() && self.plan == Jobs::default()
    }

    pub fn version(&self) -> u32 {
        checksum::crc(json::write(self).as_bytes())
    }

    /// Whether the other is this one, or only a moment on the way to it.
    fn covers(&self, other: &Self) -> bool {
        let is_passed = self.level == other.level && self.moves.starts_with(&other.moves);
        self == other || (is_passed && other.plan == Jobs::default())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedTable {
    /// Nothing, until the level is first played.
    #[serde(skip_serializing_if = "is_default")]
    pub now: Option<Attempt>,
    /// Those that the player chose to keep, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub kept: Vec<Attempt>,
    /// Those that found the table taken, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub aside: Vec<Attempt>,
}

impl SavedTable {
    pub fn version(&self) -> Option<u32> {
        self.now.as_ref().map(Attempt::version)
    }

    pub fn all(&self) -> impl Iterator<Item = &Attempt> {
        self.now.iter().chain(&self.kept).chain(&self.aside)
    }

    /// Replaces the version that a page began from. Any other is set aside.
    pub fn replace(&mut self, from: Option<u32>, with: Attempt) {
        let replaced = self.now.replace(with);
        self.set_aside(replaced.filter(|old| Some(old.version()) != from));
    }

    pub fn keep(&mut self, attempt: Attempt) {
        if !self.kept.contains(&attempt) {
            self.delete(&attempt);
            self.kept.push(attempt);
        }
    }

    pub fn delete(&mut self, attempt: &Attempt) {
        self.kept.retain(|own| own != attempt);
        self.aside.retain(|own| own != attempt);
    }

    pub fn set_aside(&mut self, attempts: impl IntoIterator<Item = Attempt>) {
        for attempt in attempts {
            let has_work = attempt.moves != Moves::default() || !attempt.is_empty();
            if has_work && !self.all().any(|own| own.covers(&attempt)) {
                self.aside.push(attempt);
            }
        }
    }
}

impl Record for SavedTable {
    const KIND: &str = "table";

    /// The table here stays.
    fn merge(&mut self, mut other: Self) -> Option<Self> {
        self.now = self.now.take().or_else(|| other.now.take());
        other.kept.into_iter().for_each(|attempt| self.keep(attempt));
        self.set_aside(other.aside.into_iter().chain(other.now));
        None
    }
}
