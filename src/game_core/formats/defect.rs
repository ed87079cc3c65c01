//! What is amiss in a file's JSON, and where, as data. Each displays in English, for `beacon`.

use std::fmt;

use crate::game_core::level::{ADVICE, limits};
use crate::game_core::words::quoted;

/// The place and the cause of a refusal, for the page to tell in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    pub(crate) place: FilePlace,
    pub(crate) defect: Defect,
}

/// The keys that lead to a value, from the top of the file or from one entry of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FilePlace {
    /// With its number, from 1.
    pub entry: Option<(Listed, usize)>,
    /// Each is cut as it is shown.
    pub keys: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Listed {
    Recipe,
    Card,
    Event,
}

impl fmt::Display for FilePlace {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = self.entry.map(|(list, number)| match list {
            Listed::Recipe => format!("recipe {number}"),
            Listed::Card => format!("\"cards\" entry {number}"),
            Listed::Event => format!("event {number}"),
        });
        let steps = Vec::from_iter(entry.into_iter().chain(self.keys.iter().map(|it| quoted(it))));
        if steps.is_empty() { out.write_str("the file") } else { out.write_str(&steps.join(", ")) }
    }
}

/// A key or value that is not of the form that its place takes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Defect {
    #[error("Expected {}, but found {}.", .wanted.as_wanted(), .found.as_found())]
    WrongShape { wanted: Shape, found: Shape },
    #[error("There are {count} {things}, but the limit is 100,000.")]
    LongList { count: usize, things: &'static str },
    #[error("There are too many keys: the limit is 100,000.")]
    TooManyKeys,
    #[error("{}", limits::complaint(*.found, *.most, .things))]
    Count { found: usize, most: usize, things: &'static str },
    #[error("{} is not a whole number.", quoted(.0))]
    NotWhole(String),
    #[error("A \\u escape is only half a character.")]
    HalfEscape,
    #[error("It must be {}.", (1..=*.latest).map(|it| it.to_string()).collect::<Vec<_>>().join(" or "))]
    NoSuchFormat { latest: i64 },
    #[error("The key {} is unknown. The nearest is \"{nearest}\".", quoted(.key))]
    UnknownKey { key: String, nearest: String },
    #[error("The key {} is repeated.", quoted(.0))]
    RepeatedKey(String),
    #[error("The key \"{0}\" is missing.")]
    MissingKey(String),
    #[error("In format 1 a card cannot turn. {ADVICE}")]
    TurnsInFormatOne,
    #[error("This is a level, not a save. Open it in the editor.")]
    LevelForSave,
    /// Only `beacon` opens run files.
    #[error("{0}")]
    InRunFile(String),
}

/// A kind of JSON value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Object,
    List,
    Text,
    Number,
    /// `true`, `false` or `null`.
    Word(&'static str),
}

impl Shape {
    fn as_wanted(self) -> &'static str {
        match self {
            Self::Object => "keys and values in { }",
            Self::List => "a list in [ ]",
            _ => "text in quotation marks",
        }
    }

    fn as_found(self) -> &'static str {
        match self {
            Self::Object => "keys and values",
            Self::List => "a list",
            Self::Text => "text",
            Self::Number => "a number",
            Self::Word(word) => word,
        }
    }
}

/// Why some text is not JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    EndsTooSoon,
    CurlyQuotes,
    Backticks,
    WideDigit,
    SpecialSpace,
    Comment,
    OtherText,
    NoValue,
    NoComma,
    NoColon,
    BareKey,
    TextAfterEnd,
    BadEscape,
    BadNumber,
    BreakInText,
    BadValue,
}

impl Slip {
    /// Nothing, where the parser's own words will do.
    pub(super) fn advice(self) -> Option<&'static str> {
        Some(match self {
            Self::EndsTooSoon => "the file ends too soon",
            Self::CurlyQuotes => "text needs straight double quotation marks",
            Self::Backticks => {
                "Markdown's backticks must be removed, or stand on lines of their own"
            }
            Self::WideDigit => "a number needs the plain digits 0 to 9",
            Self::SpecialSpace => {
                "this is a no-break or other special space, so type a plain one in its place"
            }
            Self::Comment => "JSON cannot hold comments",
            Self::OtherText => "this is other text, since a JSON file would begin with {",
            Self::NoValue => "a value is missing, or the comma before this bracket is one too many",
            _ => return None,
        })
    }
}
