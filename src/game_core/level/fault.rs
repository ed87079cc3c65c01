//! What is wrong with a level, and where.

use std::fmt;

/// A field of a level, by its keys in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DraftPlace {
    Key(&'static str),
    /// A key of the recipe at this index, or `""` for the recipe as a whole.
    Recipe(usize, &'static str),
    /// A key of the `cards` entry at this index.
    Card(usize, &'static str),
}

impl fmt::Display for DraftPlace {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Key(key) => write!(out, "\"{key}\""),
            Self::Recipe(index, "") => write!(out, "recipe {}", index + 1),
            Self::Recipe(index, key) => write!(out, "recipe {}, \"{key}\"", index + 1),
            Self::Card(index, key) => write!(out, "\"cards\" entry {}, \"{key}\"", index + 1),
        }
    }
}

/// One way in which a level breaks the rules for levels. It displays its place and its cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("In {place}: {cause}")]
pub struct Fault {
    pub(crate) place: DraftPlace,
    pub(crate) cause: String,
}
