//! Why a file or link was refused.

use super::defect::{Detail, Slip};
use crate::game_core::Fault;

/// The reason that some input cannot be used. It displays as sentences for its author.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There is nothing but white space.
    #[error("The file is empty.")]
    Empty,
    /// It is past this limit, in bytes.
    #[error("It is too large: the limit is {}.", size(*.0))]
    TooLarge(usize),
    /// It stops being UTF-8 or UTF-16 on this line.
    #[error("Line {0} is not Unicode text. Save the file as UTF-8.")]
    NotText(usize),
    /// A word processor saved it as RTF.
    #[error("It was saved as rich text (RTF). Save it again as plain text.")]
    RichText,
    /// It is no text in any encoding.
    #[error("It is not text, but another kind of file, such as a picture.")]
    Binary,
    /// It is not JSON.
    #[error("The JSON is broken at line {line}, column {column}: {cause}.")]
    #[non_exhaustive]
    Syntax {
        /// The line, from 1.
        line: usize,
        /// The character within the line, from 1.
        column: usize,
        /// What the parser met.
        cause: String,
        #[doc(hidden)]
        slip: Slip,
    },
    /// Its format number is later than this version knows.
    #[error("It was made by a newer version of Beacon Table.")]
    Newer,
    /// A key or value is not of the form that its place takes.
    #[error("In {place}: {cause}")]
    #[non_exhaustive]
    Malformed {
        /// Where, such as `recipe 2, "ticks"`.
        place: String,
        /// What is wrong there.
        cause: String,
        #[doc(hidden)]
        detail: Box<Detail>,
    },
    /// It has the form of a level, but breaks these rules for levels.
    #[error("{}", lines(.0))]
    Faults(Vec<Fault>),
    /// The text holds no `#/play/` code.
    #[error("This is not a share link: it has no code after #/play/.")]
    NotALink,
    /// The link's code fails its own check.
    #[error("The link is cut short or damaged. Ask for it again, and copy all of it.")]
    DamagedLink,
}

impl ReadError {
    /// How many of a level's faults are told.
    pub(crate) const FAULTS_TOLD: usize = 10;
}

fn size(bytes: usize) -> String {
    match bytes >> 20 {
        0 => format!("{} KiB", bytes >> 10),
        mebibytes => format!("{mebibytes} MiB"),
    }
}

fn lines(faults: &[Fault]) -> String {
    let mut lines: Vec<_> =
        faults.iter().take(ReadError::FAULTS_TOLD).map(Fault::to_string).collect();
    if faults.len() > ReadError::FAULTS_TOLD {
        lines.push(format!("And {} more.", faults.len() - ReadError::FAULTS_TOLD));
    }
    lines.join("\n")
}
