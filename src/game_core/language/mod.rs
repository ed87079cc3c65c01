//! How names are matched, and how lists of them are said.

pub(crate) mod name;
pub(crate) mod words;
