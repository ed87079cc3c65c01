//! What is wrong with a level, and where.

use std::fmt;

use super::format::ADVICE;
use super::{Format, limits};
use crate::game_core::words::quoted;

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
    pub(crate) cause: Cause,
}

/// It displays in the terms of the file. Each text is a name, or what was typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("{}", limits::complaint(*.found, *.most, .things))]
    Count { found: usize, most: usize, things: &'static str },
    #[error("It must be a whole number from 1 to {most}{}.", rather_than(.typed))]
    Number { typed: String, most: usize },
    #[error("A name is empty, but needs 1 to {} characters.", limits::NAME)]
    EmptyName,
    #[error("The name {} has {} characters, but the limit is {}.", quoted(.0), .0.chars().count(), limits::NAME)]
    LongName(String),
    #[error("The name {} holds a control character.", quoted(.0))]
    ControlInName(String),
    #[error("A level has at most {} card names.", limits::KINDS)]
    TooManyNames,
    #[error("{} {}.{}", quoted(.card), unsupplied(*.format), suggestion(.nearest))]
    Unsupplied { card: String, format: Format, nearest: Option<String> },
    #[error("{} is never used by the level.{}", quoted(.card), suggestion(.nearest))]
    Unused { card: String, nearest: Option<String> },
    #[error("{} already has entry {}.", quoted(.card), .first + 1)]
    SecondEntry { card: String, first: usize },
    #[error("{} needs \"lasts\", to say when it turns.", quoted(.0))]
    TurnsWithoutLifetime(String),
    #[error("{} cannot become itself.", quoted(.0))]
    BecomesItself(String),
    #[error("It must consume or release 1 to {} cards in all, not {}.", limits::STACK, .found)]
    StackSize { found: usize },
    #[error("{} cannot be both consumed and released.", quoted(.0))]
    ConsumedAndReleased(String),
    #[error("{} lasts a limited time, so it cannot be released. {}", quoted(.0), ADVICE)]
    FleetingReleased(String),
    #[error("{} (recipe {}) and {} have the same {shared}.", quoted(.earlier), .index + 1, quoted(.later))]
    Twins { earlier: String, index: usize, later: String, shared: &'static str },
    #[error("The opening table already meets the goal.")]
    GoalIsMet,
}

fn rather_than(typed: &str) -> String {
    if typed.trim().is_empty() { String::new() } else { format!(", not {}", quoted(typed)) }
}

fn unsupplied(format: Format) -> &'static str {
    match format {
        Format::One => "is not on the table, and no recipe creates it",
        Format::Two => "is not on the table, no recipe creates it, and no card becomes it",
    }
}

fn suggestion(nearest: &Option<String>) -> String {
    nearest.iter().map(|name| format!(" The nearest name is {}.", quoted(name))).collect()
}
