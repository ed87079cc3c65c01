//! How names are matched, and the English that `beacon` and the generated levels speak.

pub(crate) mod dealt;
pub(crate) mod name;
pub(crate) mod words;
